"""What this computer can print: the makers of PDFs, and fonts."""

from facilitator.messages import Message
from facilitator.messages import pdf as m
from facilitator.wording.spacing import run_on
from facilitator.wording.voice import Said, Voice

_MOST_NAMED = 8


def say(message: Message, t: Voice) -> Said | None:
    return _makers(message, t) or _fonts(message, t)


def _makers(message: Message, t: Voice) -> Said | None:
    match message:
        case m.WeasyPrintUnusable(error, install, windows):
            if not install:
                advice = t.gettext("To get it back, install this program again.")
            elif windows:
                advice = t.gettext(
                    "To use it, install the Pango library: get MSYS2 from msys2.org, and in its window "
                    "type: %(install)s",
                    install=install,
                )
            else:
                advice = t.gettext("To use it, install the Pango library: %(install)s", install=install)
            return Said(t.gettext("The PDF maker WeasyPrint does not load: %(error)s.", error=error), advice)
        case m.NoSuchMaker(name, choices):
            return Said(
                t.gettext("“%(name)s” is not a maker of PDFs.", name=name),
                t.gettext("Choose %(choices)s.", choices=t.either(choices)),
            )
        case m.NoBrowser():
            return Said(
                t.gettext("No Edge, Chrome or Chromium was found to make the PDFs."),
                t.gettext("Install one of them, and try again."),
            )
        case m.NoSuchBrowser(program, variable):
            return Said(
                t.gettext(
                    "The setting %(variable)s names “%(program)s”, which is no program on this computer.",
                    variable=variable,
                    program=program,
                ),
                t.gettext("Give it the whole path of Edge, Chrome or Chromium, or remove the setting."),
            )
        case m.BrowserStopped(program, error):
            return Said(
                t.gettext(
                    "The browser %(program)s could not make PDFs: %(error)s", program=program, error=error
                )
                if error
                else t.gettext("The browser %(program)s closed without making PDFs.", program=program),
                t.gettext(
                    "It must be Edge, Chrome or Chromium, and a school or company may have locked it. "
                    "You can still print the HTML files from any browser."
                ),
            )
        case m.BrowserTooSlow(program, seconds):
            return Said(
                t.ngettext(
                    "The browser %(program)s gave no answer in %(num)s second, and was closed.",
                    "The browser %(program)s gave no answer in %(num)s seconds, and was closed.",
                    seconds,
                    program=program,
                ),
                t.gettext("Close other programs and try again, or print fewer documents at a time."),
            )
        case m.HtmlInstead():
            return Said(
                t.gettext("This computer cannot make PDFs, so these are HTML files."),
                t.gettext(
                    "Open each in a browser and print it from there, at 100%% and without "
                    "headers and footers."
                ),
            )
        case m.SlowerWay(error):
            return Said(
                t.gettext(
                    "The PDFs were made in a slower way, since the installed WeasyPrint is not the one that "
                    "this program expects (%(error)s). Their text is the same.",
                    error=error,
                ),
                t.gettext("For faster printing, install this program again."),
            )
        case m.NoRoomForFont(error):
            return Said(
                t.gettext(
                    "The font cannot be put in the folder for temporary files: %(error)s.", error=error
                ),
                t.gettext("Free some space on this computer’s main disk, and try again."),
            )
        case m.NotDrawn(complaint):
            return Said(
                t.gettext("Something could not be drawn as written: %(complaint)s", complaint=complaint),
                t.gettext("Look the pages over before you print them."),
            )
    return None


def _fonts(message: Message, t: Voice) -> Said | None:
    match message:
        case m.InstallFont(font):
            return Said(install_font(font, t))
        case m.NamesWithoutFont(people, font):
            text = t.ngettext(
                "No font on this computer can print the name of %(people)s, so there is a line "
                "to write it on.",
                "No font on this computer can print the names of %(people)s, so there are lines "
                "to write them on.",
                len(people),
                people=t.people(people),
            )
            return Said(text, install_font(font, t))
        case m.TextWithoutFont(characters, font):
            text = t.gettext(
                "No font on this computer can print %(characters)s, so a line stands there.",
                characters=" ".join(characters),
            )
            return Said(text, install_font(font, t))
        case m.BorrowedFont((), font):
            text = t.gettext("Some text needs a font that the browser must bring. Look for boxes or gaps.")
            return Said(text, install_font(font, t, if_missing=True))
        case m.BorrowedFont(people, font):
            text = t.ngettext(
                "The name of %(people)s needs a font that the browser must bring. Look for boxes or gaps.",
                "The names of %(people)s need a font that the browser must bring. Look for boxes or gaps.",
                len(people),
                people=t.people(people, _MOST_NAMED),
            )
            return Said(text, install_font(font, t, if_missing=True))
    return None


def install_font(font: m.Font, t: Voice, *, if_missing: bool = False) -> str:
    if not font.known:
        what = t.gettext("Install a font that has the character %(code)s, and print again.", code=font.name)
    elif if_missing:
        what = t.gettext("If you see any, install the font %(font)s.", font=font.name)
    else:
        what = t.gettext("Install the font %(font)s, and print again.", font=font.name)
    if font.package:
        return run_on([what, t.gettext("On Debian or Ubuntu, the package is %(name)s.", name=font.package)])
    return run_on([what, t.gettext("The Noto fonts are free from fonts.google.com/noto.")])

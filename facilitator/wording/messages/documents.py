"""Writing documents: which there are, their languages, and a user's own templates."""

from facilitator.messages import Message
from facilitator.messages import documents as m
from facilitator.session.planning.languages import LANGUAGES
from facilitator.wording.messages.pdf import install_font
from facilitator.wording.spacing import run_on
from facilitator.wording.voice import Said, Voice

_MOST_NAMED = 8


def say(message: Message, t: Voice) -> Said | None:
    mend = t.gettext("Mend it, or remove the file to use the one that comes with the program.")
    match message:
        case m.NotPrintable(name, choices):
            return Said(
                t.gettext("“%(name)s” is not a document that can be printed.", name=name),
                t.gettext("Choose %(choices)s.", choices=t.either(choices)),
            )
        case m.WrittenAfterwards(name):
            return Said(
                t.gettext("“%(name)s” is not printed before the session.", name=name),
                t.gettext("Write it once the session has been played."),
            )
        case m.OldPdfs():
            return Said(t.gettext("The PDFs in that folder are from an earlier run, and may be out of date."))
        case m.LanguageReplaced():
            return _language_replaced(message, t)
        case m.PageRunsOver(template):
            return Said(
                t.gettext(
                    "The page “%(name)s” has so much text that it runs on to a further page.", name=template
                ),
                t.gettext("If you can, shorten the title, the house rule or your own template."),
            )
        case m.SpoilerOnPage(words, template):
            return Said(
                t.gettext(
                    "Players will see “%(words)s” on the page “%(name)s”, which could give the secret away.",
                    words=words,
                    name=template,
                ),
                t.gettext("Look at your own templates and translations."),
            )
        case m.NoTemplateFolder():
            return Said(
                t.gettext("The plan names this folder of templates, but it is not there."),
                t.gettext("Make the folder, or take “templates” out of the plan."),
            )
        case m.BrokenTemplate(error):
            return Said(t.gettext("This template does not work: %(error)s", error=error), mend)
        case m.MissingTemplate(name):
            return Said(
                t.gettext("This template does not work: there is no template “%(name)s”.", name=name), mend
            )
        case m.UnreadableStylesheet(error):
            return Said(t.gettext("This stylesheet cannot be read as UTF-8: %(error)s", error=error), mend)
        case m.MisplacedTemplate(path, right_path):
            return Said(
                t.gettext("%(path)s is not used.", path=path),
                t.gettext("To use it, save it as %(path)s.", path=right_path),
            )
    return None


def _language_replaced(message: m.LanguageReplaced, t: Voice) -> Said:
    language, instead = (
        t.language(code) if code in LANGUAGES else t.quoted(code)
        for code in (message.language, message.instead)
    )
    if message.font:
        why = t.gettext("This computer has no font for %(language)s.", language=language)
    else:
        why = t.gettext("There is no translation into %(language)s.", language=language)
    if message.people:
        people = t.people(message.people, _MOST_NAMED)
        what = t.gettext("Pages for %(people)s are in %(language)s instead.", people=people, language=instead)
    else:
        what = t.gettext("Those pages are in %(language)s instead.", language=instead)
    return Said(run_on([why, what]), install_font(message.font, t) if message.font else "")

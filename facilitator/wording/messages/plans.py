"""What is wrong with a plan."""

from facilitator.messages import Message
from facilitator.messages import plans as m
from facilitator.wording.messages.values import cannot_be, cut, suggesting
from facilitator.wording.voice import Said, Voice


def say(message: Message, t: Voice) -> Said | None:
    match message:
        case m.HintBeforeReveal(text, words):
            return Said(
                t.gettext(
                    "Players will see “%(text)s” before the reveal, "
                    "and “%(words)s” could give the secret away.",
                    text=text,
                    words=words,
                ),
                t.gettext("Say it in other words, or keep it for after the reveal."),
            )
        case m.TooManyPrompts(count, most):
            return Said(
                t.ngettext(
                    "There is %(num)s reflection prompt.", "There are %(num)s reflection prompts.", count
                ),
                t.gettext("Keep %(most)s or fewer, so that the page has room for answers.", most=most),
            )
        case m.EmptySlide():
            return Said(t.gettext("This slide is empty."), t.gettext("Give it a title, lines or a picture."))
        case m.TooManySlides(count, most):
            return Said(
                t.ngettext("There is %(num)s slide.", "There are %(num)s slides.", count),
                t.gettext("Keep %(most)s or fewer.", most=most),
            )
        case m.TooManySlideLines(count, most):
            return Said(
                t.ngettext("This slide has %(num)s line.", "This slide has %(num)s lines.", count),
                t.gettext("Keep %(most)s or fewer, and put the rest on another slide.", most=most),
            )
        case m.NoPicture(name):
            return Said(
                t.gettext("There is no picture “%(name)s” beside the plan.", name=name),
                t.gettext("Put it in the plan's folder, and check its name and its ending."),
            )
        case m.NotAPicture(name):
            return Said(
                t.gettext("“%(name)s” is not a picture of a kind that slides can show.", name=name),
                t.gettext("Open it, and save it as PNG or JPEG."),
            )
        case m.NoSuchDay(text):
            return Said(
                t.gettext("There is no day “%(text)s”.", text=text),
                t.gettext("Write the year, the month and the day, as in 2026-07-14."),
            )
        case m.NoPlan(path):
            return Said(
                t.gettext("There is no plan “%(path)s”.", path=path),
                t.gettext("If you have one, check its name and its folder. Or write a new one."),
            )
        case m.NobodyPlays():
            return Said(
                t.gettext("The plan does not say who plays."),
                t.gettext("Add a line such as “players: 24” or “roster: class.csv”."),
            )
        case m.PlayersAndRoster():
            return Said(
                t.gettext("The plan has both “players” and “roster”."), t.gettext("Keep one of the two.")
            )
        case m.ColumnWithoutRoster():
            return Said(
                t.gettext("“name_column” belongs to a roster, and there is none."),
                t.gettext("Add “roster”, or remove it."),
            )
        case m.NotAHeadcount(text, fewest, most):
            return Said(
                cannot_be(t, "players", text),
                t.ngettext(
                    "A session needs at least %(num)s player, for two tables, and takes up to %(most)s. "
                    "Write their number in digits, or list their names as in [Ada, Bo, Cy].",
                    "A session needs at least %(num)s players, for two tables, and takes up to %(most)s. "
                    "Write their number in digits, or list their names as in [Ada, Bo, Cy].",
                    fewest,
                    most=t.number(most),
                ),
            )
        case m.FileAsHeadcount(text):
            return Said(
                cannot_be(t, "players", text),
                t.gettext("For a list of people in a file, write “roster: %(text)s”.", text=text),
            )
        case m.TooManyOnScreens(count, most):
            return Said(
                t.ngettext(
                    "%(num)s person is too many to play on screens; the limit is %(most)s.",
                    "%(num)s people are too many to play on screens; the limit is %(most)s.",
                    count,
                    most=most,
                ),
                t.gettext("Play with cards, or split the group into sessions on separate computers."),
            )
        case m.TooManySeats(count, most):
            return Said(
                t.ngettext(
                    "These tables would seat %(count)s player; the limit is %(most)s.",
                    "These tables would seat %(count)s players; the limit is %(most)s.",
                    count,
                    count=t.number(count),
                    most=t.number(most),
                ),
                t.gettext("Use fewer tables."),
            )
        case m.NoFolder(name, key):
            return Said(
                t.gettext("There is no folder “%(name)s” beside the plan.", name=cut(name)),
                t.gettext("Make it, or leave “%(key)s” out.", key=key),
            )
        case m.NoTranslation(languages, codes, close):
            return Said(
                t.gettext(
                    "There is no translation into %(languages)s.",
                    languages=t.either(t.quoted(cut(text)) for text in languages[:10]),
                ),
                suggesting(
                    t,
                    close,
                    t.gettext(
                        "Use %(codes)s. For another language, put its catalogue, "
                        "such as nl.po, in a folder and "
                        "name the folder under “translations”.",
                        codes=t.either(codes),
                    ),
                ),
            )
        case m.Spoiler(text, words, is_title):
            return Said(
                t.gettext(
                    "Players will see “%(text)s”, and “%(words)s” could give the secret away.",
                    text=text,
                    words=words,
                ),
                t.gettext("Choose a plain name for a card game, such as “Quick Tricks”.")
                if is_title
                else t.gettext("Say it in other words."),
            )
    return None

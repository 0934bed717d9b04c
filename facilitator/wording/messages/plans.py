"""What is wrong with a plan."""

from facilitator.messages import Message
from facilitator.messages import plans as m
from facilitator.wording.voice import Said, Voice


def say(message: Message, t: Voice) -> Said | None:
    match message:
        case m.NotWholeMinutes(text):
            return Said(
                t.gettext("“%(text)s” is not a whole number of minutes.", text=text),
                t.gettext("Round it up or down."),
            )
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
    return None

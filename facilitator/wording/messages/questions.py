"""A plan's wishes for the debrief's questions."""

from facilitator.messages import Message
from facilitator.messages import questions as m
from facilitator.wording.messages.values import cut, suggesting
from facilitator.wording.voice import Said, Voice


def say(message: Message, t: Voice) -> Said | None:
    match message:
        case m.NoSuchQuestion(written, audience, theme, nearest):
            text = t.gettext(
                "There is no question “%(id)s” for the audience “%(audience)s” and the theme “%(theme)s”.",
                id=cut(written),
                audience=audience,
                theme=theme,
            )
            return Said(
                text, suggesting(t, nearest, t.gettext("Without it in the plan, you can list every id."))
            )
        case m.DroppedAndPinned(question):
            return Said(
                t.gettext("The question “%(id)s” is both dropped and pinned.", id=question),
                t.gettext("Take it out of one of the two."),
            )
        case m.StepWithoutQuestion(step, ids):
            return Said(
                t.gettext("With these dropped, no question is left for the step “%(step)s”.", step=step),
                t.gettext("Keep %(ids)s.", ids=t.either(t.quoted(question) for question in ids)),
            )
        case m.NoTimeToAsk(numbers, minutes):
            return Said(
                t.ngettext(
                    "A debrief of %(minutes)s minutes has no time to ask your question %(numbers)s aloud. "
                    "It is still in the packets.",
                    "A debrief of %(minutes)s minutes has no time to ask your questions %(numbers)s aloud. "
                    "They are still in the packets.",
                    len(numbers),
                    minutes=minutes,
                    numbers=t.numbers(numbers),
                ),
                t.gettext("Each needs three minutes: make the session longer, or play fewer rounds."),
            )
    return None

"""The agenda's items with their titles, for the facilitator."""

from dataclasses import dataclass, replace

from facilitator.session.planning.agenda import Agenda, Item
from facilitator.wording.voice import ENGLISH_VOICE, Voice


@dataclass(frozen=True)
class TitledItem(Item):
    title: str = ""
    """Users' templates read it."""


def step_titles(t: Voice) -> dict[str, str]:
    """By phase, and for the two lines of the script that belong to none."""
    return {
        "welcome": t.gettext("Welcome"),
        "practice": t.gettext("Practice"),
        "silence": t.pgettext("step of the session", "Silence"),
        "round": t.gettext("Round"),
        # Translators: players change tables.
        "move": t.pgettext("step of the session", "Move"),
        "reflection": t.gettext("Reflection"),
        "explanations": t.pgettext("step of the session", "Explanations"),
        "reveal": t.pgettext("step of the session", "Reveal"),
        "discussion": t.gettext("Discussion"),
        "next-steps": t.gettext("Next steps"),
        # Translators: a table asks the facilitator to decide.
        "appeal": t.pgettext("step of the session", "Appeal"),
        # Translators: comforting a player who is upset.
        "comfort": t.pgettext("step of the session", "Comfort"),
    }


def title_of(item: Item, t: Voice = ENGLISH_VOICE) -> str:
    if item.phase == "round":
        return t.gettext("Round %(number)s", number=item.round)
    return step_titles(t)[item.phase]


def titled(course: Agenda, t: Voice = ENGLISH_VOICE) -> Agenda:
    items = tuple(TitledItem(**vars(item), title=title_of(item, t)) for item in course.items)
    return replace(course, items=items)

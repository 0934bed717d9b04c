"""One group's session, as a reader who was not there may see it."""

from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from facilitator.debrief.trick_story import NO_TRICKS, TrickStory
from facilitator.report.anonymity import Anonymiser, without_names
from facilitator.report.figures import Figures
from facilitator.session.answers.tallies import Tallies
from facilitator.session.history.state import State
from facilitator.session.planning.plan import Plan
from facilitator.wording.voice import Voice


class GroupName(NamedTuple):
    """A fact for the documents of a group that was put away under a name."""

    text: str


@dataclass(frozen=True)
class Group:
    name: str
    figures: Figures
    tallies: Tallies
    day: date | None
    """That on which play began."""
    hidden: tuple[str, ...] = ()
    """The words of the quotes, aims and outcomes that were taken for players' names."""

    @property
    def plan(self) -> Plan:
        return self.figures.state.setup.plan

    def as_json(self) -> dict[str, object]:
        return {"name": self.name, **self.figures.as_json(), "answers": self.tallies.as_json()}


def group_of(
    state: State,
    tallies: Tallies,
    t: Voice,
    *,
    name: str = "",
    day: date | None = None,
    names: bool = False,
    tricks: TrickStory = NO_TRICKS,
) -> Group:
    """Unless `names` are wanted, it holds no player's."""
    if names:
        return Group(name, Figures(state, tricks), tallies, day)
    anonymiser = Anonymiser(state, t)
    hidden: list[str] = []

    def unnamed(texts: tuple[str, ...], *, any_case: bool) -> tuple[str, ...]:
        results = [anonymiser.replacing(text, any_case=any_case) for text in texts]
        hidden.extend(word for _, words in results for word in words)
        return tuple(text for text, _ in results)

    # A facilitator writes names with capitals, so “will” in an aim is not Will. On a phone, people do not.
    about = state.setup.plan.about
    aims, outcomes = unnamed(about.aims, any_case=False), unnamed(about.outcomes, any_case=False)
    tallies = replace(tallies, quotes=unnamed(tallies.quotes, any_case=True))
    state = without_names(state, t)
    plan = replace(state.setup.plan, about=replace(about, aims=aims, outcomes=outcomes))
    state = replace(state, setup=replace(state.setup, plan=plan))
    return Group(name, Figures(state, tricks), tallies, day, tuple(dict.fromkeys(hidden)))

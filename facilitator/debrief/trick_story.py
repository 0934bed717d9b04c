"""What the tricks that were played on screens say about the people who played them.

Only first pointings count, since those were made before anyone saw the others'. A stand-in's never counts.

Home ground and numbers leave out every trick with a stand-in, whose pointing helps to decide it. Change is
told from round 2 on, between the first and last rounds with five cases or more. The best split is one in
which two sides were right by their rules. The choice prefers, in this order: no stand-in, nobody mistaken,
more sides, someone took it, and the longest.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from facilitator.debrief.disagreements import Reading, Split
from facilitator.engine.rules import Variant
from facilitator.engine.tricks import winner
from facilitator.session.history.state import State
from facilitator.session.screens.tricks import PlayedTrick


class View(NamedTuple):
    """How one person saw a trick. Positions count from 1."""

    home: int | None
    rules: Variant | None
    rightful: int | None
    """The position that wins by their rules."""
    pointed: int


class Contest(NamedTuple):
    """Splits between one side and those against it, by who had pointed at the card that took the trick."""

    side: int = 0
    others: int = 0
    neither: int = 0

    @property
    def splits(self) -> int:
        return sum(self)


@dataclass(frozen=True)
class SeenTrick:
    trick: PlayedTrick
    views: tuple[View, ...]

    @cached_property
    def pointed(self) -> Counter[int]:
        return Counter(view.pointed for view in self.views)

    @property
    def split(self) -> bool:
        return len(self.pointed) > 1

    @property
    def rightful(self) -> set[int]:
        """The cards that someone pointed at and that win by that person's rules."""
        return {view.pointed for view in self.views if view.pointed == view.rightful}

    @property
    def among_people(self) -> bool:
        """A stand-in's pointing helps to decide a split, so then the outcome is not the people's."""
        return not any(play.stand_in for play in self.trick.plays)

    @property
    def hosts_card(self) -> int | None:
        """Where the hosts were of one mind, and a visitor of another."""
        table = self.trick.table
        hosts = {view.pointed for view in self.views if view.home == table}
        visitors = {view.pointed for view in self.views if view.home not in (table, None)}
        return min(hosts) if len(hosts) == 1 and visitors - hosts else None

    @property
    def visitors_cards(self) -> set[int]:
        return {view.pointed for view in self.views if view.home not in (self.trick.table, None)}

    @property
    def majority_card(self) -> int | None:
        """Of a split: one that more people pointed at than any other."""
        (card, most), (_, next_most) = self.pointed.most_common(2)
        return card if most > next_most else None


class Count(NamedTuple):
    tricks: int
    """Those at which two people or more pointed."""
    splits: int
    over_rules: int
    """Splits in which people on two sides were each right by their own rules."""
    hosts: Contest
    majority: Contest

    @property
    def share(self) -> float:
        return self.splits / self.tricks if self.tricks else 0

    def as_json(self) -> dict[str, object]:
        return {
            "counted": self.tricks,
            "splits": self.splits,
            "over_rules": self.over_rules,
            "home_ground": dict(zip(("hosts", "visitors", "neither"), self.hosts, strict=True)),
            "numbers": dict(zip(("majority", "minority", "neither"), self.majority, strict=True)),
        }


@dataclass(frozen=True)
class TrickStory:
    played: int = 0
    with_stand_ins: int = 0
    seen: tuple[SeenTrick, ...] = ()
    """By round, table and number."""

    @cached_property
    def total(self) -> Count:
        return _count(self.seen)

    @cached_property
    def rounds(self) -> dict[int, Count]:
        return _by_round(self.seen)

    @cached_property
    def best(self) -> SeenTrick | None:
        """The split that best shows the rules at work: all were right, on most sides, for longest."""
        return max(
            (seen for seen in self.seen if len(seen.rightful) > 1),
            key=lambda seen: (
                seen.among_people,
                all(view.pointed == view.rightful for view in seen.views),
                len(seen.rightful),
                seen.trick.taken is not None,
                seen.trick.split_seconds,
            ),
            default=None,
        )

    def as_json(self) -> dict[str, object]:
        return {
            "played": self.played,
            "with_stand_ins": self.with_stand_ins,
            **self.total.as_json(),
            "rounds": [{"round": number, **count.as_json()} for number, count in self.rounds.items()],
        }


NO_TRICKS = TrickStory()


def trick_story(state: State, tricks: Sequence[PlayedTrick]) -> TrickStory:
    seen = (SeenTrick(trick, _views(state, trick)) for trick in tricks)
    return TrickStory(
        played=len(tricks),
        with_stand_ins=sum(any(play.stand_in for play in trick.plays) for trick in tricks),
        seen=tuple(trick for trick in seen if len(trick.views) > 1),
    )


def rightful_winner(state: State, trick: PlayedTrick, rules: Variant | None) -> int | None:
    return winner(trick.cards, state.setup.plan.edition.rules(rules)) if rules else None


def as_split(seen: SeenTrick) -> Split:
    """Under each set of rules that its people had learned. It holds no player."""
    homes: dict[tuple[Variant, int], set[int]] = {}
    for view in seen.views:
        if view.home and view.rules and view.rightful:
            homes.setdefault((view.rules, view.rightful), set()).add(view.home)
    readings = (Reading(rules, tuple(sorted(tables)), card) for (rules, card), tables in homes.items())
    return Split(seen.trick.cards, tuple(sorted(readings, key=lambda reading: reading.tables)))


def _views(state: State, trick: PlayedTrick) -> tuple[View, ...]:
    return tuple(
        View(
            state.players[play.player].home if play.player in state.players else None,
            play.home,
            rightful_winner(state, trick, play.home),
            play.pointed_first,
        )
        for play in trick.plays
        if play.player and play.pointed_first and not play.stand_in
    )


def _by_round(seen: Iterable[SeenTrick]) -> dict[int, Count]:
    rounds: dict[int, list[SeenTrick]] = {}
    for trick in seen:
        rounds.setdefault(trick.trick.round, []).append(trick)
    return {number: _count(rounds[number]) for number in sorted(rounds)}


def _count(seen: Sequence[SeenTrick]) -> Count:
    splits = [trick for trick in seen if trick.split]
    settled = [trick for trick in splits if trick.among_people]
    return Count(
        tricks=len(seen),
        splits=len(splits),
        over_rules=sum(len(trick.rightful) > 1 for trick in splits),
        hosts=_contest(settled, lambda trick: (trick.hosts_card, trick.visitors_cards)),
        majority=_contest(settled, lambda trick: (trick.majority_card, set(trick.pointed))),
    )


def _contest(
    splits: Iterable[SeenTrick], sides: Callable[[SeenTrick], tuple[int | None, set[int]]]
) -> Contest:
    """`sides` gives one side's card, if there is such a side, and the cards of those against it."""
    outcomes: Counter[str] = Counter()
    for split in splits:
        (card, others), taken = sides(split), split.trick.taken
        if card:
            outcomes["side" if taken == card else "others" if taken in others else "neither"] += 1
    return Contest(**outcomes)

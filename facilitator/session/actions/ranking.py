"""Who ranks where at a table, and so who follows which arrow.

Only a tie that decides who moves needs settling, and the order of entry never settles it. The alphabet is
that of the plan's first language when play began. Signs that are already printed hold: if they say the
alphabet, only a tie between names with no one alphabet goes by number.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from random import Random

from facilitator.session.actions.partners import parties
from facilitator.session.alphabets import share_an_alphabet, sort_key
from facilitator.session.history.events import Move, Sitting
from facilitator.session.history.reasons import Guessed, Ranked, TieOutcome
from facilitator.session.history.state import State
from facilitator.session.planning.mix import Party
from facilitator.session.planning.plan import Plan
from facilitator.session.planning.setup import Link


@dataclass(frozen=True)
class Tie:
    """A tie that decides who moves, and that nobody has settled."""

    table: int
    parties: tuple[Party, ...]
    score: int

    @property
    def players(self) -> tuple[int, ...]:
        return tuple(player for party in self.parties for player in party)


def movable(state: State, sitting: Sitting) -> list[Party]:
    """The parties that may be sent away: not those who stay, nor latecomers without a score."""
    scores = sitting.scores or {}
    return [
        party
        for party in parties(state, sitting.players)
        if not any(
            state.players[player].stays or (player in sitting.late and player not in scores)
            for player in party
        )
    ]


def spare(state: State, sitting: Sitting) -> int:
    """How many players a table can send and still keep a host."""
    able = movable(state, sitting)
    if state.setup.plan.partners:
        return 2 if able and len(sitting.players) > 2 else 0
    return min(len(able), len(sitting.players) - 1)


def party_score(sitting: Sitting, party: Party) -> int | None:
    scores = [score for player in party if (score := sitting.score_of(player)) is not None]
    return sum(scores) if len(scores) == len(party) else None


def departures(state: State, sitting: Sitting, arrows: Sequence[Link]) -> tuple[list[Move], list[Tie]]:
    """Who leaves a table by its arrows. Moves that hang on a missing result or an open tie are guesses."""
    able = movable(state, sitting)
    targets = _targets(sitting.table, able, arrows)
    if sitting.missing:
        return [
            Move(player, sitting.table, target, assumed=True, why=Guessed())
            for party, target in zip(able, targets, strict=True)
            for player in party
            if target != sitting.table
        ], []

    scores = {party: party_score(sitting, party) or 0 for party in able}
    by_name = {
        score: _go_by_name(state, [p for p in able if scores[p] == score]) for score in scores.values()
    }
    ranks = {
        party: (-score, _tiebreak(sitting, party), _tie_rule(state, sitting, party, by_name=by_name[score]))
        for party, score in scores.items()
    }
    going = dict(zip(sorted(able, key=lambda party: (ranks[party], party)), targets, strict=True))
    ties = []
    for _, group in groupby(going, key=lambda party: ranks[party]):
        level = tuple(group)
        if len({going[party] for party in level}) > 1:
            ties.append(Tie(sitting.table, level, scores[level[0]]))

    leaving_top = sum(link.count for link in arrows if link.who == "top")
    moves = []
    for at, (party, target) in enumerate(going.items()):
        if target == sitting.table:
            continue
        rivals = [other for other in able if scores[other] == scores[party] and going[other] != target]
        tie: TieOutcome | None = "table" if rivals else None
        if any(party in open_tie.parties for open_tie in ties):
            tie = "open"
        elif any(ranks[other][1] == ranks[party][1] for other in rivals):
            tie = _tie_rule_name(state.setup.plan, by_name=by_name[scores[party]])
        why = _placing(state, sitting, party, tie, top=at * len(party) < leaving_top)
        moves += [Move(player, sitting.table, target, assumed=tie == "open", why=why) for player in party]
    return moves, ties


def _targets(table: int, able: Sequence[Party], arrows: Sequence[Link]) -> list[int]:
    """The table for each rank, best first."""
    targets = [table] * len(able)
    for link in arrows:
        count = link.count // len(able[0])
        ranks = slice(0, count) if link.who == "top" else slice(len(able) - count, None)
        targets[ranks] = [link.target] * count
    return targets


def _tiebreak(sitting: Sitting, party: Party) -> int:
    members = {*party, *(sitting.stand_ins.get(player) for player in party)}
    named = (at for at, player in enumerate(sitting.tiebreak) if player in members)
    return next(named, len(sitting.tiebreak))


def _go_by_name(state: State, level: Sequence[Party]) -> bool:
    """The signs decide, whatever a latecomer is called. But names with no one alphabet go by number."""
    names = (state.players[player].name for party in level for player in party)
    return state.setup.plan.ties_by_name and share_an_alphabet(names)


def _tie_rule_name(plan: Plan, *, by_name: bool) -> TieOutcome:
    if plan.ties == "lot":
        return "lot"
    return "alphabet" if by_name else "number"


def _tie_rule(state: State, sitting: Sitting, party: Party, *, by_name: bool) -> tuple[float, str, int]:
    plan = state.setup.plan
    if plan.ties == "lot":
        return Random(f"lot/{plan.seed}/{sitting.round}/{party[0]}").random(), "", 0
    if plan.ties == "alphabetical":
        alphabet = plan.alphabet or plan.languages[0]
        names = {player: state.players[player].name if by_name else None for player in party}
        return min(
            (float(not name), sort_key(name or "", alphabet), player) for player, name in names.items()
        )
    return 0, "", 0


def _placing(state: State, sitting: Sitting, party: Party, tie: TieOutcome | None, *, top: bool) -> Ranked:
    score = party_score(sitting, party) or 0
    ahead = [
        other
        for other in parties(state, sitting.players)
        if (theirs := party_score(sitting, other)) is not None and (theirs > score if top else theirs < score)
    ]
    staying = tuple(player for other in ahead for player in other if state.players[player].stays)
    return Ranked("top" if top else "bottom", len(ahead), score, len(party) > 1, staying, tie)

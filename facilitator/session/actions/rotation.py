"""Closing a round: who goes where, and what stands in the way."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from facilitator.errors import SessionError
from facilitator.session.actions.ranking import Tie, departures, movable, spare
from facilitator.session.actions.routes import route_moves
from facilitator.session.history.events import Decision, Finished, Move, Rotated
from facilitator.session.history.state import Round, State
from facilitator.session.limits import MAX_ROUNDS
from facilitator.session.planning.links import live_links
from facilitator.session.planning.setup import Link
from facilitator.wording.phrases import listed, score_blanks, tables_named


@dataclass
class Outlook:
    """What rotating would do now. With nothing missing, tied or contested, it can go ahead."""

    moves: list[Move] = field(default_factory=list)
    assumed: set[int] = field(default_factory=set)
    missing: list[int] = field(default_factory=list)
    contested: list[int] = field(default_factory=list)
    ties: list[Tie] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @property
    def ready(self) -> bool:
        return not (self.missing or self.contested or self.ties)


def outlook_of(state: State, closing: Sequence[Round]) -> Outlook:
    outlook = Outlook()
    for round_ in closing:
        outlook.assumed.update(player for sitting in round_.open for player in sitting.assumed)
        if state.setup.plan.movement == "mix":
            moves, warnings = route_moves(state, round_)
            outlook.moves += moves
            outlook.warnings += warnings
        else:
            _add_ranked_moves(state, round_, outlook)
    return outlook


def _add_ranked_moves(state: State, closing: Round, outlook: Outlook) -> None:
    setup = state.setup
    arrows: dict[int, list[Link]] = {sitting.table: [] for sitting in closing.open}
    able = {sitting.table: spare(state, sitting) for sitting in closing.open}
    for link in live_links(setup.plan, setup.links, able):
        arrows[link.source].append(link)
    signs = set(setup.links)
    unlike = [table for table, links in arrows.items() if not links or not signs.issuperset(links)]
    if unlike:
        outlook.warnings.append(
            f"The moves from {tables_named(unlike)} are not as on the signs, "
            "because a table is closed or has too few players who may move."
        )
    for sitting in closing.open:
        moves, ties = departures(state, sitting, arrows[sitting.table])
        outlook.moves += moves
        outlook.ties += ties
        outlook.assumed.update(player for tie in ties for player in tie.players)
        if sitting.rivals:
            outlook.contested.append(sitting.table)
        if sitting.missing:
            outlook.missing.append(sitting.table)
        if sitting.missing and moves:
            outlook.assumed.update(player for party in movable(state, sitting) for player in party)


def due(state: State, circuit: int | None = None) -> list[Round]:
    """The round of the named circuit, or else of the circuits that are furthest behind."""
    if circuit is not None:
        return [state.round_at(state.setup.circuit(circuit)[0].number)]
    return [round_ for round_ in state.current() if round_.number == state.round]


def rotate(
    state: State, circuit: int | None = None, *, force: bool = False, closes: int | None = None
) -> Decision:
    """With `closes`, only that round is closed, so that two people who both ask make one rotation."""
    state.require_playing()
    closing = due(state, circuit)
    number = closing[0].number
    if closes is not None and closes != number:
        raise SessionError(f"Round {closes} is not the one in play: it is round {number} now.")
    if number >= MAX_ROUNDS:
        raise SessionError(f"A session has at most {MAX_ROUNDS} rounds.", "Run `facilitator finish`.")
    outlook = outlook_of(state, closing)
    if not outlook.ready and not force:
        raise _refusal(state, outlook, number)
    if outlook.assumed:
        outlook.warnings.append(
            f"The seats of {len(outlook.assumed)} players are guesses, until a score says who sits where."
        )
    opens = {round_.circuit: number + 1 for round_ in closing}
    return Decision(
        Rotated(opens, tuple(outlook.moves), tuple(sorted(outlook.assumed))), tuple(outlook.warnings)
    )


def describe_tie(state: State, tie: Tie) -> str:
    sides = listed(" with ".join(map(state.label, party)) for party in tie.parties)
    return f"At table {tie.table}, {sides} are tied on {tie.score}, and it decides who moves."


def _refusal(state: State, outlook: Outlook, number: int) -> SessionError:
    causes, remedies = [f"Round {number} cannot be closed yet."], []
    if outlook.missing:
        causes.append(f"The result is missing or incomplete at {tables_named(outlook.missing)}.")
        sitting = state.sitting(outlook.missing[0])
        remedies.append(f"Enter a result: facilitator score {sitting.table} {score_blanks(sitting.players)}")
    if outlook.contested:
        causes.append(f"Different results were sent for {tables_named(outlook.contested)}.")
        remedies.append("Enter the right result again. `facilitator status` shows both.")
    if outlook.ties:
        causes += [describe_tie(state, tie) for tie in outlook.ties]
        remedies.append(
            "Have them play rock, paper, scissors, then name who won, best first: "
            f"facilitator score {outlook.ties[0].table} --tiebreak WHO"
        )
    remedies.append("Or move on with guessed seats: facilitator rotate --force")
    return SessionError("\n".join(causes), "\n".join(remedies))


def finish(state: State, *, keep_round: bool = False) -> Decision:
    state.require_playing("Go on with `facilitator debrief` or `facilitator report`.")
    dropped = [round_ for round_ in state.current() if not keep_round and not _was_played(state, round_)]
    warnings = tuple(
        f"Round {number} has no result, so it is dropped as not played. "
        f"If it was played, `facilitator score TABLE … --round {number}` brings it back."
        for number in sorted({round_.number for round_ in dropped})
    )
    return Decision(Finished(tuple(round_.circuit for round_ in dropped)), warnings)


def gaps(state: State) -> list[str]:
    """A sentence for each round with a result that is unknown."""
    missing: dict[int, list[int]] = {}
    for sitting in state.sittings():
        if sitting.missing:
            missing.setdefault(sitting.round, []).append(sitting.table)
    return [
        f"Round {number} has no whole result for {tables_named(missing[number])}."
        for number in sorted(missing)
    ]


def _was_played(state: State, last: Round) -> bool:
    if any(sitting.scores is not None or sitting.sources for sitting in last.sittings.values()):
        return True
    if any(dispute.round == last.number and dispute.table in last.sittings for dispute in state.disputes):
        return True
    # Where people moved though no score was ever typed, the lack of one says nothing.
    earlier = state.rounds[last.circuit][:-1]
    return bool(earlier) and all(s.scores is None for round_ in earlier for s in round_.sittings.values())

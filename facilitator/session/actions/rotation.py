"""Closing a round: who goes where, and what stands in the way.

A rotation never changes a table's size, and where scores decide, someone always remains at each table. A
latecomer without a score stays. Without a circuit, it closes the round of those that are furthest behind.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from facilitator.errors import SessionError
from facilitator.messages import Message
from facilitator.messages.room import OnToTheDebrief
from facilitator.messages.rotation import (
    CannotClose,
    NotTheRoundInPlay,
    OpenTie,
    OrGuess,
    ResultsDiffer,
    ResultsMissing,
    RoundDropped,
    RoundIncomplete,
    SeatsGuessed,
    SettleFirst,
    TooManyRounds,
    UnlikeSigns,
)
from facilitator.session.actions.doubts import concerns
from facilitator.session.actions.ranking import Tie, departures, movable, spare
from facilitator.session.actions.routes import route_moves
from facilitator.session.history.events import Decision, Finished, Move, Rotated
from facilitator.session.history.state import Round, State
from facilitator.session.limits import MAX_ROUNDS
from facilitator.session.planning.links import live_links
from facilitator.session.planning.setup import Link


@dataclass
class Outlook:
    """What rotating would do now. With nothing missing, tied or contested, it can go ahead."""

    moves: list[Move] = field(default_factory=list)
    assumed: set[int] = field(default_factory=set)
    missing: list[int] = field(default_factory=list)
    contested: list[int] = field(default_factory=list)
    ties: list[Tie] = field(default_factory=list)
    warnings: list[Message] = field(default_factory=list)

    @property
    def ready(self) -> bool:
        return not (self.missing or self.contested or self.ties)


def outlook_of(state: State, closing: Sequence[Round]) -> Outlook:
    outlook = Outlook()
    for round_ in closing:
        outlook.assumed.update(player for sitting in round_.open for player in sitting.assumed)
        by_route = state.setup.plan.movement == "mix"
        # A conflict stops a rotation that goes by scores, at a table that has closed too.
        contested = [s.table for s in round_.sittings.values() if s.rivals and not by_route]
        outlook.contested += contested
        outlook.warnings += concerns(state, (s for s in round_.sittings.values() if s.table not in contested))
        if by_route:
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
        outlook.warnings.append(UnlikeSigns(tuple(unlike)))
    for sitting in closing.open:
        moves, ties = departures(state, sitting, arrows[sitting.table])
        outlook.moves += moves
        outlook.ties += ties
        outlook.assumed.update(player for tie in ties for player in tie.players)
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
        raise SessionError(NotTheRoundInPlay(closes, number))
    if number >= MAX_ROUNDS:
        raise SessionError(TooManyRounds(MAX_ROUNDS))
    outlook = outlook_of(state, closing)
    if not outlook.ready and not force:
        raise SessionError(CannotClose(number), *obstacles(state, outlook), OrGuess(circuit))
    if outlook.assumed:
        outlook.warnings.append(SeatsGuessed(len(outlook.assumed)))
    opens = {round_.circuit: number + 1 for round_ in closing}
    return Decision(
        Rotated(opens, tuple(outlook.moves), tuple(sorted(outlook.assumed))), tuple(outlook.warnings)
    )


def open_tie(state: State, tie: Tie) -> OpenTie:
    return OpenTie(tie.table, tuple(map(state.those, tie.parties)), tie.score)


def obstacles(state: State, outlook: Outlook) -> Iterator[Message]:
    if outlook.missing:
        yield ResultsMissing(tuple(outlook.missing), state.sitting(outlook.missing[0]).players)
    if outlook.contested:
        yield ResultsDiffer(tuple(outlook.contested), state.sitting(outlook.contested[0]).entrants)
    if outlook.ties:
        yield from (open_tie(state, tie) for tie in outlook.ties)
        yield SettleFirst(outlook.ties[0].table)


def finish(state: State, *, keep_round: bool = False) -> Decision:
    state.require_playing(OnToTheDebrief())
    dropped = [round_ for round_ in state.current() if not keep_round and not _was_played(state, round_)]
    warnings = tuple(RoundDropped(round_.number, round_.circuit) for round_ in dropped)
    if len(dropped) == len(state.current()) and len({round_.number for round_ in dropped}) == 1:
        warnings = (RoundDropped(dropped[0].number),)
    return Decision(Finished(tuple(round_.circuit for round_ in dropped)), warnings)


def gaps(state: State) -> list[Message]:
    """A warning for each round with a result that is unknown."""
    missing: dict[int, list[int]] = {}
    for sitting in state.sittings():
        if sitting.missing:
            missing.setdefault(sitting.round, []).append(sitting.table)
    return [RoundIncomplete(number, tuple(missing[number])) for number in sorted(missing)]


def loose_ends(state: State) -> list[Message]:
    """All that is unknown or in doubt about the results."""
    return [*gaps(state), *concerns(state, state.sittings())]


def _was_played(state: State, last: Round) -> bool:
    if any(sitting.scores is not None or sitting.sources for sitting in last.sittings.values()):
        return True
    if any(dispute.round == last.number and dispute.table in last.sittings for dispute in state.disputes):
        return True
    # Where people moved though no score was ever typed, the lack of one says nothing.
    earlier = state.rounds[last.circuit][:-1]
    return bool(earlier) and all(s.scores is None for round_ in earlier for s in round_.sittings.values())

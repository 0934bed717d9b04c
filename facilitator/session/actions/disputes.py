"""Disputed tricks, seen by everyone at the table, and notes for the debrief."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from facilitator.engine.cards import Card
from facilitator.engine.rules import Variant
from facilitator.engine.tricks import Difference, Holdings, Verdict, causes_of_split, check_taker, rule_on
from facilitator.errors import InputError, SessionError
from facilitator.messages.disputes import (
    EmptyNote,
    EmptyTable,
    MoreCardsThanPlayers,
    NoteTooLong,
    NotRecordedBeforePlay,
    PlayersUnlikeCards,
    StrangersAtTable,
)
from facilitator.messages.room import RoundNotPlayed
from facilitator.session.history.events import Decision, Disputed, Noted, Sitting
from facilitator.session.history.state import State
from facilitator.session.limits import MAX_NOTE
from facilitator.session.names import tidy

UNKNOWN = "?"
"""In place of the player of a card."""


@dataclass(frozen=True)
class View:
    """A trick as the players who learned one set of rules see it."""

    verdict: Verdict
    players: tuple[int, ...]
    causes: tuple[Difference, ...]
    """Why it differs from the table's verdict. Empty where it does not."""


@dataclass(frozen=True)
class Hearing:
    verdict: Verdict
    """By the rules of the table."""
    views: tuple[View, ...]
    without_rules: tuple[int, ...]
    """The seated players who have no home rules."""


def hear(state: State, dispute: Disputed) -> Hearing:
    verdict = rule_on(dispute.cards, state.setup.rules(dispute.table), dispute.holding)
    learned: dict[Variant | None, list[int]] = {}
    for player in dispute.seated:
        learned.setdefault(state.home_variant(player), []).append(player)
    views = []
    for variant, players in learned.items():
        if variant:
            theirs = rule_on(dispute.cards, state.setup.plan.edition.rules(variant), dispute.holding)
            views.append(View(theirs, tuple(players), causes_of_split(verdict, theirs)))
    return Hearing(verdict, tuple(views), tuple(learned.get(None, ())))


def dispute_at(
    state: State,
    table: int,
    cards: Sequence[Card],
    round_number: int | None = None,
    by: Sequence[str] = (),
    holding: Holdings | None = None,
    taken: int | None = None,
) -> Disputed:
    """A checked dispute. Before play begins at the table, it is in round 0, with the printed players."""
    printed = state.setup.table(table)
    rule_on(cards, state.setup.rules(table), holding)
    if printed.circuit in state.rounds or round_number not in (None, 1):
        sitting = state.sitting(table, round_number)
        if not sitting.entrants:
            raise SessionError(EmptyTable(table))
    else:
        sitting = Sitting(0, table, printed.players)
    check_taker(taken, cards)
    named = {at: state.find(who, near=sitting.entrants) for at, who in enumerate(by, 1) if who != UNKNOWN}
    players = set(named.values())
    if by and (len(cards) != len(by) or len(players) != len(named)):
        raise InputError(PlayersUnlikeCards(len(cards), len(players) + len(by) - len(named)))
    seated = set(sitting.players or sitting.entrants)
    if strangers := [player for player in named.values() if player not in sitting.entrants]:
        if not sitting.unsure:
            past = state.past(state.round_at(table, sitting.round)) if sitting.round else None
            raise SessionError(
                StrangersAtTable(table, past, state.those(strangers), state.those(sorted(seated)))
            )
        seated -= sitting.unsure
    held = {position: tuple(hand) for position, hand in (holding or {}).items()}
    dispute = Disputed(sitting.round, table, tuple(cards), tuple(sorted(seated | players)), (), held, taken)
    if len(named) == len(cards):
        return replace(dispute, by=tuple(named.values()))
    return replace(dispute, partly_by=named)


def is_kept(state: State, dispute: Disputed) -> bool:
    """Whether the same trick at the same table and in the same round is on record."""
    trick = (dispute.round, dispute.table, dispute.cards)
    return any((kept.round, kept.table, kept.cards) == trick for kept in state.disputes)


def record_dispute(dispute: Disputed) -> Decision:
    if not dispute.round:
        return Decision(None, (NotRecordedBeforePlay(),))
    if len(dispute.cards) > len(dispute.seated):
        return Decision(dispute, (MoreCardsThanPlayers(dispute.table),))
    return Decision(dispute)


def note(state: State, text: str, table: int | None = None, round_number: int | None = None) -> Decision:
    text = tidy(text)
    if not text:
        raise InputError(EmptyNote())
    if len(text) > MAX_NOTE:
        raise InputError(NoteTooLong(len(text), MAX_NOTE))
    circuit = None if table is None else state.setup.table(table).circuit
    if round_number is not None:
        if not any(r.number == round_number and circuit in (None, r.circuit) for r in state.all_rounds()):
            raise SessionError(RoundNotPlayed(round_number))
        return Decision(Noted(text, round_number, table))
    rounds = [round_.number for round_ in state.current() if circuit in (None, round_.circuit)]
    return Decision(Noted(text, min(rounds, default=None) if state.phase == "playing" else None, table))

"""Disputed tricks, seen by everyone at the table, and notes for the debrief."""

from collections.abc import Sequence
from dataclasses import dataclass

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
from facilitator.session.history.events import Decision, Disputed, Noted
from facilitator.session.history.state import State
from facilitator.session.limits import MAX_NOTE
from facilitator.session.names import tidy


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
        number, seated, guessed = sitting.round, sitting.players, sitting.assumed
        if not seated:
            raise SessionError(EmptyTable(table))
    else:
        number, seated, guessed = 0, printed.players, frozenset()
    check_taker(taken, cards)
    players = tuple(state.find(who, near=seated) for who in by)
    if players and not len(cards) == len(players) == len(set(players)):
        raise InputError(PlayersUnlikeCards(len(cards), len(set(players))))
    strangers = [player for player in players if player not in seated]
    if strangers and not guessed:
        past = state.past(state.round_at(table, number)) if number else None
        raise SessionError(StrangersAtTable(table, past, state.those(strangers), state.those(seated)))
    if strangers:
        seated = tuple(sorted({*players, *(player for player in seated if player not in guessed)}))
    held = {position: tuple(hand) for position, hand in (holding or {}).items()}
    return Disputed(number, table, tuple(cards), seated, players, held, taken)


def record_dispute(dispute: Disputed) -> Decision:
    if not dispute.round:
        return Decision(None, (NotRecordedBeforePlay(),))
    if len(dispute.cards) > len(dispute.seated):
        return Decision(dispute, (MoreCardsThanPlayers(dispute.table),))
    return Decision(dispute)


def note(state: State, text: str, table: int | None = None) -> Decision:
    text = tidy(text)
    if not text:
        raise InputError(EmptyNote())
    if len(text) > MAX_NOTE:
        raise InputError(NoteTooLong(len(text), MAX_NOTE))
    circuit = None if table is None else state.setup.table(table).circuit
    rounds = [round_.number for round_ in state.current() if circuit in (None, round_.circuit)]
    return Decision(Noted(text, min(rounds, default=None) if state.phase == "playing" else None, table))

"""Disputed tricks, seen by everyone at the table, and notes for the debrief."""

from collections.abc import Sequence
from dataclasses import dataclass

from facilitator.engine.cards import Card
from facilitator.engine.rules import Variant
from facilitator.engine.tricks import Difference, Holdings, Verdict, causes_of_split, rule_on
from facilitator.errors import InputError, SessionError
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
            raise SessionError(
                f"Nobody sits at table {table}.", "`facilitator status` shows the open tables."
            )
    else:
        number, seated, guessed = 0, printed.players, frozenset()
    check_position(taken, cards)
    players = tuple(state.find(who, near=seated) for who in by)
    if players and not len(cards) == len(players) == len(set(players)):
        raise InputError(
            f"The trick has {len(cards)} cards, from {len(set(players))} different players.",
            "Name one player for each card, in the order of play.",
        )
    strangers = [player for player in players if player not in seated]
    if strangers and not guessed:
        raise SessionError(
            f"Table {table} does not have {state.labels(strangers)}. It has {state.labels(seated)}.",
            f"If they really sit there, first run: facilitator move {strangers[0]} {table}"
            + (state.round_option(state.round_at(table, number)) if number else ""),
        )
    if strangers:
        seated = tuple(sorted({*players, *(player for player in seated if player not in guessed)}))
    held = {position: tuple(hand) for position, hand in (holding or {}).items()}
    return Disputed(number, table, tuple(cards), seated, players, held, taken)


def check_position(taken: int | None, cards: Sequence[Card]) -> None:
    if taken is not None and not 1 <= taken <= len(cards):
        raise InputError(
            f"The trick cannot have been taken by position {taken}: it has {len(cards)} cards.",
            "Positions count from 1, in the order of play.",
        )


def record_dispute(dispute: Disputed) -> Decision:
    if not dispute.round:
        return Decision(None, ("Not recorded, because play has not started at this table.",))
    if len(dispute.cards) > len(dispute.seated):
        return Decision(dispute, (f"The trick has more cards than table {dispute.table} has players.",))
    return Decision(dispute)


def note(state: State, text: str, table: int | None = None) -> Decision:
    text = tidy(text)
    if not text:
        raise InputError("The note is empty.", 'Put it in quotes: facilitator note "Table 2 is laughing"')
    if len(text) > MAX_NOTE:
        raise InputError(
            f"The note has {len(text)} characters.", f"Split it into notes of {MAX_NOTE} or fewer."
        )
    circuit = None if table is None else state.setup.table(table).circuit
    rounds = [round_.number for round_ in state.current() if circuit in (None, round_.circuit)]
    return Decision(Noted(text, min(rounds, default=None) if state.phase == "playing" else None, table))

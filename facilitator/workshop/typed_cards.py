"""Score cards that are typed into a grid. The grid is kept, so that a slip of the finger can be corrected."""

from collections.abc import Sequence
from dataclasses import replace

import msgspec

from facilitator.errors import InputError, Problems
from facilitator.files.exports import csv_file
from facilitator.files.findings import each_problem
from facilitator.files.score_files import read_scores
from facilitator.files.uploads import Upload
from facilitator.messages import Message
from facilitator.messages.cards import NothingRead, OrTrustCards
from facilitator.messages.places import OnTypedCard
from facilitator.messages.planner import NoTotalsTyped, TypedCardsSaved
from facilitator.session.actions.undo import undo
from facilitator.session.cards.importing import import_cards
from facilitator.session.cards.score_cards import CardRow
from facilitator.session.history.events import TYPED_CARDS, Decision, Entry, Imported
from facilitator.session.history.replay import frozen_setup, last_printed, replay, standing
from facilitator.session.history.state import State
from facilitator.workshop.cards import trust_would_help
from facilitator.workshop.session import Workshop

_SETTING = "typed-cards"


class Line(msgspec.Struct, frozen=True, order=True):
    """One line of a card, as it was typed."""

    table: int
    round: int
    line: int
    player: str
    total: str

    @property
    def place(self) -> str:
        """A refusal has this as its own."""
        return str(OnTypedCard(self.table, self.round, self.line))


def typed_lines(shop: Workshop) -> list[Line]:
    return msgspec.json.decode(shop.setting(_SETTING) or "[]", type=list[Line])


def check_lines(shop: Workshop, lines: Sequence[Line], *, trust: bool = False) -> list[int]:
    """Raises what `save_lines` would. Gives the earlier changes that these lines would replace."""
    return _check(shop, lines, _rows(lines), trust=trust)


def _check(shop: Workshop, lines: Sequence[Line], rows: Sequence[CardRow], *, trust: bool) -> list[int]:
    state, entries = shop.state(), shop.entries()
    corrects = not set(typed_lines(shop)) <= set(lines)
    replaced = [entry.number for entry in reversed(standing(entries)) if corrects and _is_typed(entry)]
    for number in replaced:
        event = undo(state.setup, entries, number).event
        assert event
        entries = [*entries, replace(entries[-1], number=len(entries) + 1, event=event)]
    if replaced and not frozen_setup(entries) and not last_printed(entries):
        shop.plan()  # It is all that there is between the two changes, so it must be readable.
    try:
        import_cards(replay(state.setup, entries) if replaced else state, rows, TYPED_CARDS, trust=trust)
    except Problems as error:
        overrule = [OrTrustCards(())] if trust_would_help(error) else []
        raise Problems(error.problems, *error.messages, *overrule) from error
    return replaced


def save_lines(
    shop: Workshop, lines: Sequence[Line], *, trust: bool = False
) -> tuple[Message, tuple[Message, ...]]:
    """They take the place of those that were typed before. Gives an account, and warnings."""
    rows = _rows(lines)
    replaced, room = _check(shop, lines, rows, trust=trust), shop.state().setup
    for number in replaced:
        shop.undo(number)

    def decide(state: State) -> Decision:
        # Taking back the first cards unfreezes the room, which must not follow a plan that has changed since.
        unfrozen = replaced and state.phase == "planned"
        return import_cards(State.planned(room) if unfrozen else state, rows, TYPED_CARDS, trust=trust)

    outcome = shop.change(decide)
    shop.update_setting(_SETTING, lambda _: msgspec.json.encode(sorted(lines)).decode())
    results = {(row.round, row.table) for row in rows if row.score is not None}
    return TypedCardsSaved(len(results)), outcome.warnings


def untyped_scores(shop: Workshop, state: State) -> dict[tuple[int, int], dict[int, int]]:
    """By table and round, the scores that came from a phone, a terminal or a file."""
    typed = {line.place for line in typed_lines(shop)}
    return {
        (sitting.table, sitting.round): {
            player: score
            for player, score in (sitting.scores or {}).items()
            if score is not None and sitting.sources.get(player) not in typed
        }
        for sitting in state.sittings()
    }


def _is_typed(entry: Entry) -> bool:
    return isinstance(entry.event, Imported) and entry.event.source == TYPED_CARDS


def _rows(lines: Sequence[Line]) -> list[CardRow]:
    """Each line is read as a row of a file would be."""
    rows, problems = [], []
    for line in lines:
        cells = (line.round, line.table, line.player, line.total)
        try:
            [row] = read_scores(Upload("line.csv", csv_file(("round", "table", "player", "score"), [cells])))
            rows.append(replace(row, place=line.place))
        except InputError as error:
            problems += [InputError(*problem.messages, place=line.place) for problem in each_problem(error)]
    if problems:
        raise Problems(problems, NothingRead())
    if all(row.score is None for row in rows):
        raise InputError(NoTotalsTyped())
    return rows

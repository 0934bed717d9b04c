"""Typing the score cards into a grid that is laid out like them, or reading them from a file."""

from collections.abc import Iterator
from dataclasses import dataclass

import msgspec
from flask import Response, request

from facilitator.errors import FacilitatorError
from facilitator.session.history.state import State
from facilitator.session.limits import MAX_ROUNDS, MAX_SEATS
from facilitator.session.names import as_number
from facilitator.session.planning.agenda import agenda
from facilitator.session.planning.setup import Table, pairs_of
from facilitator.web.planner import pages
from facilitator.web.planner.afterwards import after_typing
from facilitator.web.planner.groups import group_asked_for
from facilitator.web.planner.notes import Notes
from facilitator.web.planner.pages import blueprint, voice, workshop
from facilitator.workshop import Workshop
from facilitator.workshop.cards import read_cards
from facilitator.workshop.typed_cards import Line, check_lines, save_lines, typed_lines, untyped_scores

_TABLES_AT_ONCE = 10
_Key = tuple[int, int, int]
"""Table, round and line."""


class _Carried(msgspec.Struct):
    saved: list[Line]
    lines: list[Line]
    rounds: int
    seats: int
    first_table: int = 1
    refused: bool = False
    """From then on, each change is checked as it is typed."""


@dataclass(frozen=True)
class _Line:
    key: str
    player: str
    name: str
    total: str


@dataclass(frozen=True)
class _Card:
    round: int
    lines: list[_Line]
    recorded: str


@dataclass(frozen=True)
class _Table:
    number: int
    cards: list[_Card]


def _key(line: Line) -> _Key:
    return line.table, line.round, line.line


def _anchor(key: _Key) -> str:
    return "-".join(map(str, key))


class _Grid:
    def __init__(self, shop: Workshop) -> None:
        self.shop, self.state = shop, shop.presented()
        saved = typed_lines(shop)
        rounds = max(agenda(self.state.setup).rounds, self.state.last_round, *(line.round for line in saved))
        seats = max(
            *(len(table.players) for table in self.state.setup.tables), *(line.line for line in saved)
        )
        self.kept = pages.carried(_Carried) or _Carried(saved, saved, rounds, seats)
        self.recorded = untyped_scores(shop, self.state)
        self.cells = {_key(line): (line.player, line.total) for line in self.kept.lines}
        self._take_typed()
        self._catch_up(saved)

    def _take_typed(self) -> None:
        for table in self.shown:
            for key in self._keys(table):
                if (player := request.form.get(f"player.{_anchor(key)}")) is not None:
                    self.cells[key] = player, request.form.get(f"total.{_anchor(key)}", "")

    def _catch_up(self, saved: list[Line]) -> None:
        """With lines that another tab has saved in the meantime."""
        own, seen = set(self.lines), set(self.kept.saved)
        touched = {_key(line) for line in own ^ seen}
        for line in seen - set(saved):
            if _key(line) not in touched:
                del self.cells[_key(line)]
        self.cells |= {_key(line): (line.player, line.total) for line in saved if _key(line) not in touched}
        self.kept.saved = saved
        self.kept.rounds = max([self.kept.rounds, *(line.round for line in saved)])
        self.kept.seats = max([self.kept.seats, *(line.line for line in saved)])

    @property
    def shown(self) -> tuple[Table, ...]:
        return (
            self.state.setup.tables[self.kept.first_table - 1 :][:_TABLES_AT_ONCE]
            or self.state.setup.tables[:1]
        )

    @property
    def lines(self) -> list[Line]:
        """Not those that hold nothing but the number that the card came with."""
        return sorted(
            Line(*key, player.strip(), total.strip())
            for key, (player, total) in self.cells.items()
            if key[0] <= len(self.state.setup.tables)
            and (total.strip() or player.strip() not in ("", self._printed(key)))
        )

    def _keys(self, table: Table) -> Iterator[_Key]:
        for round_ in range(1, self.kept.rounds + 1):
            yield from ((table.number, round_, line) for line in range(1, self.kept.seats + 1))

    def _printed(self, key: _Key) -> str:
        table, round_, line = key
        seated = _first_seats(self.state, self.state.setup.table(table)) if round_ == 1 else []
        return str(seated[line - 1]) if line <= len(seated) and not self.recorded.get((table, 1)) else ""

    def show(self, table: int) -> None:
        self.kept.first_table = table - (table - 1) % _TABLES_AT_ONCE

    def tables(self) -> list[_Table]:
        rounds = range(1, self.kept.rounds + 1)
        return [_Table(table.number, [self._card(table.number, at) for at in rounds]) for table in self.shown]

    def _card(self, table: int, round_: int) -> _Card:
        lines = []
        for key in ((table, round_, line) for line in range(1, self.kept.seats + 1)):
            player, total = self.cells.get(key, (self._printed(key), ""))
            known = self.state.players.get(as_number(player.strip()) or 0)
            lines.append(_Line(_anchor(key), player, (known and known.name) or "", total))
        scores = self.recorded.get((table, round_), {})
        return _Card(round_, lines, ", ".join(f"{player}: {score}" for player, score in scores.items()))


def _first_seats(state: State, table: Table) -> list[int]:
    """As the card lists them."""
    partners = state.setup.plan.partners
    return [player for pair in pairs_of(table.players) for player in pair] if partners else [*table.players]


@blueprint.route("/cards", methods=["GET", "POST"])
def cards() -> Response:
    group = group_asked_for(workshop())
    shop, notes, (action, argument, _) = group.shop, Notes("cards"), pages.action()
    grid = _Grid(shop)
    kept, lines = grid.kept, grid.lines
    keys = {line.place: _key(line) for line in lines}
    if action == "round":
        kept.rounds = min(kept.rounds + 1, MAX_ROUNDS)
    elif action == "line":
        kept.seats = min(kept.seats + 1, MAX_SEATS)
    elif action == "from" and argument.isdecimal():
        grid.show(int(argument))
    saving = action in ("save", "trust")
    try:
        if action in ("read", "trust-file") and (file := pages.upload()):
            account, outcome = read_cards(shop, [file], trust=action == "trust-file")
            if lines == kept.saved:
                return after_typing(group, "cards", [account], outcome.warnings)
            notes.tell("cards", [account, *outcome.warnings], "good")
        elif saving:
            kept.refused = True
            account, warnings = save_lines(shop, lines, trust=action == "trust")
            return after_typing(group, "cards", [account], warnings)
        elif kept.refused:
            check_lines(shop, lines)
    except FacilitatorError as error:
        notes.refuse(
            "cards", error, lambda problem: _anchor(keys[problem.place]) if problem.place in keys else None
        )
        if saving and (faulty := [key for key in keys.values() if _anchor(key) in notes]):
            grid.show(faulty[0][0])
    kept.lines, count = lines, len(grid.state.setup.tables)
    model = {
        "tables": grid.tables(),
        "parts": [(at, min(at + _TABLES_AT_ONCE - 1, count)) for at in range(1, count + 1, _TABLES_AT_ONCE)],
        "may_grow": kept.seats < MAX_SEATS,
        "totals": sum(bool(line.total) for line in lines),
        "changed": lines != kept.saved or action in ("round", "line"),
        "group": group,
        "carried": pages.to_carry(kept),
        "notes": notes,
    }
    focus = "[aria-invalid]" if set(notes) - {"cards"} else notes.focus
    return pages.page(
        "cards", voice().gettext("Type in the score cards"), model, group.page("cards"), focus=focus
    )

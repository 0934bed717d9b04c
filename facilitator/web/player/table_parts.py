"""The parts of a table's page. A card changes few of them, so each is kept: a whole page is slow to make."""

from collections.abc import Hashable, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from facilitator.engine.cards import Suit
from facilitator.session.planning.plan import Plan
from facilitator.session.screens.taps import DIRECTIONS, FEELINGS
from facilitator.session.screens.view import SeatView, TableView
from facilitator.web.pages import render
from facilitator.web.player.drawings import Drawing, drawings
from facilitator.wording.catalogue import Translator

_SPOTS = {3: "s nw ne", 4: "s w n e", 5: "s sw nw ne se", 6: "s sw nw n ne se"}
"""Clockwise from the player's own place, as table.css names them."""
_PARTS_KEPT = 8000


class _Look(NamedTuple):
    t: Translator
    shapes: bool
    tiles: bool


class Who(NamedTuple):
    player: int
    seat: int
    name: str


@lru_cache(_PARTS_KEPT)
def _part(name: str, look: _Look, **model: Hashable) -> Markup:
    shared = {"draw": drawings(*look), "tiles": look.tiles}
    return Markup(render(f"player/table/{name}.html", look.t, shared | model))


@lru_cache(_PARTS_KEPT)
def _as_sign(who: Who, look: _Look) -> Drawing:
    badge = who.player if who.player > 0 else drawings(*look)["computer"].picture
    return Drawing(Markup('<span class="disc c{}">{}</span>').format(who.seat, badge), who.name)


def _name(player: int, names: Mapping[int, str | None], t: Translator) -> str:
    # Translators: the name of a player whose part the computer plays.
    return (
        t.gettext("Computer")
        if player < 0
        else names[player] or t.gettext("Player %(number)s", number=player)
    )


def _joined(parts: Iterable[Markup]) -> Markup:
    return Markup("".join(parts))


class TableParts:
    def __init__(
        self, view: TableView, viewer: int, names: Mapping[int, str | None], plan: Plan, t: Translator
    ) -> None:
        self._view, self._look, self._partners = view, _Look(t, plan.shapes, plan.tiles), plan.partners
        self._spots = _SPOTS[len(view.seats)].split()
        self._who = {s.player: Who(s.player, s.seat, _name(s.player, names, t)) for s in view.seats}
        self.own = next((seat for seat in view.seats if seat.player == viewer), None)
        self.taker = view.at(view.taken)
        self.my_turn = view.on_turn == viewer
        self.pointing = view.step in ("point", "split") and bool(self.own and self.own.card)

    @property
    def others(self) -> str:
        return ", ".join(
            who.name for who in self._who.values() if not self.own or who.player != self.own.player
        )

    def spot(self, seat: SeatView) -> str:
        return self._spots[seat.place]

    def player(self, player: int) -> Drawing:
        return _as_sign(self._who[player], self._look)

    def sitters(self, in_play: bool) -> Markup:
        roles = {self._view.on_turn: "on-turn", self.taker and in_play and self.taker.player: "takes"}
        return _joined(
            _part(
                "sitter",
                self._look,
                who=self._who[seat.player],
                spot=self.spot(seat),
                role=roles.get(seat.player, ""),
                seated=self.own is not None,
                partner=self._partners and self.own is not None and seat.place == 2,
                stand_in=seat.stand_in,
                tricks=seat.tricks,
                hands=seat.hands,
                signs=self._drawn(seat.signs),
            )
            for seat in sorted(self._view.seats, key=lambda seat: seat.place)
        )

    def played(self) -> Markup:
        return _joined(
            _part(
                "played",
                self._look,
                who=self._who[seat.player],
                spot=self.spot(seat),
                trick=self._view.trick,
                position=seat.position,
                card=str(seat.card),
                wins=seat is self.taker,
                pointing=self.pointing,
                chosen=self.own is not None and self.own.points_at == seat.position,
            )
            for seat in sorted(self._view.seats, key=lambda seat: seat.position or 0)
            if seat.card
        )

    def fingers(self) -> Markup:
        return _joined(self._finger(seat) for seat in self._view.seats if seat.has_pointed)

    def held(self) -> Markup:
        return _part("held", self._look, cards=tuple(map(str, self._view.hand)), my_turn=self.my_turn)

    def sign_rows(self) -> list[Markup]:
        """Those that are always in sight, and then the three rows of the others."""
        view = self._view
        rows = (FEELINGS, (*DIRECTIONS, *Suit), view.in_sight, [f"player{s.player}" for s in view.seats])
        return [_part("signs", self._look, signs=self._drawn(map(str, row))) for row in rows]

    def _finger(self, seat: SeatView) -> Markup:
        who, target = self._who[seat.player], self._view.at(seat.points_at)
        if target is None:
            return _part("finger", self._look, who=who, spot=self.spot(seat), card=None)
        company = [other for other in self._view.seats if other.points_at == seat.points_at]
        return _part(
            "finger",
            self._look,
            who=who,
            spot=self.spot(target),
            card=str(target.card),
            rank=company.index(seat),
            company=len(company),
            split=self._view.step == "split",
        )

    def _drawn(self, signs: Iterable[str]) -> tuple[tuple[str, Drawing], ...]:
        """A sign may name a player who has just left the table."""
        draw = drawings(*self._look)
        players = {f"player{player}": player for player in self._who}
        return tuple(
            (sign, draw[sign] if sign in draw else self.player(players[sign]))
            for sign in signs
            if sign in draw or sign in players
        )

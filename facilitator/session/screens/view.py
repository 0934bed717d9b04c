"""A table as one person may see it. No other hand is in it, no rule, and no pointing that is still unseen."""

from typing import NamedTuple

from facilitator.engine.cards import Card, Suit
from facilitator.session.planning.plan import Edition
from facilitator.session.screens.game import Game, Step
from facilitator.session.screens.taps import cards_in_sight

_SUITS = (Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS)
"""Black and red take turns."""


class SeatView(NamedTuple):
    player: int
    """Below 0 for a stand-in with a seat of its own."""
    seat: int
    place: int
    """Clockwise from whoever is looking, who is 0."""
    stand_in: bool
    tricks: int
    """In this round; where hands are scored, in this hand."""
    hands: int | None
    """None where tricks are scored."""
    card: Card | None
    position: int | None
    has_pointed: bool
    points_at: int | None
    """A position."""
    signs: tuple[str, ...]


class TableView(NamedTuple):
    step: Step
    halted: bool
    trick: int
    """The same from a trick's first card until it is cleared away."""
    moment: str
    seats: tuple[SeatView, ...]
    on_turn: int | None
    taken: int | None
    """The position that has just taken the trick."""
    hand: tuple[Card, ...]
    in_sight: tuple[Card, ...]

    def at(self, position: int | None) -> SeatView | None:
        return next((seat for seat in self.seats if position and seat.position == position), None)


def table_view(game: Game, edition: Edition, viewer: int | None) -> TableView:
    """`viewer` may be someone without a seat, who then sees no hand."""
    own = game.seat_of(viewer) if viewer else None
    last = game.last if game.step in ("taken", "over") else None
    order, cards = (game.last_order, last.cards) if last else (game.order, game.hand.cards)
    positions = {player: at for at, player in enumerate(order[: len(cards)], 1)}
    pointed = dict(
        zip(order, [p.pointed_last for p in last.plays] if last else game.hand.pointed, strict=False)
    )
    scores, by_hands = game.scores(edition), edition.scoring == "hands"
    signs = {sign.player: sign.pictures for sign in game.signs}
    seats = tuple(
        SeatView(
            player,
            seat,
            (seat - (own or 0)) % len(game.seats),
            player in game.covered,
            game.hand.taken[seat] if by_hands else scores[player],
            (game.banked.get(player, 0) if game.hand.order else scores[player]) if by_hands else None,
            cards[positions[player] - 1] if player in positions else None,
            positions.get(player),
            pointed.get(player) is not None,
            pointed.get(player) if game.step != "point" or player == viewer else None,
            signs.get(player, ()),
        )
        for seat, (player, _) in enumerate(game.seats)
    )
    # By suit alone: any order of ranks would say where the ace belongs.
    held = () if own is None else sorted(game.hand.held[own], key=lambda card: _SUITS.index(card.suit))
    return TableView(
        game.step,
        game.halted,
        game.serial - bool(last),
        game.moment(viewer or 0),
        seats,
        None if game.halted else game.on_turn,
        last.taken if last else None,
        tuple(held),
        cards_in_sight(game),
    )

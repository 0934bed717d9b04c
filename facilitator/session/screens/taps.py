"""What a player can do. After practice nothing here asks the rules, since a refusal would give them away."""

from dataclasses import replace
from typing import Literal, NamedTuple

from facilitator.engine.cards import Card, Suit
from facilitator.engine.rules import Variant
from facilitator.engine.tricks import legal_plays
from facilitator.session.screens.game import Game, Sign

FEELINGS = ("yes", "no", "puzzled", "sorry")
DIRECTIONS = ("higher", "lower")

_SIGN_SECONDS = 5
_SIGNS_IN_A_ROW = 3

TapKind = Literal["card", "point", "sign", "here"]
Answer = Literal["done", "stale", "forbidden"]


class Tap(NamedTuple):
    kind: TapKind
    value: str = ""
    moment: str = ""


def tapped(game: Game, player: int, tap: Tap, variant: Variant, now: float) -> tuple[Game, Answer]:
    """Unless the answer is `done`, the game is as it was. `variant` is the table's, for coaching."""
    seat = game.seat_of(player)
    if tap.kind == "here":
        return replace(game, idle=game.idle - {player}, ready=game.ready | {player}), "done"
    if seat is None:
        return game, "stale"
    awake = replace(game, idle=game.idle - {player})
    if tap.kind == "sign":
        return (
            (signed(awake, player, tap.value, now), "done")
            if tap.value in pictures(game)
            else (game, "stale")
        )
    if tap.moment != game.moment(player):
        return game, "stale"
    if tap.kind == "point":
        places = [str(position) for position in range(1, len(game.hand.pointed) + 1)]
        if game.step not in ("point", "split") or player not in game.order or tap.value not in places:
            return game, "stale"
        return pointed(awake, player, int(tap.value)), "done"
    held = game.hand.held[seat]
    card = next((card for card in held if str(card) == tap.value), None)
    if card is None or game.halted or game.on_turn != player:
        return game, "stale"
    if game.practice and card not in legal_plays(held, game.hand.cards, variant):
        return game, "forbidden"
    return played(awake, card, now), "done"


def played(game: Game, card: Card, now: float) -> Game:
    hand = game.hand.play(card)
    return replace(game, hand=hand, since=now, step="point" if hand.turn is None else "play")


def pointed(game: Game, player: int, position: int) -> Game:
    hand = game.hand.point(game.hand.order[game.order.index(player)], position)
    return replace(game, hand=hand, pointings=game.pointings | {player: game.pointings.get(player, 0) + 1})


def cards_in_sight(game: Game) -> tuple[Card, ...]:
    return game.hand.cards or (game.last.cards if game.last else ())


def pictures(game: Game) -> list[str]:
    """Every sign that may be sent now. There is no other way to say anything."""
    players = (f"player{sitter.player}" for sitter in game.seats)
    return [*FEELINGS, *DIRECTIONS, *(suit.value for suit in Suit), *map(str, cards_in_sight(game)), *players]


def signed(game: Game, player: int, picture: str, now: float) -> Game:
    """Signs that follow each other stand side by side, as in: this card, higher."""
    before = next((sign.pictures for sign in game.signs if sign.player == player), ())
    if before[-1:] == (picture,):
        return game
    sign = Sign(player, (*before, picture)[-_SIGNS_IN_A_ROW:], now + _SIGN_SECONDS)
    return replace(game, signs=(*(other for other in game.signs if other.player != player), sign))

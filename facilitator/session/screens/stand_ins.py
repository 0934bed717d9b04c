"""Computer players. Each plays and points by a home table's rules, and sometimes gives way.

One plays for anyone who has not joined, is still reading, or has been gone for 20 seconds. Its tricks count
for that player's score, so that the rotation works, but they are marked. One with a seat of its own follows
the table's rules, stays there, and has no score.
"""

from collections import Counter
from dataclasses import replace
from random import Random

from facilitator.engine.rules import Rules
from facilitator.engine.tricks import legal_plays, winner
from facilitator.session.screens.game import Conditions, Game
from facilitator.session.screens.taps import played, pointed, signed

_GIVES_WAY = {"behind": 0.65, "level": 0.45, "ahead": 0.12}
"""The chance, by how its card stands in the pointing."""
_HESITATES = (0.15, 0.6)
"""Between these shares of a split's time."""
_SHOWS_SURPRISE = 0.5


def _rules(game: Game, player: int, conditions: Conditions) -> Rules:
    home = next(sitter.home for sitter in game.seats if sitter.player == player)
    return conditions.edition.rules(conditions.variant if game.practice or not home else home)


def play_for(game: Game, player: int, conditions: Conditions, now: float, rng: Random) -> Game:
    held = game.hand.held[game.hand.order[len(game.hand.cards)]]
    card = rng.choice(legal_plays(held, game.hand.cards, _rules(game, player, conditions).variant))
    return replace(played(game, card, now), stood_in=game.stood_in | {player})


def point_for_the_covered(game: Game, conditions: Conditions) -> Game:
    for player, position in zip(game.order, game.hand.pointed, strict=True):
        if player in game.covered and position is None:
            game = _point(game, player, winner(game.hand.cards, _rules(game, player, conditions)))
    return game


def see_the_split(game: Game, conditions: Conditions, now: float, rng: Random) -> Game:
    """Each makes up its mind whether, and when, it will give way."""
    counts = Counter(filter(None, game.hand.pointed))
    yielding = {}
    for player, position in zip(game.order, game.hand.pointed, strict=True):
        if player not in game.covered or position is None:
            continue
        behind = counts[position] < max(counts.values())
        standing = "behind" if behind else "ahead" if game.hand.most_pointed else "level"
        if rng.random() < _GIVES_WAY[standing]:
            yielding[player] = rng.uniform(*_HESITATES) * conditions.pace.split
        if rng.random() < _SHOWS_SURPRISE:
            game = signed(game, player, rng.choice(("puzzled", "no")), now)
    return replace(game, yielding=yielding)


def give_way(game: Game, now: float) -> Game:
    """To the card that most of the others point at, unless someone has meanwhile come over to its own."""
    for player, second in game.yielding.items():
        if player in game.covered and now - game.since >= second:
            own = game.hand.pointed[game.order.index(player)]
            others = Counter(position for position in game.hand.pointed if position not in (None, own))
            game = replace(game, yielding={p: s for p, s in game.yielding.items() if p != player})
            encouraged = game.hand.pointed.count(own) > game.first_pointed.count(own)
            if others and not encouraged and (position := others.most_common(1)[0][0]):
                return signed(_point(game, player, position), player, "sorry", now)
    return game


def _point(game: Game, player: int, position: int) -> Game:
    """It leaves the count of pointings alone, so that the player's own tap still counts."""
    return replace(
        pointed(game, player, position), pointings=game.pointings, stood_in=game.stood_in | {player}
    )

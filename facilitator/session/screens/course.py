"""How a game goes on by itself: deals, stand-ins, and the end of every wait."""

from dataclasses import replace
from random import Random

from facilitator.engine.hands import new_hand
from facilitator.engine.tricks import winner
from facilitator.session.screens import stand_ins
from facilitator.session.screens.game import Conditions, Game
from facilitator.session.screens.tricks import Play, PlayedTrick


def new_game(conditions: Conditions, now: float, rng: Random) -> Game:
    edition, seats = conditions.edition, conditions.seats
    dealer = rng.randrange(len(seats))
    hand = new_hand(edition.deck, edition.deal, len(seats), dealer, rng)
    return Game(conditions.key, seats, hand, now, dealer=dealer)


def advance(game: Game, conditions: Conditions, now: float, rng: Random) -> Game:
    """At most one step. If none is due, the very same game."""
    game = _attended(game, conditions, now)
    if (
        game.step == "play"
        and not (game.hand.cards or any(game.hand.taken))
        and game.seats != conditions.seats
    ):
        return _dealt_again(game, conditions, now, rng)
    if game.halted:
        return game
    waited, pace = now - game.since, conditions.pace
    if (player := game.on_turn) is not None:
        if waited < (pace.stand_in if player in game.covered else pace.turn):
            return game
        idle = game.idle if player in game.covered else game.idle | {player}
        return stand_ins.play_for(replace(game, idle=idle), player, conditions, now, rng)
    if game.step == "point":
        return _while_pointing(game, conditions, now, rng)
    if game.step == "split":
        if game.hand.agreed or waited >= pace.split:
            return _taken(game, game.hand.most_pointed, now)
        return stand_ins.give_way(game, now)
    if game.step == "taken" and waited >= (pace.coached if game.practice else pace.taken):
        return _after_the_trick(game, conditions, now, rng)
    return game


def seconds_for(game: Game, conditions: Conditions) -> float | None:
    """How long the present step can last, where that is for people to use."""
    if game.halted or game.on_turn in game.covered:
        return None
    pace = conditions.pace
    return {"play": pace.turn, "point": pace.point, "split": pace.split}.get(game.step)


def has_ended(game: Game, conditions: Conditions) -> bool:
    return game.step == "over" or (conditions.signal == "bell" and game.halted)


def _attended(game: Game, conditions: Conditions, now: float) -> Game:
    """With who is away, whether time runs, and the signs that still show."""
    playing = conditions.here - game.idle
    if game.practice:
        playing &= game.ready
    covered = frozenset(sitter.player for sitter in game.seats) - playing
    # A trick whose cards are all down is still settled after the bell.
    stopped = conditions.signal == "wait" or (conditions.signal == "bell" and game.step == "play")
    halted = stopped or (game.practice and not playing)
    signs = tuple(sign for sign in game.signs if sign.until > now)
    if (covered, halted, signs) == (game.covered, game.halted, game.signs) and game.since <= now:
        return game
    # Nobody loses time to a halt, to their stand-in, or to a clock that was set back.
    afresh = game.halted or game.on_turn in game.covered - covered or game.since > now
    return replace(game, covered=covered, halted=halted, signs=signs, since=now if afresh else game.since)


def _while_pointing(game: Game, conditions: Conditions, now: float, rng: Random) -> Game:
    waited = now - game.since
    if waited < conditions.pace.stand_in:
        return game
    game = stand_ins.point_for_the_covered(game, conditions)
    if None in game.hand.pointed and waited < conditions.pace.point:
        return game
    game = replace(game, first_pointed=game.hand.pointed)
    if game.practice:
        return _taken(game, winner(game.hand.cards, conditions.edition.rules(conditions.variant)), now)
    if game.hand.agreed:
        return _taken(game, game.hand.most_pointed, now)
    split = replace(game, step="split", since=now, splits=game.splits + 1)
    return stand_ins.see_the_split(split, conditions, now, rng)


def _taken(game: Game, position: int | None, now: float) -> Game:
    hand = game.hand
    plays = tuple(
        Play(who.player if who.player > 0 else None, card, who.home, first, last, who.player in game.stood_in)
        for who, card, first, last in zip(
            (game.seats[seat] for seat in hand.order),
            hand.cards,
            game.first_pointed,
            hand.pointed,
            strict=True,
        )
    )
    seconds = round(now - game.since, 1) if game.step == "split" else 0
    return replace(
        game,
        hand=hand.take(position),
        step="taken",
        since=now,
        serial=game.serial + 1,
        tricks=game.tricks + 1,
        last=PlayedTrick(game.key.round, game.key.table, game.tricks + 1, plays, position, seconds),
        last_order=game.order,
        first_pointed=(),
        pointings={},
        stood_in=frozenset(),
        yielding={},
    )


def _after_the_trick(game: Game, conditions: Conditions, now: float, rng: Random) -> Game:
    if game.hand.order:
        return _attended(replace(game, step="play", since=now), conditions, now)
    game = replace(game, hands=game.hands + 1)
    if conditions.hands and game.hands >= conditions.hands:
        return replace(game, step="over", since=now)
    game = replace(game, banked=game.scores(conditions.edition), dealer=game.dealer + 1)
    return _dealt_again(game, conditions, now, rng)


def _dealt_again(game: Game, conditions: Conditions, now: float, rng: Random) -> Game:
    edition, seats = conditions.edition, conditions.seats
    dealer = game.dealer % len(seats)
    hand = new_hand(edition.deck, edition.deal, len(seats), dealer, rng)
    fresh = replace(
        game, seats=seats, hand=hand, dealer=dealer, step="play", since=now, serial=game.serial + 1
    )
    return _attended(fresh, conditions, now)

"""One table's game, as pure values."""

from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import msgspec
import pytest

from facilitator.engine.cards import parse_cards
from facilitator.engine.hands import tricks_in_hand
from facilitator.engine.rules import parse_variant
from facilitator.engine.tricks import legal_plays, winner
from facilitator.files.editions import load_edition
from facilitator.session.screens.course import advance, has_ended, new_game
from facilitator.session.screens.game import Conditions, Game, GameKey, Sitter
from facilitator.session.screens.taps import Tap, tapped
from facilitator.session.screens.view import table_view

HOME, AWAY = parse_variant("high-none"), parse_variant("low-diamonds")


class Table:
    """Players 1 and 2 learned HOME and the rest AWAY. Of the first cards, HOME's is 2 and AWAY's is 3."""

    def __init__(self, round_=2, players=4, edition="play-by-the-rules", rigged=True, seed=1, **given):
        seats = tuple(Sitter(player, HOME if player < 3 else AWAY) for player in range(1, players + 1))
        everyone = frozenset(range(1, players + 1))
        usual = Conditions(
            GameKey(1, round_, 1), load_edition(edition, Path()), HOME, seats, everyone, "play"
        )
        self.conditions, self.now, self.rng = replace(usual, **given), 0.0, Random(seed)
        self.game = new_game(self.conditions, 0, self.rng)
        if rigged:
            held = tuple(tuple(parse_cards([text])) for text in ("7H 2C", "AH 3C", "2D 4C", "5H 5C"))
            self.game = replace(self.game, hand=self.game.hand._replace(held=held, order=(0, 1, 2, 3)))
        self.wait(0)

    def wait(self, seconds, **changes):
        self.conditions, until = replace(self.conditions, **changes), self.now + seconds
        while True:
            self.game = advance(self.game, self.conditions, self.now, self.rng)
            if self.now >= until:
                return self.game
            self.now += 0.5

    def tap(self, player, kind, value="", moment=None):
        tap = Tap(kind, str(value), moment or self.game.moment(player))
        self.game, answer = tapped(self.game, player, tap, HOME, self.now)
        return answer

    def lay(self):
        for player, card in enumerate(("7H", "AH", "2D", "5H"), 1):
            assert self.tap(player, "card", card) == "done"
        return self

    def point(self, *positions):
        for player, position in enumerate(positions, 1):
            assert position is None or self.tap(player, "point", position) == "done"
        return self.wait(1)


def test_the_players_decide_even_against_every_rule():
    game = Table().lay().point(4, 4, 4, 4)
    assert (game.last.taken, game.hand.turn, game.splits, game.last.split_seconds) == (4, 3, 0, 0)


def test_a_split_ends_when_all_agree_and_keeps_both_pointings():
    table = Table().lay()
    assert table.point(2, 2, 3, 3).step == "split"
    table.wait(4)
    trick = table.point(3, 3).last
    assert [(play.pointed_first, play.pointed_last) for play in trick.plays] == [
        (2, 3),
        (2, 3),
        (3, 3),
        (3, 3),
    ]
    assert (trick.taken, trick.split_seconds) == (3, 4)


@pytest.mark.parametrize(("pointing", "taken", "leader"), [((2, 3, 3, 3), 3, 2), ((2, 2, 3, 3), None, 0)])
def test_after_twenty_seconds_the_most_pointed_card_takes_it(pointing, taken, leader):
    table = Table().lay()
    table.point(*pointing)
    assert table.wait(19).step == "split"
    game = table.wait(1)
    assert (game.step, game.last.taken, game.hand.turn) == ("taken", taken, leader)


def test_pointing_is_unseen_until_all_have_pointed_or_time_is_up():
    table = Table().lay()
    game = table.point(2, None, 3)
    view = table_view(game, table.conditions.edition, 1)
    assert [(seat.has_pointed, seat.points_at) for seat in view.seats] == [
        (True, 2), (False, None), (True, None), (False, None)
    ]  # fmt: skip
    assert table_view(table.wait(7), table.conditions.edition, 1).seats[2].points_at == 3


def test_practice_coaches_and_a_round_refuses_nothing():
    practice, real = Table(round_=0), Table()
    for table in (practice, real):
        for player in (1, 2, 3, 4):
            table.tap(player, "here")
        table.wait(0)
        table.tap(1, "card", "7H")
    assert (practice.tap(2, "card", "3C"), real.tap(2, "card", "3C")) == ("forbidden", "done")
    for player, card in ((2, "AH"), (3, "2D"), (4, "5H")):
        practice.tap(player, "card", card)
    assert practice.point(4, 4, 3, 4).last.taken == 2


def test_practice_waits_for_its_first_reader_and_not_for_the_last():
    table = Table(round_=0)
    assert table.wait(60).hand.cards == ()
    table.tap(3, "here")
    assert table.wait(5).on_turn == 3


def test_a_repeated_or_stale_tap_changes_nothing():
    table = Table()
    first = table.game.moment(1)
    table.lay()
    table.tap(1, "point", 2, first)
    table.tap(1, "point", 1)
    before = table.game
    taps = [
        ("card", "7H", first),
        ("card", "2C"),
        ("point", 2, first),
        ("point", 9),
        ("point", "²"),
        ("sign", "hi"),
    ]
    assert {table.tap(1, *tap) for tap in taps} == {"stale"}
    assert table.game is before
    table.point(None, 1, 1, 1)
    assert table.wait(2).on_turn == 1
    assert (table.tap(1, "card", "2C", first), table.tap(1, "card", "3C"), table.tap(2, "card", "3C")) == (
        "stale",
    ) * 3


def test_a_stand_in_takes_a_missed_turn_and_stays_until_the_next_tap():
    table = Table()
    assert table.wait(29).on_turn == 1
    game = table.wait(1.5)
    assert (game.on_turn, game.covered, game.stood_in) == (2, {1}, {1})
    table.tap(1, "here")
    assert not table.wait(0).covered


def test_a_pause_stops_cards_and_costs_nobody_time():
    table = Table()
    table.wait(25)
    table.wait(100, signal="wait")
    assert table.tap(1, "card", "7H") == "stale"
    assert table.wait(25, signal="play").on_turn == 1


def test_the_bell_lets_a_full_trick_be_settled_and_no_other():
    full, begun = Table().lay(), Table()
    begun.tap(1, "card", "7H")
    assert has_ended(begun.wait(0, signal="bell"), begun.conditions)
    assert not has_ended(full.wait(0, signal="bell"), full.conditions)
    full.point(2, 2, 2, 2)
    assert has_ended(full.wait(2), full.conditions)
    assert full.game.scores(full.conditions.edition) == {1: 0, 2: 1, 3: 0, 4: 0}


def test_a_latecomer_is_dealt_into_the_next_hand_and_points_are_kept():
    table = Table().lay()
    table.point(2, 2, 2, 2)
    seats = (*table.conditions.seats[:1], *table.conditions.seats[2:], Sitter(9, None), Sitter(-1, HOME))
    assert table.wait(2, seats=seats, here=frozenset()).seats != seats
    while table.game.hands == 0:
        table.wait(0.5)
    assert table.game.seats == seats
    assert table.game.scores(table.conditions.edition)[2] >= 1


def test_signs_stand_in_a_row_and_then_go():
    table = Table().lay()
    for picture in ("no", "AH", "AH", "higher", "player3"):
        assert table.tap(1, "sign", picture) == "done"
    assert table.game.signs[0].pictures == ("AH", "higher", "player3")
    assert table.tap(1, "sign", "2C") == "stale"
    assert not table.wait(5).signs


@pytest.mark.parametrize("players", [3, 4, 5, 6])
@pytest.mark.parametrize("name", ["play-by-the-rules", "four-groups", "five-tricks"])
def test_stand_ins_play_every_edition_by_their_own_rules(name, players):
    table = Table(players=players, edition=name, rigged=False, seed=players, here=frozenset(), hands=3)
    edition, tricks = table.conditions.edition, {}
    while table.game.step != "over":
        before, game = table.game, table.wait(0.5)
        assert msgspec.json.decode(msgspec.json.encode(game), type=Game) == game
        if len(game.hand.cards) > len(before.hand.cards):
            seat = before.hand.turn
            assert game.hand.cards[-1] in legal_plays(
                before.hand.held[seat], before.hand.cards, game.seats[seat].home
            )
        if game.last:
            tricks[game.tricks] = game.last, game.hands
    assert len(tricks) == 3 * tricks_in_hand(edition.deck, edition.deal, players)
    won = [Counter(), Counter(), Counter()]
    plays = [(trick, play) for trick, _ in tricks.values() for play in trick.plays]
    for number, (trick, _) in tricks.items():
        if trick.taken:
            won[(number - 1) * 3 // len(tricks)][trick.plays[trick.taken - 1].player] += 1
    assert all(p.stand_in and p.pointed_first == winner(t.cards, edition.rules(p.home)) for t, p in plays)
    assert any(play.pointed_first != play.pointed_last for _, play in plays)
    if edition.scoring == "hands":
        won = [Counter(p for p, count in hand.items() if count == max(hand.values())) for hand in won]
    assert +Counter(table.game.scores(edition)) == sum(won, Counter())

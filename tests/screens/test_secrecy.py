"""Every byte that a phone is sent, headers and files included."""

import html
import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from facilitator.resources import TEMPLATES
from facilitator.session.actions import rotation
from facilitator.session.screens.view import table_view
from facilitator.web.player.drawings import drawings
from facilitator.wording.catalogue import ENGLISH
from facilitator.wording.secret import spoiler

EVERYONE = range(1, 9)
RULE_WORDS = re.compile(r"trump|highest|lowest|(?<!fill-)\brules?\b|any ?time|strong", re.IGNORECASE)


def two_rounds(room):
    """The same taps whatever the rules are. Gives what each phone was sent from the end of practice on."""
    room.dealer.rng = Random(1)
    room.seat(*EVERYONE).begin()
    for phone in room.phones.values():
        phone.received.clear()

    def all_look():
        for phone in room.phones.values():
            phone.look()
            phone.get(phone.address)

    for last in (False, True):
        for pointing in ((1, 1, 1, 1), (1, 2, 2, 3)):
            for table in (1, 2):
                room.lay(table)
                all_look()
                room.point(*pointing, table=table)
            all_look()
            room.wait(22 if pointing[1] == 2 else 2)
        room.timer("ring")
        room.wait(1)
        all_look()
        room.do(rotation.finish if last else rotation.rotate)
        room.wait()
        all_look()
        if not last:
            room.timer("start")
            room.wait()
    return {player: "\n".join(phone.received) for player, phone in room.phones.items()}


def test_after_practice_the_rules_make_no_difference_to_any_byte(screens):
    plans = ("variants: [high-none, low-diamonds]", "variants: [low-spades-anytime, high-hearts]")
    first, second = (two_rounds(screens(f"players: 8\n{plan}")) for plan in plans)
    assert first == second
    assert all(
        sent.count("held-") > 50 and not RULE_WORDS.search(sent) and not spoiler(sent)
        for sent in first.values()
    )


@pytest.mark.parametrize("suits", ["cards", "tiles"])
def test_a_phone_is_sent_no_card_that_another_still_holds(screens, suits):
    room = screens(f"players: 9\nsuits: {suits}\nedition: five-tricks").seat(*range(1, 6)).begin()
    drawn = drawings(ENGLISH, suits == "tiles", suits == "tiles")
    for _ in range(2):
        for step in (room.lay, lambda: room.point(1, 1, 1, 1, 1), lambda: room.wait(2)):
            step()
            for sitter, held in zip(room.game().seats, room.game().hand.held, strict=True):
                for phone in room.phones.values():
                    sent = phone.look() + phone.get(phone.address).text
                    forms = [form for card in map(str, held) for form in (f'"{card}"', *drawn[card])]
                    assert {form in sent for form in forms} == {phone.player == sitter.player}


def test_a_view_is_the_same_whatever_the_others_hold_or_point_at(screens):
    room = screens().seat(1, 2, 3, 4).begin().lay()
    room.phones[2].tap("point", 1)
    game, edition = room.game(), room.state.setup.plan.edition
    held = game.hand.held
    other = replace(game, hand=game.hand._replace(held=(held[0], *held[:0:-1])).point(1, 4))
    assert table_view(game, edition, 1) == table_view(other, edition, 1)
    assert table_view(game, edition, 2) != table_view(other, edition, 2)


def test_practice_gives_the_own_tables_sheet_and_silence_takes_it_away_at_once(screens):
    room = screens("players: [A, B, C, D, E, F, G, H, {name: O, observer: yes}]").seat(1, 5, 9)
    assert not RULE_WORDS.search(room.phones[1].look())
    room.act("start")
    room.wait()
    room.phones[1].tap("here")
    first, second, observer = (phone.look() for phone in room.phones.values())
    assert "No suit is trump." in first and "Diamonds" not in first
    assert "Diamonds are trump." in second and "No suit" not in second
    assert not RULE_WORDS.search(
        observer + room.get(f"{room.phones[9].address}?table=1").replace("<strong", "")
    )
    assert not spoiler(first + second)
    room.timer("ready")
    assert not any(RULE_WORDS.search(phone.look()) for phone in room.phones.values())


def test_an_observer_watches_any_table_and_sees_no_hand(screens):
    room = screens("players: [A, B, C, D, E, F, G, H, {name: O, observer: yes}]").seat(9).begin().wait(2)
    page = room.get(f"{room.phones[9].address}?table=2")
    assert "<bdi>E</bdi>" in page and "played0-1" in page and "held-" not in page
    assert room.phones[9].tap("sign", "yes").status_code == 409


def test_the_rules_come_only_with_their_slide(screens):
    room = screens().seat(1)
    room.act("reveal")
    room.act("slide", slide=1)
    assert not RULE_WORDS.search(room.phones[1].look())
    room.begin().wait(10).do(rotation.finish)
    room.wait()
    assert "Looking back" in room.phones[1].look()
    room.act("reveal")
    assert "What do you think was going on?" in room.phones[1].look()
    assert not RULE_WORDS.search(room.phones[1].look())
    room.act("slide", slide=1)
    assert "The tables learned different rules" in room.phones[1].look()


def test_the_files_and_the_way_in_give_nothing_away(screens):
    room = screens().seat(1)
    paths = [f"/play/assets/{file.name}" for file in Path(TEMPLATES, "web/player/assets").iterdir()]
    paths += ["/play", room.join, "/seat/nobody", "/assets/clocks.js", "/assets/patch.js", "/assets/base.css"]
    for path in paths:
        room.phones[1].get(path)
    for sent in map(html.unescape, room.phones[1].received):
        assert not spoiler(sent) and not RULE_WORDS.search(sent), sent[:300]

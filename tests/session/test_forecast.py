from collections import Counter
from dataclasses import replace
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from facilitator.engine.rules import VARIANTS, parse_variant
from facilitator.session.planning.forecast import forecast, forecast_warnings
from facilitator.session.planning.layout import lay_out
from facilitator.wording.materials import material_list
from facilitator.wording.terminal import as_notes
from tests.support import EDITIONS, MOVEMENTS, make_plan


def room(players=24, edition=EDITIONS[0], variants=None, **changes):
    if variants:
        changes["variants"] = tuple(parse_variant(str(variant)) for variant in variants)
    return lay_out(make_plan(players, edition, **changes))


def weakest(setup):
    return min(clash.rate for clash in forecast(setup))


def warnings(setup):
    return as_notes(forecast_warnings(setup, forecast(setup)))


def test_the_default_room_has_the_published_rates():
    clashes = forecast(room())
    assert [(c.source, c.target) for c in clashes] == [(1, 2), (2, 3), (3, 4), (4, 5), (5, 6), (6, 1)]
    assert [c.rate for c in clashes] == pytest.approx([0.46, 0.49, 0.65, 0.49, 0.48, 0.24], abs=0.02)


def test_contrast_mends_the_default_rooms_weak_link():
    (warning,) = warnings(room())
    assert "6 → 1" in warning
    assert "order: contrast" in warning
    assert weakest(room(order="contrast")) >= 0.43
    assert not warnings(room(order="contrast"))


def test_contrast_prints_the_same_rules_on_every_machine():
    names = [table.variant.name for table in room(order="contrast").tables]
    assert names == ["high-none", "low-diamonds", "high-hearts", "low-none", "high-spades", "low-clubs"]


def test_each_route_is_forecast_once_and_for_the_size_of_the_table_visited():
    assert [(c.source, c.target) for c in forecast(room(8, movement="two-way"))] == [(1, 2), (2, 1)]
    to_four, to_five = (forecast(room(players, tables=2))[0].rate for players in (9, 10))
    assert to_four == forecast(room(8))[0].rate < to_five


@pytest.mark.parametrize("movement", MOVEMENTS)
@pytest.mark.parametrize(
    ("players", "edition", "circuits"),
    [(19, EDITIONS[0], 1), (23, EDITIONS[0], 2), (22, EDITIONS[1], 1), (25, EDITIONS[2], 1)],
)
def test_no_order_of_a_small_room_beats_contrast(players, edition, circuits, movement):
    setup = room(players, edition, movement=movement, circuits=circuits, order="contrast")
    others = (
        replace(setup, tables=tuple(replace(t, variant=v) for t, v in zip(setup.tables, order, strict=True)))
        for order in permutations(table.variant for table in setup.tables)
    )
    assert weakest(setup) == max(map(weakest, others))


@settings(max_examples=30)
@given(
    players=st.integers(12, 90),
    movement=st.sampled_from(MOVEMENTS),
    circuits=st.integers(1, 2),
    variants=st.lists(st.sampled_from(VARIANTS), min_size=1, max_size=8),
)
def test_contrast_keeps_the_variants_and_never_weakens(players, movement, circuits, variants):
    plan = {"movement": movement, "circuits": circuits if players >= 16 else 1, "variants": variants}
    listed, arranged = room(players, **plan), room(players, order="contrast", **plan)
    assert Counter(t.variant for t in arranged.tables) == Counter(t.variant for t in listed.tables)
    assert weakest(arranged) >= weakest(listed)


@pytest.mark.parametrize("movement", MOVEMENTS)
def test_contrast_holds_in_the_largest_hall(movement):
    assert weakest(room(2000, movement=movement, order="contrast")) >= 0.43


def test_reused_variants_avoid_a_neighbour_that_names_the_same_winners():
    assert weakest(room(44, "five-tricks", movement="clockwise")) > 0


def test_equal_neighbours_and_a_difference_of_timing_alone_are_each_warned_of():
    equal, timing = warnings(room(12, variants=["low-clubs", "low-clubs", "low-clubs-anytime"]))
    assert "same rules on route 1 → 2" in equal
    assert "only in when a trump may be played on routes 2 → 3 and 3 → 1" in timing
    assert "“variants”" in timing


def test_a_hall_gets_one_short_warning():
    (warning,) = warnings(room(2000))
    assert "79 more" in warning


def test_materials_follow_the_edition_and_the_room():
    found = {item.what: item for item in material_list(room(23))}
    assert found["decks of playing cards"].number == 5
    assert "J, Q, K and joker, which leaves 40" in found["decks of playing cards"].note
    assert (found["tokens"].number, found["pens or pencils"].number) == (150, 23)
    classic = material_list(room(edition="five-tricks"))
    assert "8, 9, 10, J, Q, K" in classic[0].note
    assert all(item.what != "tokens" for item in classic)
    assert "file named deck" in material_list(room(suits="shapes"))[0].note

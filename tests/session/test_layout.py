from collections import Counter
from dataclasses import replace

import pytest

from facilitator.engine.rules import parse_variant
from facilitator.errors import PlanError
from facilitator.session.planning.layout import lay_out
from facilitator.session.planning.plan import Person
from tests.support import EDITIONS, MOVEMENTS, make_plan


def sizes(setup):
    return [len(table.players) for table in setup.tables]


@pytest.mark.parametrize(
    ("players", "expected"),
    [(6, [3, 3]), (7, [4, 3]), (11, [6, 5]), (13, [5, 4, 4]), (23, [5, 5, 5, 4, 4]), (24, [4] * 6)],
)
def test_tables_differ_by_at_most_one_and_fill_in_order(players, expected):
    setup = lay_out(make_plan(players))
    assert sizes(setup) == expected
    assert [player for table in setup.tables for player in table.players] == list(range(1, players + 1))


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("movement", MOVEMENTS)
def test_linked_tables_never_share_a_variant(edition, movement):
    for players in range(6, 110):
        setup = lay_out(make_plan(players, edition, movement=movement))
        variants = [table.variant for table in setup.tables]
        listed = list(setup.plan.variants[: len(variants)])
        assert variants[: len(listed)] == listed
        assert all(variants[link.source - 1] != variants[link.target - 1] for link in setup.links), players


def test_a_list_that_leaves_no_choice_is_still_laid_out():
    variants = (parse_variant("high-none"), parse_variant("low-clubs"))
    assert [t.variant for t in lay_out(make_plan(12, variants=variants)).tables] == [*variants, variants[0]]


def test_the_classic_ladder_sends_two_only_between_tables_of_five():
    setup = lay_out(make_plan(23, "five-tricks"))
    assert [link.count for link in setup.links if link.who == "top"] == [2, 2, 1, 1]


def test_a_table_of_three_makes_one_mover_the_default():
    assert {link.count for link in lay_out(make_plan(7)).links} == {1}


@pytest.mark.parametrize(
    ("changes", "key"),
    [
        ({"movers": 4}, "movers"),
        ({"movement": "ladder", "movers": 2}, "movers"),
        ({"circuits": 4}, "circuits"),
        ({"tables": 9}, "tables"),
        ({"partners": True, "movement": "ladder"}, "partners"),
    ],
)
def test_a_room_that_cannot_be_is_refused_at_its_key(changes, key):
    with pytest.raises(PlanError) as refusal:
        lay_out(make_plan(24, **changes))
    assert refusal.value.key == key


def test_mixed_seating_spreads_each_group_and_keeps_pins():
    groups = "A" * 9 + "B" * 7 + "C" * 7 + "D" * 5 + "E" * 3
    people = [Person(number, group=group) for number, group in enumerate(groups, 1)]
    people[0] = replace(people[0], table=7)
    setup = lay_out(make_plan(people=tuple(people), seating="mixed"))
    assert 1 in setup.table(7).players
    assert sizes(setup) == [5, 5, 5, 4, 4, 4, 4]
    for group in "ABCDE":
        counts = [sum(groups[player - 1] == group for player in table.players) for table in setup.tables]
        assert max(counts) - min(counts) <= 1
    assert setup != lay_out(replace(setup.plan, seed=2))


def test_circuits_are_consecutive_and_have_their_own_arrows_and_spares():
    setup = lay_out(make_plan(28, circuits=2))
    assert [table.circuit for table in setup.tables] == [1, 1, 1, 1, 2, 2, 2]
    assert all(setup.table(link.source).circuit == setup.table(link.target).circuit for link in setup.links)
    assert setup.spares == {1: (29, 30, 31, 32), 2: (33, 34, 35, 36)}


def test_partners_seat_four_and_the_rest_observe():
    setup = lay_out(make_plan(14, partners=True))
    assert (sizes(setup), setup.observers) == ([4, 4, 4], {13: 1, 14: 1})


@pytest.mark.parametrize("table_size", [3, 4, 5, 6])
def test_mix_makes_everyone_a_visitor_once_and_a_host_once_in_three_rounds(table_size):
    for players in range(6, 60):
        setup = lay_out(make_plan(players, movement="mix", table_size=table_size))
        routes = setup.routes.values()
        for at in range(5):
            assert Counter(route[at] for route in routes) == Counter(route[0] for route in routes)
        visited = [{route[at] for route in routes if route[at] != route[0]} for at in (1, 2)]
        assert visited == [set(range(1, len(setup.tables) + 1))] * 2
        trips = Counter(sum(table != route[0] for table in route[:3]) for route in routes)
        # Two tables swap equal numbers, so with an odd headcount one player must travel twice.
        odd = len(setup.tables) == 2 and players % 2
        assert trips == ({1: players - 1, 2: 1} if odd else {1: players})

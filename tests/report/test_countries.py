import pytest

from facilitator.report.plain_account import backgrounds
from facilitator.session.planning.plan import Person
from facilitator.wording.voice import ENGLISH_VOICE


@pytest.mark.parametrize(
    ("sizes", "origins"),
    [
        ({"Türkiye": 6, "Poland": 5, "Spain": 7}, "3 countries: Poland, Spain and Türkiye"),
        ({"Polska": 5, "Deutschland": 5}, "2 countries: Deutschland and Polska"),
        ({"Turkey": 3, "Türkiye": 2, "UK": 5}, "2 countries: Turkey and UK"),
        ({"Poland": 9, "Spain": 9, "Malta": 4}, "3 countries"),
        ({"Poland": 5, "Spain": 5, "Leaders": 5}, "3 different groups"),
        ({"Europe": 5, "Asia": 5}, "2 different groups"),
        ({"Sales": 5, "IT": 5}, "2 different groups"),
    ],
)
def test_countries_are_named_unless_one_has_fewer_than_five_people(sizes, origins):
    groups = [group for group, size in sizes.items() for _ in range(size)]
    people = [Person(number=number, name=None, group=group) for number, group in enumerate(groups, 1)]
    assert backgrounds(people, ENGLISH_VOICE) == [f"Participants came from {origins}."]

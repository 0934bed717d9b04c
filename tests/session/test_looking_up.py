"""Finding a player or a language by what someone types."""

import pytest

from facilitator.session.history.events import Player
from facilitator.session.names import matches
from facilitator.session.planning.language_names import NAMES
from facilitator.session.planning.languages import LANGUAGES, language_code

PEOPLE = ["نیکی کریم‌پور", "علي كمال", "小野寺 凛", "小野寺凛太", "김 하람", "Jo Ann", "Joanna", "فاطمة حسن"]


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("نيكي كريمپور", 1),
        ("نیکی کریم پور", 1),
        ("كريم", 1),
        ("علی کمال", 2),
        ("小野寺凛", 3),
        ("凛", 3),
        ("小野寺 凛太", 4),
        ("김하람", 5),
        ("joann", 7),
        ("فاطمه", 8),
    ],
)
def test_a_name_on_another_keyboard(typed, number):
    assert matches(typed, {n: Player(n, name) for n, name in enumerate(PEOPLE, 1)}) == [number]


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("Türkisch", "tr"),
        ("Inglés (EE. UU.)", "en"),
        ("ドイツ語", "de"),
        ("Tiếng Anh", "en"),
        ("Niederländisch", None),
    ],
)
def test_a_language_by_its_name_in_another(typed, code):
    assert language_code(typed) == code


def test_every_built_in_language_has_its_names_elsewhere():
    assert NAMES.keys() == LANGUAGES.keys(), "run scripts/language_names.py"

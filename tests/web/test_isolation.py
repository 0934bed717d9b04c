import pytest

from facilitator.web.isolation import isolating
from facilitator.wording.voice import voice


@pytest.mark.parametrize(
    ("code", "value", "shown"),
    [
        ("ar", "class.xlsx", "\u2068class.xlsx\u2069"),
        ("ar", "12", "12"),
        ("ar", "Ada وBo", "Ada وBo"),
        ("de", "class.xlsx", "class.xlsx"),
    ],
)
def test_only_what_runs_wholly_against_the_page_is_set_apart(code, value, shown):
    assert isolating(voice(code)).gettext("%(file)s: 12", file=value) == f"{shown}: 12"

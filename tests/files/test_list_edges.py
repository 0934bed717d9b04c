"""People who look like titles, and footers and absentees who look like people."""

import pytest

from facilitator.errors import FacilitatorError
from facilitator.messages import rosters as m
from tests.files.test_list_kinds import RARE, examine, halves, lines, names_in, said

FIRST_NAMES = [name.split()[0] for name in RARE]


@pytest.mark.parametrize("name", ["Sukarno", "Wulandari", "Najibullah", "Tom Register", "Maria roe"])
def test_an_odd_name_at_the_top_is_a_person(name):
    assert names_in(f"{name}\n" + lines("{name}")) == [name, *RARE]


@pytest.mark.parametrize(
    "name", ["Hal roe", "Hal R2", "Hal Roe 7b", "Wanjiru Class", "Thi Lop", "Anna Total"]
)
@pytest.mark.parametrize("at", [3, 6])
def test_a_name_with_one_oddity_is_seated_with_a_note(name, at):
    names = [*RARE[:at], name, *RARE[at:]]
    roster = examine("\n".join(names))
    assert [person.name for person in roster.people] == names
    assert said(roster, m.SeatedThoughUnusual).people == (roster.people[at],)


@pytest.mark.parametrize("name", ["Hal R2", "Hal Roe"])
def test_a_last_row_with_nothing_but_a_name_is_seated_with_a_note(name):
    roster = examine("Name,Group\n" + lines("{name},{group}") + f"{name},")
    assert [person.name for person in said(roster, m.SeatedThoughUnusual).people] == [name]


@pytest.mark.parametrize("at", [0, 3, 6])
def test_ola_is_a_name_and_no_greeting(at):
    names = [*RARE[:at], "Ola Król", *RARE[at:]]
    roster = examine("\n".join(names))
    assert [person.name for person in roster.people] == names
    assert not [note for note in roster.account if isinstance(note, m.SeatedThoughUnusual)]


@pytest.mark.parametrize("greeting", ["Olá Turma", "Ola pessoal,", "Ola Turma!"])
def test_a_greeting_in_portuguese_is_still_nobody(greeting):
    assert names_in(f"{greeting}\n" + lines("{name}")) == [*RARE]


def test_a_first_name_above_a_blank_line_is_seated_with_a_note():
    roster = examine("Xochitl\n\n" + "\n".join(FIRST_NAMES))
    assert [person.name for person in roster.people] == ["Xochitl", *FIRST_NAMES]
    assert said(roster, m.SeatedThoughUnusual).people == roster.people[:1]


def test_sections_that_share_a_title_word_are_not_seated():
    with pytest.raises(FacilitatorError, match="whether “Blue Class”"):
        examine(halves("Red Class\n", "Blue Class\n"))


NUMBERED = "No,Name,Age\n" + lines("{n},{name},1{n}")
NOBODY_ELSE = {
    "a school named after someone": "Victoria School\n" + lines("{name}"),
    "a joined title": "Deelnemerslijst\n" + lines("{name}"),
    "a room": lines("{name}") + "Room B2",
    "a total in the name column": NUMBERED + ",合計,6名",
    "a count in words": lines("{name}") + "รวม 6 คน",
    "counts in the name columns": "Nr.;Name;Vorname\n"
    + lines("{n};{last};{first}")
    + ";männlich;3\n;weiblich;3",
    "a teacher in place of a number": NUMBERED + "담임,Maria Lind,",
    "a label in place of a number": NUMBERED + "Sastavio:,Maria Lind,",
    "numbers with dashes, and spare ones": lines("{n}- {name}") + "7-\n8-",
    "a cancelled booking": "Naam,Status\n" + lines("{name},Bevestigd") + "Maria Lind,Geannuleerd",
    "a mother's name": "Tanuló neve;Anyja neve\n" + lines("{name};Maria {last}"),
    **{
        label: lines("{name}") + f"\n{label}\nMaria Lind"
        for label in ("Afwezig:", "Frånvarande:", "欠席：", "Учитель:")
    },
}


@pytest.mark.parametrize("kind", NOBODY_ELSE)
def test_nobody_else_is_seated(kind):
    assert names_in(NOBODY_ELSE[kind]) == RARE


def test_a_dutch_name_keeps_its_infix():
    text = "Roepnaam;Tussenvoegsel;Achternaam\nSjoerd;van;Dam\nJoris;;Bakhuis\nLieke;van der;Meer"
    assert names_in(text) == ["Sjoerd van Dam", "Joris Bakhuis", "Lieke van der Meer"]


@pytest.mark.parametrize("korean", [["솔광"], ["금솔기"], ["자서", "봄하"], ["곽범석", "엄혁규"]])
def test_a_korean_name_or_two_show_their_code_page(korean):
    assert names_in("\n".join([*RARE, *korean]), encoding="cp949") == [*RARE, *korean]

import pytest
from openpyxl import load_workbook

from facilitator.errors import FacilitatorError
from facilitator.files.plans import load_plan
from facilitator.files.rosters import examine_roster, read_roster
from facilitator.messages.rosters import HiddenRows
from facilitator.session.planning.plan import Person
from facilitator.workshop.plan_edit import edit_plan
from tests.files.workbooks import ods, ods_cell, ods_row, raw_ods, xlsx

PEOPLE = [("Zoë", "Müller"), ("José", "Núñez"), ("Ada", "Okafor"), ("Inès", "D'Arc"), ("Tom", "Weiß")]
NAMES = [f"{first} {last}" for first, last in PEOPLE]


def lines(pattern):
    return "".join(
        pattern.format(first=first, last=last, name=f"{first} {last}", n=n, group=("Sales", "Legal")[n % 2])
        + "\n"
        for n, (first, last) in enumerate(PEOPLE, 1)
    )


@pytest.fixture
def read(tmp_path):
    def read(text, name_column=None):
        (tmp_path / "class.csv").write_text(text, encoding="utf-8")
        return read_roster(tmp_path / "class.csv", name_column)

    return read


def names(people):
    return [person.name for person in people]


@pytest.mark.parametrize(
    ("top", "pattern", "bottom"),
    [
        ("", "{name}", ""),
        ("", "{name},", ""),
        ("", '"{name}"', ""),
        ("", "{n}. {name}  \n", "6.\n"),
        ("Our people\n", "{n}) {name}", ""),
        ("", "{n}\t{name}", ""),
        ("", "{n} {name}", ""),
        ("Coming on Friday:\n", "• {name}", ""),
        ("", "•\t{name}", ""),
        ("", "- {name}", ""),
        ("Class 5b\n\n", "{name}", "\nTotal: 5"),
        ("Teilnehmerliste\n=====\n", "{name}", ""),
        ("Spring 2025\nGroup A\n", "{name}", "\nGruppe B:"),
        ("Participants\nName\n", "{name}", ""),
        ("```\n", "{name}", "```"),
        ("", "{name} <p{n}@example.org>", ""),
        ("", "{name}, {group}", ""),
        ("", "{name},Student", ""),
        ("", "p{n}@example.org;{name};{n}", ""),
        ("Spring exchange,\n,\n", "{name},{group}", ""),
        ("sep=;\nName;Notes\n", "{name};a, b, c", ""),
        ("Teacher name:,Ms Lind,\n,,\n,No.,Student name\n", ",{n},{name}", ",,\n,5,Total"),
        ("Name|Age\n", "{name}|{n}", "Name|Age"),
        ("| Name | Age |\n|---|---|\n", "| {name} | {n} |", ""),
        ("Name         Age\n", "{name}    {n}", ""),
        ("Timestamp,Email Address,What is your name?\n", "1/2/2025,p{n}@example.org,{name}", ""),
        ("ID,Email,Name,Your full name *\n", "{n},anonymous,,{name}", ""),
        ("Student,ID\n    Points Possible,\n", "{name},{n}", '"Student, Test",9'),
        ("Student,Name,Team name,Parent name\n", "{n},{name},{group},Jo", ""),
        ("Name,First name\n", "{name},{first}", ""),
        ("Name / Nombre\n", "{name}", ""),
        ("Name (First),Name (Last)\n", "{first},{last}", ""),
        ("Student last name\tStudent first name\n", "{last}\t{first}", ""),
        ("Name,Surname\n", "{first},{last}", ""),
        ("Name;Vorname\n", "{last};{first}", ""),
        ("NOM;Prénom\n", "{last};{first}", ""),
        ("Apellido(s),Nombre\n", "{last},{first}", ""),
        ("Nome,Sobrenome\n", "{first},{last}", ""),
        ("Cognome;Nome\n", "{last};{first}", ""),
        ("Lp.;Nazwisko;Imię\n", "{n};{last};{first}", ""),
        ("Прізвище;Ім’я\n", "{last};{first}", ""),
        ("SOYADI;ADI\n", "{last};{first}", ""),
        ("اسم العائلة,الاسم الأول\n", "{last},{first}", ""),
        ("序号，姓名\n", "{n}，{name}", ""),
        ("氏名,部署\n", "{name},{group}", ""),
    ],
)
def test_the_same_people_however_they_are_listed(read, top, pattern, bottom):
    assert names(read(top + lines(pattern) + bottom)) == NAMES


@pytest.mark.parametrize("between", [", ", "; "])
def test_all_on_one_line(read, between):
    assert names(read(between.join(f"{name} <a@example.org>" for name in NAMES))) == NAMES


@pytest.mark.parametrize("top", ["", "Name\n", '"Last name, First name"\n'])
def test_a_comma_in_every_name_is_no_separator(read, top):
    assert names(read(top + lines("{last}, {first}"))) == [f"{last}, {first}" for first, last in PEOPLE]


@pytest.mark.parametrize(
    "listed",
    [
        ["Friedrich List", "Suma", "Sum", "Dil", "Ad", "Bo"],
        ["Masa", "Ada", "Bo"],
        ["Maria 2", "Ada", "Bo", "Cy"],
        ["Team 1", "Team 2", "Team 3"],
        ["Player 1", "Player 2", "Player 3"],
        ["A. Lind", "B. Okafor", "50 Cent", "Okafor, Jo", "Li"],
        ["No", "Null", "007", "=1+1", "Li", "Li"],
    ],
)
def test_names_that_look_like_something_else(read, listed):
    assert names(read("\n".join(listed))) == listed


def test_family_names_come_first_in_chinese_and_two_surnames_stay(read):
    assert names(read("姓,名\n王,芳")) == ["王芳"]
    assert names(read("Primer apellido,Segundo apellido,Nombre\nRuiz,Gil,Ana")) == ["Ana Ruiz Gil"]


def test_details(read):
    people = read(
        "Name;Delegation;Sprache;Table;Stays;Observer;E-mail\n"
        "Zoe\u0308;North;Deutsch;Table 2;x;;z@example.org\n"
        "'=1+1;lead@example.org;Klingon;3.0;FALSCH;ja\n"
    )
    assert people == (
        Person(1, "Zoë", "North", "de", 2, stays=True),
        Person(2, "=1+1", None, "Klingon", 3, observer=True),
    )


def test_an_unclear_name_column_is_asked_for(read):
    text = "Kursist,Værge,Alder\n" + lines("{name},Maria {last},{n}")
    with pytest.raises(FacilitatorError) as refusal:
        read(text)
    assert "B  “Værge”: Maria Müller, Maria Núñez" in refusal.value.cause
    assert "name_column" in refusal.value.remedy
    assert names(read(text, "kursist")) == names(read(text, "A")) == names(read(text, "1")) == NAMES
    assert names(read(lines("{last},{first}"), "B+A")) == NAMES
    with pytest.raises(FacilitatorError, match="Did you mean “Kursist”"):
        read(text, "kursits")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "empty"),
        ("Name,Group\n", "nobody"),
        (lines("{last},{last}by"), "not clear which column"),
        ("Name,Name\n" + lines("{first},{last}"), "not clear which column"),
        (lines("p{n}@example.org"), "not clear which column"),
        ("Name\nAda\nbo@example.org", "line 3: This is an e-mail address"),
        ("Name,Email\nAda,\n,bo@example.org", "line 3: This row has an e-mail address but no name"),
        ("Name,Group\nAda,A\nOkafor, Bo,B", "line 3: This line has more cells"),
        ('Name,Group\n"Ada,A\nBo,B\nCy,A', "line 2: A quotation mark"),
        ('Name,Group\n"Ada,A\nBo",B\nCy,A', "line 2: This name runs on"),
        ("Name,Stays,Table\nAda,maybe,\nBo,,front", "(?s)line 2: “maybe”.*line 3: The table"),
        ("<html><table>", "web page"),
        pytest.param("Name\n" + "a" * 101, "line 2: .* 101 characters", id="long name"),
        pytest.param("Ada\n" * 2001, "more than 2,000", id="too many"),
        pytest.param("a," * 20_000, "far more rows or columns", id="too wide"),
        pytest.param("a" * (5 * 1024 * 1024 + 1), "5 MB", id="too large"),
    ],
)
def test_refusals(read, text, said):
    with pytest.raises(FacilitatorError, match=said):
        read(text)


def test_the_largest_roster(read):
    assert len(read("Name\n" + "Ada\n" * 2000)) == 2000


ROWS = [["Class list"], [], ["", "Last name", "First name"], *(["", last, first] for first, last in PEOPLE)]


def test_workbooks_whatever_their_file_name(tmp_path):
    assert names(read_roster(ods(tmp_path / "class.ods", ROWS))) == NAMES
    assert names(read_roster(xlsx(tmp_path / "class.csv", Notes=[["Bring cards"]], People=ROWS))) == NAMES


def test_hidden_sheets_merged_groups_and_numbers(tmp_path):
    rows = [["Name", "Group", "Table"], ["Ada", 7.0, 2.0], ["Bo"], ["Cy"]]
    path = xlsx(tmp_path / "class.xlsx", Old=[["Name"], ["Gone"]], New=rows)
    book = load_workbook(path)
    book.active = 1
    book["Old"].sheet_state = "hidden"
    book["New"].merge_cells("B2:B3")
    book.save(path)
    assert read_roster(path) == (Person(1, "Ada", "7", table=2), Person(2, "Bo", "7"), Person(3, "Cy"))


def test_the_command_shows_what_was_and_was_not_read(cli):
    text = "Class 5b;;\nName;Group;E-mail\n" + lines("{name};{group};p{n}@example.org")
    (cli.folder / "class.csv").write_text(text, encoding="cp1252")
    shown = cli.ok("roster class.csv")
    for said in ("5 people", "Zoë Müller  Legal", "Not read: “E-mail”", "“Class 5b”", "cp1252", "at least 6"):
        assert said in shown
    assert "@" not in shown
    first = cli.json("roster class.csv --name-column A")["players"][0]
    assert first.items() >= {"number": 1, "name": "Zoë Müller", "group": "Legal", "language": None}.items()
    assert "no column" in cli.refused("roster class.csv --name-column Z")


def test_rows_that_a_filter_hides_are_left_out_and_counted(tmp_path):
    path = xlsx(
        tmp_path / "class.xlsx", Notes=[["Bring cards"]], People=[["Name"], *([name] for name in NAMES)]
    )
    book = load_workbook(path)
    book["People"].row_dimensions[3].hidden = book["Notes"].row_dimensions[2].hidden = True
    book.save(path)
    rows = [ods_row(ods_cell(text)) for text in ("Name", *NAMES)]
    rows[2] = rows[2].replace("<table:table-row", '<table:table-row table:visibility="filter"')
    for roster in map(examine_roster, (path, raw_ods(tmp_path / "class.ods", "".join(rows)))):
        assert names(roster.people) == [NAMES[0], *NAMES[2:]]
        assert HiddenRows(1) in roster.account


def test_merged_cells_in_ods_are_one_person_or_a_shared_group(tmp_path):
    def merged(text, rows):
        return ods_cell(text).replace(
            "<table:table-cell", f'<table:table-cell table:number-rows-spanned="{rows}"'
        )

    covered = "<table:covered-table-cell/>"
    rows = [
        ods_cell("Name") + ods_cell("Group") + ods_cell("Phone"),
        merged("Ada", 2) + merged("North", 3) + ods_cell("555"),
        covered * 2 + ods_cell("556"),
        ods_cell("Bo") + covered,
        ods_cell("Cy"),
    ]
    people = read_roster(raw_ods(tmp_path / "class.ods", "".join(map(ods_row, rows))))
    assert people == (Person(1, "Ada", "North"), Person(2, "Bo", "North"), Person(3, "Cy"))


def test_a_heading_merged_over_two_columns_joins_them(tmp_path):
    path = xlsx(
        tmp_path / "class.xlsx", People=[["Name", None, "Born"], *([*person, 2011] for person in PEOPLE)]
    )
    book = load_workbook(path)
    book["People"].merge_cells("A1:B1")
    book.save(path)
    assert names(read_roster(path)) == NAMES


def test_a_workbook_without_headings(tmp_path):
    sheets = {"Notes": [["Bring 4 packs"]], "List": [[name] for name in NAMES]}
    assert names(read_roster(xlsx(tmp_path / "a.xlsx", **sheets))) == NAMES
    assert names(read_roster(xlsx(tmp_path / "b.xlsx", List=[["Class 5b"], [", ".join(NAMES)]]))) == NAMES


def test_a_stored_plan_opens_though_a_name_is_in_doubt_and_a_new_one_asks(cli):
    names = ["Kwabena", "Ann Lee", "Bo Chan", "Cy Dunn", "Di Eze", "Ed Fox", "Flo Gray", "Gus Hill"]
    (cli.folder / "class.csv").write_text("\n".join(names))
    (cli.folder / "plan.yaml").write_text("roster: class.csv\n")
    warning = "Unlike the rest of the list, but given a seat: Kwabena"

    assert [person.name for person in load_plan(cli.folder / "plan.yaml").people] == names
    assert edit_plan(cli.folder / "plan.yaml", {"minutes": 90}).plan.minutes == 90
    for line in ("check", "print --only rule-sheets", "start"):
        assert warning in cli.ok(line)
    assert "not clear whether “Kwabena”" in cli.refused("new other.yaml --roster class.csv")

    (cli.folder / "plan.yaml").write_text("roster: class.csv\nname_column: A\n")
    assert not load_plan(cli.folder / "plan.yaml").in_doubt

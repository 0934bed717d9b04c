import pytest

from facilitator import FacilitatorError, Session, Upload
from facilitator.files.answer_files import read_slips
from facilitator.session.answers.items import Slip
from tests.files.workbooks import xlsx

ROWS = ["1,5", "2,4", "3,4", "3,", "6,1", "1,2"]


def sheet(rows, name="slips.csv", headings="feeling,useful"):
    return Upload(name, "\n".join([headings, *rows]).encode())


def slips(text):
    return list(read_slips(Upload("s.csv", text.encode())).slips)


@pytest.fixture
def session(cli):
    cli.plan("players: 24\nanswers: yes")
    return Session("plan.yaml")


@pytest.mark.parametrize(
    "text",
    [
        "feeling,useful,comment\n3,5,Ask",
        "Monday group\n\nFeeling (1-6);2. Useful;Comments\n3,0;5;Ask\n;;\n",
        "\ufefffeeling\tuseful\tcomment\r\n３\t 5 \tAsk\r\nfeeling\tuseful\tcomment\r\nTotal\t5\t\r\n",
        "How did you feel most of the time?,useful,comment\nconfused,5 - Very useful,Ask",
        "feeling,noticed,useful,comment,may_quote\n3,-,5,Ask,ja",
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(text):
    assert slips(text) == [Slip("first", {"feeling": 3}), Slip("second", {"useful": 5}, "Ask")]


def test_a_workbook_may_have_a_sheet_for_each_slip(tmp_path):
    xlsx(tmp_path / "s.xlsx", notes=[["Typed by Sam"]], one=[["response"], [2]], two=[["ask_now"], [4.0]])
    assert read_slips(tmp_path / "s.xlsx").slips == (
        Slip("first", {"response": 2}),
        Slip("second", {"ask_now": 4}),
    )


@pytest.mark.parametrize("comment", ["Total", "# 1 rule: ask", "// ask", "=1+1", "12"])
@pytest.mark.parametrize("text", ["useful,comment\n4,{}", "comment,useful\n{},4"])
def test_no_comment_costs_its_row(text, comment):
    assert slips(text.format(comment)) == [Slip("second", {"useful": 4}, comment)]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("feeling,useful\n7,1\n1,0\n", ["line 2", "“7”", "1 to 6", "line 3", "“0”", "1 to 5"]),
        ("useful\n3.5\n2/3\n", ["“3.5”", "“2/3”", "leave the cell empty"]),
        ("useful,comment\n4,Well, yes\n", ["line 2", "more cells"]),
        ("useful,Useful\n1,2\n", ["A and B"]),
        ("feeling,usefull\n1,2\n", ["“usefull”", "“useful”"]),
        ("round,table\n1,2\n", ["“round”", "feeling"]),
        ("feeling,useful\n", ["no answers"]),
        (f"comment\n{'x' * 501}\n", ["500"]),
    ],
)
def test_a_faulty_file_is_refused_with_its_places_and_nothing_is_counted(cli, session, text, words):
    with pytest.raises(FacilitatorError) as refusal:
        session.answers(sheet(ROWS, "good.csv"), Upload("bad.csv", text.encode()))
    assert all(word in str(refusal.value) for word in ["bad.csv", *words]), str(refusal.value)
    assert not (cli.folder / "plan.session").exists()


def test_names_and_sentences_without_agreement_are_not_kept(cli, session):
    result = session.answers(
        sheet(["Ada,4,Zebra,no", "Bo,4,Yak,yes", "Cy,4,Gnu,"], headings="name,useful,comment,may_quote")
    )
    assert (result.items["useful"].n, result.comments) == (3, 1)
    assert "“name” was not read" in result.warnings[0] and "2 comments were not kept" in result.warnings[1]
    record = (cli.folder / "plan.session").read_bytes()
    assert b"Yak" in record and not any(word in record for word in (b"Zebra", b"Gnu", b"Ada", b"slips.csv"))


def test_childrens_sentences_are_not_kept(cli, session):
    cli.plan("players: 8\naudience: children")
    result = session.answers(sheet(["4,Zebra", ",Yak"], headings="useful,comment"))
    assert (result.slips["second"], result.comments) == (1, 0)
    assert "children are not quoted" in result.warnings[0]


@pytest.mark.parametrize(
    "again",
    [
        sheet(ROWS),
        sheet(ROWS, "Copy of slips.csv"),
        sheet(ROWS[::-1]),
        sheet([r.replace(",", ";") for r in ROWS], headings="Feeling;Useful"),
    ],
)
def test_a_file_that_is_read_again_is_not_counted_again(session, again):
    first = session.answers(sheet(ROWS))
    second = session.answers(again, again)
    assert (second.items, second.slips) == (first.items, {"first": 6, "second": 5})
    assert "read before" in second.text


def test_a_file_that_has_grown_adds_only_what_is_new(session):
    session.answers(sheet([row[0] for row in ROWS[:2]], headings="feeling"))
    assert session.answers(sheet(ROWS)).slips == {"first": 6, "second": 5}
    result = session.answers(sheet([*ROWS, "1,5"], "final.csv"))
    assert (result.slips, result.items["feeling"].counts[1]) == ({"first": 7, "second": 6}, 3)


def test_another_file_that_begins_alike_by_chance_counts_whole(session):
    session.answers(sheet(ROWS[:1], "table 1.csv"))
    assert session.answers(sheet(ROWS, "table 2.csv")).slips["first"] == 7


def test_a_corrected_file_is_refused_and_can_replace_the_answers(session):
    session.answers(sheet(ROWS))
    corrected = sheet(["2,5", *ROWS[1:]])
    with pytest.raises(FacilitatorError, match="have changed or gone"):
        session.answers(corrected)
    with pytest.raises(FacilitatorError):
        session.answers(sheet(["9,9"]), erase=True)
    assert session.answers().items["feeling"].counts[1] == 2
    result = session.answers(corrected, erase=True)
    assert (result.slips["first"], result.items["feeling"].counts[1]) == (6, 1)


def test_more_slips_than_people_are_doubted(session):
    assert "more first slips (30) than people (24)" in session.answers(sheet(ROWS * 5)).warnings[0]


def test_the_export_is_not_read_as_slips_and_never_replaces_them(cli, session):
    typed = cli.folder / "answers.csv"
    typed.write_bytes(sheet(ROWS).content)
    session.answers(typed)
    assert "holds typed slips" in cli.refused("export --out .")
    cli.ok("export")
    assert "totals, not slips" in cli.refused("answers --from output/plan/answers.csv")
    cli.ok("answers --erase")
    cli.ok("export --out .")
    assert typed.read_bytes() == sheet(ROWS).content

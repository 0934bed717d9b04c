from dataclasses import astuple
from pathlib import Path

import pytest
from openpyxl import load_workbook

from facilitator.errors import FacilitatorError, Problems
from facilitator.files.plans import read_plan
from facilitator.files.score_files import examine_scores, read_scores
from facilitator.messages.score_files import SheetGoesOn, SheetNotRead
from facilitator.session.cards.importing import import_cards
from facilitator.session.cards.score_cards import CardRow
from facilitator.session.history.state import State
from facilitator.session.planning.languages import LANGUAGES
from facilitator.session.planning.layout import lay_out
from facilitator.wording.catalogue import translator
from tests.files.workbooks import xlsx
from tests.support import do


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read(text):
        Path("cards.csv").write_text(text, encoding="utf-8")
        return read_scores(Path("cards.csv"))

    return read


def test_every_column(read):
    assert read(
        "round,table,player,name,score,home,note\n1,2,3.0,'=1+1,4,2,x\n\n2,1,Ada,,,None\n2,1,,Bo,0,\n2,1"
    ) == [
        CardRow("cards.csv, line 2", 1, 2, "3", 4, 2, "=1+1"),
        CardRow("cards.csv, line 4", 2, 1, "Ada", None, 0),
        CardRow("cards.csv, line 5", 2, 1, "Bo", 0, None, "Bo"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Friday's cards\n\nScore;Player no.;Table #;Round\n4,0;Ada;Table 2;R1\n4;Total;;",
        "Runde\tTisch\tName\tStiche\n1\t2\tAda\t4",
        "round,table,player,tricks,score\n1,2,Ada,9,4\nround,table,player,tricks,score",
    ],
)
def test_other_headings_and_layouts(read, text):
    assert [astuple(card)[1:5] for card in read(text)] == [(1, 2, "Ada", 4)]


def test_a_sheet_for_each_round(tmp_path):
    headings = ["round", "table", "player", "score"]
    path = xlsx(
        tmp_path / "cards.xlsx",
        Notes=[["Hello"]],
        One=[headings, [1, 1, 3.0, 2]],
        Two=[headings, [], [2, 1, 3]],
    )
    assert read_scores(path) == [
        CardRow(f"{path}, sheet “One”, row 2", 1, 1, "3", 2),
        CardRow(f"{path}, sheet “Two”, row 3", 2, 1, "3", None),
    ]


def test_all_bad_rows_at_once(read):
    with pytest.raises(Problems) as refusal:
        read(
            "round,table,player,score\n1,1,1,-2\n1,1,2,three\n1,1,3,2\n51,,4,1\n1,1,,2\n1,1,5,2.5\n1,1,6,2,5"
        )
    assert [int(problem.place.split()[-1]) for problem in refusal.value.problems] == [2, 3, 5, 5, 6, 7, 8]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("round,player,score\n1,1,1", "no column headed “table”"),
        ("1,1,1,1", "no column headed “round”"),
        ("round,table,player,tricks,hands\n1,1,1,1,1", "D and E could each be “score”"),
        ("round,table,player,score", "no scores"),
    ],
)
def test_refusals(read, text, said):
    with pytest.raises(FacilitatorError, match=said):
        read(text)


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("tally", ["Tricks won", "Hands won", "Tricks in each hand"])
def test_the_cards_own_headings_and_notation(read, code, tally):
    t = translator(code)
    headings = [t.gettext(text) for text in ("Round", "Table", "Player", tally, "Total", "Pair", "To table")]
    cells = [
        t.gettext(f"{text} %(number)s", number=n) for n, text in enumerate(("Round", "Table", "Player"), 1)
    ]
    [card] = read(f"{';'.join(headings)}\n{';'.join(cells)};1111;4;9;5")
    assert (card.round, card.table, card.label, card.score) == (1, 2, (3, None), 4)


@pytest.mark.parametrize(("first", "second", "scores"), [("", "", [2, 3]), (2, 5, [2, 3]), (7, 8, [7, 8])])
def test_a_total_that_is_blank_or_runs_on_is_not_the_score(read, first, second, scores):
    cards = read(f"Round,Table,Player,Tricks,Total\n1,1,1,2,{first}\n2,1,1,3,{second}")
    assert [card.score for card in cards] == scores


def imported(rows, names=("Ada Okafor", "Ben", "Player 7", "Dov (2)", "Eli", "Fay")):
    state = State.planned(lay_out(read_plan(f"players: {list(names)}", Path("plan.yaml"))))
    do(state, import_cards, rows, "cards.csv")
    return state


def test_players_as_our_pages_write_them(read):
    cells = ["Ada Okafor (1)", "player 2", "Player 7", "Dov (2)", "Eli 5", "#6"]
    rows = "".join(f"1,{1 + at // 3},{who},{'?' if at == 5 else at}\n" for at, who in enumerate(cells))
    assert imported(read("round,table,player,score\n" + rows)).totals() == {1: 0, 2: 1, 3: 2, 4: 3, 5: 4}


@pytest.mark.parametrize("cells", ["1,Ben", "Ben (1),", "1,Zoltan"])
def test_a_name_that_contradicts_its_number_is_refused(read, cells):
    with pytest.raises(FacilitatorError, match=r"line 2: .*but number 1 is Ada Okafor"):
        imported(read(f"round,table,player,name,score\n1,1,{cells},4"))


@pytest.mark.parametrize("name", ["ada", "Okafor, Ada", "Adda Okafur", "A. Okafor"])
def test_another_spelling_of_the_name_is_no_contradiction(read, name):
    assert imported(read(f'round,table,player,name,score\n1,1,1,"{name}",4')).totals() == {1: 4}


def test_a_sheet_without_headings_goes_on_or_is_named(tmp_path):
    headings = ["round", "table", "player", "score"]
    sheets = {
        "One": [headings, [1, 1, 1, 2]],
        "Two": [["Round 2"], [2, 1, "Ada", 3]],
        "Sums": [["Who", "Sum"], [1, 5]],
    }
    rows, notes = examine_scores(xlsx(tmp_path / "cards.xlsx", **sheets))
    assert [(row.round, row.score) for row in rows] == [(1, 2), (2, 3)]
    assert notes == (SheetGoesOn("Two"), SheetNotRead("Sums"))
    with pytest.raises(FacilitatorError, match="sheet “Two”, row 1: This sheet has no headings"):
        read_scores(xlsx(tmp_path / "cards.xlsx", One=sheets["One"], Two=[[1, 3, 2]] * 4))


def test_a_filter_hides_no_scores(tmp_path):
    path = xlsx(
        tmp_path / "cards.xlsx", One=[["round", "table", "player", "score"], [1, 1, 1, 2], [2, 1, 1, 3]]
    )
    book = load_workbook(path)
    book["One"].row_dimensions[2].hidden = True
    book.save(path)
    assert len(read_scores(path)) == 2


def totals_from(rows):
    totals = imported(rows, ("Ada", "Ben", "Cleo", "Dov", "Eli", "Fay", "Gus", "Hal")).totals()
    return [totals[player] for player in range(1, 9)]


def numbered_cards(names):
    rows = (f"1;{(n + 3) // 4};{n};{name};{n}\n" for n, name in enumerate(names.split(), 1))
    return "Runde;Tisch;Nr.;Name;Punkte\n" + "".join(rows)


def test_a_name_that_contradicts_a_column_of_players_numbers_is_refused(read):
    with pytest.raises(FacilitatorError, match="“Ben”, but number 1 is Ada"):
        totals_from(read(numbered_cards("Ben Ada Cleo Dov Eli Fay Gus Hal")))


def test_numbers_that_only_count_the_rows_are_ignored(read):
    assert totals_from(read(numbered_cards("Dov Cleo Ben Ada Eli Gus Fay Hal"))) == [4, 3, 2, 1, 5, 7, 6, 8]


def test_a_round_or_table_typed_once_holds_for_the_rows_below(read):
    text = "round,table,player,score\n1,1,1,0\n,,2,0\n,,3,0\n,2,4,0\n,,5,0\n,,6,0\n2,{},1,0\n,,4,0"
    assert [(row.round, row.table) for row in read(text.format(1))] == [(1, 1)] * 3 + [(1, 2)] * 3 + [
        (2, 1)
    ] * 2
    with pytest.raises(FacilitatorError, match="table is missing"):
        read(text.format(""))

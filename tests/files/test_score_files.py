from dataclasses import astuple
from pathlib import Path

import pytest

from facilitator.errors import FacilitatorError, Problems
from facilitator.files.score_files import read_scores
from facilitator.session.cards.score_cards import CardRow
from tests.files.workbooks import xlsx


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

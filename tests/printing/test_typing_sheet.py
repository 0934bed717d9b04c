import shutil
import subprocess

import pytest
from openpyxl import load_workbook

from facilitator import FacilitatorError, Session
from facilitator.files.score_files import read_scores
from tests.support import needs

NAMES = ["=1+1", "Ben", "Cleo", "Dov", "Eli", "Fay", "Gus", "Hal"]


def printed(folder, more=""):
    (folder / "plan.yaml").write_text(f"players: {NAMES}\n{more}", encoding="utf-8")
    session = Session(folder / "plan.yaml")
    [path] = session.write("typing-sheet")
    return session, path


def lines(sheet):
    """The player's and the total's cell of each line, by round and table."""
    cards = {}
    for row in sheet.iter_rows(min_row=2):
        for left in (0, 7):
            if isinstance(row[left].value, int):
                cards.setdefault((row[left].value, row[left + 1].value), []).append(
                    (row[left + 3], row[left + 5])
                )
    return cards


def type_in(path):
    """Hal did not come. This saves no formula's value, as a program does that does not calculate."""
    book = load_workbook(path)
    cards = lines(book.active)
    for player, total in cards[1, 1][:4] + cards[1, 2][:3]:
        total.value = "?" if player.value == 2 else player.value
    for (player, total), number in zip(cards[2, 1], (7, 1, 3), strict=False):
        player.value, total.value = number, 10
    book.save(path)


@pytest.mark.parametrize("language", ["en", "ar"])
def test_what_is_typed_in_is_read_back(tmp_path, cli, language):
    _, path = printed(cli.folder, f"language: {language}")
    type_in(path)
    assert [(row.round, row.table, row.who, row.score) for row in read_scores(path)] == [
        *((1, 1 + (n > 4), str(n), None if n == 2 else n) for n in range(1, 8)),
        *((2, 1, who, 10) for who in "713"),
    ]
    assert "Read 10 rows" in cli.ok(f"score --from {path.relative_to(cli.folder).as_posix()}")


def test_round_one_is_filled_in_and_only_the_cards_cells_are_open(tmp_path):
    _, path = printed(tmp_path)
    book = load_workbook(path)
    cards = lines(book.active)
    assert [player.value for player, _ in cards[1, 2]] == [5, 6, 7, 8, None, None]
    assert not any(player.value for player, _ in cards[2, 1])
    unlocked = {cell for row in book.active.iter_rows() for cell in row if not cell.protection.locked}
    assert unlocked == {cell for card in cards.values() for line in card for cell in line}
    checks = book.active.data_validations.dataValidation
    assert all(any(cell.coordinate in check.sqref for check in checks) for cell in unlocked)
    assert (book["Tickets"]["B1"].value, book["Tickets"]["B1"].data_type) == ("=1+1", "s")
    with pytest.raises(FacilitatorError, match="no scores"):
        read_scores(path)


def test_a_sheet_that_was_typed_into_is_never_replaced(tmp_path):
    session, path = printed(tmp_path)
    assert session.write("typing-sheet") == (path,)
    type_in(path)
    typed = path.read_bytes()
    assert [file.name for file in session.write("typing-sheet")] == ["typing-sheet-2.xlsx"]
    assert path.read_bytes() == typed


@pytest.mark.sweep
def test_libreoffice_looks_up_the_names_and_saves_what_can_be_read(tmp_path):
    if not shutil.which("soffice"):
        needs("LibreOffice")
    _, path = printed(tmp_path)
    type_in(path)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    for form in ("csv", "ods"):
        command = ["soffice", profile, "--headless", "--convert-to", form, "--outdir", tmp_path, path]
        subprocess.run(command, check=True, capture_output=True)
        assert len(read_scores(tmp_path / f"typing-sheet.{form}")) == 10
    assert ",7,Gus,10" in (tmp_path / "typing-sheet.csv").read_text("latin-1")

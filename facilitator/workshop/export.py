"""The session for spreadsheets and scripts."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from facilitator.errors import OutputError
from facilitator.files.exports import csv_file, json_file
from facilitator.messages import Message
from facilitator.messages.afterwards import HoldsNames, NoPlayForExport, SecondScore
from facilitator.messages.answers import ExportInTheWay
from facilitator.report import extracts
from facilitator.report.answer_rows import AnswerRow, answer_rows
from facilitator.report.figures import Figures
from facilitator.report.trick_rows import TrickRow, trick_rows
from facilitator.saving import save_files
from facilitator.workshop.answers import ANSWERS_CSV, cautions, holds_typed_slips, remove_export, tallies
from facilitator.workshop.screens.tricks import tricks_played
from facilitator.workshop.session import Workshop

_TRICKS_CSV = "tricks.csv"


@dataclass(frozen=True)
class Exported:
    folder: Path
    files: dict[Path, int | None]
    """Each with its rows, if it has rows."""
    recorded: bool
    warnings: tuple[Message, ...]


def export_session(shop: Workshop, out: Path | None = None) -> Exported:
    state, entries = shop.presented(), shop.entries()
    figures, folder = Figures(state), out or shop.output
    scores = extracts.score_rows(figures)
    sheets: list[tuple[str, Sequence[str], Sequence[Sequence[object]]]] = [
        ("scores.csv", extracts.ScoreRow._fields, scores),
        ("moves.csv", extracts.MoveRow._fields, extracts.move_rows(figures, entries)),
        ("disputes.csv", extracts.DisputeRow._fields, extracts.dispute_rows(figures)),
    ]
    if tricks := trick_rows(state, tricks_played(shop)):
        sheets.append((_TRICKS_CSV, TrickRow._fields, tricks))
    counted = tallies(shop)
    if answers := answer_rows(counted, children=state.setup.plan.audience == "children"):
        if holds_typed_slips(folder):
            raise OutputError(ExportInTheWay(), place=str(folder / ANSWERS_CSV))
        sheets.append((ANSWERS_CSV, AnswerRow._fields, answers))
    everything = folder / "session.json"
    files = {folder / name: csv_file(headings, rows) for name, headings, rows in sheets}
    save_files(files | {everything: json_file(extracts.session_data(figures, entries))})
    left = [] if answers else remove_export(folder)
    if not tricks:
        _remove_earlier_tricks(folder / _TRICKS_CSV)

    warnings: list[Message] = [
        SecondScore(state.players[row.player], int(row.round.lstrip("# ")), row.table)
        for row in scores
        if isinstance(row.round, str)
    ]
    if not (figures.recorded or answers):
        warnings.append(NoPlayForExport())
    elif figures.recorded and state.has_names:
        warnings.append(HoldsNames())
    warnings += [*left, *cautions(counted, state)]
    counts: dict[Path, int | None] = {folder / name: len(rows) for name, _, rows in sheets}
    return Exported(folder, counts | {everything: None}, figures.recorded, (*warnings, *shop.plan_warnings))


def _remove_earlier_tricks(path: Path) -> None:
    """Beside this group's files, they would pass for this group's."""
    with suppress(OSError):
        if path.read_bytes().startswith(csv_file(TrickRow._fields, [])):
            path.unlink()

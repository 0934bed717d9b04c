"""The session for spreadsheets and scripts."""

from dataclasses import dataclass
from pathlib import Path

from facilitator.files.exports import csv_file, json_file
from facilitator.messages import Message
from facilitator.messages.afterwards import HoldsNames, NoPlayForExport, SecondScore
from facilitator.report import extracts
from facilitator.report.figures import Figures
from facilitator.saving import save_files
from facilitator.workshop.session import Workshop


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
    sheets = (
        ("scores.csv", extracts.ScoreRow._fields, scores),
        ("moves.csv", extracts.MoveRow._fields, extracts.move_rows(figures, entries)),
        ("disputes.csv", extracts.DisputeRow._fields, extracts.dispute_rows(figures)),
    )
    everything = folder / "session.json"
    files = {folder / name: csv_file(headings, rows) for name, headings, rows in sheets}
    save_files(files | {everything: json_file(extracts.session_data(figures, entries))})

    warnings: list[Message] = [
        SecondScore(state.players[row.player], int(row.round.lstrip("# ")), row.table)
        for row in scores
        if isinstance(row.round, str)
    ]
    if not figures.recorded:
        warnings.append(NoPlayForExport())
    elif state.has_names:
        warnings.append(HoldsNames())
    counts: dict[Path, int | None] = {folder / name: len(rows) for name, _, rows in sheets}
    return Exported(folder, counts | {everything: None}, figures.recorded, tuple(warnings))

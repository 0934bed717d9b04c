"""`export`: the session for spreadsheets and scripts."""

from facilitator.cli.options import DEFAULT_PLAN, OutFolder, PlanFile
from facilitator.cli.output import columns, command, heading, next_step, warn


def export(plan: PlanFile = DEFAULT_PLAN, out: OutFolder = None) -> None:
    """Write the scores, moves and disputes as CSV, and everything as JSON."""
    from facilitator.files.exports import csv_file, json_file
    from facilitator.report import extracts
    from facilitator.report.figures import Figures
    from facilitator.saving import save_files
    from facilitator.wording.phrases import counted
    from facilitator.workshop import Workshop

    workshop = Workshop(plan)
    figures, entries = Figures(workshop.presented()), workshop.entries()
    scores = extracts.score_rows(figures)
    sheets = (
        ("scores.csv", extracts.ScoreRow._fields, scores),
        ("moves.csv", extracts.MoveRow._fields, extracts.move_rows(figures, entries)),
        ("disputes.csv", extracts.DisputeRow._fields, extracts.dispute_rows(figures)),
    )
    folder = out or workshop.output
    files = {folder / name: csv_file(headings, rows) for name, headings, rows in sheets}
    save_files(files | {folder / "session.json": json_file(extracts.session_data(figures, entries))})

    heading(f"Written to {folder}")
    columns(
        [*((name, counted(len(rows), "row")) for name, _, rows in sheets), ("session.json", "everything")]
    )
    warn(
        f"{figures.state.label(row.player)} has a second score in round {row.round.lstrip('# ')}, at table "
        f"{row.table}. Its row starts with #, and `score --from` skips it."
        for row in scores
        if isinstance(row.round, str)
    )
    if not figures.recorded:
        warn(["No play is recorded, so the CSV files have only their headings."])
        next_step(f"to read in paper score cards, {command('score --from FILE', plan)}")
        return
    if figures.state.has_names:
        warn(["These files hold the players' names."])
    next_step(f"open them in a spreadsheet. For something to send on, {command('report', plan)}")

"""`export`: the session for spreadsheets and scripts."""

from facilitator.cli.options import DEFAULT_PLAN, OutFolder, PlanFile
from facilitator.cli.output import columns, command, heading, next_step, warn
from facilitator.wording.phrases import counted
from facilitator.workshop import Workshop
from facilitator.workshop.export import export_session


def export(plan: PlanFile = DEFAULT_PLAN, out: OutFolder = None) -> None:
    """Write the scores, moves, disputes, tricks and answers as CSV, and everything as JSON."""
    exported = export_session(Workshop(plan), out)
    heading(f"Written to {exported.folder}")
    columns(
        [
            (path.name, "everything" if rows is None else counted(rows, "row"))
            for path, rows in exported.files.items()
        ]
    )
    warn(exported.warnings, plan)
    if exported.recorded:
        next_step(f"open them in a spreadsheet. For something to send on, {command('report', plan)}")
    else:
        next_step(f"to read in paper score cards, {command('score --from FILE', plan)}")

"""`again`: the same plan, with the next group."""

from typing import Annotated

import typer

from facilitator.cli.options import DEFAULT_PLAN, PlanFile
from facilitator.cli.output import command, next_step, say, warn
from facilitator.workshop import Workshop
from facilitator.workshop.groups import put_away


def again(
    plan: PlanFile = DEFAULT_PLAN,
    name: Annotated[str, typer.Option(metavar="TEXT", help="What to call the group that is put away.")] = "",
) -> None:
    """Put this session away, to run the plan with another group."""
    kept = put_away(Workshop(plan), name)
    say(f"The session is kept as {kept.record}. It stays usable, as in: {command('report', kept.record)}")
    if kept.documents:
        say(f"Its documents are kept in {kept.documents}, where the next group's will not replace them.")
    warn(kept.warnings, plan)
    next_step(f"what you printed can be used again. With the next group: {command('start', plan)}")

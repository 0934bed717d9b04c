"""The options that several commands share."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Literal

import typer

from facilitator.messages import Named
from facilitator.session.names import matches

DEFAULT_PLAN = Path("plan.yaml")

PlanFile = Annotated[
    Path, typer.Option("--plan", "-p", envvar="FACILITATOR_PLAN", metavar="FILE", help="The session's plan.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object, for scripts.")]
OutFolder = Annotated[
    Path | None, typer.Option("--out", metavar="DIR", help="Write here, not to output/ beside the plan.")
]
PdfWith = Annotated[
    Literal["weasyprint", "browser"] | None,
    typer.Option(
        "--pdf-with",
        metavar="MAKER",
        case_sensitive=False,
        help="Make the PDFs with weasyprint, or with browser (Edge or Chrome). Else the first that works.",
    ),
]
Tagged = Annotated[bool, typer.Option("--tagged", help="Write PDFs that a screen reader can read aloud.")]
RoundNumber = Annotated[
    int | None, typer.Option("--round", metavar="R", help="A round other than the current one.")
]
CircuitNumber = Annotated[
    int | None, typer.Option("--circuit", metavar="N", help="Only this circuit of a hall.")
]
Who = Annotated[str, typer.Argument(metavar="WHO", help="A player's number, or the start of their name.")]


def split_commas(values: Iterable[str] | None, people: Mapping[int, Named]) -> list[str]:
    """Read `3,7,12` as three players, and "Okafor, Ada" as one where `people` has such a name."""
    return [
        part.strip()
        for value in values or ()
        for part in ([value] if "," in value and matches(value, people) else value.split(","))
        if part.strip()
    ]

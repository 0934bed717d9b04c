"""The `translate` command."""

from pathlib import Path
from typing import Annotated

import typer

from facilitator.cli.output import next_step, say
from facilitator.errors import InputError
from facilitator.saving import save_files
from facilitator.session.planning.languages import language_code, language_tag
from facilitator.wording.catalogue import FACILITATORS, catalogue_to_edit


def translate(
    language: Annotated[str, typer.Argument(metavar="LANGUAGE", help="One of ours, or a code such as nl.")],
    out: Annotated[Path, typer.Option("--out", metavar="DIR", help="Write here.")] = Path("translations"),
    facilitator: Annotated[
        bool, typer.Option("--facilitator", help="Your own pages, in place of the players'.")
    ] = False,
) -> None:
    """Write a file in which to correct a language, or add one."""
    code = language_code(language) or language_tag(language)
    if not code:
        raise InputError(
            f"“{language}” is not one of our languages, nor a language's code.",
            "For a new language give its code, such as nl for Dutch, sr-Latn or zh-TW.",
        )
    part, key = (FACILITATORS, "facilitator_language") if facilitator else ("", "language")
    path = out / part / f"{code}.po"
    if path.exists():
        raise InputError("This file is there already.", "Go on editing it, or remove it.", place=str(path))
    save_files({path: catalogue_to_edit(code, part)})
    say(f"Written: {path}")
    next_step(
        "open it in Poedit (free, from poedit.net), translate or correct, and save. Then, in the plan:\n"
        f"  translations: {out.as_posix()}\n  {key}: {code}"
    )

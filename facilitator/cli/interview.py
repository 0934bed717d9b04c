"""Bare `new` on a terminal: the few questions from which a plan is made."""

import os
import re
from pathlib import Path

import typer

from facilitator.cli.output import refuse, say
from facilitator.cli.plan_text import Choices, checked_text, path_from_plan, split_languages
from facilitator.errors import FacilitatorError

USUAL_PLAYERS = 24
_QUESTIONS = {
    "players": ("How many people will play? Or name a file that lists them", str(USUAL_PLAYERS)),
    "minutes": ("How many minutes do you have, debrief included?", "60"),
    "audience": ("Who are they: children, youth, adults or workplace?", "adults"),
    "language": ("Which language do they read? For several, use commas", "English"),
    "paper": ("Which paper does your printer take: A4 or Letter?", "A4"),
}


def interview(given: Choices, path: Path) -> Choices:
    """Each answer is checked at once, and asked for again until it works."""
    say("A few questions. Press Enter to take the answer in brackets.\n")
    choices = dict(given)
    for key, (question, usual) in _QUESTIONS.items():
        while key not in given:
            answer = _answer(key, typer.prompt(question, default=usual).strip(), path)
            try:
                checked_text({**choices, **answer}, path, flags=False)
            except FacilitatorError as error:
                refuse(error, path)
                continue
            choices |= answer
            break
    say()
    return choices


def _answer(key: str, typed: str, path: Path) -> Choices:
    if typed.isdecimal() and len(typed) < 10:
        return {key: int(typed)}
    # A file that is dragged onto a terminal arrives in quotes, or with its spaces escaped.
    file = os.path.expanduser(typed.strip("'\"").replace("\\ ", " "))  # noqa: PTH111 - Path's own raises
    if key == "players" and (os.path.isfile(file) or re.search(r"\.[A-Za-z]{3,4}$", file)):  # noqa: PTH113
        return {"roster": path_from_plan(Path(file), path)}
    return {key: split_languages(typed) if key == "language" else typed}

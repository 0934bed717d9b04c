"""Bare `new` on a terminal: the few questions from which a plan is made."""

import os
import re
import shlex
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

import typer

from facilitator.cli.output import refuse, say
from facilitator.errors import FacilitatorError, PlanError
from facilitator.files.findings import each_problem
from facilitator.session.planning.languages import LANGUAGES, language_code
from facilitator.workshop.new import preview_new_plan
from facilitator.workshop.plan_draft import Changes, Value

USUAL_PLAYERS = 24
_QUESTIONS = {
    "players": ("How many people will play? Or name a file that lists them", str(USUAL_PLAYERS)),
    "minutes": ("How many minutes do you have, debrief included?", "60"),
    "audience": ("Who are they: children, youth, adults or workplace?", "adults"),
    "language": ("Which language do they read? For several, use commas", "English"),
    "paper": ("Which paper does your printer take: A4 or Letter?", "A4"),
}


def interview(given: Changes, path: Path) -> dict[str, Value]:
    """Each answer is checked at once, and asked for again until it works."""
    say("A few questions. Press Enter to take the answer in brackets.\n")
    choices = dict(given)
    hers = LANGUAGES.get(language_code(str(given.get("facilitator_language", ""))) or "")
    for key, (question, usual) in _QUESTIONS.items():
        offered = hers.english if key == "language" and hers else usual
        while key not in given:
            answer = _answer(key, typer.prompt(question, default=offered).strip())
            try:
                preview_new_plan(path, {**choices, **answer})
            except FacilitatorError as error:
                for problem in each_problem(error):
                    if isinstance(problem, PlanError) and problem.place == problem.key:
                        problem.place = ""
                refuse(error, path)
                continue
            choices |= answer
            break
    say()
    return choices


def split_languages(languages: str) -> list[str]:
    return [language.strip() for language in re.split(r"[,;]", languages) if language.strip()]


def _answer(key: str, typed: str) -> Changes:
    if key == "players" and not typed.isdecimal():
        names = _file_names(typed)
        if file := next(filter(os.path.isfile, names), None):
            return {"roster": Path(file)}
        if re.search(r"\.[A-Za-z]{3,4}$", names[-1]):
            return {"roster": Path(names[-1])}
    return {key: split_languages(typed) if key == "language" else typed}


def _file_names(typed: str) -> list[str]:
    """What a file that was dragged onto a terminal may be called. Each terminal quotes in its own way."""
    names = [typed, typed.strip("'\"")]
    if powershell := re.fullmatch(r"(?:& )?'((?:[^']|'')*)'", typed):
        names.append(powershell[1].replace("''", "'"))
    elif typed.startswith("file://"):
        names.append(unquote(typed.removeprefix("file://")))
    elif os.sep == "/":
        with suppress(ValueError):
            names.append(" ".join(shlex.split(typed)))
    return [os.path.expanduser(name) for name in names]  # noqa: PTH111 - Path's own raises

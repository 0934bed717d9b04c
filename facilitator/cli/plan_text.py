"""The text of a new plan: the choices made, and the commonest other keys as comments."""

import json
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from facilitator.errors import InputError, Problems

Choices = Mapping[str, str | int | list[str]]


class _Line(NamedTuple):
    key: str
    example: str
    comment: str


_HEAD = """\
# A session's plan. It is for you alone: players must not see it.
# To use a line that starts with #, delete the # and the space after it.
# After any change, run: facilitator check
"""
_GROUPS = (
    (
        _Line("players", "24", "a count, or names: [Ada, Bo, Cy, Dee, Eli, Flo]"),
        _Line("roster", "class.csv", "a list of people, in place of players"),
        _Line("name_column", "", "the roster's column of names"),
        _Line("tables", "6", "3 to 6 players each; about 4 if left out"),
        _Line("circuits", "2", "in a hall: groups of tables, one for each facilitator"),
    ),
    (
        _Line("minutes", "60", "the whole session, debrief included"),
        _Line("rounds", "3", "as many as fit if left out"),
        _Line("audience", "adults", "children, youth, adults or workplace"),
        _Line("theme", "newcomers", "culture, newcomers, exchange, teams or care"),
        _Line("answers", "yes", "two short anonymous slips for the players"),
    ),
    (
        _Line("edition", "play-by-the-rules", "play-by-the-rules, four-groups or five-tricks"),
        _Line("order", "contrast", "makes the weakest clash as strong as it can be"),
        _Line("movement", "mix", "clockwise, ladder, two-way or mix"),
        _Line("ties", "rock-paper-scissors", "rock-paper-scissors, alphabetical or lot"),
    ),
    (
        _Line("title", "Quick Tricks", "the name that players see"),
        _Line("language", "en", "one, or a list: [en, es, ar]"),
        _Line("paper", "a4", "a4 or letter"),
        _Line("sheets", "per-table", "one rule sheet a table, in place of one a player"),
        _Line("suits", "tiles", "cards, shapes or tiles: the last two need no playing cards"),
        _Line("large_print", "yes", "type of 16 points or more"),
    ),
)
_ALWAYS_SET = {"minutes", "audience", "edition", "language", "paper"}
# Words that other YAML readers, such as an editor's, would not take for text.
_NOT_TEXT = {"null", "yes", "no", "on", "off", "true", "false"}


def plan_text(choices: Choices) -> str:
    groups = ["".join(_written(line, choices) for line in lines) for lines in _GROUPS]
    return "\n".join([_HEAD, *groups])


def _written(line: _Line, choices: Choices) -> str:
    if line.key in choices:
        text = f"{line.key}: {_value(choices[line.key])}"
    elif line.key in _ALWAYS_SET:
        text = f"{line.key}: {line.example}"
    elif line.example and not (line.key == "players" and "roster" in choices):
        text = f"# {line.key}: {line.example}"
    else:
        return ""
    return f"{text:27}  # {line.comment}\n"


def _value(value: str | int | list[str]) -> str:
    if isinstance(value, list):
        return _value(value[0]) if len(value) == 1 else f"[{', '.join(map(_value, value))}]"
    text = str(value)
    if isinstance(value, int) or (re.fullmatch(r"[A-Za-z][\w./-]*", text) and text.lower() not in _NOT_TEXT):
        return text
    # A JSON string is a YAML string. Letters stay readable; any other sign that is not ASCII is escaped.
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(sign if sign.isascii() or sign.isalnum() else f"\\U{ord(sign):08x}" for sign in quoted)


def path_from_plan(file: Path, plan: Path) -> str:
    """The path as the plan must give it, so that the two can be moved together."""
    try:
        return Path(os.path.relpath(file.resolve(), plan.parent.resolve())).as_posix()
    except ValueError:  # On Windows, they are on different drives.
        return file.resolve().as_posix()


def split_languages(languages: str) -> list[str]:
    return [language.strip() for language in re.split(r"[,;]", languages) if language.strip()]


def checked_text(choices: Choices, path: Path, *, flags: bool = True) -> str:
    """The plan's text. A refusal names the option at fault, since there is no file to point into yet."""
    from facilitator.files.plans import read_plan

    text = plan_text(choices)
    try:
        read_plan(text, path)
    except InputError as error:
        options = {
            f"{path}, line {number}": f"--{line.partition(':')[0].replace('_', '-')}" if flags else ""
            for number, line in enumerate(text.splitlines(), 1)
        }
        problems = error.problems if isinstance(error, Problems) else (error,)
        for problem in problems:
            problem.place = options.get(problem.place, problem.place)
        raise Problems(problems) from None
    return text

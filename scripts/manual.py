"""`make manual`: write the manual's tables of commands, keys and documents from the code that defines them.

Each stands in its page between `<!-- generated: NAME -->` and `<!-- end -->`.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import fields
from itertools import groupby
from pathlib import Path
from typing import Any

import typer

from facilitator.cli.app import COMMANDS, build_app
from facilitator.files.editions import EDITION_KEYS
from facilitator.files.keys import Key, Schema, keys_schema
from facilitator.files.plan_keys import PLAN_KEYS
from facilitator.printing.registry import KINDS
from facilitator.session.planning.plan import Plan

_REFERENCE = Path(__file__).parent.parent / "docs" / "reference"
_BLOCK = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)
_YES_NO = [True, False, "yes", "no"]
_LONG = 1000
"""A limit from here up only guards the reader, and is not worth telling."""
_WRITTEN = {"always": "By default", "on-request": "On request", "never": "Not by `print`"}


def _commands() -> Iterator[str]:
    group: Any = typer.main.get_command(build_app())
    for stage, names in groupby(COMMANDS, lambda name: COMMANDS[name].stage):
        yield f"\n## {stage}"
        yield _heading("Command", "Job")
        for name in names:
            command = group.commands[name]
            usage = [_usage(parameter) for parameter in command.params if "--plan" not in parameter.opts]
            yield _row(f"`{' '.join([name, *usage])}`", command.help.splitlines()[0])


def _usage(parameter: Any) -> str:
    if parameter.param_type_name == "argument":
        name: str = parameter.metavar
        return name if parameter.required or name.startswith("[") else f"[{name}]"
    value = "" if parameter.is_flag else f" {parameter.metavar}"
    return f"[{parameter.opts[0]}{value}]{'...' if parameter.multiple else ''}"


def _plan() -> Iterator[str]:
    defaults: dict[str, Any] = {field.name: field.default for field in fields(Plan)}
    # Seating has no one default: it depends on the people, as its description says.
    return _keys(PLAN_KEYS, defaults | {"language": defaults["languages"][0], "seating": None})


def _keys(keys: Mapping[str, Key], defaults: Mapping[str, object]) -> Iterator[str]:
    yield _heading("Key", "Meaning", "Values")
    for name, schema in keys_schema(keys)["properties"].items():
        parts = _parts(schema)
        if len({part["description"] for part in parts.values()}) == 1:
            yield _row(f"`{name}`", schema["description"], _choices(parts))
            continue
        yield _row(f"`{name}`", schema["description"], _values(schema, defaults.get(name)))
        for part, inner in parts.items():
            yield _row(f"`{name}.{part}`", inner["description"], _values(inner))


def _values(schema: Schema, default: object = None) -> str:
    if schema.get("enum") == _YES_NO:
        return _choices(["yes", "no"], "yes" if default else "no")
    if "enum" in schema:
        return _choices([choice for choice in schema["enum"] if isinstance(choice, str)], default)
    facts = []
    if schema.get("maximum", _LONG) < _LONG:
        facts.append(f"{schema['minimum']}–{schema['maximum']}")
    if schema.get("maxLength", _LONG) < _LONG:
        facts.append(f"Up to {schema['maxLength']} characters")
    if isinstance(default, str | int):
        facts.append(_choices([str(default)], str(default)))
    return "; ".join(facts)


def _choices(choices: Iterable[str], default: object = None) -> str:
    return ", ".join(f"**`{choice}`**" if choice == default else f"`{choice}`" for choice in choices)


def _parts(schema: Schema) -> dict[str, Schema]:
    """The keys inside a value, or inside the items of its list."""
    if "properties" in schema:
        return dict(schema["properties"])
    forms = [schema["items"]] if "items" in schema else schema.get("anyOf", [])
    return next(filter(None, map(_parts, forms)), {})


def _documents() -> Iterator[str]:
    yield _heading("Document", "What it is", "Written")
    for name, kind in KINDS.items():
        yield _row(f"`{name}`", kind.summary[0].upper() + kind.summary[1:], _WRITTEN[kind.printed])


def _heading(*titles: str) -> str:
    return f"\n{_row(*titles)}\n|{'---|' * len(titles)}"


def _row(*cells: str) -> str:
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"


_TABLES: dict[str, Callable[[], Iterator[str]]] = {
    "commands": _commands,
    "plan": _plan,
    "edition": lambda: _keys(EDITION_KEYS, {}),
    "documents": _documents,
}


def pages() -> dict[Path, str]:
    """Each page of the reference, as it should be."""

    def filled(block: re.Match[str]) -> str:
        return "\n".join([block[1].rstrip(), *_TABLES[block[2]](), "", block[3]])

    return {page: _BLOCK.sub(filled, page.read_text("utf-8")) for page in sorted(_REFERENCE.glob("*.md"))}


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8", newline="\n")

"""Reading YAML nodes by a table of keys. The same table gives the JSON Schema, so the two cannot differ."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from facilitator.errors import InputError
from facilitator.files import values
from facilitator.files.findings import Findings
from facilitator.files.values import did_you_mean, quoted, squeezed
from facilitator.files.yaml_nodes import Node
from facilitator.messages import plans as m
from facilitator.session.names import tidy
from facilitator.wording.phrases import listed

T = TypeVar("T")
Schema = dict[str, Any]
TEXT: Schema = {"type": "string"}

# Of the plurals only these are safe: “round: 5” could as well mean its minutes.
_OTHER_SPELLINGS = {
    "languages": "language",
    "organization": "organisation",
    "image": "picture",
    "aim": "aims",
    "outcome": "outcomes",
}


class Key(NamedTuple):
    about: str
    read: Callable[[Node], Any]
    schema: Schema


class Given(NamedTuple):
    values: dict[str, Any]
    """What could be read. A key that is left blank counts as not given."""
    places: dict[str, str]
    """Where each key is, whether or not its value could be read."""


def read_keys(node: Node, keys: Mapping[str, Key], findings: Findings) -> Given:
    """Keys match in any case, with spaces or hyphens. Unknown and repeated ones go to `findings`."""
    given = Given({}, {})
    if node.kind != "keys":
        findings.add(
            f"{_shown(node)} stands where keys and values belong.",
            f"Write a key, a colon and its value on each line. The keys are {listed(keys)}.",
            node.place,
        )
        raise findings.refusal()
    seen: dict[str, str] = {}
    for key, value in node.pairs:
        name = key.text if key.text in keys else _spelled(key.text, keys)
        if name is None:
            remedy = did_you_mean(key.text, keys).strip() or f"The keys here are {listed(keys)}."
            findings.add(f"{_shown(key)} is not a key.", remedy, key.place)
        elif name in seen:
            first = seen[name].rpartition(", ")[2]
            findings.add(f"“{name}” is given twice: here and on {first}.", "Keep one of the two.", key.place)
        else:
            seen[name] = key.place
            if not value.blank:
                given.places[name] = key.place
                with findings.at(key.place):
                    given.values[name] = keys[name].read(value)
    return given


def read_nested(node: Node, keys: Mapping[str, Key]) -> dict[str, Any]:
    """The values of keys that are themselves some key's value. Raises all of their problems at once."""
    findings = Findings()
    given = read_keys(node, keys, findings)
    findings.refuse_if_any()
    return given.values


def read_list(node: Node, read: Callable[[Node], T], separators: str = "") -> tuple[T, ...]:
    """A list's items. One value alone is a list too, and so is text with one of the `separators` in it."""
    items = node.items if node.kind == "list" else [node]
    if node.kind == "text" and separators:
        parts = re.split(f"[{separators}]", node.text, maxsplit=10_000)
        items = [Node("text", node.place, part.strip()) for part in parts]
    findings = Findings()
    found = []
    for item in items:
        if item.text or item.kind != "text":
            with findings.at(item.place):
                found.append(read(item))
    findings.refuse_if_any()
    return tuple(found)


def text_of(node: Node, longest: int = 1000) -> str:
    """A single value, as one line."""
    if node.kind != "text":
        raise InputError(
            f"{_shown(node)} stands where a single value belongs.",
            "Give one value. Put it in quotes if it holds a colon or starts with a bracket.",
        )
    text = tidy(node.text)
    if len(text) > longest:
        raise InputError(
            f"{quoted(text)} has {len(text):,} characters.", f"Shorten it to {longest} or fewer."
        )
    return text


def text_key(about: str, longest: int = 1000, read: Callable[[str], object] = str) -> Key:
    return Key(about, lambda node: read(text_of(node, longest)), {"type": "string", "maxLength": longest})


def choice_key(about: str, options: Sequence[str], synonyms: Mapping[str, str] | None = None) -> Key:
    return Key(about, lambda node: values.choice(text_of(node), options, synonyms), {"enum": list(options)})


def number_key(about: str, what: str, low: int, high: int) -> Key:
    return Key(
        about,
        lambda node: values.whole_number(text_of(node), low, high, what),
        {"type": "integer", "minimum": low, "maximum": high},
    )


def minutes_key(about: str, low: int, high: int, clock_hours: int = 0) -> Key:
    def read(node: Node) -> int:
        minutes = values.duration(text_of(node), low, high, clock_hours=clock_hours)
        if minutes != int(minutes):
            raise InputError(m.NotWholeMinutes(node.text))
        return int(minutes)

    return Key(about, read, {"type": ["number", "string"]})


def list_key(about: str, read: Callable[[Node], object], separators: str = "", item: Schema = TEXT) -> Key:
    return Key(about, lambda node: read_list(node, read, separators), list_schema(item))


def yes_no_key(about: str) -> Key:
    return Key(about, lambda node: values.yes_or_no(text_of(node)), {"enum": [True, False, "yes", "no"]})


def keys_schema(keys: Mapping[str, Key]) -> Schema:
    return {
        "type": "object",
        "properties": {name: {"description": key.about, **key.schema} for name, key in keys.items()},
        "additionalProperties": False,
    }


def list_schema(item: Schema) -> Schema:
    return {"anyOf": [{"type": "array", "items": item}, item]}


def _spelled(text: str, keys: Mapping[str, Key]) -> str | None:
    wanted = squeezed(text)
    return next((name for name in keys if squeezed(name) in (wanted, _OTHER_SPELLINGS.get(wanted))), None)


def _shown(node: Node) -> str:
    return {"list": "A list", "keys": "A key with a colon"}.get(node.kind) or quoted(node.text)

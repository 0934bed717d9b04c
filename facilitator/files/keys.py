"""Reading YAML nodes by a table of keys. The same table gives the JSON Schema, so the two cannot differ."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from facilitator.errors import InputError
from facilitator.files import values
from facilitator.files.findings import Findings
from facilitator.files.values import closest, squeezed
from facilitator.files.yaml_nodes import Node
from facilitator.messages import keys as m
from facilitator.messages.values import NotWholeMinutes, Quantity, TooLong
from facilitator.session.names import tidy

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
        findings.add(m.NotKeys(node.kind, node.text, tuple(keys)), node.place)
        raise findings.refusal()
    seen: dict[str, int] = {}
    for key, value in node.pairs:
        name = key.text if key.text in keys else key_meant(key.text, keys)
        if name is None:
            findings.add(m.UnknownKey(key.kind, key.text, tuple(keys), closest(key.text, keys)), key.place)
        elif name in seen:
            findings.add(m.KeyTwice(name, seen[name]), key.place, name)
        else:
            seen[name] = key.line
            if not value.blank:
                given.places[name] = key.place
                with findings.at(key.place, name):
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
    read_items = []
    for number, item in enumerate(items, 1):
        if item.text or item.kind != "text":
            with findings.at(item.place, str(number) if node.kind == "list" else ""):
                read_items.append(read(item))
    findings.refuse_if_any()
    return tuple(read_items)


def text_of(node: Node, longest: int = 1000) -> str:
    """A single value, as one line."""
    if node.kind != "text":
        raise InputError(m.NotOneValue(node.kind))
    text = tidy(node.text)
    if len(text) > longest:
        raise InputError(TooLong(text, longest))
    return text


def text_key(about: str, longest: int = 1000, read: Callable[[str], object] = str) -> Key:
    return Key(about, lambda node: read(text_of(node, longest)), {"type": "string", "maxLength": longest})


def choice_key(about: str, options: Sequence[str], synonyms: Mapping[str, str] | None = None) -> Key:
    return Key(about, lambda node: values.choice(text_of(node), options, synonyms), {"enum": list(options)})


def number_key(about: str, quantity: Quantity, low: int, high: int) -> Key:
    return Key(
        about,
        lambda node: values.whole_number(text_of(node), low, high, quantity),
        {"type": "integer", "minimum": low, "maximum": high},
    )


def minutes_key(about: str, low: int, high: int, clock_hours: int = 0) -> Key:
    def read(node: Node) -> int:
        minutes = values.duration(text_of(node), low, high, clock_hours=clock_hours)
        if minutes != int(minutes):
            raise InputError(NotWholeMinutes(node.text))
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


def key_meant(text: str, keys: Iterable[str]) -> str | None:
    wanted = squeezed(text)
    return next((name for name in keys if squeezed(name) in (wanted, _OTHER_SPELLINGS.get(wanted))), None)

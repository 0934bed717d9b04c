"""The form's fields, made from the definitions that the plan's reader uses. A new key gets one by itself."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from facilitator.errors import InputError
from facilitator.files.keys import Schema, key_meant
from facilitator.files.plan_keys import PLAN_KEYS
from facilitator.files.values import choice, yes_or_no
from facilitator.files.yaml_nodes import Node
from facilitator.files.yaml_text import Data, inline
from facilitator.wording.planner.keys import label_and_hint
from facilitator.wording.voice import Voice

Kind = Literal["text", "picture", "choice", "yes-no", "lines", "ticks", "menus", "group", "records"]
Record = dict[str, str]
Shown = str | list[Record]
"""What a field holds. Lines, ticks and menus are one text, with an item on each line."""

_LISTS = ("lines", "ticks", "menus")
_PICKED: dict[str, Kind] = {
    "edition": "choice",
    "questions.drop": "ticks",
    "questions.pin": "ticks",
    "slides.picture": "picture",
    "variants": "menus",
}
"""Text in a plan, which is easier to pick than to type."""


@dataclass(frozen=True)
class Field:
    key: str
    """With that of its group, as in `about.date`."""
    kind: Kind
    label: str
    hint: str = ""
    choices: tuple[str, ...] = ()
    parts: tuple["Field", ...] = ()

    @property
    def name(self) -> str:
        return self.key.rpartition(".")[2]

    def leaves(self) -> Iterator["Field"]:
        """Those that hold a value. A list of records is one value."""
        for part in self.parts if self.kind == "group" else ():
            yield from part.leaves()
        if self.kind != "group":
            yield self


def plan_fields(t: Voice) -> dict[str, Field]:
    return {
        name: _field(name, {"description": key.about, **key.schema}, t) for name, key in PLAN_KEYS.items()
    }


def _field(key: str, schema: Schema, t: Voice) -> Field:
    field = Field(key, "text", *label_and_hint(key, schema.get("description", ""), t))
    if key in _PICKED:
        return replace(field, kind=_PICKED[key])
    if "enum" in schema:
        if True in schema["enum"]:
            return replace(field, kind="yes-no", choices=("yes", "no"))
        return replace(field, kind="choice", choices=tuple(schema["enum"]))
    if "properties" in schema:
        parts = (_field(f"{key}.{name}", part, t) for name, part in schema["properties"].items())
        return replace(field, kind="group", parts=tuple(parts))
    if item := next((form["items"] for form in schema.get("anyOf", [schema]) if "items" in form), None):
        # A person may be written as a name alone, and is a record all the same.
        item = item["anyOf"][-1] if key == "players" else item
        if "properties" in item:
            return replace(field, kind="records", parts=_field(key, item, t).parts)
        return replace(field, kind="lines")
    return field


def shown_values(field: Field, data: Data) -> dict[str, Shown]:
    """A value as it is written in a plan, as the contents of its field or fields."""
    if field.kind == "group":
        parts = _by_name(field, data)
        return {
            key: value
            for part in field.parts
            for key, value in shown_values(part, parts.get(part.name, "")).items()
        }
    if field.kind == "records":
        items = data if isinstance(data, list) else [data] if data else []
        return {field.key: [_record(field, item) for item in items]}
    text = _text(field, data)
    return {field.key: "\n".join(map(_by_its_name, text.splitlines())) if field.key == "variants" else text}


def _by_its_name(variants: str) -> str:
    """As the menus have them, however they are written."""
    try:
        return "\n".join(map(str, PLAN_KEYS["variants"].read(Node("text", "", variants))))
    except InputError:
        return variants


def plan_value(field: Field, shown: Shown) -> Data:
    """The other way round."""
    if isinstance(shown, list):
        return [
            {part.name: plan_value(part, record.get(part.name, "")) for part in field.parts}
            for record in shown
        ]
    return [*filter(str.strip, shown.splitlines())] if field.kind in _LISTS else shown


def _by_name(field: Field, data: Data) -> Mapping[str, Data]:
    names = [part.name for part in field.parts]
    return (
        {key_meant(key, names) or key: part for key, part in data.items()} if isinstance(data, dict) else {}
    )


def _record(field: Field, data: Data) -> Record:
    parts = {field.parts[0].name: data} if isinstance(data, str) else _by_name(field, data)
    return {part.name: text for part in field.parts if (text := _text(part, parts.get(part.name, "")))}


def _text(field: Field, data: Data) -> str:
    if isinstance(data, list) and field.kind in _LISTS:
        return "\n".join(map(_line, data))
    if not isinstance(data, str):
        return _line(data)
    if data in ("~", "null"):
        return ""
    with suppress(InputError):
        if field.kind == "yes-no" and data:
            return "yes" if yes_or_no(data) else "no"
        if field.choices and data:
            # A key's own reader also knows other words for its choices.
            key = PLAN_KEYS.get(field.key)
            return str(key.read(Node("text", "", data))) if key else choice(data, field.choices)
    if field.kind == "ticks":
        return "\n".join(part.strip() for part in data.split(","))
    return data.strip() if field.kind in _LISTS else " ".join(data.split())


def _line(data: Data) -> str:
    """A colon in a sentence makes YAML see a key and its value."""
    if isinstance(data, dict):
        return ", ".join(f"{key}: {_line(value)}" for key, value in data.items())
    return " ".join(data.split()) if isinstance(data, str) else inline(data)

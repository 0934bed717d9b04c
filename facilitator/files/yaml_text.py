"""Values as YAML text that a person would write, and that `yaml_nodes` reads back as the same text."""

import json
import re

from facilitator.errors import InputError
from facilitator.files.yaml_nodes import CURLY, Node
from facilitator.messages.keys import KeyTwice

Data = str | list["Data"] | dict[str, "Data"]
"""As in a file, every single value is text."""

_WIDTH = 100
_PLAIN = re.compile(
    r"[^\W\d_](?:[\w ./()-]*[\w.)])?|(?:0|[1-9][0-9]*)(?:\.[0-9]+)?|[0-9]{4}-[0-9]{2}-[0-9]{2}"
)
# Words that other YAML readers, such as an editor's, would not take for text.
_NOT_TEXT = {"null", "on", "off", "true", "false"}
_OPENING_QUOTES = set("“”„‘‚«")


def data_of(node: Node) -> Data:
    """With each key as it is spelt in the file."""
    if node.kind != "keys":
        return node.text if node.kind == "text" else [data_of(item) for item in node.items]
    lines: dict[str, int] = {}
    for key, _ in node.pairs:
        if key.text in lines:
            raise InputError(KeyTwice(key.text, lines[key.text]), place=key.place)
        lines[key.text] = key.line
    return {key.text: data_of(value) for key, value in node.pairs}


def entry_lines(key: str, data: Data) -> list[str]:
    """A key and its value: on one line where that is easy to read, and else indented below it."""
    line = f"{inline(key)}: {inline(data)}"
    if isinstance(data, str) or not data or (isinstance(data, list) and _short(line, data)):
        return [line]
    below = mapping_lines(data) if isinstance(data, dict) else [s for item in data for s in item_lines(item)]
    return [f"{inline(key)}:", *(f"  {text}" for text in below)]


def mapping_lines(data: dict[str, Data]) -> list[str]:
    return [line for key, value in data.items() for line in entry_lines(key, value)]


def item_lines(data: Data) -> list[str]:
    line = f"- {inline(data)}"
    if not isinstance(data, dict) or len(line) <= _WIDTH:
        return [line]
    first, *rest = mapping_lines(data)
    return [f"- {first}", *(f"  {text}" for text in rest)]


def inline(data: Data) -> str:
    if isinstance(data, list):
        return f"[{', '.join(map(inline, data))}]"
    if isinstance(data, dict):
        return "{" + ", ".join(f"{inline(key)}: {inline(value)}" for key, value in data.items()) + "}"
    if _PLAIN.fullmatch(data) and data.lower() not in _NOT_TEXT:
        return data
    # The reader would pair a lone curly quote with one further along the line.
    lone = _OPENING_QUOTES if _OPENING_QUOTES.intersection(CURLY.sub("", data)) else ()
    # A JSON string is a YAML string.
    signs = json.dumps(data, ensure_ascii=False)
    return "".join(sign if sign.isprintable() and sign not in lone else _escaped(sign) for sign in signs)


def _escaped(sign: str) -> str:
    return f"\\u{ord(sign):04x}" if ord(sign) <= 0xFFFF else f"\\U{ord(sign):08x}"


def _short(line: str, items: list[Data]) -> bool:
    return len(line) <= _WIDTH and all(isinstance(item, str) for item in items)

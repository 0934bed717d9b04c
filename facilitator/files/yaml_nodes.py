"""YAML as people type it, read into nodes that keep every value as text and know their line.

`safe_load` would turn `no` into False and `5:00` into 300, hide a repeated key, and expand aliases.
"""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import yaml

from facilitator.errors import InputError
from facilitator.files.findings import Findings
from facilitator.files.text import MB, decode, read_bytes

MAX_BYTES = 2 * MB
MAX_DEPTH = 10
MAX_NODES = 50_000
"""Room for the largest session with every detail of every person, and few enough to read in a moment."""

_LOADER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader

# YAML does not know curly quotes, so the punctuation between them is hidden from it while it parses.
_CURLY = re.compile(r"[“”„][^“”„\n]*[“”]|[‘‚][^‘‚\n]*?[’‘](?!\w)|«[^«»\n]*»")
_PUNCTUATION, _STAND_INS = ",:#[]{}", "\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4\ufdd5\ufdd6"
_HIDE, _SHOW = str.maketrans(_PUNCTUATION, _STAND_INS), str.maketrans(_STAND_INS, _PUNCTUATION)
_WIDE_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
_BULLET = re.compile(r"^( *)[–—•*][ \t]+", re.MULTILINE)
_TIGHT_KEY = re.compile(r"^([A-Za-z][A-Za-z _-]{0,30})(?::(?=\S)|：| ?= ?)", re.MULTILINE)
_TAB_INDENT = re.compile(r"^ *\t[ \t]*(.?)", re.MULTILINE)


@dataclass(slots=True)
class Node:
    kind: Literal["text", "list", "keys"]
    place: str
    """Such as `plan.yaml, line 3`."""
    text: str = ""
    items: list["Node"] = field(default_factory=list)
    """A list's items; or keys and their values, by turns."""

    @property
    def blank(self) -> bool:
        return self.kind == "text" and self.text in ("", "~", "null")

    @property
    def pairs(self) -> list[tuple["Node", "Node"]]:
        return list(zip(self.items[::2], self.items[1::2], strict=True))


def load_yaml(path: Path, findings: Findings) -> Node:
    return parse_yaml(decode(read_bytes(path, MAX_BYTES), path).text, path, findings)


def parse_yaml(text: str, path: Path, findings: Findings) -> Node:
    """The file's one value. Faults that can be read past go to `findings`; any other ends the reading."""
    text = _as_yaml(text, path, findings)
    try:
        return _compose(text, path, findings)
    except yaml.MarkedYAMLError as error:
        findings.keep(_explain(error, text, path), str(path))
    except (yaml.YAMLError, ValueError):
        findings.add("This file holds characters that are not text.", "Save it as plain text.", str(path))
    except InputError as error:
        findings.keep(error, str(path))
    raise findings.refusal()


def _as_yaml(text: str, path: Path, findings: Findings) -> str:
    """Undo what word processors do to YAML, keeping every line where it is."""

    def untab(indent: re.Match[str]) -> str:
        if indent[1] not in ("", "#"):
            line = indent.string.count("\n", 0, indent.start()) + 1
            findings.add(
                "This line is indented with a tab, which YAML does not allow.",
                "Indent it with spaces.",
                f"{path}, line {line}",
            )
        return indent[0].replace("\t", "  ")

    text = _WIDE_SPACE.sub(" ", text.replace("\u200b", ""))
    text = _BULLET.sub(r"\1- ", _TAB_INDENT.sub(untab, text))
    return _CURLY.sub(lambda quoted: quoted[0].translate(_HIDE), _TIGHT_KEY.sub(r"\1: ", text))


def _compose(text: str, path: Path, findings: Findings) -> Node:
    documents = Node("list", str(path))
    inside = [documents]
    count = 0
    for event in yaml.parse(text, _LOADER):
        if isinstance(event, yaml.CollectionEndEvent):
            inside.pop()
        if not isinstance(event, yaml.NodeEvent):
            continue
        node = _node(event, f"{path}, line {event.start_mark.line + 1}", findings)  # type: ignore[union-attr]
        inside[-1].items.append(node)
        if node.kind != "text":
            inside.append(node)
        count += 1
        if len(inside) > MAX_DEPTH + 1:
            raise _too_deep(node.place)
        if count > MAX_NODES:
            raise InputError(
                f"This file has more than {MAX_NODES:,} entries, far more than 2,000 players need.",
                "Check that it is the right file.",
                place=node.place,
            )
    filled = [node for node in documents.items if not node.blank]
    if len(filled) > 1:
        findings.add("A second document starts here.", "Remove the “---” above this line.", filled[1].place)
    return filled[0] if filled else Node("keys", f"{path}, line 1")


def _too_deep(place: str) -> InputError:
    return InputError(
        f"This is nested more than {MAX_DEPTH} deep, which is the limit.",
        "Check the brackets and the indentation.",
        place=place,
    )


def _node(event: yaml.NodeEvent, place: str, findings: Findings) -> Node:
    tag = getattr(event, "tag", None)
    if event.anchor:
        sign, meaning = (
            ("*", "an alias") if isinstance(event, yaml.AliasEvent) else ("&", "an alias's anchor")
        )
        findings.add(
            f"YAML takes “{sign}{event.anchor}” for {meaning}, which repeats a value. These are not allowed.",
            f"Write the value out in full. If the “{sign}” is part of your text, put the text in quotes.",
            place,
        )
    elif tag and tag != "tag:yaml.org,2002:str":
        findings.add(
            "YAML takes a value that starts with “!” for a tag. These are not allowed.",
            "Remove it, or put the text in quotes.",
            place,
        )
    if isinstance(event, yaml.CollectionStartEvent):
        return Node("list" if isinstance(event, yaml.SequenceStartEvent) else "keys", place)
    if not isinstance(event, yaml.ScalarEvent):
        return Node("text", place)
    text = event.value
    if not text.isascii():
        text = (text[1:-1] if not event.style and _CURLY.fullmatch(text) else text).translate(_SHOW)
    return Node("text", place, text.strip())


def _explain(error: yaml.MarkedYAMLError, text: str, path: Path) -> InputError:
    said = f"{error.context} {error.problem}"
    mark = error.problem_mark
    if mark and ("nesting" in said or "flow_level" in said):
        return _too_deep(f"{path}, line {mark.line + 1}")
    if "escape" in said or "hexdecimal" in said:
        remedy = "Between double quotes a backslash has a meaning. Use single quotes, or / in a path."
    elif "quoted scalar" in said:
        mark, remedy = error.context_mark, "Close the quotation mark that opens here."
    elif "flow" in said:
        mark, remedy = error.context_mark, "Close the bracket that opens here, and put commas between items."
    elif "simple key" in said:
        mark, remedy = error.context_mark, "Write a key, a colon, a space and the value, as in “players: 24”."
    elif "tab" in said:
        remedy = "Use spaces in place of the tab."
    else:
        remedy = (
            "Write one “key: value” a line, with keys and dashes lined up under each other. "
            "Put a value in quotes if it holds a colon or starts with a sign."
        )
    lines = text.rstrip().split("\n")
    at = min(mark.line if mark else 0, len(lines) - 1)
    # A line that lacks its colon runs on into the next, where the parser first notices.
    if "mapping values" in said and at and re.fullmatch(r"\w[^:#]*", lines[at - 1]):
        at -= 1
    shown = lines[at].strip()[:60].translate(_SHOW)
    return InputError(f"“{shown}” cannot be read as YAML.", remedy, place=f"{path}, line {at + 1}")

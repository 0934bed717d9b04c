"""YAML as people type it, read into nodes that keep every value as text and know their line.

`safe_load` would turn `no` into False and `5:00` into 300, hide a repeated key, and expand aliases.
"""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from facilitator.errors import InputError
from facilitator.files.findings import Findings
from facilitator.files.text import MB, read_text
from facilitator.messages import keys as m
from facilitator.messages.places import at_line

MAX_BYTES = 2 * MB
MAX_DEPTH = 10
MAX_NODES = 50_000
"""Room for the largest session with every detail of every person, and few enough to read in a moment."""


class _PythonLoader(yaml.BaseLoader):
    """For where there is no libyaml, as in a browser. Like it, this takes `[Why?]`, and a tab for a space.

    The scanner decides by what it peeks at, but copies the real text.
    """

    _in_plain_text = False

    def peek(self, index: int = 0) -> str:
        character: str = super().peek(index)
        if character == "?" and self._in_plain_text:
            return "x"
        return " " if character == "\t" else character

    def scan_plain(self) -> yaml.ScalarToken:
        self._in_plain_text = True
        token = super().scan_plain()
        self._in_plain_text = False
        return token


_LOADER = yaml.CBaseLoader if yaml.__with_libyaml__ else _PythonLoader

# YAML does not know curly quotes, so the punctuation between them is hidden from it while it parses.
CURLY = re.compile(r"[“”„][^“”„\n]*[“”]|[‘‚][^‘‚\n]*?[’‘](?!\w)|«[^«»\n]*»")
_PUNCTUATION, _STAND_INS = ",:#[]{}", "\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4\ufdd5\ufdd6"
_HIDE, _SHOW = str.maketrans(_PUNCTUATION, _STAND_INS), str.maketrans(_STAND_INS, _PUNCTUATION)
_WIDE_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
_BULLET = re.compile(r"^( *)[–—•*][ \t]+", re.MULTILINE)
_TIGHT_KEY = re.compile(r"^([A-Za-z][A-Za-z _-]{0,30})(?::(?=\S)|：| ?= ?)", re.MULTILINE)
_TAB_INDENT = re.compile(r"^ *\t[ \t]*(.?)", re.MULTILINE)
# PyYAML tells its faults apart only by their words.
_FAULTS: dict[str, m.Fault] = {
    "escape": "backslash",
    "hexdecimal": "backslash",
    "quoted scalar": "open-quote",
    "flow": "open-bracket",
    "simple key": "no-colon",
    "tab": "tab",
}


class Span(NamedTuple):
    """Where a value is written. All count from 0, and columns are those of `as_yaml`'s text."""

    line: int = 0
    column: int = 0
    end_line: int = 0
    end_column: int = 0


@dataclass(slots=True)
class Node:
    kind: m.Kind
    place: str
    """Such as `plan.yaml, line 3`."""
    text: str = ""
    items: list["Node"] = field(default_factory=list)
    """A list's items; or keys and their values, by turns."""
    span: Span = field(default_factory=Span)
    block: bool = False
    """Whether indentation marks its end, and not a bracket or a quotation mark. A plain text is no block."""

    @property
    def line(self) -> int:
        return self.span.line + 1

    @property
    def blank(self) -> bool:
        return self.kind == "text" and self.text in ("", "~", "null")

    @property
    def pairs(self) -> list[tuple["Node", "Node"]]:
        return list(zip(self.items[::2], self.items[1::2], strict=True))


def load_yaml(path: Path, findings: Findings) -> Node:
    return parse_yaml(read_text(path, MAX_BYTES), path, findings)


def parse_yaml(text: str, path: Path, findings: Findings) -> Node:
    """The file's one value. Faults that can be read past go to `findings`; any other ends the reading."""
    text = as_yaml(text, path, findings)
    try:
        return _compose(text, path, findings)
    except yaml.MarkedYAMLError as error:
        findings.keep(_explain(error, text, path), str(path))
    except (yaml.YAMLError, ValueError):
        findings.add(m.NotText(), str(path))
    except InputError as error:
        findings.keep(error, str(path))
    raise findings.refusal()


def as_yaml(text: str, path: Path, findings: Findings) -> str:
    """Undo what word processors do to YAML, keeping every line where it is."""

    def untab(indent: re.Match[str]) -> str:
        if indent[1] not in ("", "#"):
            line = indent.string.count("\n", 0, indent.start()) + 1
            findings.add(m.TabIndent(), at_line(path, line))
        return indent[0].replace("\t", "  ")

    text = _WIDE_SPACE.sub(" ", text.replace("\u200b", ""))
    text = _BULLET.sub(r"\1- ", _TAB_INDENT.sub(untab, text))
    return CURLY.sub(lambda quoted: quoted[0].translate(_HIDE), _TIGHT_KEY.sub(r"\1: ", text))


def unhidden(text: str) -> str:
    """A piece of `as_yaml`'s text, with the punctuation between its curly quotes back in place."""
    return text.translate(_SHOW)


def _compose(text: str, path: Path, findings: Findings) -> Node:
    documents = Node("list", str(path))
    inside = [documents]
    count = 0
    for event in yaml.parse(text, _LOADER):
        if isinstance(event, yaml.CollectionEndEvent):
            closed = inside.pop()
            closed.span = Span(*closed.span[:2], *_span(event)[2:])
        if not isinstance(event, yaml.NodeEvent):
            continue
        node = _node(event, path, findings)
        inside[-1].items.append(node)
        if node.kind != "text":
            inside.append(node)
        count += 1
        if len(inside) > MAX_DEPTH + 1:
            raise InputError(m.TooDeep(MAX_DEPTH), place=node.place)
        if count > MAX_NODES:
            raise InputError(m.TooManyEntries(MAX_NODES), place=node.place)
    filled = [node for node in documents.items if not node.blank]
    if len(filled) > 1:
        findings.add(m.SecondDocument(), filled[1].place)
    return filled[0] if filled else Node("keys", at_line(path, 1))


def _span(event: Any) -> Span:
    start, end = event.start_mark, event.end_mark
    return Span(start.line, start.column, end.line, end.column)


def _node(event: yaml.NodeEvent, path: Path, findings: Findings) -> Node:
    span = _span(event)
    place = at_line(path, span.line + 1)
    tag = getattr(event, "tag", None)
    if event.anchor:
        findings.add((m.Alias if isinstance(event, yaml.AliasEvent) else m.Anchor)(event.anchor), place)
    elif tag and tag != "tag:yaml.org,2002:str":
        findings.add(m.Tag(), place)
    if isinstance(event, yaml.CollectionStartEvent):
        kind: m.Kind = "list" if isinstance(event, yaml.SequenceStartEvent) else "keys"
        return Node(kind, place, span=span, block=not event.flow_style)
    if not isinstance(event, yaml.ScalarEvent):
        return Node("text", place, span=span)
    text = event.value
    if not text.isascii():
        text = unhidden(text[1:-1] if not event.style and CURLY.fullmatch(text) else text)
    return Node("text", place, text.strip(), span=span, block=event.style in ("|", ">"))


def _explain(error: yaml.MarkedYAMLError, text: str, path: Path) -> InputError:
    said = f"{error.context} {error.problem}"
    mark = error.problem_mark
    if mark and ("nesting" in said or "flow_level" in said):
        return InputError(m.TooDeep(MAX_DEPTH), place=at_line(path, mark.line + 1))
    fault: m.Fault = next((kind for words, kind in _FAULTS.items() if words in said), "other")
    if fault in ("open-quote", "open-bracket", "no-colon"):
        mark = error.context_mark
    lines = text.rstrip().split("\n")
    at = min(mark.line if mark else 0, len(lines) - 1)
    # A line that lacks its colon runs on into the next, where the parser first notices.
    if "mapping values" in said and at and re.fullmatch(r"\w[^:#]*", lines[at - 1]):
        at -= 1
    shown = unhidden(lines[at].strip()[:60])
    return InputError(m.NotYaml(shown, fault), place=at_line(path, at + 1))

"""Changing the values of a YAML file by rewriting only the lines that hold them.

A library that loads and dumps would refuse the curly quotes, bullets and `Players:24` that our reader takes,
and would lay out again the lines that nobody changed.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from difflib import SequenceMatcher
from functools import partial
from pathlib import Path
from typing import NamedTuple

from facilitator.files.findings import Findings
from facilitator.files.saved_lines import SavedLines, Splice
from facilitator.files.yaml_nodes import Node, as_yaml, parse_yaml, unhidden
from facilitator.files.yaml_text import Data, data_of, entry_lines, inline, item_lines, mapping_lines

COMMENT_COLUMN = 29
_DASHES = re.compile(r" *(?:- +)*")


class Example(NamedTuple):
    """A comment that shows a key which is not in use. The key takes its place, and gives it back."""

    line: str
    comment: str


def with_comment(text: str, comment: str, column: int = COMMENT_COLUMN) -> str:
    return f"{text:{max(column - 2, 0)}}  {comment}"


class YamlFile:
    def __init__(self, content: bytes, path: Path, examples: Mapping[str, Example]) -> None:
        self._saved, self._examples = SavedLines(content, path), examples
        self.text = self._saved.text
        findings = Findings()
        self.root = parse_yaml(self.text, path, findings)
        findings.refuse_if_any()
        self._lines = as_yaml(self.text, path, findings).split("\n")
        self._comments = dict(self._comment_columns())

    def holding(self, data: dict[str, Data]) -> bytes:
        """The file with these values. The comments of lines that go stay behind, on lines of their own."""
        if not self.root.span.end_line and not self.root.span.end_column:  # It holds no value at all.
            end = len(self._lines) - (not self._lines[-1])
            return self._saved.spliced([Splice(end, end, mapping_lines(data))])
        splices = self._within(self.root, data)
        if splices is None:
            splices = [self._rewrite(self.root.span.line, self.root, "", mapping_lines(data))]
        return self._saved.spliced(splices)

    def _within(self, node: Node, data: Data) -> list[Splice] | None:
        """The changes inside a value, or None where it has to be written anew."""
        if data_of(node) == data:
            return []
        if node.block and node.kind == "keys" and isinstance(data, dict) and data:
            return self._within_keys(node, data)
        if node.block and node.kind == "list" and isinstance(data, list) and data:
            return self._within_list(node, data)
        return None

    def _within_keys(self, node: Node, data: dict[str, Data]) -> list[Splice] | None:
        splices: list[Splice] = []
        for key, value in node.pairs:
            lead = self._lead(key)
            if not _DASHES.fullmatch(lead) or (lead.strip() and key.text not in data):
                return None
            if key.text in data:
                write = partial(entry_lines, key.text)
                splices += self._change(key.span.line, value, lead, data[key.text], write)
            else:
                splices.append(self._remove(key, value, lead))
        written = {key.text for key in node.items[::2]}
        return splices + [self._add(node, key, value) for key, value in data.items() if key not in written]

    def _within_list(self, node: Node, data: list[Data]) -> list[Splice] | None:
        items, splices = node.items, []
        if not all(re.fullmatch(" *- +", self._lead(item)) for item in items):
            return None
        indent = " " * self._lead(items[0]).index("-")
        matcher = SequenceMatcher(None, [inline(data_of(item)) for item in items], list(map(inline, data)))
        for _, start, stop, new_start, new_stop in matcher.get_opcodes():
            old, new = items[start:stop], data[new_start:new_stop]
            for item, value in zip(old, new, strict=False):
                splices += self._change(item.span.line, item, indent, value, item_lines)
            splices += [self._rewrite(item.span.line, item, indent, []) for item in old[len(new) :]]
            if added := [indent + line for value in new[len(old) :] for line in item_lines(value)]:
                at = self._last_line(items[stop - 1]) + 1 if stop else items[0].span.line
                splices.append(Splice(at, at, added))
        return splices

    def _change(
        self, first: int, node: Node, lead: str, data: Data, write: Callable[[Data], list[str]]
    ) -> list[Splice]:
        splices = self._within(node, data)
        return [self._rewrite(first, node, lead, write(data))] if splices is None else splices

    def _rewrite(self, first: int, node: Node, lead: str, new: list[str]) -> Splice:
        """`new` in place of the lines from `first` to the end of `node`. `lead` starts the first of them."""
        stop, indent = self._last_line(node) + 1, " " * len(lead)
        lines = [(indent if at else lead) + line for at, line in enumerate(new)]
        for at in range(first, stop):
            if at == first and lines and (comment := self._comment(at)):
                lines[0] = with_comment(lines[0], comment, self._comments[at])
            elif comment := self._comment(at):
                lines.append(indent + comment)
        return Splice(first, stop, lines)

    def _remove(self, key: Node, value: Node, lead: str) -> Splice:
        splice = self._rewrite(key.span.line, value, lead, [])
        example = self._examples.get(key.text)
        if example and splice.lines[:1] == [example.comment]:
            return splice._replace(lines=[example.line, *splice.lines[1:]])
        return splice

    def _add(self, node: Node, key: str, data: Data) -> Splice:
        indent = " " * node.items[0].span.column
        lines = [indent + line for line in entry_lines(key, data)]
        example = self._examples.get(key) if node is self.root and not indent else None
        if example and (at := self._line_of(example)) is not None:
            return Splice(at, at + 1, [with_comment(lines[0], example.comment), *lines[1:]])
        # Comments right below the last key may be about it.
        at = self._last_line(node) + 1
        while at in self._comments and self._lines[at].startswith(indent):
            if self._lines[at][: self._comments[at]].strip():
                break
            at += 1
        return Splice(at, at, lines)

    def _line_of(self, example: Example) -> int | None:
        """Where the example stands, if a key could stand there too."""
        if example.line not in self._lines or any(line.startswith(("---", "...")) for line in self._lines):
            return None
        at = self._lines.index(example.line)
        inside = any(key.span.line <= at <= self._last_line(value) for key, value in self.root.pairs)
        return None if inside else at

    def _lead(self, node: Node) -> str:
        return self._lines[node.span.line][: node.span.column]

    def _last_line(self, node: Node) -> int:
        if node.block and node.items:
            return self._last_line(node.items[-1])
        # A text below | or > reaches to the start of the next line that is not blank.
        last = node.span.end_line - (node.block and not node.span.end_column)
        while last > node.span.line and not self._lines[last].strip():
            last -= 1
        return last

    def _comment_columns(self) -> Iterator[tuple[int, int]]:
        """A line's comment starts at its first # that is part of no text."""
        texts: dict[int, list[Node]] = {}
        for node in _texts(self.root):
            for at in range(node.span.line + node.block, node.span.end_line + 1):
                texts.setdefault(at, []).append(node)
        for at, line in enumerate(self._lines):
            for sign in re.finditer("#", line):
                if not any(node.span[:2] <= (at, sign.start()) < node.span[2:] for node in texts.get(at, ())):
                    yield at, sign.start()
                    break

    def _comment(self, at: int) -> str:
        """As it was saved. The line as YAML has other columns, but the same # signs."""
        if at not in self._comments:
            return ""
        earlier = unhidden(self._lines[at][: self._comments[at]]).count("#")
        return "#" + self._saved.lines[at].split("#", earlier + 1)[-1]


def _texts(node: Node) -> Iterator[Node]:
    if node.kind == "text":
        yield node
    for item in node.items:
        yield from _texts(item)

"""A file of keys and values whose YAML, or whose keys, cannot be read."""

from typing import Literal

from facilitator.messages import Message

Kind = Literal["text", "list", "keys"]
Fault = Literal["backslash", "open-quote", "open-bracket", "no-colon", "tab", "other"]


class NotText(Message, frozen=True):
    pass


class TabIndent(Message, frozen=True):
    pass


class TooManyEntries(Message, frozen=True):
    most: int


class SecondDocument(Message, frozen=True):
    pass


class TooDeep(Message, frozen=True):
    most: int


class Alias(Message, frozen=True):
    name: str


class Anchor(Message, frozen=True):
    name: str


class Tag(Message, frozen=True):
    pass


class NotYaml(Message, frozen=True):
    line: str
    fault: Fault


class NotKeys(Message, frozen=True):
    kind: Kind
    text: str
    keys: tuple[str, ...]


class UnknownKey(Message, frozen=True):
    kind: Kind
    text: str
    keys: tuple[str, ...]
    close: str | None


class KeyTwice(Message, frozen=True):
    key: str
    first_line: int


class NotOneValue(Message, frozen=True):
    kind: Kind

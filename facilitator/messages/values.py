"""A number, time or choice that cannot be read, in a plan or in a cell."""

from typing import Literal

from facilitator.messages import Message

Quantity = Literal[
    "players",
    "tables",
    "table-size",
    "circuits",
    "rounds",
    "seed",
    "movers",
    "deal",
    "hands",
    "edition-minutes",
    "score",
    "round",
    "table",
    "home-table",
]
"""What a number counts or names."""


class Suggestion(Message, frozen=True):
    close: str


class NotAChoice(Message, frozen=True):
    text: str
    options: tuple[str, ...]
    close: str | None


class NotYesOrNo(Message, frozen=True):
    text: str


class NotTheNumber(Message, frozen=True):
    quantity: Quantity
    text: str
    low: int
    high: int


class AmbiguousNumber(Message, frozen=True):
    quantity: Quantity
    text: str
    readings: tuple[int, ...]


class NotATime(Message, frozen=True):
    text: str
    low: float
    high: int


class NotWholeMinutes(Message, frozen=True):
    text: str


class TooLong(Message, frozen=True):
    text: str
    most: int

"""The words that readers know, which are kept as data in `words/`."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from facilitator.session.names import fold


def words_file(name: str) -> str:
    return (files(__package__) / "words" / name).read_text(encoding="utf-8")


@cache
def table_of(name: str) -> dict[str, Any]:
    return tomllib.loads(words_file(f"{name}.toml"))


def phrases(text: str) -> list[str]:
    return [phrase.strip() for phrase in text.split(",")]


@cache
def list_words(key: str) -> frozenset[str]:
    """One of the lists in `lists.toml`, folded."""
    return frozenset(map(fold, phrases(table_of("lists")[key])))

"""Taking people's names out of free text."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from facilitator.session.events import Entry, Imported, Printed, Reseated
from facilitator.session.names import Named, fold
from facilitator.session.state import State

_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "å": "aa", "ø": "oe"})
_NOBODY = 0
"""Stands for someone who is in the log, but no longer in the session."""


class _Mention(NamedTuple):
    start: int
    end: int
    players: frozenset[int]


def without_names(state: State, entries: Sequence[Entry] = ()) -> State:
    """The session with no name in it, so that no page can show one. The log knows those who were undone."""
    hidden, plan = Anonymiser(state, entries), state.setup.plan
    people = tuple(replace(person, name=None) for person in plan.people)
    plan = replace(plan, people=people, title=plan.title and hidden(plan.title))
    return replace(
        state,
        setup=replace(state.setup, plan=plan),
        players={number: replace(player, name=None) for number, player in state.players.items()},
        notes=[replace(note, text=hidden(note.text)) for note in state.notes],
    )


class Anonymiser:
    """Replaces whole names and their parts, in any case and with or without accents.

    A word that is also someone's name, such as May, goes too: a lost word is better than a leaked name.
    """

    def __init__(self, state: State, entries: Sequence[Entry] = ()) -> None:
        self._owners: dict[str, set[int]] = {}
        for player in state.players.values():
            for term in _terms(player.name or ""):
                self._owners.setdefault(term, set()).add(player.number)
        former = {person.name for person in _ever_named(entries)} - {p.name for p in state.players.values()}
        for term in (term for name in former for term in _terms(name or "")):
            self._owners.setdefault(term, {_NOBODY})

    def __call__(self, text: str) -> str:
        parts, done = [], 0
        for mention in _joined(text, self._mentions(text)):
            known = len(mention.players) == 1 and _NOBODY not in mention.players
            parts += [text[done : mention.start], f"Player {min(mention.players)}" if known else "[a player]"]
            done = mention.end
        return "".join(parts) + text[done:]

    def _mentions(self, text: str) -> list[_Mention]:
        letters = [" " if letter.isspace() else fold(letter) for letter in text]
        folded = "".join(letters)
        origins = [at for at, letter in enumerate(letters) for _ in letter] + [len(text)]
        return [
            _Mention(origins[start], max(origins[end], origins[end - 1] + 1), frozenset(owners))
            for term, owners in self._owners.items()
            if term in folded
            for start, end in (match.span() for match in re.finditer(re.escape(term), folded))
            if not (_runs_on(folded, start) or _runs_on(folded, end))
        ]


def _ever_named(entries: Sequence[Entry]) -> Iterator[Named]:
    for entry in entries:
        if isinstance(entry.event, Printed):
            yield from entry.event.setup.plan.people
        elif isinstance(entry.event, Reseated | Imported):
            yield from entry.event.players


def _terms(name: str) -> set[str]:
    terms = set()
    for whole in {fold(name), fold(name.lower().translate(_SPELLED_OUT))} - {""}:
        # A combining vowel sign is a part of its word, though \w does not say so.
        words = "".join(c if unicodedata.category(c)[0] in "LM" else " " for c in whole).split()
        words += [form for word in re.findall(r"\w+'\w+", whole) for form in (word, word.replace("'", ""))]
        terms |= {whole, *(word for word in words if len(word) > 1)}
    for word in re.findall(r"\w+", name):
        # Chinese, Japanese and Korean names have no space between the family name and the given one.
        if unicodedata.east_asian_width(word[0]) == "W":
            terms |= {fold(word[:cut]) for cut in range(1, len(word) + 1)}
            terms |= {fold(word[cut:]) for cut in range(1, len(word) - 1)}
    return terms - {""}


def _runs_on(text: str, at: int) -> bool:
    """Whether a word goes on across this point. Scripts without case join other words to a name."""
    pair = text[max(at - 1, 0) : at + 1]
    return len(pair) == 2 and (pair.isdecimal() or all(letter.islower() for letter in pair))


def _joined(text: str, mentions: Iterable[_Mention]) -> list[_Mention]:
    """Mentions that overlap are one, and so are neighbours that can be the same person."""
    joined: list[_Mention] = []
    for mention in sorted(mentions, key=lambda mention: (mention.start, -mention.end)):
        if joined:
            last = joined[-1]
            shared = last.players & mention.players
            if mention.start < last.end or (
                shared and text[last.end : mention.start] in ("", " ", "-", ", ")
            ):
                joined[-1] = _Mention(last.start, max(last.end, mention.end), shared or last.players)
                continue
        joined.append(mention)
    return joined

"""Taking people's names out of free text.

Each name and each part of one is found in any case, with or without accents. A part that several players
share stands for “a player”. In Chinese, Japanese and Korean, a one-character part is replaced only where it
stands apart or has a title, as in 王老师 or 健くん. In aims and outcomes a word in lower case is left
alone, so “will” survives a player called Will.
"""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from facilitator.report.name_parts import inside_word, parts_of, verbs_in
from facilitator.session.history.state import State
from facilitator.session.names import fold
from facilitator.wording.voice import ENGLISH_VOICE, Voice

_NOBODY = 0
"""Stands for someone who is in the log, but no longer in the session."""


class _Mention(NamedTuple):
    start: int
    end: int
    players: frozenset[int]


def without_names(state: State, t: Voice = ENGLISH_VOICE) -> State:
    """The session with no name in it, so that no page can show one."""
    hidden, plan = Anonymiser(state, t), state.setup.plan
    people = tuple(replace(person, name=None) for person in plan.people)
    plan = replace(plan, people=people, title=plan.title and hidden(plan.title))
    return replace(
        state,
        setup=replace(state.setup, plan=plan),
        players={number: replace(player, name=None) for number, player in state.players.items()},
        logged_names=frozenset(),
        notes=[replace(note, text=hidden(note.text)) for note in state.notes],
    )


class Anonymiser:
    """Replaces whole names and their parts, in any case and with or without accents.

    A word that is also someone's name, such as May, goes too: a lost word is better than a leaked name.
    It stays only where it can be nothing but a verb, as in “I can ask”.
    """

    def __init__(self, state: State, t: Voice = ENGLISH_VOICE) -> None:
        self._t = t
        self._owners: dict[str, set[int]] = {}
        for player in state.players.values():
            for term in parts_of(player.name or ""):
                self._owners.setdefault(term, set()).add(player.number)
        for term in (term for name in state.logged_names for term in parts_of(name)):
            self._owners.setdefault(term, {_NOBODY})

    def __call__(self, text: str) -> str:
        parts, done = [], 0
        for mention in _joined(text, self._mentions(text)):
            parts += [text[done : mention.start], self._stand_in(mention.players)]
            done = mention.end
        return "".join(parts) + text[done:]

    def _stand_in(self, players: frozenset[int]) -> str:
        if len(players) == 1 and _NOBODY not in players:
            return self._t.gettext("Player %(number)s", number=min(players))
        # Translators: stands in a note, in place of a name that was taken out.
        return self._t.gettext("[a player]")

    def replacing(self, text: str, *, any_case: bool) -> tuple[str, list[str]]:
        """For a reader who knows no player's number. Also gives the words that went."""
        mentions = [
            mention
            for mention in self._mentions(text)
            if any_case or not text[mention.start : mention.end].islower()
        ]
        spans = [(mention.start, mention.end) for mention in _joined(text, mentions)]
        words = [text[start:end] for start, end in spans]
        for start, end in reversed(spans):
            text = text[:start] + self._t.gettext("[a participant]") + text[end:]
        return text, words

    def _mentions(self, text: str) -> list[_Mention]:
        letters = [" " if letter.isspace() else fold(letter) for letter in text]
        folded = "".join(letters)
        origins = [at for at, letter in enumerate(letters) for _ in letter] + [len(text)]
        spans = (
            (origins[match.start()], origins[match.end()], owners)
            for term, owners in self._owners.items()
            if term in folded
            for match in re.finditer(re.escape(term), folded)
            # One letter can fold into several, as a Korean syllable does, and is never cut in two.
            if all(at == 0 or origins[at] != origins[at - 1] for at in match.span())
        )
        verbs = verbs_in(text)
        return [
            _Mention(start, end, frozenset(owners))
            for start, end, owners in spans
            if (start, end) not in verbs and not inside_word(_bare(text[:start]), text[start:end], text[end:])
        ]


def _bare(text: str) -> str:
    """Without accents that were typed as marks of their own, which would hide the letter before them."""
    return "".join(letter for letter in text if not unicodedata.combining(letter))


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

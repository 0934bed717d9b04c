"""Naming players and tables on the facilitator's pages."""

from collections.abc import Iterable
from dataclasses import replace
from unicodedata import bidirectional

from facilitator.session.history.state import State
from facilitator.wording.voice import Voice

MOST_LISTED = 12


def player_named(state: State, player: int, t: Voice) -> str:
    """After a name that runs against the page, a mark keeps the number on the same side as anyone else's."""
    person = state.players[player]
    against, mark = (("L",), "\u200f") if t.direction == "rtl" else (("R", "AL"), "\u200e")
    if person.name and any(bidirectional(letter) in against for letter in person.name):
        person = replace(person, name=person.name + mark)
    return t.who(person)


def players_named(state: State, players: Iterable[int], t: Voice) -> str:
    """`players 3 and 5`, or `Ada (3) and Bo (5)` where the state has names. It stands after a colon."""
    numbers = list(players)
    most = MOST_LISTED - 2 if len(numbers) > MOST_LISTED else None
    if any(state.players[number].name for number in numbers):
        return t.listed((player_named(state, number, t) for number in numbers), most)
    # Translators: players by their numbers, always after a colon: "Round 2: players 3 and 5".
    return t.ngettext(
        "player %(numbers)s", "players %(numbers)s", len(numbers), numbers=t.listed(numbers, most)
    )


def tables_label(tables: Iterable[int], t: Voice) -> str:
    """`Table 3`, or `Tables 1 and 3`."""
    numbers = list(tables)
    if len(numbers) == 1:
        return t.gettext("Table %(number)s", number=numbers[0])
    return t.gettext("Tables %(numbers)s", numbers=t.numbers(numbers))

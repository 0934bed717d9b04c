"""Who took part, and how complete the record is, in sentences for a reader who was not there."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime
from itertools import groupby
from unicodedata import bidirectional

from facilitator.messages import Message
from facilitator.messages.summary import CircuitsUnrecorded, ResultsUnknown, StillPlaying
from facilitator.report.figures import Figures, TableRound
from facilitator.session.history.events import Entry, Scores, Started
from facilitator.session.history.replay import standing
from facilitator.session.history.state import State
from facilitator.session.planning.languages import LANGUAGES
from facilitator.wording.messages import said
from facilitator.wording.phrases import counted, first_few, label, listed, plural, tables_named
from facilitator.wording.voice import ENGLISH_VOICE

_AUDIENCES = {
    "children": "children",
    "youth": "young people",
    "adults": "adults",
    "workplace": "people at work",
}
_MOST_LISTED = 12


def player_named(state: State, player: int) -> str:
    """After a right-to-left name, a left-to-right mark keeps the number on the same side as anyone else's."""
    person = state.players[player]
    if person.name and any(bidirectional(letter) in ("R", "AL") for letter in person.name):
        person = replace(person, name=f"{person.name}\u200e")
    return label(person)


def players_named(state: State, players: Iterable[int]) -> str:
    """`players 3 and 5`, or `Ada (3) and Bo (5)` where the state has names."""
    people = [state.players[player] for player in players]
    named = any(person.name for person in people)
    words = [player_named(state, person.number) if named else str(person.number) for person in people]
    shown = first_few(words, _MOST_LISTED, keep=_MOST_LISTED - 2, rest="others")
    return shown if named else f"{plural(len(people), 'player')} {shown}"


def attendance(figures: Figures) -> list[str]:
    state, journeys = figures.state, figures.journeys
    plan, circuits = state.setup.plan, {state.setup.table(table).circuit for table in figures.tables}
    room = counted(len(figures.tables), "table")
    if len(circuits) > 1:
        room += f" in {len(circuits)} circuits"
    planned = f"planned for {_AUDIENCES[plan.audience]}, to last {plan.minutes} minutes"
    if not figures.recorded:
        watching = len(state.setup.observers)
        seats = f"{figures.players - watching:,} players at {room}"
        if watching:
            seats += f", and {counted(watching, 'observer')}"
        return [f"The session was {planned}, with {seats}.", *_backgrounds(state, state.setup.people)]

    seated = [
        [stop.table is not None for stop in journeys.paths[p] if stop.presence != "unknown"]
        for p in journeys.players
    ]
    stayed_away = [
        path
        for path in journeys.paths.values()
        if {stop.presence for stop in path} - {"unknown"} == {"absent"}
    ]
    comings = (
        (sum(not rounds[0] for rounds in seated), "joined late"),
        (sum(not rounds[-1] for rounds in seated), "stopped early"),
        (len(journeys.observers), "observed"),
        (len(stayed_away), "on the list did not play"),
    )
    who = counted(figures.players, "person", "people")
    if figures.maybe_more:
        short = figures.players < figures.planned
        who = f"At least {f'{figures.players:,} of the {figures.planned:,} planned' if short else who}"
    played = f"{who} played, at {room}"
    fewest = min(len(rounds) for rounds in state.rounds.values() if rounds)
    others = listed(f"{count:,} {what}" for count, what in comings if count)
    sentences = [
        f"{played}; {others}." if others else f"{played}.",
        *_backgrounds(state, journeys.players),
        f"The session was {planned}.",
    ]
    if fewest < figures.rounds:
        sentences.append(f"The circuits have from {fewest} to {figures.rounds} rounds on record.")
    return sentences


def _backgrounds(state: State, players: Iterable[int]) -> Iterator[str]:
    """Groups are counted and not named, since a small group's name can point to a person."""
    people = [person for person in map(state.setup.people.get, players) if person]
    groups = {person.group for person in people if person.group}
    codes = {person.language for person in people if person.language}
    if len(groups) > 1:
        yield f"The roster puts them in {len(groups)} groups."
    if len(codes) > 1:
        known = sorted(LANGUAGES[code].english for code in codes if code in LANGUAGES)
        rest = [counted(len(codes) - len(known), "other")] if len(codes) > len(known) else []
        which = f": {listed(known + rest)}" if known else ""
        yield f"Between them they have {len(codes)} languages{which}."


def doubts(figures: Figures) -> list[Message]:
    """What the reader must know before trusting any figure. None where the record is whole."""
    messages: list[Message] = []
    if number := round_in_play(figures.state):
        messages.append(StillPlaying(number))
    if figures.missing:
        messages.append(ResultsUnknown(len(figures.missing), len(figures.journeys.companies)))
    if silent := _unrecorded_circuits(figures.state):
        messages.append(CircuitsUnrecorded(tuple(silent)))
    return messages


def progress(figures: Figures) -> str:
    return " ".join(said(message).text for message in doubts(figures))


def day_of_play(entries: Sequence[Entry]) -> date | None:
    """That of the start. Score cards may be typed in on any day, so they give none."""
    starts = (entry for entry in standing(entries) if isinstance(entry.event, Started))
    return next((datetime.fromisoformat(entry.time).date() for entry in starts), None)


def round_in_play(state: State) -> int | None:
    """The latest, if any. A round that came from score cards is over, with or without a `finish`."""
    live = [
        round_.number for round_ in state.current() if not all(s.on_paper for s in round_.sittings.values())
    ]
    return max(live, default=None) if state.phase == "playing" else None


def _unrecorded_circuits(state: State) -> list[int]:
    return [circuit for circuit in state.setup.circuits if not state.rounds.get(circuit)]


def gaps(figures: Figures) -> list[tuple[str, list[str]]]:
    """Kinds of doubt, each with its cases."""
    state = figures.state
    unrecorded = [
        f"Circuit {circuit} ({tables_named(table.number for table in tables)}): "
        + (f"nothing after round {last}." if last else "nothing at all.")
        for circuit, tables in state.setup.circuits.items()
        if (last := len(state.rounds.get(circuit, ()))) < figures.rounds
    ]
    assumed = [
        f"Round {number}: {players_named(state, sorted(p for at in places for p in figures.assumed[at]))}."
        for number, places in _by_round(figures.assumed)
    ]
    if count := len(figures.journeys.assumed_moves):
        assumed.append(f"That leaves {counted(count, 'move')} assumed, and not counted.")
    kinds = {
        "Unknown results": [
            f"Round {number}: {tables_named(place.table for place in places)}."
            for number, places in _by_round(figures.missing)
        ],
        "Seats that were assumed": assumed,
        "Not on record": unrecorded,
        "Results in doubt": [
            f"Round {s.round}, table {s.table}: a different result was also sent; the first is used."
            for s in state.sittings()
            if s.rivals
        ],
        "Corrections": [
            f"Round {fix.round}, table {fix.table}: {_changes(state, fix.before, fix.after)}."
            for fix in state.corrections
        ],
    }
    return [(kind, _first_cases(cases)) for kind, cases in kinds.items() if cases]


def _first_cases(cases: list[str]) -> list[str]:
    if len(cases) <= _MOST_LISTED:
        return cases
    kept = cases[: _MOST_LISTED - 2]
    more = len(cases) - len(kept)
    return [
        *kept,
        ENGLISH_VOICE.ngettext("%(num)s more is in the export.", "%(num)s more are in the export.", more),
    ]


def _by_round(places: Iterable[TableRound]) -> list[tuple[int, list[TableRound]]]:
    return [(number, list(group)) for number, group in groupby(places, key=lambda place: place.round)]


def _changes(state: State, before: Scores, after: Scores) -> str:
    def shown(scores: Scores, player: int) -> object:
        return "no score" if player not in scores else "unknown" if scores[player] is None else scores[player]

    return "; ".join(
        f"{player_named(state, player)} from {shown(before, player)} to {shown(after, player)}"
        for player in sorted(before.keys() | after.keys())
        if shown(before, player) != shown(after, player)
    )

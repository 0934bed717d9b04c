"""Who took part, and how complete the record is, in sentences for a reader who was not there."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime
from itertools import groupby

from facilitator.messages import Message
from facilitator.messages.summary import CircuitsUnrecorded, ResultsUnknown, StillPlaying
from facilitator.report.figures import Figures, TableRound
from facilitator.report.plain_account import backgrounds, designed_for, head_count
from facilitator.session.history.events import Entry, Scores, Started
from facilitator.session.history.replay import standing
from facilitator.session.history.state import State
from facilitator.wording.messages import said
from facilitator.wording.naming import MOST_LISTED, player_named, players_named
from facilitator.wording.spacing import run_on
from facilitator.wording.voice import Voice


def attendance(figures: Figures, t: Voice) -> list[str]:
    state, setup = figures.state, figures.state.setup
    present = figures.journeys.players if figures.recorded else setup.people
    people = [person for person in map(setup.people.get, present) if person]
    sentences = [
        *(_who_played(figures, t) if figures.recorded else head_count(figures, t)),
        *backgrounds(people, t, name_languages=True),
        designed_for(setup.plan, t),
    ]
    if (circuits := len({setup.table(table).circuit for table in figures.tables})) > 1:
        sentences.append(
            t.ngettext("The tables formed %(num)s circuit.", "The tables formed %(num)s circuits.", circuits)
        )
    fewest = min((len(rounds) for rounds in state.rounds.values() if rounds), default=0)
    if fewest < figures.rounds:
        sentences.append(
            t.ngettext(
                "The circuits have from %(fewest)s to %(num)s round on record.",
                "The circuits have from %(fewest)s to %(num)s rounds on record.",
                figures.rounds,
                fewest=fewest,
            )
        )
    return sentences


def _who_played(figures: Figures, t: Voice) -> Iterator[str]:
    journeys, count = figures.journeys, figures.players
    if not figures.maybe_more:
        yield t.ngettext("%(num)s person played.", "%(num)s people played.", count, num=t.number(count))
    elif count < figures.planned:
        yield t.ngettext(
            "At least %(num)s of the %(planned)s planned played.",
            "At least %(num)s of the %(planned)s planned played.",
            count,
            num=t.number(count),
            planned=t.number(figures.planned),
        )
    else:
        yield t.ngettext(
            "At least %(num)s person played.", "At least %(num)s people played.", count, num=t.number(count)
        )
    seated = [
        [stop.table is not None for stop in journeys.paths[p] if stop.presence != "unknown"]
        for p in journeys.players
    ]
    missed_practice = {
        player
        for sitting in figures.state.sittings()
        for player in sitting.late
        if figures.state.players[player].home is None
    }
    if late := sum(
        not rounds[0] or p in missed_practice for p, rounds in zip(journeys.players, seated, strict=True)
    ):
        yield t.ngettext("%(num)s person joined late.", "%(num)s people joined late.", late)
    if early := sum(not rounds[-1] for rounds in seated):
        yield t.ngettext("%(num)s person stopped early.", "%(num)s people stopped early.", early)
    if watching := len(journeys.observers):
        yield t.ngettext("%(num)s person observed.", "%(num)s people observed.", watching)
    presences = ({stop.presence for stop in path} - {"unknown"} for path in journeys.paths.values())
    if away := sum(seen == {"absent"} for seen in presences):
        yield t.ngettext(
            "%(num)s person on the list did not play.", "%(num)s people on the list did not play.", away
        )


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


def progress(figures: Figures, t: Voice) -> str:
    return run_on(said(message, t).text for message in doubts(figures))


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


def gaps(figures: Figures, t: Voice) -> list[tuple[str, list[str]]]:
    """Kinds of doubt, each with its cases."""
    state = figures.state
    kinds = {
        t.gettext("Unknown results"): [
            t.ngettext(
                "Round %(round)s: table %(tables)s.",
                "Round %(round)s: tables %(tables)s.",
                len(places),
                round=number,
                tables=t.numbers([place.table for place in places]),
            )
            for number, places in _by_round(figures.missing)
        ],
        t.gettext("Seats that were assumed"): list(_assumed(figures, t)),
        t.gettext("Not on record"): list(_unrecorded(figures, t)),
        t.gettext("Results in doubt"): [
            t.gettext(
                "Round %(round)s, table %(table)s: a different result was also sent; the first is used.",
                round=sitting.round,
                table=sitting.table,
            )
            for sitting in state.sittings()
            if sitting.rivals
        ],
        t.gettext("Corrections"): [
            t.gettext(
                # Translators: the changes are a list, such as "Ada (3) from 1 to 0".
                "Round %(round)s, table %(table)s: %(changes)s.",
                round=fix.round,
                table=fix.table,
                changes=t.clauses(_changes(state, fix.before, fix.after, t)),
            )
            for fix in state.corrections
        ],
    }
    return [(kind, _first_cases(cases, t)) for kind, cases in kinds.items() if cases]


def _assumed(figures: Figures, t: Voice) -> Iterator[str]:
    for number, places in _by_round(figures.assumed):
        players = players_named(figures.state, sorted(p for at in places for p in figures.assumed[at]), t)
        yield t.gettext("Round %(round)s: %(players)s.", round=number, players=players)
    if count := len(figures.journeys.assumed_moves):
        yield t.ngettext(
            "That leaves %(num)s move assumed, and not counted.",
            "That leaves %(num)s moves assumed, and not counted.",
            count,
        )


def _unrecorded(figures: Figures, t: Voice) -> Iterator[str]:
    for circuit, tables in figures.state.setup.circuits.items():
        where = {"circuit": circuit, "tables": t.numbers([table.number for table in tables])}
        last = len(figures.state.rounds.get(circuit, ()))
        if 0 < last < figures.rounds:
            yield t.gettext(
                "Circuit %(circuit)s (tables %(tables)s): nothing after round %(round)s.", round=last, **where
            )
        elif last < figures.rounds:
            yield t.gettext("Circuit %(circuit)s (tables %(tables)s): nothing at all.", **where)


def _first_cases(cases: list[str], t: Voice) -> list[str]:
    if len(cases) <= MOST_LISTED:
        return cases
    kept = cases[: MOST_LISTED - 2]
    more = len(cases) - len(kept)
    return [*kept, t.ngettext("%(num)s more is in the export.", "%(num)s more are in the export.", more)]


def _by_round(places: Iterable[TableRound]) -> list[tuple[int, list[TableRound]]]:
    return [(number, list(group)) for number, group in groupby(places, key=lambda place: place.round)]


def _changes(state: State, before: Scores, after: Scores, t: Voice) -> Iterator[str]:
    """As in the standings, a question mark is an unknown score, and a dash is none."""

    def shown(scores: Scores, player: int) -> object:
        return "–" if player not in scores else "?" if scores[player] is None else scores[player]

    for player in sorted(before.keys() | after.keys()):
        old, new = shown(before, player), shown(after, player)
        if old != new:
            who = player_named(state, player, t)
            # Translators: a player's score was corrected from one number to another.
            yield t.gettext("%(who)s from %(old)s to %(new)s", who=who, old=old, new=new)

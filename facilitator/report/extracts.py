"""A session as rows and plain data, for spreadsheets and scripts. Table codes and links are never read.

Read into a new record of the same plan, scores.csv gives the same figures, except where it cannot say
enough. It holds no dispute, note or observer, and no round in which every seat was assumed. It does not say
that a table was closed: if people were also absent, that table reads as a lost card, and a player who came
from it in mid-round without a score makes their new table's result incomplete. It does not say who came
late, so a blank beside a newcomer is read as “needs no score”. A player's second score in a round is
written with `#` before its round, and is skipped when it is read.
"""

from collections.abc import Sequence
from typing import NamedTuple

from facilitator.report.figures import Case, Figures
from facilitator.session.history.events import Entry, Rotated, Scores, Sitting
from facilitator.session.history.replay import standing, taken_back
from facilitator.wording.changes import Narrator
from facilitator.wording.messages.reasons import reason_for

FORMAT = 1


class ScoreRow(NamedTuple):
    round: int | str
    table: int
    player: int
    name: str | None
    score: int | None
    home: int | str


class MoveRow(NamedTuple):
    round: int
    player: int
    name: str | None
    from_table: int
    to_table: int
    from_rules: str
    to_rules: str
    assumed: bool
    reason: str | None


class DisputeRow(NamedTuple):
    dispute: int
    round: int
    table: int
    cards: str
    played_by: str
    rules: str
    table_rules: bool
    players: str
    winner: int
    winning_card: str
    illegal: str
    unverified: str
    taken: int | None
    prevailed: bool | None


def score_rows(figures: Figures) -> list[ScoreRow]:
    """A row for each known seat, by round, table and player."""
    state, journeys = figures.state, figures.journeys
    seats = {
        (number, table, player): journeys.stop(player, number).score
        for (number, table), company in journeys.companies.items()
        for player in company.known
    }
    # A score file has one row for a player in a round. A second score becomes a comment, which readers skip.
    seconds = {
        (sitting.round, sitting.table, player): score
        for sitting in state.sittings()
        for player, score in (sitting.scores or {}).items()
        if score is not None and (sitting.round, sitting.table, player) not in seats
    }
    return [
        ScoreRow(
            f"# {number}" if (number, table, player) in seconds else number,
            table,
            player,
            state.players[player].name,
            score,
            state.players[player].home or "none",
        )
        for (number, table, player), score in sorted((seats | seconds).items())
    ]


def move_rows(figures: Figures, entries: Sequence[Entry]) -> list[MoveRow]:
    state, journeys = figures.state, figures.journeys
    rotations = (entry.event for entry in standing(entries) if isinstance(entry.event, Rotated))
    reasons = {
        (
            event.opens[state.setup.table(move.source).circuit],
            move.player,
            move.source,
            move.target,
        ): reason_for(move, state)
        for event in rotations
        for move in event.moves
        if not move.assumed
    }
    assumed = set(journeys.assumed_moves)
    return [
        MoveRow(
            step.round,
            step.player,
            state.players[step.player].name,
            step.source,
            step.target,
            state.setup.table(step.source).variant.name,
            state.setup.table(step.target).variant.name,
            step in assumed,
            reasons.get(step),
        )
        for step in sorted((*journeys.moves, *assumed))
    ]


def dispute_rows(figures: Figures) -> list[DisputeRow]:
    """A row for each set of rules in each dispute, the table's own first."""

    def spaced(items: Sequence[object]) -> str:
        return " ".join(map(str, items))

    return [
        DisputeRow(
            number,
            case.dispute.round,
            case.dispute.table,
            spaced(case.dispute.cards),
            spaced([player or "?" for player in _played_by(case)]),
            verdict.rules.variant.name,
            verdict == case.hearing.verdict,
            spaced(players),
            verdict.winner,
            str(verdict.card),
            spaced(verdict.illegal),
            spaced(verdict.unverified),
            case.dispute.taken,
            None if case.dispute.taken is None else case.dispute.taken == verdict.winner,
        )
        for number, case in enumerate(figures.cases, 1)
        for verdict, players in case.views
    ]


def session_data(figures: Figures, entries: Sequence[Entry]) -> dict[str, object]:
    state, plan = figures.state, figures.state.setup.plan
    narrator = Narrator(state, entries)
    undone = taken_back(entries)
    totals = state.totals()
    people = state.setup.people
    return {
        "format": FORMAT,
        "title": plan.title,
        "edition": plan.edition.name,
        "scoring": plan.edition.scoring,
        "movement": plan.movement,
        "phase": state.phase,
        "figures": figures.as_json(),
        "tables": [
            {"number": table.number, "circuit": table.circuit, "rules": table.variant.name}
            for table in state.setup.tables
        ],
        "players": [
            {
                "number": number,
                "name": state.players[number].name,
                "group": people[number].group if number in people else None,
                "language": people[number].language if number in people else None,
                "home": state.players[number].home,
                "total": totals.get(number),
                "rounds": [stop._asdict() for stop in path],
            }
            for number, path in figures.journeys.paths.items()
        ],
        "sittings": [_sitting(sitting) for sitting in sorted(state.sittings(), key=lambda s: s.round)],
        "moves": [row._asdict() for row in move_rows(figures, entries)],
        "disputes": [_dispute(case) for case in figures.cases],
        "notes": [{"round": note.round, "table": note.table, "text": note.text} for note in state.notes],
        "corrections": [
            {
                "round": one.round,
                "table": one.table,
                "before": _scores(one.before),
                "after": _scores(one.after),
            }
            for one in state.corrections
        ],
        "log": [
            {
                "number": entry.number,
                "time": entry.time,
                "text": narrator.describe(entry.event),
                "undone": entry.number in undone,
            }
            for entry in entries
        ],
    }


def _scores(scores: Scores) -> dict[str, int | None]:
    return {str(player): score for player, score in scores.items()}


def _sitting(sitting: Sitting) -> dict[str, object]:
    return {
        "round": sitting.round,
        "table": sitting.table,
        "players": sitting.players,
        "assumed": sorted(sitting.assumed),
        "late": sorted(sitting.late),
        "scores": None if sitting.scores is None else _scores(sitting.scores),
        "tiebreak": sitting.tiebreak,
        "closed": sitting.closed,
    }


def _played_by(case: Case) -> list[int | None]:
    """Nobody, or else someone for each card, with None where that is not known."""
    known = case.dispute.players_by_position
    return [known.get(position) for position in range(1, len(case.dispute.cards) + 1)] if known else []


def _dispute(case: Case) -> dict[str, object]:
    dispute = case.dispute
    return {
        "round": dispute.round,
        "table": dispute.table,
        "cards": [str(card) for card in dispute.cards],
        "by": _played_by(case),
        "holding": {str(at): [str(card) for card in hand] for at, hand in dispute.holding.items()},
        "taken": dispute.taken,
        "prevailed": case.prevailed,
        "views": [verdict.as_json() | {"players": players} for verdict, players in case.views],
    }

"""Working out seats and moves from who scored where.

A player's home is their table in round 1, unless a card says otherwise. A spare ticket's number adds a
latecomer. The seats of a lost card are assumed. Someone is absent from a round when all its cards in their
circuit are in and they are on none, and a no-show when they are on no card at all, though their own table's
is in.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from facilitator.session.actions.rotation import gaps, outlook_of
from facilitator.session.cards.card_checks import oddities
from facilitator.session.cards.score_cards import CardRow, read_news
from facilitator.session.history.events import (
    Decision,
    Imported,
    Place,
    Rotated,
    SeatChange,
    Seating,
    Sitting,
)
from facilitator.session.history.replay import change_seat, next_round
from facilitator.session.history.state import Round, State
from facilitator.session.planning.setup import Setup

Rows = Mapping[int, CardRow]
"""One round's rows, by player."""


def import_cards(state: State, rows: Sequence[CardRow], source: str, *, trust: bool = False) -> Decision:
    news = read_news(state, rows, trust=trust)
    if not news.rows and all(player.home == state.players[n].home for n, player in news.players.items()):
        return Decision(None)
    draft = state.copy()
    draft.players |= news.players
    _put_back(draft)
    by_round: dict[int, dict[int, CardRow]] = {}
    last = {circuit: len(rounds) for circuit, rounds in state.rounds.items()}
    for (number, player), row in news.rows.items():
        by_round.setdefault(number, {})[player] = row
        circuit = state.setup.table(row.table).circuit
        last[circuit] = max(last.get(circuit, 0), number)

    came = {player for _, player in news.rows} | {
        p for sitting in state.sittings() for p in _certain(sitting)
    }
    for number in range(1, max(last.values(), default=0) + 1):
        rounds = [_expected(draft, circuit, number) for circuit in sorted(last) if last[circuit] >= number]
        _lay_cards(draft, rounds, by_round.get(number, {}), trust)
        _place_guesses(draft.setup, rounds, came)
        for round_ in rounds:
            draft.rounds.setdefault(round_.circuit, [])[number - 1 : number] = [round_]
    _follow_homes(state, draft)
    if state.phase != "finished":
        _one_place_each(draft)

    before = {(round_.circuit, round_.number): round_ for round_ in state.all_rounds()}
    changed = [
        round_ for round_ in draft.all_rounds() if round_ != before.get((round_.circuit, round_.number))
    ]
    event = Imported(
        source,
        len(news.rows),
        state.setup if state.phase == "planned" else None,
        tuple(
            Seating(round_.circuit, round_.number, tuple(round_.sittings.values()), round_.observers)
            for round_ in changed
        ),
        tuple(player for number, player in draft.players.items() if player != state.players.get(number)),
    )
    return Decision(event, (*gaps(draft), *oddities(draft, news.rows.values())))


def _put_back(draft: State) -> None:
    """Undo `_one_place_each`, which took those who changed circuit from a seat that their card proves."""
    for round_ in draft.all_rounds():
        seated = round_.seats().keys()
        for sitting in round_.open:
            if gone := {
                p
                for p in sitting.sources.keys() - seated - sitting.former
                if _is_elsewhere_later(draft, p, round_)
            }:
                whole = _seat(sitting, _certain(sitting) | gone, sitting.assumed)
                round_.sittings[sitting.table] = replace(whole, reseated=False)


def _is_elsewhere_later(draft: State, player: int, round_: Round) -> bool:
    return any(
        player in sitting.sources or player in _certain(sitting)
        for later in draft.all_rounds()
        if later.circuit != round_.circuit and later.number > round_.number
        for sitting in later.sittings.values()
    )


def _expected(draft: State, circuit: int, number: int) -> Round:
    """A round as recorded; or, if it was played on paper, what is certain of it and a guess at the rest."""
    rounds = draft.rounds.get(circuit, [])
    known = rounds[number - 1] if number <= len(rounds) else draft.dropped.pop(circuit, None)
    if known and not any(sitting.on_paper for sitting in known.sittings.values()):
        return known
    if number == 1:
        guess = Round.as_printed(draft.setup, circuit, 1)
    else:
        previous = rounds[number - 2]
        guess = next_round(previous, Rotated({}, tuple(outlook_of(draft, [previous]).moves)))
    known = known or Round(circuit, number, {}, guess.observers)
    certain = {p for sitting in known.sittings.values() for p in sitting.players if p not in sitting.assumed}
    for table in sorted(guess.sittings.keys() | known.sittings.keys()):
        sitting = known.sittings.pop(table, None) or Sitting(number, table, (), on_paper=True)
        guessed = set(guess.sittings[table].players if table in guess.sittings else ())
        known.sittings[table] = _seat(sitting, _certain(sitting), guessed - certain - known.observers)
    return known


def _certain(sitting: Sitting) -> set[int]:
    return set(sitting.players) - sitting.assumed


def _seat(sitting: Sitting, certain: Collection[int], guessed: Collection[int]) -> Sitting:
    players = tuple(sorted({*certain, *guessed}))
    return replace(
        sitting, players=players, assumed=frozenset(guessed), late=sitting.late.intersection(certain)
    )


def _lay_cards(draft: State, rounds: Sequence[Round], rows: Rows, trust: bool) -> None:
    """Seat the players on the cards, with their scores."""
    cards: dict[int, dict[int, CardRow]] = {}
    for player, row in rows.items():
        cards.setdefault(row.table, {})[player] = row
    # Those who left a table during the round, or whose table closed, have a score there but no seat.
    for round_ in rounds:
        for table, sitting in round_.sittings.items():
            card = cards.get(table, {})
            gone = {p: card[p] for p in sitting.former.difference(sitting.players) if p in card}
            if gone and (not sitting.closed or len(gone) == len(card)):
                rows = {player: row for player, row in rows.items() if player not in gone}
                cards[table] = {player: row for player, row in card.items() if player not in gone}
                round_.sittings[table] = _scored(sitting, gone)
    for round_ in rounds:
        for table in cards:
            if draft.setup.table(table).circuit == round_.circuit:
                round_.sittings.setdefault(table, Sitting(round_.number, table, ()))
        round_.sittings = {
            table: _with_card(round_.sittings[table], cards.get(table, {}), rows, trust)
            for table in sorted(round_.sittings)
        }


def _place_guesses(setup: Setup, rounds: Sequence[Round], came: Collection[int]) -> None:
    """A guess that a card rules out moves to a table whose card is lost. With none, they were absent."""
    placed = {
        player for round_ in rounds for sitting in round_.sittings.values() for player in _certain(sitting)
    }
    for round_ in rounds:
        lost: dict[int, set[int]] = {s.table: set() for s in round_.open if not _has_card(s)}
        ruled_out: list[int] = []
        for sitting in round_.sittings.values():
            guessed = sitting.assumed - placed
            placed |= guessed
            if sitting.table in lost:
                lost[sitting.table] |= guessed
            else:
                ruled_out += sorted(guessed)
        for player in ruled_out if lost else ():
            table = min(lost, key=lambda table: len(lost[table]))
            # Someone who is on no card at all, not even their own table's first, is a no-show,
            # unless they could have filled an empty seat at the door.
            vacancy = len(lost[table] | _certain(round_.sittings[table])) < len(setup.table(table).players)
            if player in came or vacancy or round_.number > 1:
                lost[table].add(player)
        for table, sitting in round_.sittings.items():
            round_.sittings[table] = _seat(sitting, _certain(sitting), lost.get(table, ()))
        round_.observers -= placed


def _has_card(sitting: Sitting) -> bool:
    return len(sitting.sources.keys() | (sitting.scores or {}).keys()) > 1


def _with_card(sitting: Sitting, card: Rows, rows: Rows, trust: bool) -> Sitting:
    certain = (_certain(sitting) - rows.keys()) | card.keys()
    guessed = sitting.assumed - rows.keys()
    scores = {p: points for p, points in (sitting.scores or {}).items() if p in card or p not in rows}
    if not card:
        return replace(_seat(sitting, certain, guessed), scores=scores or None)
    if trust:
        doubted = certain - card.keys() - scores.keys() - sitting.sources.keys()
        certain, guessed = certain - doubted, guessed | doubted
    scores = dict.fromkeys(certain - sitting.late - sitting.stand_ins.keys()) | scores
    return _scored(replace(_seat(sitting, certain, guessed), scores=scores, closed=False), card)


def _scored(sitting: Sitting, card: Rows) -> Sitting:
    scores = (sitting.scores or {}) | {player: row.score for player, row in card.items()}
    known = any(points is not None for points in scores.values())
    sources = sitting.sources | {player: row.place for player, row in card.items()}
    return replace(sitting, scores=dict(sorted(scores.items())) if known else None, sources=sources)


def _one_place_each(draft: State) -> None:
    """Circuits can be in different rounds. Someone who changed circuit is now where they were last known."""
    places = [
        (
            player not in sitting.assumed,
            round_.number,
            player,
            Place(round_.circuit, round_.number, sitting.table),
        )
        for round_ in draft.current()
        for sitting in round_.open
        for player in sitting.players
    ]
    places += [(False, 0, p, Place(o.circuit, o.number, None)) for o in draft.current() for p in o.observers]
    seen = set()
    for *_, player, place in sorted(places, key=lambda place: place[:2], reverse=True):
        if player in seen:
            change_seat(draft, SeatChange(player, place, None))
        seen.add(player)


def _follow_homes(before: State, draft: State) -> None:
    """A player's home is their table in round 1, unless someone has said otherwise."""

    def first_seats(state: State) -> dict[int, int | None]:
        """A guessed seat, or one in a circuit that has not started, counts as the printed one."""
        printed = state.setup.seats()
        seats: dict[int, int | None] = {
            player: table
            for player, table in printed.items()
            if not state.rounds.get(state.setup.table(table).circuit)
        }
        for sitting in (sitting for sitting in state.sittings() if sitting.round == 1):
            seats |= {p: printed.get(p) if p in sitting.assumed else sitting.table for p in sitting.players}
        return seats

    old, new = first_seats(before), first_seats(draft)
    for number, player in draft.players.items():
        if old.get(number) != new.get(number) and not player.home_source:
            draft.players[number] = replace(player, home=new.get(number))

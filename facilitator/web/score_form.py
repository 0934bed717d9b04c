"""The form for one sitting's scores, as the console and a table's phone both show and read it."""

import json
from dataclasses import dataclass
from typing import NamedTuple

from flask import abort, request

from facilitator.errors import InputError
from facilitator.messages.live import FormEmpty
from facilitator.messages.scoring import GivenTwice, SeatNotChosen
from facilitator.session.actions.result_seats import candidates
from facilitator.session.actions.scoring import parse_score
from facilitator.session.history.events import Scores, Sitting
from facilitator.session.history.state import State
from facilitator.session.names import as_number
from facilitator.web import forms
from facilitator.web.tickets import Ticket, tickets
from facilitator.wording.catalogue import Translator


class Row(NamedTuple):
    player: Ticket
    points: str
    needed: bool
    guessed: bool
    """The form asks who sits here, and does not show the guess."""


@dataclass(frozen=True)
class ScoreForm:
    table: int
    round: int
    counts: str
    rows: list[Row]
    candidates: list[Ticket]
    recorded: str
    """The result as JSON, by which a page knows that a draft has nothing new."""

    @property
    def name(self) -> str:
        return f"scores-{self.table}-{self.round}"


def score_form(state: State, sitting: Sitting, t: Translator) -> ScoreForm:
    shown = {p: "?" if points is None else str(points) for p, points in (sitting.scores or {}).items()}
    rows = [
        Row(ticket, shown.get(number, ""), sitting.needs_score(number), number in sitting.unsure)
        for number, ticket in zip(sitting.entrants, tickets(state, sitting.entrants), strict=True)
    ]
    in_tricks = state.setup.plan.edition.scoring == "tricks"
    return ScoreForm(
        sitting.table,
        sitting.round,
        t.gettext("Tricks won") if in_tricks else t.gettext("Hands won"),
        rows,
        tickets(state, candidates(state, sitting)) if sitting.unsure else [],
        json.dumps(shown or None),
    )


class Typed(NamedTuple):
    scores: Scores
    cleared: list[int]
    """The players whose fields were sent empty."""


def typed_scores() -> Typed:
    """From the fields `score-PLAYER`. Where that seat is a guess, `who-PLAYER` says whose score it is."""
    typed = Typed({}, [])
    for name, text in request.form.items():
        if not name.startswith("score-"):
            continue
        seat = as_number(name.removeprefix("score-")) or abort(400)
        player = forms.optional_number(f"who-{seat}") if f"who-{seat}" in request.form else seat
        if not text.strip():
            typed.cleared.append(seat)
        elif player is None:
            raise InputError(SeatNotChosen())
        elif player in typed.scores:
            raise InputError(GivenTwice(Ticket(player, None)))
        else:
            typed.scores[player] = parse_score(text)
    if not typed.scores:
        raise InputError(FormEmpty())
    return typed

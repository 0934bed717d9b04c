"""Judging a trick from tapped cards. Looking records nothing."""

from dataclasses import replace
from functools import partial

from flask import Response, request

from facilitator.engine.cards import Card, parse_card
from facilitator.errors import FacilitatorError, SessionError
from facilitator.messages.disputes import AlreadyKept
from facilitator.printing.drawing.pictures import suit
from facilitator.session.actions import disputes
from facilitator.session.history.events import Decision
from facilitator.session.history.state import State
from facilitator.web import forms
from facilitator.web.console.addresses import address
from facilitator.web.console.gate import blueprint, change, console_page
from facilitator.web.console.ways import told, told_refusal
from facilitator.web.snapshot import Snapshot
from facilitator.workshop.judge import Trick


def _tapped() -> list[Card]:
    return [parse_card(text) for text in request.values.getlist("card")]


def _trick(table: int) -> Trick:
    """The details are named after their card, so that they still fit when another card is taken back."""
    cards, asked = _tapped(), request.values
    names = [str(card) for card in cards]
    by = [asked.get(f"by-{name}") or disputes.UNKNOWN for name in names]
    holding = {
        at: [] if held == "none" else [parse_card(held)]
        for at, name in enumerate(names, 1)
        if (held := asked.get(f"held-{name}"))
    }
    taken = names.index(asked["taken"]) + 1 if asked.get("taken") in names else None
    return Trick(table, cards, forms.optional_number("round"), by, holding, taken)


def _latest(state: State, table: int, rounds: list[int]) -> int | None:
    """The round in play, or the last in which a table that has closed was there."""
    return min(rounds[-1], state.round_at(table).number) if rounds else None


@blueprint.get("/judge")
def judge() -> Response:
    def model(now: Snapshot) -> dict[str, object]:
        state, table = now.state, forms.optional_number("table")
        if table is None:
            stages = now.stages(forms.optional_number("circuit"))
            circuits = {circuit for stage in stages for circuit in stage.circuits}
            used = {s.table for s in state.sittings() if state.setup.table(s.table).circuit in circuits}
            return {"tables": sorted(used.union(s.table for stage in stages for s in stage.sittings(state)))}
        printed, cards = state.setup.table(table), _tapped()
        rounds = state.rounds_to_score_at(table)
        number = forms.optional_number("round") or _latest(state, table, rounds)
        sitting = state.sitting(table, number) if rounds else None
        shown: dict[str, object] = {
            "table": table,
            "cards": cards,
            "suit": partial(suit, shapes=state.setup.plan.shapes, t=now.voice),
            "asked": request.args,
            "seated": sitting.entrants if sitting else printed.players,
            "rounds": rounds,
            "round_number": sitting and sitting.round,
        }
        try:
            if cards[1:]:
                dispute = replace(_trick(table), round=number, by=()).disputed(state)
                shown["hearing"] = disputes.hear(state, dispute)
                shown["kept"] = disputes.is_kept(state, dispute) and told([AlreadyKept()], state, now.voice)
        except FacilitatorError as error:
            shown["problem"] = told_refusal(error, state, now.voice)
        return shown

    return console_page("judge", model)


@blueprint.post("/judge")
def record_dispute() -> Response:
    trick = _trick(forms.number("table"))

    def decide(state: State) -> Decision:
        dispute = trick.disputed(state)
        if disputes.is_kept(state, dispute):
            raise SessionError(AlreadyKept())
        return disputes.record_dispute(dispute)

    return change(decide, address("judge"))

"""Judging a trick from tapped cards. Looking records nothing."""

from flask import Response, request

from facilitator.engine.cards import Card, parse_card
from facilitator.errors import FacilitatorError
from facilitator.session.actions import disputes
from facilitator.web import forms
from facilitator.web.console.addresses import address
from facilitator.web.console.gate import blueprint, change, console_page
from facilitator.web.console.ways import told_refusal
from facilitator.web.pictures import suit
from facilitator.web.snapshot import Snapshot
from facilitator.workshop.judge import Trick


def _tapped() -> list[Card]:
    return [parse_card(text) for text in request.values.getlist("card")]


def _trick(table: int, *, with_players: bool) -> Trick:
    """The details are named after their card, so that they still fit when another card is taken back."""
    cards, asked = _tapped(), request.values
    names = [str(card) for card in cards]
    by = [who for name in names if with_players and (who := asked.get(f"by-{name}"))]
    holding = {
        at: [] if held == "none" else [parse_card(held)]
        for at, name in enumerate(names, 1)
        if (held := asked.get(f"held-{name}"))
    }
    taken = names.index(asked["taken"]) + 1 if asked.get("taken") in names else None
    return Trick(table, cards, forms.optional_number("round"), by, holding, taken)


@blueprint.get("/judge")
def judge() -> Response:
    def model(now: Snapshot) -> dict[str, object]:
        state, table = now.state, forms.optional_number("table")
        if table is None:
            stages = now.stages(forms.optional_number("circuit"))
            return {"tables": [sitting.table for stage in stages for sitting in stage.sittings(state)]}
        printed, cards = state.setup.table(table), _tapped()
        sitting = state.sitting(table) if printed.circuit in state.rounds else None
        shown: dict[str, object] = {
            "table": table,
            "cards": cards,
            "suit": suit,
            "asked": request.args,
            "seated": (sitting or printed).players,
            "round_number": sitting and sitting.round,
        }
        try:
            if cards[1:]:
                shown["hearing"] = disputes.hear(state, _trick(table, with_players=False).disputed(state))
        except FacilitatorError as error:
            shown["problem"] = told_refusal(error, state)
        return shown

    return console_page("judge", model)


@blueprint.post("/judge")
def record_dispute() -> Response:
    trick = _trick(forms.number("table"), with_players=True)
    return change(lambda state: disputes.record_dispute(trick.disputed(state)), address("judge"))

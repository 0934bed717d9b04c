"""What each page of the console shows."""

from functools import partial

from flask import Response

from facilitator.session.actions import rotation
from facilitator.session.history.events import Player, Printed
from facilitator.session.history.replay import standing, taken_back
from facilitator.session.history.state import State
from facilitator.session.limits import MAX_NOTE
from facilitator.session.names import find
from facilitator.session.planning.agenda import agenda
from facilitator.web import forms
from facilitator.web.console import results
from facilitator.web.console.fingerprints import moves_mark, result_mark
from facilitator.web.console.gate import blueprint, console_page
from facilitator.web.console.screens import screens_model
from facilitator.web.console.slides import slides_model
from facilitator.web.pages import snapshot
from facilitator.web.pictures import qr_code
from facilitator.web.projector.boards import moved
from facilitator.web.site import site
from facilitator.web.snapshot import Snapshot
from facilitator.web.stages import Stage
from facilitator.wording.changes import Narrator
from facilitator.wording.messages.reasons import reason_for

Model = dict[str, object]

_LOG_PAGE = 40


@blueprint.get("/")
def this_round() -> Response:
    def model(now: Snapshot) -> Model:
        state, setup = now.state, now.state.setup

        def expected(stage: Stage) -> list[tuple[int | None, list[int]]]:
            """By table, and then the observers; without those who have meanwhile joined another circuit."""
            elsewhere = state.seats().keys() | state.observers().keys()
            watching = [player for player, circuit in setup.observers.items() if circuit in stage.circuits]
            groups = [*((s.table, s.players) for s in stage.sittings(state)), (None, watching)]
            return [(table, [p for p in group if p not in elsewhere]) for table, group in groups if group]

        def reseated(stage: Stage) -> list[tuple[Player, int]]:
            return [
                (state.players[player], sitting.table)
                for sitting in stage.sittings(state)
                for player in sitting.players
                if player not in setup.table(sitting.table).players
            ]

        return (screens_model(now) if setup.plan.on_screens else {}) | {
            "unlike_paper": now.unlike_paper,
            "planned_rounds": agenda(setup).rounds,
            "expected": expected,
            "reseated": reseated,
            "moved": moved,
            "outlook_for": lambda stage: rotation.outlook_of(state, rotation.due(state, stage.circuit)),
            "result_mark": result_mark,
            "tiles": partial(results.tiles, state),
            "to_check": partial(results.to_check, state),
            "loose_ends": results.loose_ends(state) if state.phase == "finished" else [],
        }

    return console_page("round", model, keep=not snapshot().state.setup.plan.on_screens)


@blueprint.get("/rotate/<int:closes>")
def preview(closes: int) -> Response:
    def model(now: Snapshot) -> Model:
        state, only = now.state, forms.optional_number("only")
        state.require_playing()
        closing = rotation.due(state, only)
        outlook = rotation.outlook_of(state, closing)
        return {
            "only": only,
            "closes": closes,
            "stale": closing[0].number != closes,
            "outlook": outlook,
            "reason_for": reason_for,
            "shown": moves_mark(outlook),
            "result_mark": result_mark,
        }

    return console_page("rotate", model)


def _choices(state: State) -> Model:
    playing = state.current() if state.phase == "playing" else []
    return {
        "all_tables": [table.number for table in state.setup.tables],
        "open_tables": [sitting.table for round_ in playing for sitting in round_.open],
    }


@blueprint.get("/people")
def people() -> Response:
    def model(now: Snapshot) -> Model:
        state, stages = now.state, now.stages(forms.optional_number("circuit"))
        seats, observers = state.seats(), state.observers()
        awaited = {
            p
            for stage in now.stages()
            if stage.step == "door"
            for s in stage.sittings(state)
            for p in s.players
        }
        placed = seats.keys() | observers.keys() | awaited
        return _choices(state) | {
            "sittings": [sitting for stage in stages for sitting in stage.sittings(state)],
            "seats": seats,
            "totals": state.totals(),
            "observers": sorted(observers),
            "away": sorted(state.players.keys() - placed),
            "fewest": state.setup.plan.fewest_seats,
        }

    return console_page("people", model)


@blueprint.get("/people/<int:player>")
def person(player: int) -> Response:
    def model(now: Snapshot) -> Model:
        state, mended = now.state, forms.optional_number("round")
        rounds = [round_ for round_ in state.all_rounds() if round_.number == mended]
        return _choices(state) | {
            "mended": rounds and mended,
            "tables_then": [sitting.table for round_ in rounds for sitting in round_.open],
            "seat_then": next(filter(None, (round_.seats().get(player) for round_ in rounds)), None),
            "player": state.players[find(str(player), state.players)],
            "seat": state.seats().get(player),
            "observes": player in state.observers(),
        }

    return console_page("person", model)


@blueprint.get("/log")
def log() -> Response:
    def model(now: Snapshot) -> Model:
        last = forms.optional_number("last") or _LOG_PAGE
        return _choices(now.state) | {
            "entries": now.entries[-last:][::-1],
            "more": last < len(now.entries) and last * 4,
            "undone": taken_back(now.entries),
            "undoable": {e.number for e in standing(now.entries) if not isinstance(e.event, Printed)},
            "narrator": Narrator(now.state, now.entries, now.voice),
            "longest_note": MAX_NOTE,
        }

    return console_page("log", model)


@blueprint.get("/more")
def more() -> Response:
    def model(now: Snapshot) -> Model:
        where = site()
        return {
            "unplayed": rotation.finish(now.state).warnings if now.state.phase == "playing" else (),
            "loose_ends": [*results.still_playing(now, where.room.clock()), *results.loose_ends(now.state)],
            "status_of": partial(results.status_of, now.state),
            "links": where.links,
            "lan": where.lan,
            "phones": now.controls.invites_phones(lan=where.lan),
            "qr": qr_code(where.links["console"]),
        }

    return console_page("more", model, keep=False)


@blueprint.get("/reveal")
def slides() -> Response:
    return console_page("reveal", slides_model)

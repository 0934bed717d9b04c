"""The console's hold on play on screens: phones, stand-ins and the pace."""

from collections.abc import Callable
from dataclasses import replace

from flask import Response, abort, request

from facilitator.session.screens.lineup import Lineup, with_stand_ins
from facilitator.web import forms
from facilitator.web.console.gate import blueprint, console_page
from facilitator.web.console.ways import told_refusal
from facilitator.web.hall import hall
from facilitator.web.pictures import qr_code
from facilitator.web.player.drawings import drawings
from facilitator.web.site import site
from facilitator.web.snapshot import Snapshot
from facilitator.workshop.screens.overview import overview_of, presence


def screens_model(now: Snapshot) -> dict[str, object]:
    state, dealer, where = now.state, hall().dealer, site()
    lineup, plan = hall().tables(now).lineup, state.setup.plan
    stages = now.stages(forms.optional_number("circuit"))
    tables = [overview_of(state, dealer, sitting) for stage in stages for sitting in stage.sittings(state)]
    placed = now.seats.keys() | {player for table in tables for player in table.players}
    joined = [player for player in state.players if lineup.phone_of(player, state)]
    return {
        "overviews": tables,
        "unseated": {player: presence(state, dealer, player) for player in joined if player not in placed},
        "joined": joined,
        "expected_count": sum(len(table.players) for table in tables),
        "joined_count": sum(player in joined for table in tables for player in table.players),
        "slow": lineup.slow,
        "stuck": dealer.trouble and told_refusal(dealer.trouble, state, now.voice),
        "join_link": where.links["join"],
        "join_qr": qr_code(where.links["join"]),
        "join_by_code": where.join_by_code,
        "reachable": where.lan,
        "draw": drawings(now.voice, plan.shapes, plan.tiles),
    }


def _on_screens() -> Snapshot:
    now = site().room.latest()
    return now if now.state.setup.plan.on_screens else abort(404)


def _arrange(adjust: Callable[[Lineup], Lineup]) -> Response:
    _on_screens()
    hall().dealer.arrange(adjust)
    return forms.done()


@blueprint.get("/screens")
def screens() -> Response:
    _on_screens()
    return console_page("screens", screens_model, keep=False)


@blueprint.post("/screens/<int:player>/free")
def free_seat(player: int) -> Response:
    return _arrange(lambda lineup: lineup.without_phone(player))


@blueprint.post("/screens/<int:player>/stand-in")
def replace_player(player: int) -> Response:
    wanted = "wanted" in request.form
    if player not in _on_screens().state.players:
        abort(404)
    return _arrange(
        lambda lineup: replace(
            lineup, replaced=lineup.replaced | {player} if wanted else lineup.replaced - {player}
        )
    )


@blueprint.post("/screens/tables/<int:table>")
def set_stand_ins(table: int) -> Response:
    """It takes the number, not a step, so that a second tap adds no second stand-in."""
    state, count = _on_screens().state, forms.number("count")
    return _arrange(lambda lineup: with_stand_ins(state, state.sitting(table), lineup, count))


@blueprint.post("/screens/pace")
def set_pace() -> Response:
    slow = "slow" in request.form
    return _arrange(lambda lineup: replace(lineup, slow=slow))

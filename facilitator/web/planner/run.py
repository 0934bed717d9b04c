"""The way to the console and the projector."""

from contextlib import suppress

from flask import Response, abort, request

from facilitator.errors import FacilitatorError
from facilitator.messages.start import TablesLeftEmpty
from facilitator.session.actions.start import start
from facilitator.web.pictures import qr_code
from facilitator.web.planner import pages
from facilitator.web.planner.host import Running
from facilitator.web.planner.notes import Note, Notes, Way
from facilitator.web.planner.pages import blueprint, desk, place, voice, workshop
from facilitator.workshop import Workshop


def _running(shop: Workshop) -> Running | None:
    live = desk().host.live
    return live.running if live and live.running and live.running.plan == shop.plan_path else None


def _before_play(shop: Workshop, notes: Notes) -> None:
    """What stands between her and a new group's first round."""
    state, t = shop.state(), voice()
    if state.phase != "playing" and shop.has_group():
        way = Way(t.gettext("Start the next group"), "page", place("afterwards", next="yes"))
        notes["top"] = [Note("warn", t.gettext("A group has played."), [way])]
    elif state.phase == "planned":
        with suppress(FacilitatorError):
            if (outline := shop.outline()).contradictions:
                notes.tell("top", outline.warnings)
                notes.tell("top", [m for m in start(state).warnings if isinstance(m, TablesLeftEmpty)])


def _run_page(shop: Workshop, notes: Notes, **then: object) -> Response:
    _before_play(shop, notes)
    on_screens = shop.presented().setup.plan.on_screens
    model = {"on_screens": on_screens, "live": _running(shop), "qr_code": qr_code, "notes": notes}
    return pages.page("run", voice().gettext("Run it"), model, **then)


@blueprint.get("/run")
def run() -> Response:
    return _run_page(workshop(), Notes("run"))


@blueprint.post("/live")
def start_live_pages() -> Response:
    shop, notes, live = workshop(), Notes("run"), desk().host.live or abort(400)
    running, asked = _running(shop), request.args
    if live.running and not running:
        other = live.running.plan.stem
        notes.say(
            "live", voice().gettext("The pages of “%(plan)s” were stopped to make way for these.", plan=other)
        )
    try:
        if not running or "phones" in asked:
            running = live.start(
                shop.plan_path, phones=asked.get("phones") == "yes", address=asked.get("address", "")
            )
        if asked.get("open") == "projector":
            live.conceal()  # Whoever is in the room now may not have played yet.
    except FacilitatorError as error:
        notes.refuse("live", error)
        return _run_page(shop, notes, focus=notes.focus)
    return _run_page(shop, notes, open=running.on_this_computer.get(asked.get("open", "")))


@blueprint.post("/live/stop")
def stop_live_pages() -> Response:
    shop = workshop()
    if (live := desk().host.live) and _running(shop):
        live.stop()
    say = voice().gettext("The pages are stopped. Everything is saved.")
    return _run_page(shop, Notes("run"), say=say, focus="#open-console")

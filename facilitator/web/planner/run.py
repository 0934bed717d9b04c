"""The way to the console and the projector."""

from flask import Response, abort, request

from facilitator.errors import FacilitatorError
from facilitator.web.pictures import qr_code
from facilitator.web.planner import pages
from facilitator.web.planner.host import Running
from facilitator.web.planner.notes import Notes
from facilitator.web.planner.pages import blueprint, desk, voice, workshop
from facilitator.workshop import Workshop


def _running(shop: Workshop) -> Running | None:
    live = desk().host.live
    return live.running if live and live.running and live.running.plan == shop.plan_path else None


def _run_page(shop: Workshop, notes: Notes, **then: object) -> Response:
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

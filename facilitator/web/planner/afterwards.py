"""After the session: what has been typed in, the documents that come of it, and the next group."""

from flask import Response, request

from facilitator.errors import FacilitatorError
from facilitator.session.history.events import Printed
from facilitator.session.history.replay import standing
from facilitator.session.planning.agenda import agenda
from facilitator.web.planner import pages
from facilitator.web.planner.documents import Made, listed
from facilitator.web.planner.notes import Notes
from facilitator.web.planner.pages import blueprint, voice, workshop
from facilitator.workshop import Workshop
from facilitator.workshop.answers import comments, tallies
from facilitator.workshop.groups import name_group, name_of, put_away, put_away_groups
from facilitator.workshop.log import line_for, log_of
from facilitator.workshop.rounds import finish
from facilitator.workshop.time_left import time_left
from facilitator.workshop.write import DEBRIEF

_LOG_SHOWN = 50


def afterwards_page(
    shop: Workshop, notes: Notes, made: Made | None = None, *, anew: bool = False, **then: object
) -> Response:
    """With `anew`, the form that was sent is done with."""
    state, t = shop.presented(), voice()
    changes = {entry.number for entry in standing(shop.entries()) if not isinstance(entry.event, Printed)}
    groups = [
        name_of(group) or t.gettext("Group %(number)s", number=number)
        for number, group in enumerate(put_away_groups(shop), 1)
    ]
    typed = {} if anew else request.form.to_dict()
    if request.method == "GET" and "log" in request.args:
        notes.say("log", t.gettext("The latest comes first."))
        then["focus"] = "#told-log"
    if request.method == "GET" and "next" in request.args:
        then["focus"] = "#again"
    model = {
        "plan": state.setup.plan,
        "results": sum(sitting.scores is not None for sitting in state.sittings()),
        "slips": sum(tallies(shop).slips.values()),
        "comments": bool(comments(shop)),
        "documents": listed("report", "summary", *(["compare"] if groups else [])),
        "debrief": listed(*DEBRIEF),
        "planned_minutes": agenda(state.setup).debrief_minutes,
        "typed": {"minutes": time_left(shop) or "", "group": name_of(shop), **typed},
        "group": name_of(shop),
        "of_earlier": listed("report", "summary"),
        "groups": groups,
        "log": [entry for entry in reversed(log_of(shop, t)) if entry.number in changes][:_LOG_SHOWN],
        "notes": notes,
        "made": made,
    }
    return pages.page("afterwards", t.gettext("Afterwards"), model, **then)


@blueprint.route("/afterwards", methods=["GET", "POST"])
def afterwards() -> Response:
    shop, notes, (action, number, _) = workshop(), Notes("afterwards"), pages.action()
    try:
        if action == "again":
            notes.tell("again", put_away(shop, request.form.get("group", "")).warnings)
            notes.say("again", voice().gettext("The group is put away. All is ready for the next."))
            return afterwards_page(shop, notes, anew=True, focus="#told-again", previewAgain=True)
        if "group" in request.form:
            name_group(shop, request.form["group"])
        if action == "undo" and number.isdecimal():
            notes.say("top", line_for(shop, shop.undo(int(number)), voice()))
            return afterwards_page(shop, notes, focus="#told-top", previewAgain=True)
    except FacilitatorError as error:
        notes.refuse("log" if action == "undo" else "again", error)
    return afterwards_page(shop, notes, focus=notes.focus)


@blueprint.post("/finish")
def finish_play() -> Response:
    shop, notes = workshop(), Notes("afterwards")
    try:
        outcome = finish(shop)
        notes.say("cards", line_for(shop, outcome, voice()))
        notes.tell("cards", outcome.warnings)
    except FacilitatorError as error:
        notes.refuse("cards", error)
    return afterwards_page(shop, notes, focus="#told-cards", previewAgain=True)

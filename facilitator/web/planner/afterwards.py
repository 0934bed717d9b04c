"""After the session: what has been typed in, the documents that come of it, and the next group."""

from collections.abc import Sequence

from flask import Response, request

from facilitator.errors import FacilitatorError
from facilitator.messages import Message
from facilitator.session.history.events import Printed
from facilitator.session.history.replay import standing
from facilitator.session.planning.agenda import agenda
from facilitator.web.planner import pages
from facilitator.web.planner.documents import Made, listed
from facilitator.web.planner.groups import Group, numbered_groups
from facilitator.web.planner.notes import Notes
from facilitator.web.planner.pages import blueprint, voice, workshop
from facilitator.workshop import Workshop
from facilitator.workshop.answers import comments, tallies
from facilitator.workshop.groups import name_group, name_of, put_away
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
    *groups, present = numbered_groups(shop)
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
        "present": present,
        "log": [entry for entry in reversed(log_of(shop, t)) if entry.number in changes][:_LOG_SHOWN],
        "notes": notes,
        "made": made,
    }
    return pages.page("afterwards", t.gettext("Afterwards"), model, **then)


def after_typing(
    group: Group, anchor: str, accounts: Sequence[Message], warnings: Sequence[Message]
) -> Response:
    """Back here, with what became of a group's cards or slips."""
    notes, anchor = Notes("afterwards"), "earlier" if group.earlier else anchor
    notes.tell(anchor, accounts, "good", group.name if group.earlier else "")
    notes.tell(anchor, warnings)
    if group.earlier:
        for note in notes.get(anchor, ()):
            note.ways.clear()  # They would act on the present group.
    return afterwards_page(workshop(), notes, anew=True, focus=f"#told-{anchor}", previewAgain=True)


@blueprint.before_request
def _refuse_an_earlier_groups_page() -> Response | None:
    """Its buttons would name, undo or put away the group that has begun since."""
    drawn_for = request.form.get("drawn-for")
    if not drawn_for or request.endpoint == "planner.preview":
        return None
    shop, notes = workshop(), Notes("afterwards")
    if drawn_for == str(numbered_groups(shop)[-1].number):
        return None
    news = voice().gettext("The next group was started while this page was open. Nothing has been changed.")
    notes.say("top", news, "warn")
    return afterwards_page(shop, notes, anew=True, focus="#told-top", previewAgain=True)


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

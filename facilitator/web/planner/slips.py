"""Typing the answer slips into a grid, or reading them from a file."""

import re
import secrets
from dataclasses import dataclass
from functools import partial

from flask import Response, request
from msgspec.structs import replace

from facilitator.errors import FacilitatorError
from facilitator.files.exports import csv_file
from facilitator.messages import Message
from facilitator.messages.answers import NotOnTheSlip
from facilitator.printing.slip_forms import SlipForm, slip_form
from facilitator.session.answers.items import COMMENT, ITEMS, SLIPS
from facilitator.session.answers.tallies import FEWEST_SHOWN
from facilitator.web.planner import pages
from facilitator.web.planner.afterwards import after_typing, afterwards_page
from facilitator.web.planner.groups import group_asked_for
from facilitator.web.planner.notes import Notes
from facilitator.web.planner.pages import blueprint, voice, workshop
from facilitator.workshop import Workshop
from facilitator.workshop import answers as use
from facilitator.workshop.typed_slips import add_slips, slips_in

_SPARE_ROWS = 3
_CELL = re.compile(rf"((?:{'|'.join(SLIPS)})-\d{{1,4}})\.(\w+)")
_Rows = dict[str, dict[str, str]]


@dataclass(frozen=True)
class _Column:
    item: str
    label: str
    hint: str


@dataclass(frozen=True)
class _Sheet:
    form: SlipForm
    columns: list[_Column]
    rows: list[tuple[str, dict[str, str]]]
    counted: int


def _typed() -> _Rows:
    rows: _Rows = {}
    for name, text in request.form.items():
        if text.strip() and (cell := _CELL.fullmatch(name)):
            rows.setdefault(cell[1], {})[cell[2]] = text
    return rows


def _columns(form: SlipForm) -> list[_Column]:
    columns = [
        _Column(
            field.item,
            " · ".join(filter(None, (asked.text, field.label))),
            f"{field.label} 1–{len(field.choices)}".strip(),
        )
        for asked in form.questions
        for field in asked.fields
    ]
    if form.comment:
        columns.append(_Column(COMMENT, form.comment, voice().gettext("Only if they agree to be quoted")))
    return columns


def _by_its_question(forms: list[SlipForm], message: Message) -> Message:
    """The grid has questions where a file has English headings."""
    labels = {column.item: column.label for form in forms for column in _columns(form)}
    return (
        replace(message, column=labels.get(message.column, message.column))
        if isinstance(message, NotOnTheSlip)
        else message
    )


def _sheet(form: SlipForm, rows: _Rows, counted: int) -> _Sheet:
    """There are always blank rows below the last."""
    last = max((int(key.partition("-")[2]) for key in rows if key.startswith(form.name)), default=0)
    keys = [f"{form.name}-{number}" for number in range(1, last + _SPARE_ROWS + 1)]
    return _Sheet(form, _columns(form), [(key, rows.get(key, {})) for key in keys], counted)


def _save_ticks(shop: Workshop) -> bool:
    """Only those changed since the page was drawn, so that an old draft undoes no choice made elsewhere."""
    now, before = set(request.form.getlist("quote")), set(request.form.getlist("quoted"))
    if changed := (now ^ before) & use.comments(shop).keys():
        use.carry_out(shop, use.Request(quote=changed & now, unquote=changed - now))
    return bool(changed)


@blueprint.route("/slips", methods=["GET", "POST"])
def slips() -> Response:
    group = group_asked_for(workshop())
    shop, notes, action, t = group.shop, Notes("slips"), pages.action()[0], voice()
    rows, batch = _typed(), request.form.get("batch") or secrets.token_hex(8)
    children = shop.presented().setup.plan.audience == "children"
    forms = [slip_form(name, t, children=children) for name in SLIPS]
    try:
        if _save_ticks(shop):
            notes.say("quotes", t.gettext("Your choice is saved."))
        if action == "save":
            account, warnings = add_slips(shop, rows, batch)
            return after_typing(group, "slips", [account], warnings)
        if action == "erase" or (action == "read" and "file" in request.files):
            file = pages.upload()
            done = use.carry_out(
                shop, use.Request(files=[file]) if file and action == "read" else use.Request(erase=True)
            )
            if not rows:
                return after_typing(group, "slips", done.accounts, done.warnings)
            notes.tell("slips", [*done.accounts, *done.warnings], "good")
        slips_in(rows)
    except FacilitatorError as error:
        notes.refuse(
            "slips",
            error,
            lambda problem: problem.place if problem.place in rows else None,
            partial(_by_its_question, forms),
        )
    counted, comments = use.tallies(shop).slips, use.comments(shop)
    model = {
        "slips": [_sheet(form, rows, counted[form.name]) for form in forms],
        "count": len(rows),
        "batch": batch,
        "comments": comments,
        "group": group,
        "fewest": FEWEST_SHOWN,
        "notes": notes,
    }
    focus = "#quotes" if "quotes" in request.args else notes.focus
    return pages.page("slips", t.gettext("Type in the answer slips"), model, group.page("slips"), focus=focus)


@blueprint.get("/slips/sheet")
def blank_sheet() -> Response:
    return Response(csv_file([*ITEMS, COMMENT], []), mimetype="text/csv")


@blueprint.post("/slips/close")
def close_slips() -> Response:
    shop = workshop()
    use.close_slips(shop)
    say = voice().gettext("The slips are closed, and their answers can be shown.")
    return afterwards_page(shop, Notes("afterwards"), say=say, previewAgain=True)

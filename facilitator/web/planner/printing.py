"""The page from which the kit, and all else for the day, is printed."""

from flask import Response, request

from facilitator.errors import FacilitatorError
from facilitator.printing.registry import DEFAULTS, PRINTABLE, chosen
from facilitator.web.planner import pages
from facilitator.web.planner.documents import Made, listed
from facilitator.web.planner.notes import Notes
from facilitator.web.planner.outlook import summary_of
from facilitator.web.planner.pages import blueprint, voice, workshop
from facilitator.wording.planner.keys import value_label
from facilitator.workshop import Workshop
from facilitator.workshop.outlook import kit_pages
from facilitator.workshop.plan_edit import edit_plan


def print_page(shop: Workshop, notes: Notes, made: Made | None = None, **then: object) -> Response:
    outline, t = shop.outline(), voice()
    setup, plan = outline.setup, outline.setup.plan
    notes.tell("kit", outline.warnings)
    needed = [
        name for name in chosen((), with_deck=plan.shapes, with_slips=plan.answers) if name not in DEFAULTS
    ]
    other_paper = "a4" if plan.paper == "letter" else "letter"
    model = {
        "plan": plan,
        "summary": summary_of(setup),
        "pages": kit_pages(setup, shop.folder),
        "tables": len(setup.table_sizes()),
        "paper": value_label("paper", plan.paper, t),
        "other_paper": other_paper,
        "other_paper_name": value_label("paper", other_paper, t),
        "needed": listed(*needed),
        "others": listed(*(name for name in PRINTABLE if name not in ("kit", *needed))),
        "notes": notes,
        "made": made,
    }
    return pages.page("print", t.gettext("Print it"), model, **then)


@blueprint.get("/print")
def printing() -> Response:
    return print_page(workshop(), Notes("print"))


@blueprint.post("/paper")
def change_paper() -> Response:
    shop, notes = workshop(), Notes("print")
    try:
        edit_plan(shop.plan_path, {"paper": request.args.get("size")})
    except FacilitatorError as error:
        notes.refuse("kit", error)
    return print_page(shop, notes, previewAgain=True)

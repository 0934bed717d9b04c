"""What a plan comes to, as the figures and pictures beside its form."""

from collections import Counter

from facilitator.printing.drawing.room_map import room_maps
from facilitator.session.planning.agenda import OPENING, Item
from facilitator.session.planning.setup import Setup
from facilitator.web.planner.pages import voice
from facilitator.wording.planner.keys import phase_title
from facilitator.wording.rulings import Words
from facilitator.workshop.outlook import Outlook

_MOST_MAPPED = 24


def summary_of(setup: Setup) -> str:
    t = voice()
    return t.series(
        [
            t.ngettext("%(num)s player", "%(num)s players", len(setup.seats())),
            t.ngettext("%(num)s table", "%(num)s tables", len(setup.table_sizes())),
            t.ngettext("%(num)s minute", "%(num)s minutes", setup.plan.minutes),
        ]
    )


def outlook_model(outlook: Outlook | None) -> dict[str, object]:
    if outlook is None:
        return {"outlook": None}
    setup, t = outlook.checked.setup, voice()
    mapped = setup.circuit(1)[:_MOST_MAPPED]
    rates = {(clash.source, clash.target): clash.rate for clash in outlook.checked.clashes}
    plan = setup.plan
    maps = room_maps(
        mapped, setup.links, rates, shapes=plan.shapes, tiles=plan.tiles, columns=6, height=9, t=t
    )
    parts: Counter[str] = Counter()
    for item in outlook.checked.agenda.items:
        parts[_part_of(item)] += item.minutes
    return {
        "outlook": outlook,
        "summary": summary_of(setup),
        "seated": len(setup.seats()),
        "mapped": len(mapped),
        "room_map": maps[0],
        "parts": parts,
        "part_of": _part_of,
        "title_of": lambda item: phase_title(item.phase, item.round, t),
        "percent": t.percent,
        "words": Words.of(plan, t),
    }


def _part_of(item: Item) -> str:
    return "debrief" if item.debrief else "opening" if item.phase in OPENING else "play"

"""The guide's pages for one circuit: its map, who sits where, and how to mend the headcount."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from facilitator.printing.documents.rule_sheets import copies_at
from facilitator.printing.drawing.room_map import Rates, room_maps
from facilitator.printing.job import Job
from facilitator.printing.sheet_codes import mark
from facilitator.session.actions.start import amended_signs
from facilitator.session.planning.forecast import WEAK, forecast
from facilitator.session.planning.plan import Person
from facilitator.session.planning.setup import Table
from facilitator.wording.messages import said
from facilitator.wording.planning import room_movement
from facilitator.wording.spacing import run_on


@dataclass(frozen=True)
class Row:
    table: Table
    mark: str
    people: list[Person]
    sheets: int
    languages: str
    """Such as `3 × English, 1 × Arabic`. Empty where all sheets are in the shared language."""


@dataclass(frozen=True)
class Room:
    title: str
    movement: str
    maps: list[Markup]
    has_weak_link: bool
    has_far_routes: bool
    rows: list[Row]
    observers: list[Person]
    spares: tuple[int, ...]
    smallest_table: int
    amendments: list[str]
    """What to change on the signs when the last table stays empty."""


def rooms(job: Job) -> dict[int, Room]:
    rates: dict[int, dict[tuple[int, int], float]] = {circuit: {} for circuit in job.setup.circuits}
    for clash in forecast(job.setup):
        rates[job.setup.table(clash.source).circuit][clash.source, clash.target] = clash.rate
    return {circuit: _room(job, circuit, rates[circuit]) for circuit in job.setup.circuits}


def _room(job: Job, circuit: int, rates: Rates) -> Room:
    setup, t = job.setup, job.voice
    tables = setup.circuits[circuit]
    numbers = [table.number for table in tables]
    can_amend = len(tables) > 2 and job.plan.movement != "mix"
    amended = amended_signs(setup, numbers[:-1], numbers[-1:]) if can_amend else []
    return Room(
        title=t.gettext("The room: circuit %(circuit)s", circuit=circuit)
        if len(setup.circuits) > 1
        else t.gettext("The room"),
        movement=room_movement(setup, t),
        maps=room_maps(tables, setup.links, rates, shapes=job.shapes, tiles=job.plan.tiles, t=t),
        has_weak_link=any(rate < WEAK for rate in rates.values()),
        has_far_routes=any(abs(source - target) not in (1, len(tables) - 1) for source, target in rates),
        rows=[_row(job, table) for table in tables],
        observers=_people(job, setup.observers_in(circuit)),
        spares=setup.spares[circuit],
        smallest_table=job.plan.fewest_seats,
        amendments=[run_on(said(message, t)) for message in amended],
    )


def _row(job: Job, table: Table) -> Row:
    copies = Counter(t.code for t in copies_at(job, table))
    languages = job.voice.series(
        f"{count}\u00a0×\u00a0{job.voice.language(code)}" for code, count in copies.most_common()
    )
    if copies.keys() == {job.t.code}:
        languages = ""
    return Row(table, mark(table.variant), _people(job, table.players), copies.total(), languages)


def _people(job: Job, numbers: Sequence[int]) -> list[Person]:
    return [job.setup.people[number] for number in numbers]

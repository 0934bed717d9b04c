"""The guide in three pages, for the kit: they need no ticket, token, handout or projector."""

from typing import Any

from facilitator.printing.document import Piece
from facilitator.printing.documents import guide_key, guide_run_sheet, her_pages
from facilitator.printing.documents.debrief_course import Course, course
from facilitator.printing.job import Job
from facilitator.wording.catalogue import Translator
from facilitator.wording.kit import for_the_kit


def pages(job: Job, speaker: Translator, circuit: int | None = None) -> list[Piece]:
    """The run sheet with the key, and the debrief in two halves. `speaker` words all that is read aloud."""
    tables = job.setup.circuit(circuit) if circuit else job.setup.tables
    facts = guide_run_sheet.facts(job, speaker, circuit, for_the_kit(job.voice))
    facts["directions"] = job.once(guide_key.directions)
    debrief = {"course": job.once(_course, speaker), "audience": job.plan.audience}
    # No bookmarks: a viewer would show them beside the players' pages.
    return [
        _page(job, "run-sheet", entries=guide_key.entries(job.setup, tables), **facts),
        _page(job, "debrief", half=1, hall=len(job.setup.circuits) > 1, **debrief),
        _page(job, "debrief", half=2, **debrief),
    ]


def _course(job: Job, speaker: Translator) -> Course:
    """The same for every circuit."""
    return course(job, speaker, handouts=False)


def _page(job: Job, name: str, **values: Any) -> Piece:
    layout = her_pages.lay_out(
        job,
        f"compact-{name}",
        part_of="compact",
        styles=["kit", "aims", "course"],
        most_pages=1,
        **values,
    )
    return Piece(layout)

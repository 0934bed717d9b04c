"""What a run sheet tells, in the guide and in the kit."""

from typing import Any

from facilitator.debrief.discussion import discussion
from facilitator.files.questions import bank_for
from facilitator.printing.documents.debrief_course import script_of
from facilitator.printing.job import Job
from facilitator.session.planning.agenda import agenda
from facilitator.session.planning.cautions import ties_lack_an_alphabet
from facilitator.wording.agenda import titled
from facilitator.wording.catalogue import Translator
from facilitator.wording.planning import plans_tie_rule, room_movement, room_summary


def facts(job: Job, speaker: Translator, circuit: int | None) -> dict[str, Any]:
    setup, bank = job.setup, bank_for(job.plan)
    talk = discussion(setup, bank)
    items = titled(agenda(setup)).items
    rounds = [item for item in items if item.phase == "round"]
    room = room_summary(setup)
    if circuit and len(setup.circuits) > 1:
        own = setup.circuit(circuit)
        room = f"Circuit {circuit} of {len(setup.circuits)}: tables {own[0].number} to {own[-1].number}"
    return {
        "cover_title": job.title(),
        "room": room,
        "aims": bank.aims,
        "link": bank.link,
        "talk": talk,
        "first": {item.phase: item for item in reversed(items)},
        "later": rounds[1:],
        "round_minutes": min(job.plan.round_minutes, rounds[0].minutes),
        "movement": room_movement(setup),
        "tie_rule": plans_tie_rule(job.plan),
        "circuits": len(setup.circuits),
        "lines": script_of(job, speaker),
        "speaker": speaker,
        "mixed_scripts": ties_lack_an_alphabet(job.plan),
    }

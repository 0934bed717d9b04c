"""What a run sheet tells, in the guide and in the kit."""

from dataclasses import replace
from math import ceil
from typing import Any

from facilitator.debrief.discussion import discussion
from facilitator.files.questions import bank_for
from facilitator.printing.documents.debrief_course import her_bank, script_of
from facilitator.printing.job import Job
from facilitator.session.planning.agenda import agenda
from facilitator.session.planning.cautions import ties_lack_an_alphabet
from facilitator.wording.agenda import titled
from facilitator.wording.catalogue import Translator
from facilitator.wording.planning import plans_tie_rule, plural_count, room_figures, room_movement


def facts(job: Job, speaker: Translator, circuit: int | None, gloss: Translator) -> dict[str, Any]:
    """`speaker` words what is read aloud, and `gloss` the same for her."""
    setup, t, bank = job.setup, job.voice, her_bank(job)
    talk = discussion(setup, bank_for(job.plan), t)
    items = titled(agenda(setup), t).items
    rounds = [item for item in items if item.phase == "round"]
    round_minutes = min(job.plan.round_minutes, rounds[0].minutes)
    ends = [replace(item, start=item.start + min(ceil(round_minutes), item.minutes)) for item in rounds[1:5]]
    room = " · ".join(room_figures(setup, t))
    if circuit and len(setup.circuits) > 1:
        own = setup.circuit(circuit)
        room = t.gettext(
            "Circuit %(circuit)s of %(circuits)s: tables %(first)s to %(last)s",
            circuit=circuit,
            circuits=len(setup.circuits),
            first=own[0].number,
            last=own[-1].number,
        )
    return {
        "cover_title": job.title(),
        "room": room,
        "aims": bank.aims,
        "link": bank.link,
        "talk": talk,
        "first": {item.phase: item for item in reversed(items)},
        "later": rounds[1:],
        "bells": t.listed([end.clock for end in ends]),
        "round_minutes": round_minutes,
        "round_count": plural_count(round_minutes),
        "concepts": t.series(t.quoted(concept.title) for concept in talk.concepts),
        "movement": room_movement(setup, t),
        "tie_rule": plans_tie_rule(job.plan, t),
        "circuits": len(setup.circuits),
        "lines": script_of(job, speaker),
        "her_lines": script_of(job, gloss),
        "speaker": speaker,
        "mixed_scripts": ties_lack_an_alphabet(job.plan),
    }

"""The facilitator's guide: all that it takes to run the session with the laptop shut."""

from typing import Any

from facilitator.engine.cards import ACE, Card, Suit
from facilitator.engine.tricks import Verdict, rule_on
from facilitator.printing.document import Document, Piece
from facilitator.printing.documents import (
    debrief_notes,
    guide_key,
    guide_languages,
    guide_room,
    guide_run_sheet,
)
from facilitator.printing.documents.debrief import translated_copies
from facilitator.printing.documents.debrief_course import script_of
from facilitator.printing.documents.rule_sheets import copies_at
from facilitator.printing.job import Job
from facilitator.session.planning.cautions import ties_lack_an_alphabet
from facilitator.session.planning.materials import ranks_to_take_out
from facilitator.session.planning.setup import Setup
from facilitator.wording.catalogue import ENGLISH
from facilitator.wording.examples import examples
from facilitator.wording.materials import material_list
from facilitator.wording.phrases import listed
from facilitator.wording.planning import (
    edition_facts,
    language_name,
)
from facilitator.wording.rulings import Words
from facilitator.wording.tiles import in_terms_of

_TITLE = "Facilitator’s guide"


def build(job: Job) -> Document:
    """In a hall, each circuit's facilitator also gets a whole guide with only their own tables."""
    languages = guide_languages.comparisons(job)
    translated = [language.name for language in languages]
    entries = guide_key.entries(job.setup)
    key = _part(
        job,
        "key",
        "The key",
        entries=entries,
        example=guide_key.example(job.setup, entries),
        mirrored=any(language.direction == "rtl" for language in languages),
    )
    said: dict[str, Any] = {"lines": script_of(job, job.t), "speaker": job.t}
    closing = [
        debrief_notes.piece(job),
        _part(
            job,
            "afterwards",
            "Afterwards",
            first=job.setup.tables[0],
            slip=_slip(job.setup),
        ),
        *(_part(job, "language", f"In {language.name}", language=language) for language in languages),
    ]
    if job.plan.on_screens:
        screens = _part(job, "screens", "On screens", most_pages=1, **said)
        return Document(_TITLE, [_run_sheet(job, translated), screens, key, *closing], single_sided=False)
    front = [_preparation(job), _part(job, "everyone", "Everyone can play", most_pages=1)]
    rooms = {
        circuit: _part(job, "room", room.title, room=room) for circuit, room in guide_room.rooms(job).items()
    }
    trouble = _part(
        job, "trouble", "If things go another way", mixed_scripts=ties_lack_an_alphabet(job.plan), **said
    )
    back = [key, trouble, *closing]
    parts = {
        f"circuit-{circuit}": [_run_sheet(job, translated, circuit), *front, room, *back]
        for circuit, room in rooms.items()
        if len(rooms) > 1
    }
    whole = [_run_sheet(job, translated), *front, *rooms.values(), *back]
    return Document(_TITLE, whole, parts, single_sided=False)


def _part(job: Job, name: str, title: str, **values: Any) -> Piece:
    values |= {"title": title, "plan": job.plan, "words": Words.of(job.plan)}
    layout = job.lay_out(f"guide-{name}", in_terms_of(job.plan, ENGLISH), part_of="guide", **values)
    return Piece(layout, bookmark=title)


def _slip(setup: Setup) -> Verdict:
    """A trick that the first table could have played: a card from each of its players."""
    rules = setup.rules(1)
    shown = examples(rules)
    cards = list(dict.fromkeys([*shown.to_try[1].cards, *shown.to_try[0].cards, *shown.ace.cards]))
    return rule_on(cards[: len(setup.table(1).players)], rules)


def _run_sheet(job: Job, translated: list[str], circuit: int | None = None) -> Piece:
    return _part(
        job,
        "run-sheet",
        "Run sheet",
        most_pages=1,
        styles=["aims"],
        sheets=sum(len(copies_at(job, table)) for table in job.setup.tables),
        translated=translated,
        sends_home=False,  # For users' copies of the template
        **guide_run_sheet.facts(job, job.t, circuit),
    )


def _preparation(job: Job) -> Piece:
    edition = job.plan.edition
    return _part(
        job,
        "preparation",
        "Before the day",
        most_pages=1,
        materials=material_list(job.setup),
        kept=[Card(rank, Suit.SPADES) for rank in (ACE, *edition.deck.ranks)],
        taken_out=listed([*ranks_to_take_out(edition.deck), "joker"]),
        facts=edition_facts(edition, job.plan.round_minutes, job.plan.tiles),
        translated=[(t.code, language_name(t.code), count) for t, count in translated_copies(job).items()],
        observers=len(job.setup.observers),
        tables=len(job.setup.tables),
        circuits=len(job.setup.circuits),
    )

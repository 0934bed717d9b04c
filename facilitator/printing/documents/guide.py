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
    her_pages,
)
from facilitator.printing.documents.debrief import translated_copies
from facilitator.printing.documents.debrief_course import script_of
from facilitator.printing.documents.rule_sheets import copies_at
from facilitator.printing.job import Job
from facilitator.session.planning.cautions import ties_lack_an_alphabet
from facilitator.session.planning.setup import Setup
from facilitator.wording.agenda import step_titles
from facilitator.wording.editions import edition_credit, edition_facts
from facilitator.wording.examples import examples
from facilitator.wording.materials import material_list, taken_out
from facilitator.wording.pictures import suit_name


def build(job: Job) -> Document:
    """In a hall, each circuit's facilitator also gets a whole guide with only their own tables."""
    t = job.voice
    title = t.gettext("Facilitator’s guide")
    languages = guide_languages.comparisons(job)
    translated = [language.name for language in languages]
    entries = guide_key.entries(job.setup)
    key = _part(
        job,
        "key",
        t.gettext("The key"),
        entries=entries,
        example=guide_key.example(job.setup, entries),
        directions=job.once(guide_key.directions),
        mirrored="rtl" in job.once(guide_key.directions),  # For users' copies of the template
    )
    said: dict[str, Any] = {"lines": script_of(job, job.t), "her_lines": script_of(job, t), "speaker": job.t}
    closing = [
        debrief_notes.piece(job),
        _part(
            job,
            "afterwards",
            t.gettext("Afterwards"),
            first=job.setup.tables[0],
            slip=_slip(job.setup),
            letters=t.series(f"{suit.name[0]}\u00a0=\u00a0{suit_name(suit, t, job.shapes)}" for suit in Suit),
            credit=edition_credit(job.plan.edition, t),
        ),
        *(_language(job, language) for language in languages),
    ]
    if job.plan.on_screens:
        screens = _part(job, "screens", t.gettext("On screens"), most_pages=1, **said)
        return Document(title, [_run_sheet(job, translated), screens, key, *closing], single_sided=False)
    front = [_preparation(job), _part(job, "everyone", t.gettext("Everyone can play"), most_pages=1)]
    rooms = {
        circuit: _part(job, "room", room.title, room=room) for circuit, room in guide_room.rooms(job).items()
    }
    trouble = _part(
        job,
        "trouble",
        t.gettext("If things go another way"),
        mixed_scripts=ties_lack_an_alphabet(job.plan),
        **said,
    )
    back = [key, trouble, *closing]
    parts = {
        f"circuit-{circuit}": [_run_sheet(job, translated, circuit), *front, room, *back]
        for circuit, room in rooms.items()
        if len(rooms) > 1
    }
    whole = [_run_sheet(job, translated), *front, *rooms.values(), *back]
    return Document(title, whole, parts, single_sided=False)


def _part(job: Job, name: str, title: str, **values: Any) -> Piece:
    return Piece(
        her_pages.lay_out(job, f"guide-{name}", part_of="guide", title=title, **values), bookmark=title
    )


def _language(job: Job, language: guide_languages.Comparison) -> Piece:
    # Translators: a page's title. The language's name is not inflected, so "Language: …" will do.
    title = job.voice.gettext("In %(language)s", language=language.name)
    return _part(job, "language", title, language=language, occasions=step_titles(job.voice))


def _slip(setup: Setup) -> Verdict:
    """A trick that the first table could have played: a card from each of its players."""
    rules = setup.rules(1)
    shown = examples(rules)
    cards = list(dict.fromkeys([*shown.to_try[1].cards, *shown.to_try[0].cards, *shown.ace.cards]))
    return rule_on(cards[: setup.players_to_expect(1)], rules)


def _run_sheet(job: Job, translated: list[str], circuit: int | None = None) -> Piece:
    return _part(
        job,
        "run-sheet",
        # Translators: the one page that says what to do and say, minute by minute.
        job.voice.gettext("Run sheet"),
        most_pages=1,
        styles=["aims"],
        sheets=sum(len(copies_at(job, table)) for table in job.setup.tables),
        translated=translated,
        sends_home=False,  # For users' copies of the template
        **guide_run_sheet.facts(job, job.t, circuit, job.voice),
    )


def _preparation(job: Job) -> Piece:
    edition, t = job.plan.edition, job.voice
    return _part(
        job,
        "preparation",
        t.gettext("Before the day"),
        most_pages=1,
        materials=material_list(job.setup, t),
        kept=[Card(rank, Suit.SPADES) for rank in (ACE, *edition.deck.ranks)],
        taken_out=taken_out(edition.deck, t),
        facts=edition_facts(edition, job.plan.round_minutes, job.plan.tiles, t),
        translated=[
            (other.code, t.language(other.code), count) for other, count in translated_copies(job).items()
        ],
        observers=len(job.setup.observers),
        tables=len(job.setup.tables),
        circuits=len(job.setup.circuits),
    )

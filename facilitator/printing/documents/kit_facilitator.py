"""The kit's pages for the facilitator. The first holds no secret, since it lies on top of the others."""

from typing import NamedTuple

from facilitator.printing.document import Layout, Piece
from facilitator.printing.documents import guide_compact, her_pages, kit_tables, score_cards
from facilitator.printing.documents.rule_sheets import languages_at
from facilitator.printing.job import Job
from facilitator.session.alphabets import sort_key
from facilitator.session.planning.plan import Person
from facilitator.session.planning.setup import Table
from facilitator.wording.kit import for_the_kit
from facilitator.wording.materials import taken_out

_TABLES_TO_READ_OUT = 10
_TABLES_ON_A_PAGE = 25
_NAMES_IN_A_COLUMN, _COLUMNS = 48, 3


class _Row(NamedTuple):
    number: int
    people: list[Person]
    languages: list[str]
    """One for each rule sheet."""
    sheets: str
    """Such as `2: English, Arabic`."""


def pages(job: Job, circuit: int) -> list[Piece]:
    rows = [_row(job, table) for table in job.setup.circuits[circuit]]
    seats = _seat_list(job, rows) if len(rows) > _TABLES_TO_READ_OUT else []
    return [
        _stop(job, circuit, rows, listed_here=not seats),
        *seats,
        *guide_compact.pages(job, for_the_kit(job.t), circuit),
    ]


def door_list(job: Job, circuit: int | None = None) -> list[Piece]:
    """Everyone's table from A to Z, or one circuit's, where there are too many names to read out."""
    if not _has_door_list(job):
        return []
    seats = job.setup.seats()
    circuits = {player: job.setup.table(table).circuit for player, table in seats.items()}
    circuits.update(job.setup.observers)
    people = sorted(
        (p for p in job.plan.people if p.name and circuit in (None, circuits.get(p.number))),
        key=lambda person: sort_key(person.name or "", job.plan.languages[0]),
    )
    layout = her_pages.lay_out(job, "kit-door", styles=["kit"], rows=_NAMES_IN_A_COLUMN, columns=_COLUMNS)
    on_a_page = _NAMES_IN_A_COLUMN * _COLUMNS
    pieces = []
    for first in range(0, len(people), on_a_page):
        stamps: dict[str, str] = {}
        for at, person in enumerate(people[first : first + on_a_page]):
            stamps |= {f"name-{at}": person.name or "", f"table-{at}": str(seats.get(person.number, "–"))}
        pieces.append(Piece(layout, stamps))
    return pieces


def _has_door_list(job: Job) -> bool:
    return job.plan.has_names and len(job.setup.tables) > _TABLES_TO_READ_OUT


def _seat_list(job: Job, rows: list[_Row]) -> list[Piece]:
    pieces = []
    for first in range(0, len(rows), _TABLES_ON_A_PAGE):
        batch = rows[first : first + _TABLES_ON_A_PAGE]
        stamps: dict[str, str] = {}
        for at, row in enumerate(batch):
            stamps |= {
                f"table-{at}": str(row.number),
                f"players-{at}": job.voice.series(
                    job.voice.who(person) if person.name else person.number for person in row.people
                ),
                f"sheets-{at}": row.sheets,
            }
        pieces.append(Piece(job.once(_seats_page, len(batch)), stamps))
    return pieces


def _seats_page(job: Job, rows: int) -> Layout:
    return her_pages.lay_out(job, "kit-seats", styles=["kit"], rows=rows)


def _stop(job: Job, circuit: int, rows: list[_Row], *, listed_here: bool) -> Piece:
    setup, t = job.setup, job.voice
    hall = len(setup.circuits) > 1
    layout = her_pages.lay_out(
        job,
        "kit-stop",
        most_pages=1,
        listed_here=listed_here,
        circuit=circuit if hall else None,
        rows=rows,
        sheets=sum(len(row.languages) for row in rows),
        several_languages=len({language for row in rows for language in row.languages}) > 1,
        observers=[setup.people[number] for number in setup.observers_in(circuit)],
        spares=t.either(setup.spares[circuit]),
        spare_round=job.once(score_cards.rounds) + 1 if kit_tables.has_spare_round(job) else None,
        door_list=_has_door_list(job),
        taken_out=taken_out(job.plan.edition.deck, t),
    )
    if hall:
        return Piece(
            layout, bookmark=t.gettext("For the facilitator of circuit %(circuit)s", circuit=circuit)
        )
    return Piece(layout, bookmark=t.gettext("For the facilitator"))


def _row(job: Job, table: Table) -> _Row:
    people = [job.setup.people[number] for number in score_cards.in_order(job, table)]
    t = job.voice
    languages = [t.language(reader.code) for reader in languages_at(job, table)]
    sheets = t.gettext("%(place)s: %(text)s", place=len(languages), text=t.series(languages))
    return _Row(table.number, people, languages, sheets)

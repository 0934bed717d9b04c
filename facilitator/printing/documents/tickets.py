"""Badges to cut out: a player's number, name and home table, and under `mix` their route."""

from collections.abc import Sequence

from facilitator.printing.document import Document, Layout, Piece
from facilitator.printing.job import Job
from facilitator.session.planning.languages import native_name


def build(job: Job) -> Document:
    pieces = []
    for circuit, tables in job.setup.circuits.items():
        seated = [player for table in tables for player in table.players]
        pieces += pages(job, [*seated, *unseated(job, circuit)])
    return Document(job.title(), pieces)


def unseated(job: Job, circuit: int) -> list[int]:
    """A circuit's observers, and its spare tickets."""
    observers = job.setup.observers_in(circuit)
    return [*observers, *job.setup.spares[circuit]]


def pages(job: Job, numbers: Sequence[int]) -> list[Piece]:
    on_a_page = 6 if job.plan.large_print else 8
    pieces = []
    for first in range(0, len(numbers), on_a_page):
        batch = numbers[first : first + on_a_page]
        stamps = {
            f"{name}-{at}": text
            for at, number in enumerate(batch)
            for name, text in _ticket(job, number).items()
        }
        pieces.append(Piece(job.once(_page, len(batch)), stamps))
    return pieces


def _ticket(job: Job, number: int) -> dict[str, str]:
    t, player = job.t, job.state.players.get(number)
    if player is None:
        # Translators: on a blank ticket, for someone who comes late.
        return {"number": str(number), "note": t.gettext("Spare ticket")}
    notes = []
    if number in job.setup.observers:
        notes.append(t.gettext("Observer"))
    if player.partner:
        notes.append(t.gettext("Partner: player %(number)s", number=player.partner))
    if player.stays and job.plan.movement != "mix":
        notes.append(t.gettext("You keep your seat. Only the others’ scores decide who moves."))
    own = job.translator_for(number)
    if own is not t:  # So that the right sheet finds its reader.
        notes.append(native_name(own.code))
    route = {f"stop-{at}": str(table) for at, table in enumerate(job.setup.routes.get(number, ()))}
    home = str(player.home or "")
    return {
        "number": str(number),
        "name": player.name or "",
        "home": home,
        "note": " · ".join(notes),
        **route,
    }


def _page(job: Job, tickets: int) -> Layout:
    stops = max(map(len, job.setup.routes.values()), default=0)
    return job.lay_out("tickets", most_pages=1, tickets=tickets, stops=stops)

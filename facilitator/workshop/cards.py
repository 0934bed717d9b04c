"""Reading typed score cards into a session."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from facilitator.errors import Problems
from facilitator.files.score_files import examine_scores
from facilitator.files.uploads import Source
from facilitator.messages import Message
from facilitator.messages.cards import CardsRead, NothingNew, OrTrustCards, ReadBefore, UnlikeAnnouncedSeat
from facilitator.session.cards.importing import import_cards
from facilitator.session.history.events import Imported
from facilitator.session.history.replay import standing
from facilitator.workshop.session import Outcome, Workshop


def read_cards(shop: Workshop, files: Sequence[Source], *, trust: bool = False) -> tuple[Message, Outcome]:
    """An account of the reading, and what came of it. With `trust`, the cards overrule announced seats."""
    read = [examine_scores(file) for file in files]
    rows = [row for file in read for row in file.rows]
    notes = [note for file in read for note in file.notes]
    source = ", ".join(file.name for file in files)
    earlier = tuple(_read_before(shop, source))[:1]
    try:
        outcome = shop.change(lambda state: import_cards(state, rows, source, trust=trust))
    except Problems as error:
        overrule = [OrTrustCards(tuple(map(str, files)))] if trust_would_help(error) else []
        raise Problems(error.problems, *error.messages, *overrule, *earlier) from error
    if not isinstance(outcome.event, Imported):
        return NothingNew(source), replace(outcome, warnings=(*notes, *outcome.warnings))
    results = len({(row.round, row.table) for row in rows})
    account = CardsRead(source, len(rows), results, len(rows) - outcome.event.rows)
    return account, replace(outcome, warnings=(*notes, *earlier, *outcome.warnings))


def trust_would_help(error: Problems) -> bool:
    """Whether a card was refused for a seat that was only announced."""
    reasons = (message for problem in error.problems for message in problem.messages)
    return any(isinstance(message, UnlikeAnnouncedSeat) for message in reasons)


def _read_before(shop: Workshop, source: str) -> Iterator[Message]:
    """Files add up, so a corrected one does not replace its first reading."""
    for entry in standing(shop.entries()):
        if isinstance(entry.event, Imported) and entry.event.source == source:
            yield ReadBefore(source, entry.number)

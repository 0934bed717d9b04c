"""For each concept, something that is known to have happened in this room."""

from facilitator.debrief.disagreements import recorded_splits
from facilitator.debrief.journeys import Journeys
from facilitator.session.history.state import State
from facilitator.session.planning.questions import ConceptId
from facilitator.wording.catalogue import Translator


def room_examples(state: State, journeys: Journeys, t: Translator) -> dict[ConceptId, str]:
    """Empty until the record knows of a visitor or a dispute. No example names a player."""
    meeting, dispute = _meeting(state, journeys, t), _dispute(state, journeys, t)
    examples: dict[ConceptId, str] = {
        "iceberg": meeting or dispute,
        "describe": dispute or meeting,
        "blame": dispute or meeting,
        "shock": _first_moves(journeys, t) or dispute,
        "majority": _odds(journeys, t) or dispute,
    }
    return {concept: example for concept, example in examples.items() if example}


def _meeting(state: State, journeys: Journeys, t: Translator) -> str:
    """The first in which the two sets of rules can give a trick different winners."""
    for (number, table), company in journeys.companies.items():
        ours = state.setup.table(table).variant
        for home in filter(None, (state.players[player].home for player in company.visitors)):
            theirs = state.setup.table(home).variant
            if company.hosts and (theirs.ace, theirs.trump) != (ours.ace, ours.trump):
                return t.gettext(
                    "In round %(round)s, the rules of table %(home)s met those of table %(table)s. "
                    "Nobody could see them.",
                    round=number,
                    home=home,
                    table=table,
                )
    return ""


def _dispute(state: State, journeys: Journeys, t: Translator) -> str:
    for split in recorded_splits(state, journeys):
        if split.dispute and split.winners > 1:
            return t.gettext(
                "In round %(round)s, table %(table)s disagreed about a trick. "
                "The rules that its players had learned gave different winners.",
                round=split.dispute.round,
                table=split.dispute.table,
            )
    return ""


def _first_moves(journeys: Journeys, t: Translator) -> str:
    for number in journeys.rounds:
        if visitors := sum(
            len(c.visitors) for (round_, _), c in journeys.companies.items() if round_ == number
        ):
            return t.ngettext(
                "In round %(round)s, %(num)s player sat at a new table for the first time.",
                "In round %(round)s, %(num)s players sat at a new table for the first time.",
                visitors,
                round=number,
            )
    return ""


def _odds(journeys: Journeys, t: Translator) -> str:
    """The most uneven table of those at which every seat is known."""
    mixed = {
        place: (len(company.hosts), len(company.visitors))
        for place, company in journeys.companies.items()
        if company.hosts and company.visitors and not company.assumed
    }
    if not mixed:
        return ""
    (number, table), (hosts, visitors) = max(mixed.items(), key=lambda item: abs(item[1][0] - item[1][1]))
    return t.gettext(
        # Translators: a score line, as in “hosts 3, visitors 1”. Hosts are at the table where they learned.
        "Table %(table)s in round %(round)s: hosts %(hosts)s, visitors %(visitors)s. Whose rules counted?",
        table=table,
        round=number,
        hosts=hosts,
        visitors=visitors,
    )

"""Why a player moves, in a few words beside the move."""

from facilitator.session.history.events import Move
from facilitator.session.history.reasons import Guessed, Ranked, Routed
from facilitator.session.history.state import State
from facilitator.wording.catalogue import N_
from facilitator.wording.voice import ENGLISH_VOICE, Voice

_PLACES = {
    ("top", "tricks"): (
        N_("most tricks"),
        N_("second most tricks"),
        N_("third most tricks"),
        N_("fourth most tricks"),
        N_("fifth most tricks"),
        N_("next most tricks"),
    ),
    ("top", "hands"): (
        N_("most hands"),
        N_("second most hands"),
        N_("third most hands"),
        N_("fourth most hands"),
        N_("fifth most hands"),
        N_("next most hands"),
    ),
    ("bottom", "tricks"): (
        N_("fewest tricks"),
        N_("second fewest tricks"),
        N_("third fewest tricks"),
        N_("fourth fewest tricks"),
        N_("fifth fewest tricks"),
        N_("next fewest tricks"),
    ),
    ("bottom", "hands"): (
        N_("fewest hands"),
        N_("second fewest hands"),
        N_("third fewest hands"),
        N_("fourth fewest hands"),
        N_("fifth fewest hands"),
        N_("next fewest hands"),
    ),
}
_TIES = {
    "open": N_("a guess: the tie is open"),
    "table": N_("tie settled at the table"),
    "lot": N_("tie settled by lot"),
    "alphabet": N_("tie settled by alphabetical order"),
    "number": N_("tie settled by player number"),
}


def reason_for(move: Move, state: State, t: Voice = ENGLISH_VOICE) -> str:
    """Such as `most tricks (7)` or `second most tricks (4); Ada (3) stays`."""
    match move.why:
        case Ranked():
            return _ranked(move.why, state, t)
        case Guessed():
            return t.gettext("a guess: the result is missing")
        case Routed(None, None):
            return t.gettext("the route on the ticket")
        case Routed(ticket, None):
            return t.gettext("the route on ticket %(ticket)s", ticket=ticket)
        case Routed(None, table):
            return t.gettext(
                "not to table %(table)s as on the ticket, to keep the tables' sizes", table=table
            )
        case Routed(ticket, table):
            return t.gettext(
                "not to table %(table)s as on ticket %(ticket)s, to keep the tables' sizes",
                table=table,
                ticket=ticket,
            )
    return move.reason


def _ranked(why: Ranked, state: State, t: Voice) -> str:
    places = _PLACES[why.end, state.setup.plan.edition.scoring]
    place = t.gettext(places[min(why.ahead, len(places) - 1)])
    clauses = [
        t.gettext("%(place)s as a pair (%(score)s)", place=place, score=why.score)
        if why.pair
        else t.gettext("%(place)s (%(score)s)", place=place, score=why.score)
    ]
    if staying := state.those(why.staying):
        clauses.append(
            t.ngettext("%(people)s stays", "%(people)s stay", len(staying), people=t.people(staying))
        )
    if why.tie:
        clauses.append(t.gettext(_TIES[why.tie]))
    return t.clauses(clauses)

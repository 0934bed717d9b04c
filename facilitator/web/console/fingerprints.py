"""Short marks of what a form showed, so that nobody confirms or overwrites what they have not seen."""

from facilitator.session.actions.rotation import Outlook
from facilitator.session.history.events import Sitting
from facilitator.web.pages import mark_of


def result_mark(sitting: Sitting) -> str:
    return mark_of(repr((sitting.scores, sitting.rivals)))


def tie_mark(sitting: Sitting) -> str:
    return mark_of(repr((sitting.scores, sitting.tiebreak, sitting.rivals)))


def moves_mark(outlook: Outlook) -> str:
    return mark_of(repr([(move.player, move.target, move.assumed) for move in outlook.moves]))

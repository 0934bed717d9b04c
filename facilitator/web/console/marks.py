"""Short marks of what a form showed, so that nobody confirms or overwrites what they have not seen."""

from facilitator.session.events import Sitting
from facilitator.session.rotation import Outlook
from facilitator.web.pages import mark_of


def result_mark(sitting: Sitting) -> str:
    return mark_of(repr((sitting.scores, sitting.tiebreak, sitting.rivals)))


def moves_mark(found: Outlook) -> str:
    return mark_of(repr([(move.player, move.target, move.assumed) for move in found.moves]))

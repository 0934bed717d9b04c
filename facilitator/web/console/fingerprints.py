"""Short marks of what a form showed, so that nobody confirms or overwrites what they have not seen."""

from facilitator.session.actions.rotation import Outlook
from facilitator.session.history.events import Sitting
from facilitator.web.pages import mark_of


def result_mark(sitting: Sitting) -> str:
    return f"{_scores_mark(sitting)}.{mark_of(repr(sitting.tiebreak))}"


def shows_the_scores(shown: str, sitting: Sitting) -> bool:
    """A tie that was settled meanwhile changes no score, so it does not count."""
    return shown.partition(".")[0] == _scores_mark(sitting)


def _scores_mark(sitting: Sitting) -> str:
    return mark_of(repr((sitting.scores, sitting.rivals)))


def moves_mark(outlook: Outlook) -> str:
    return mark_of(repr([(move.player, move.target, move.assumed) for move in outlook.moves]))

"""Results that are taken, and that a facilitator should look at again."""

from collections.abc import Iterable

from facilitator.engine.hands import tricks_in_hand
from facilitator.messages import Message
from facilitator.messages.scoring import ConflictOpen, DoesNotFit, Doubt, Unconfirmed
from facilitator.session.history.events import Scores, Sitting
from facilitator.session.history.state import State

_FASTEST_TRICK_SECONDS = 5


def doubt_about(state: State, scores: Scores) -> Doubt | None:
    """None for scores that a round could well give. Confused tables do miscount, so none is ever refused."""
    plan, known = state.setup.plan, [points for points in scores.values() if points is not None]
    # On screens the program counts, and a trick may go to nobody.
    if not known or plan.on_screens:
        return None
    edition, total = plan.edition, sum(known)
    each_hand = tricks_in_hand(edition.deck, edition.deal, len(known))
    if edition.scoring == "tricks" and edition.round_hands:
        expected = edition.round_hands * each_hand
        return (
            None
            if total == expected
            else Doubt(total, "tricks", "wrong-count", edition.round_hands, expected)
        )
    hands = edition.round_hands or plan.round_minutes * 60 / _FASTEST_TRICK_SECONDS / each_hand
    if total > hands * each_hand if edition.scoring == "tricks" else max(known) > hands + 1:
        return Doubt(total, edition.scoring, "too-many")
    return None if total else Doubt(total, edition.scoring, "nothing-won")


def open_doubt(state: State, sitting: Sitting) -> Doubt | None:
    """The doubt about a whole result, until a facilitator confirms it."""
    scores = sitting.scores or {}
    if sitting.confirmed or sitting.missing or None in scores.values():
        return None
    return doubt_about(state, scores)


def misfit(state: State, sitting: Sitting) -> DoesNotFit:
    return DoesNotFit(
        sitting.table, sitting.round, state.those(sitting.strays), state.those(sitting.unscored)
    )


def concern_about(state: State, sitting: Sitting) -> Message | None:
    """The weightiest reason to look at a result again. Entering the result once more ends it."""
    if sitting.rivals:
        return ConflictOpen(sitting.table, sitting.round, sitting.entrants)
    if not sitting.fits:
        return misfit(state, sitting)
    if doubt := open_doubt(state, sitting):
        return Unconfirmed(sitting.table, sitting.round, doubt, tuple((sitting.scores or {}).items()))
    return None


def concerns(state: State, sittings: Iterable[Sitting]) -> list[Message]:
    return [concern for sitting in sittings if (concern := concern_about(state, sitting))]

"""What one player alone may read about their own tricks, once the secret is out."""

from collections.abc import Iterable

from facilitator.debrief.trick_story import rightful_winner
from facilitator.session.history.state import State
from facilitator.session.screens.tricks import PlayedTrick
from facilitator.wording.catalogue import Translator


def tricks_lost(state: State, tricks: Iterable[PlayedTrick], player: int) -> int:
    """Those that the player's own card won by their own rules, and that another card took."""
    return sum(
        trick.taken not in (position, None) and rightful_winner(state, trick, play.home) == position
        for trick in tricks
        for position, play in enumerate(trick.plays, 1)
        if play.player == player and not play.stand_in
    )


def own_lines(state: State, tricks: Iterable[PlayedTrick], player: int, t: Translator) -> tuple[str, ...]:
    if not (lost := tricks_lost(state, tricks, player)):
        return ()
    return (
        t.ngettext(
            # Translators: shown to one player, in private.
            "In %(num)s trick you were right by your rules, and someone else took it.",
            "In %(num)s tricks you were right by your rules, and someone else took it.",
            lost,
        ),
    )

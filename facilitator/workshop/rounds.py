"""Closing a round, and ending play."""

from dataclasses import dataclass, replace

from facilitator.messages import Message
from facilitator.session.actions import rotation
from facilitator.session.history.events import Rotated
from facilitator.session.history.state import State
from facilitator.workshop.session import Outcome, Workshop


@dataclass(frozen=True)
class Rotating:
    state: State
    event: Rotated
    warnings: tuple[Message, ...]

    @property
    def round(self) -> int:
        """The one that opens."""
        return max(self.event.opens.values())


def rotate(
    shop: Workshop,
    circuit: int | None = None,
    *,
    force: bool = False,
    dry_run: bool = False,
    closes: int | None = None,
) -> Rotating:
    """With `dry_run` nothing is recorded, and the state is the one before the moves."""
    if dry_run:
        state = shop.state()
        decision = rotation.rotate(state, circuit, force=force, closes=closes)
        event, warnings = decision.event, decision.warnings
    else:
        outcome = shop.change(lambda now: rotation.rotate(now, circuit, force=force, closes=closes))
        state, event, warnings = outcome.state, outcome.event, outcome.warnings
    assert isinstance(event, Rotated)
    return Rotating(state, event, warnings)


def finish(shop: Workshop, *, keep_round: bool = False, request: str | None = None) -> Outcome:
    outcome = shop.change(lambda state: rotation.finish(state, keep_round=keep_round), request)
    return replace(outcome, warnings=(*outcome.warnings, *rotation.loose_ends(outcome.state)))

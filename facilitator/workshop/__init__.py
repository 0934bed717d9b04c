"""The one way to change a session: lock, replay, decide, append."""

from facilitator.workshop.session import Outcome, Workshop

__all__ = ["Outcome", "Workshop"]

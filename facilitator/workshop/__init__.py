"""Every use case, for all faces. `Workshop.change` is the one way to change a session."""

from facilitator.workshop.session import Outcome, Workshop

__all__ = ["Outcome", "Workshop"]

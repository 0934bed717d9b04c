"""A fact about who is printing."""


class NoTerminal:
    """She prints from the planner, and may never have typed a command."""

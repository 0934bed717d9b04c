"""Whether this process has changed anything that lasts, which decides a command's exit code."""

_changes = 0


def note_change() -> None:
    global _changes
    _changes += 1


def changes_made() -> int:
    """Only ever grows."""
    return _changes

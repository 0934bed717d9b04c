"""The command line."""

from facilitator.cli.interrupts import INTERRUPTED, insisting

__all__ = ["main"]


def main() -> None:
    try:
        with insisting():  # Most of a short command's time goes on this import.
            from facilitator.cli import app
        app.main()
    except KeyboardInterrupt:
        raise SystemExit(INTERRUPTED) from None

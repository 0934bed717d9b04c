"""The command line."""

from facilitator.cli.interrupts import INTERRUPTED
from facilitator.cli.loading import loading

__all__ = ["main"]


def main() -> None:
    try:
        with loading():
            from facilitator.cli import app
        app.main()
    except KeyboardInterrupt:
        raise SystemExit(INTERRUPTED) from None

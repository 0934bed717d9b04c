"""The command line."""

from facilitator.cli.app import main

__all__ = ["main"]

"""Importing the program, which is most of a short command's time."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from facilitator.cli.interrupts import insisting


@contextmanager
def loading() -> Iterator[None]:
    """What an import makes lives to the end, so it is not searched for garbage, now or on the way out."""
    gc.disable()
    try:
        with insisting():
            yield
    finally:
        gc.freeze()
        gc.enable()

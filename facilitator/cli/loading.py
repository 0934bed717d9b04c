"""Importing the program, which is most of a short command's time."""

import atexit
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


@contextmanager
def printing() -> Iterator[None]:
    """WeasyPrint is a large import too, and the pages that it leaves need no clearing on the way out."""
    thresholds = gc.get_threshold()
    gc.set_threshold(400_000)
    try:
        yield
    finally:
        # Together these make all objects old, so that the usual threshold starts no search at once.
        gc.freeze()
        gc.unfreeze()
        gc.set_threshold(*thresholds)
        atexit.register(gc.freeze)

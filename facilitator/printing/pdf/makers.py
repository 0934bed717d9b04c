"""Choosing who makes the PDFs."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Literal, NamedTuple, get_args

from facilitator.errors import InputError
from facilitator.messages import Message
from facilitator.messages.pdf import NoSuchMaker
from facilitator.printing.pdf import second_process
from facilitator.printing.pdf.loading import load_weasyprint
from facilitator.printing.pdf.maker import Maker, MakerFailed

MakerName = Literal["weasyprint", "browser"]
_WORTH_SHARING = 4
"""With so many documents, or with the kit alone, a second process repays its start."""


class Choice(NamedTuple):
    maker: Maker | None
    passed_over: tuple[Message, ...]
    """Why each maker before it cannot be used."""


@contextmanager
def first_that_works(only: MakerName | None = None, shared: Sequence[str] = ()) -> Iterator[Choice]:
    """WeasyPrint, then a browser, then none. A maker that is asked for by name works, or is refused.

    `shared` are the run's documents, if a second process may help with them.
    """
    names = get_args(MakerName)
    if only and only not in names:
        raise InputError(NoSuchMaker(only, names))
    maker: Maker | None = None
    reasons: list[Message] = []
    with ExitStack() as running:
        for name in [only] if only else names:
            try:
                maker = _load(running, shared) if name == "weasyprint" else _start_browser(running)
                break
            except MakerFailed as failure:
                if only:
                    raise
                reasons += failure.messages
        yield Choice(maker, tuple(reasons))


def _load(running: ExitStack, documents: Sequence[str]) -> Maker:
    """A second process costs no waiting if it loads WeasyPrint while we do."""
    kit_alone = list(documents) == ["kit"]
    if "weasyprint" in sys.modules or not (kit_alone or len(documents) >= _WORTH_SHARING):
        return load_weasyprint()
    second = running.enter_context(second_process.started())
    return load_weasyprint(second, halving=kit_alone and bool(second))


def _start_browser(running: ExitStack) -> Maker:
    from facilitator.printing.pdf.browser import BrowserMaker
    from facilitator.printing.pdf.browser_places import browsers
    from facilitator.printing.pdf.devtools import started

    *others, last = browsers()
    for program in others:
        try:
            return BrowserMaker(running.enter_context(started(program)))
        except MakerFailed:
            continue
    return BrowserMaker(running.enter_context(started(last)))

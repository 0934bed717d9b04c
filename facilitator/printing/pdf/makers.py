"""Choosing who makes the PDFs."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Literal, NamedTuple, get_args

from facilitator.errors import InputError
from facilitator.messages import Message
from facilitator.messages.pdf import NoSuchMaker
from facilitator.printing.pdf.loading import load_weasyprint
from facilitator.printing.pdf.maker import Maker, MakerFailed

MakerName = Literal["weasyprint", "browser"]


class Choice(NamedTuple):
    maker: Maker | None
    passed_over: tuple[Message, ...]
    """Why each maker before it cannot be used."""


@contextmanager
def first_that_works(only: MakerName | None = None) -> Iterator[Choice]:
    """WeasyPrint, then a browser, then none. A maker that is asked for by name works, or is refused."""
    names = get_args(MakerName)
    if only and only not in names:
        raise InputError(NoSuchMaker(only, names))
    maker: Maker | None = None
    reasons: list[Message] = []
    with ExitStack() as running:
        for name in [only] if only else names:
            try:
                maker = load_weasyprint() if name == "weasyprint" else _start_browser(running)
                break
            except MakerFailed as failure:
                if only:
                    raise
                reasons += failure.messages
        yield Choice(maker, tuple(reasons))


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

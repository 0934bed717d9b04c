"""WeasyPrint as a maker of PDFs: by the fast way where its internals are as we know them."""

import gc
import pickle
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from functools import cached_property
from typing import Any, TypeVar
from uuid import uuid4

from markupsafe import escape

from facilitator.messages.documents import PageRunsOver
from facilitator.messages.pdf import NotDrawn, SlowerWay
from facilitator.printing import fonts
from facilitator.printing.document import Layout, Piece
from facilitator.printing.job import Job
from facilitator.printing.pdf import second_process, volumes
from facilitator.printing.pdf.every_copy import EveryCopy
from facilitator.printing.pdf.fitting import Fitter
from facilitator.printing.pdf.maker import Maker, Order, Pdf, untold
from facilitator.printing.pdf.renderer import Renderer, complaints
from facilitator.printing.pdf.second_process import Pipe
from facilitator.printing.pdf.sharing import Made, Queue, Task

_Result = TypeVar("_Result")
_MOST_COMPLAINTS = 5


class WeasyPrintMaker(Maker):
    """`second` is a second process that is already starting. With `halving`, it takes half of a file."""

    name = "WeasyPrint"

    def __init__(self, renderer: Renderer, second: Pipe | None = None, *, halving: bool = False) -> None:
        super().__init__()
        self._renderer, self._second, self._halving = renderer, second, halving
        self._group: Hashable = None
        self._missing_internal = ""
        self._fast(_take_shortcuts, lambda: None)

    def _fast(self, by_internals: Callable[[], _Result], otherwise: Callable[[], _Result]) -> _Result:
        """An internal that is gone, renamed or given other arguments shows as one of these errors."""
        if not self._missing_internal:
            try:
                return by_internals()
            except (ImportError, AttributeError, TypeError, KeyError) as error:
                self._missing_internal = f"{type(error).__name__}: {error}"[:200]
        return otherwise()

    def make_all(self, job: Job, documents: Iterable[Sequence[Order]]) -> list[Pdf]:
        files: list[tuple[Order, list[Task]]] = []
        groups: dict[Layout, int] = {}
        with _seldom_collecting(), ExitStack() as running, closing(Queue()) as queue:
            if second := self._second:
                queue.share(second, job)
            for at, orders in enumerate(documents):
                if cut := volumes.in_volumes(orders) or (self._halving and volumes.in_halves(orders)):
                    files += zip(orders, _queue_volumes(queue, orders[0], cut), strict=True)
                    if not second and (second := running.enter_context(second_process.started())):
                        queue.share(second, job)
                    continue
                layouts = dict.fromkeys(piece.layout for order in orders for piece in order.pieces)
                group = next((groups[layout] for layout in layouts if layout in groups), at)
                groups |= dict.fromkeys(layouts, group)
                files += [(order, [queue.add(Task(order, group))]) for order in orders]
            while task := queue.take():
                task.made = self._make(job, task.order, task.group)
                for order, tasks in files:
                    if done := sum(bool(task.made) for task in tasks):
                        order.advance(done / len(tasks))
        made = [[task.made for task in tasks if task.made] for _, tasks in files]
        self._warn(job, [volume for file in made for volume in file])
        return [volumes.bound([volume.pdf for volume in file]) for file in made]

    def serve(self, pipe: Pipe) -> None:
        """The second process's side of `sharing.Queue`."""
        job = Job(*pickle.loads(pipe.receive()), unprintable=self.unprintable)
        pipe.send("ready")
        with _seldom_collecting():
            while True:
                pipe.send(self._make(job, *pipe.receive()))

    def _make(self, job: Job, order: Order, group: Hashable) -> Made:
        fitter = job.once(Fitter, self._renderer)
        if self._group not in (None, group):
            fitter.keep_only(order.pieces)
            gc.collect(1)
        self._group = group
        rest = replace(order, advance=lambda share: order.advance(0.5 + share / 2))

        def shared() -> Pdf:
            from facilitator.printing.pdf.shared_pages import SharedPages

            return SharedPages(job, fitter).make(rest)

        def slowly() -> Pdf:
            return EveryCopy(job, fitter).make(rest)

        with complaints() as heard:
            fitter.fit(order.pieces, lambda share: order.advance(share / 2))
            # Tags belong to one page, so a tagged page cannot be shared.
            pdf = slowly() if order.tagged else self._fast(shared, slowly)
        return Made(pdf, fitter.runs_over(order.pieces), tuple(heard))

    def _warn(self, job: Job, made: Sequence[Made]) -> None:
        for file in made:
            for template in sorted(file.runs_over):
                job.warn(PageRunsOver(template))
        heard = dict.fromkeys(complaint for file in made for complaint in file.complaints)
        for complaint in list(heard)[:_MOST_COMPLAINTS]:
            job.warn(NotDrawn(complaint[:200]))
        if self._missing_internal:
            job.warn(SlowerWay(self._missing_internal))

    def lacking(self, characters: Sequence[str]) -> set[str]:
        def by_asking_pango() -> set[str]:
            from facilitator.printing.pdf.stamps import has_glyph

            return {character for character in characters if not has_glyph(character, self._blank_page)}

        def by_drawing() -> set[str]:
            with complaints() as heard:
                self._renderer.lay_out_plain(escape(" ".join(characters))).write_pdf()
            return set(characters) & set("".join(heard))

        return self._fast(by_asking_pango, by_drawing)

    @cached_property
    def _blank_page(self) -> Any:
        return self._renderer.lay_out_plain("").pages[0]

    def uses_our_font(self) -> bool:
        document = self._renderer.lay_out_plain("Test")
        with complaints():
            return f"+{fonts.FAMILY}".encode() in document.write_pdf(uncompressed_pdf=True)


def _queue_volumes(queue: Queue, like: Order, files: list[list[Sequence[Piece]]]) -> Iterator[list[Task]]:
    tasks: dict[Hashable, Task] = {}
    for file in files:
        keys = [tuple(map(volumes.identity, pieces)) for pieces in file]
        for key, pieces in zip(keys, file, strict=True):
            if key not in tasks:
                tasks[key] = queue.add(Task(replace(like, pieces=pieces, advance=untold), uuid4()))
        yield [tasks[key] for key in keys]


@contextmanager
def _seldom_collecting() -> Iterator[None]:
    """Layout makes a great many objects and keeps them, so that looking for garbage mostly wastes time."""
    thresholds = gc.get_threshold()
    gc.set_threshold(400_000, 20, 100)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


def _take_shortcuts() -> None:
    from facilitator.printing.pdf.shortcuts import replacements
    from facilitator.printing.pdf.stamps import cut_fonts_quickly

    for owner, name, replacement in replacements():
        setattr(owner, name, replacement)
    cut_fonts_quickly()

"""Sharing a run's files between this process and a second one."""

import pickle
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass, replace
from threading import Condition, Thread
from typing import NamedTuple

from facilitator.printing.job import Job
from facilitator.printing.pdf.maker import Order, Pdf, untold
from facilitator.printing.pdf.second_process import LOST, Pipe


class Made(NamedTuple):
    pdf: Pdf
    runs_over: frozenset[str]
    """The templates that did not fit their pages."""
    complaints: tuple[str, ...]


@dataclass(eq=False)
class Task:
    order: Order
    group: Hashable
    """Tasks that share layouts. One process makes them all in turn, so that it lays each page out once."""
    made: Made | None = None


class Queue:
    def __init__(self) -> None:
        self._change = Condition()
        self._waiting: list[Task] = []
        self._owners: dict[Hashable, str] = {}
        self._away: Task | None = None
        self._closed = False

    def add(self, task: Task) -> Task:
        with self._change:
            self._waiting.append(task)
            self._change.notify_all()
        return task

    def close(self) -> None:
        with self._change:
            self._closed = True
            self._change.notify_all()

    def take(self) -> Task | None:
        """The next for this process, or None once all are made."""
        with self._change:
            while not (task := self._claim("here")) and (self._waiting or self._away):
                self._change.wait(0.1)  # On Windows, Ctrl-C does not end a wait.
            return task

    def share(self, pipe: Pipe, job: Job) -> None:
        # Here, since building a document adds to what the state remembers.
        with suppress(*LOST):
            session = pickle.dumps((job.state, job.folder))
            Thread(target=self._feed, args=[pipe, session], daemon=True).start()

    def _claim(self, who: str) -> Task | None:
        for owner in (who, None):
            for task in self._waiting:
                if self._owners.get(task.group) == owner:
                    self._owners[task.group] = who
                    self._waiting.remove(task)
                    return task
        return None

    def _feed(self, pipe: Pipe, session: bytes) -> None:
        try:
            with suppress(*LOST):
                pipe.send(session)
                pipe.receive()  # Until it is ready, it claims nothing that this process would then wait for.
                while task := self._send_away():
                    pipe.send((replace(task.order, advance=untold), task.group))
                    task.made = pipe.receive()
        finally:
            with self._change:
                if self._away and not self._away.made:
                    self._waiting.insert(0, self._away)
                self._away, self._owners = None, {}
                self._change.notify_all()

    def _send_away(self) -> Task | None:
        with self._change:
            self._away = None
            self._change.notify_all()
            self._change.wait_for(lambda: self._closed or self._claim_away())
            return self._away

    def _claim_away(self) -> Task | None:
        self._away = self._claim("away")
        return self._away

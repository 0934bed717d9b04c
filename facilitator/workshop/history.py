"""What one process knows of a record: its entries and their replay. Only what is new is read again."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from facilitator.record.log import Log
from facilitator.session.history.events import Entry, Undone
from facilitator.session.history.replay import apply, frozen_setup, replay
from facilitator.session.history.state import State


@dataclass(frozen=True)
class History:
    identity: str = ""
    entries: list[Entry] = field(default_factory=list)
    played: State | None = None
    """None until play begins, since until then the state comes from the plan."""

    def caught_up(self, log: Log | None) -> "History":
        """A record that was replaced, as by a backup, is read afresh."""
        if log is None:
            return History()
        if log.identity == self.identity and self.entries:
            news = log.entries(after=len(self.entries) - 1)
            if news[:1] == self.entries[-1:]:
                return self.after(news[1:])
        return History(log.identity).after(log.entries())

    def after(self, news: Sequence[Entry]) -> "History":
        if not news:
            return self
        entries = [*self.entries, *news]
        if self.played is None or any(isinstance(entry.event, Undone) for entry in news):
            frozen = frozen_setup(entries)
            return History(self.identity, entries, replay(frozen, entries) if frozen else None)
        played = self.played.copy()
        for entry in news:
            apply(played, entry.event)
        return History(self.identity, entries, played)

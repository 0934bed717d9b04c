"""Text that no font on this computer can draw becomes a line to write on, and never a row of boxes."""

from collections.abc import Callable, Sequence
from html import unescape

from markupsafe import escape

from facilitator.printing.fonts import font_advice
from facilitator.printing.job import Job
from facilitator.wording.phrases import label

WRITING_LINE = "_" * 16


class MissingGlyphs:
    def __init__(self, job: Job, unprintable: Callable[[str], Sequence[str]]) -> None:
        self._job = job
        self._unprintable = unprintable
        self._named: dict[str, dict[str, None]] = {}
        self._others: dict[str, None] = {}
        people = [player for player in job.state.players.values() if unprintable(player.name or "")]
        self._people = sorted(people, key=lambda player: -len(player.name or ""))

    def mend(self, text: str, *, is_html: bool = False) -> str:
        if not self._unprintable(unescape(text) if is_html else text):
            return text
        before = text
        for player in self._people:
            name = str(escape(player.name) if is_html else player.name)
            if name in before:
                text = text.replace(name, WRITING_LINE)
                self._named.setdefault(font_advice(self._unprintable(name)[0]), {})[label(player)] = None
        for character in self._unprintable(text):
            text = text.replace(character, "_")
            self._others[character] = None
        return text

    def report(self) -> None:
        for advice, people in self._named.items():
            self._job.warn(
                f"No font on this computer can print the name of {', '.join(people)}, so there is a line to "
                f"write it on. {advice} and print again."
            )
        if self._others:
            shown = " ".join(list(self._others)[:10])
            advice = font_advice(next(iter(self._others)))
            self._job.warn(
                f"No font on this computer can print {shown}, so a line stands there. "
                f"{advice} and print again."
            )

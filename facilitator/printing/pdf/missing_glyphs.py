"""Text that no font on this computer can draw becomes a line to write on, and never a row of boxes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from html import unescape

from markupsafe import escape

from facilitator.messages import Named
from facilitator.messages.pdf import Font, NamesWithoutFont, TextWithoutFont
from facilitator.printing.document import Layout, Piece
from facilitator.printing.fonts import font_with
from facilitator.printing.job import Job

WRITING_LINE = "_" * 16
_MOST_SHOWN = 10


class MissingGlyphs:
    def __init__(self, job: Job, unprintable: Callable[[str], Sequence[str]]) -> None:
        self._job = job
        self._unprintable = unprintable
        self._layouts: dict[Layout, Layout] = {}
        self._named: dict[Font, dict[int, Named]] = {}
        self._others: dict[str, None] = {}
        players = job.state.players.values()
        # All at once first: a maker may be slow to answer.
        unprintable("".join(player.name or "" for player in players))
        people = [player for player in players if unprintable(player.name or "")]
        self._people = sorted(people, key=lambda player: -len(player.name or ""))

    def mended(self, piece: Piece) -> Piece:
        layout = piece.layout
        if layout not in self._layouts:
            self._layouts[layout] = replace(layout, body=self._mend(layout.body, is_html=True))
        stamps = {name: self._mend(text) for name, text in piece.stamps.items()}
        return replace(piece, layout=self._layouts[layout], stamps=stamps)

    def _mend(self, text: str, *, is_html: bool = False) -> str:
        if not self._unprintable(unescape(text) if is_html else text):
            return text
        before = text
        for player in self._people:
            name = str(escape(player.name) if is_html else player.name)
            if name in before:
                text = text.replace(name, WRITING_LINE)
                self._named.setdefault(font_with(self._unprintable(name)[0]), {})[player.number] = player
        for character in self._unprintable(text):
            text = text.replace(character, "_")
            self._others[character] = None
        return text

    def report(self) -> None:
        for font, people in self._named.items():
            self._job.warn(NamesWithoutFont(tuple(people.values()), font))
        if characters := tuple(self._others)[:_MOST_SHOWN]:
            self._job.warn(TextWithoutFont(characters, font_with(characters[0])))

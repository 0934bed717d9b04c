"""A document as one HTML file that needs nothing else, to read or print in a browser."""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from html import unescape
from string import printable

from markupsafe import escape

from facilitator.printing.document import Piece
from facilitator.printing.fonts import FAMILY, WEIGHTS, beyond_our_font, font_advice, font_for
from facilitator.printing.job import Job
from facilitator.printing.templates import STAMP
from facilitator.wording.phrases import label


def as_html(job: Job, title: str, pieces: Sequence[Piece]) -> bytes:
    sections = [(piece.layout, _stamped(piece)) for piece in pieces]
    styles = dict.fromkeys(name for piece in pieces for name in piece.layout.styles)
    css = job.paper_css() + "".join(map(job.templates.stylesheet, ("print", *styles, "browser", "custom")))
    characters = set(printable + css + unescape("".join({body for _, body in sections})))
    characters |= set("".join(characters).upper())
    fonts = "".join(
        f'@font-face {{ font-family: "{FAMILY}"; font-weight: {weight}; '
        f"src: url(data:font/ttf;base64,{b64encode(font_for(characters, weight)).decode()}) }}\n"
        for weight in WEIGHTS
    )
    head = job.templates.render("browser", job.t, {}) + f"<style>\n{fonts}{css}</style>"
    return job.wrap(title, sections, head).encode()


def warn_of_borrowed_fonts(job: Job, files: Iterable[bytes]) -> None:
    """Which fonts a browser has cannot be known here, so say where to look for boxes."""
    foreign = beyond_our_font("".join(file.decode() for file in files))
    for advice in dict.fromkeys(map(font_advice, sorted(filter(str.isalpha, foreign)))):
        letters = {letter for letter in foreign if font_advice(letter) == advice}
        people = [label(player) for player in job.state.players.values() if letters & set(player.name or "")]
        what = f"The name of {', '.join(people)}" if people else "Some of the text"
        job.warn(f"{what} needs a font that the browser must bring. If you see boxes or a gap: {advice}.")


def _stamped(piece: Piece) -> str:
    if not piece.stamps:
        return piece.layout.body
    return STAMP.sub(
        lambda slot: f"{slot[1]}<bdi>{escape(piece.stamps.get(slot[2], ''))}</bdi>{slot[3]}",
        piece.layout.body,
    )

"""A document as one HTML file that needs nothing else, to read or print in a browser."""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from html import unescape
from string import printable

from markupsafe import Markup

from facilitator.messages.pdf import BorrowedFont
from facilitator.printing.document import Piece
from facilitator.printing.fonts import FAMILY, WEIGHTS, beyond_our_font, font_for, font_with
from facilitator.printing.job import Job
from facilitator.printing.stamping import name_languages, page_number_css, stamped


def as_html(job: Job, title: str, pieces: Sequence[Piece]) -> bytes:
    def fill(text: str) -> str:
        language = job.once(name_languages).get(text)
        return Markup('<bdi lang="{1}">{0}</bdi>' if language else "<bdi>{0}</bdi>").format(text, language)

    sections = [(piece.layout, stamped(piece, fill)) for piece in pieces]
    styles = dict.fromkeys(name for piece in pieces for name in piece.layout.styles)
    css = job.paper_css() + "".join(map(job.templates.stylesheet, ("print", *styles, "browser", "custom")))
    text = printable + css + page_number_css(t=job.voice) + unescape("".join({body for _, body in sections}))
    head = job.templates.render("browser", job.t, {"page_number": page_number_css(t=job.voice)})
    return job.wrap(title, sections, f"{head}<style>\n{font_faces(text)}{css}</style>").encode()


def font_faces(text: str) -> str:
    """CSS that holds as much of our font as this text needs."""
    characters = set(text)
    characters |= set("".join(characters).upper())
    return "".join(
        f'@font-face {{ font-family: "{FAMILY}"; font-weight: {weight}; '
        f"src: url(data:font/ttf;base64,{b64encode(font_for(characters, weight)).decode()}) }}\n"
        for weight in WEIGHTS
    )


def warn_of_borrowed_fonts(job: Job, files: Iterable[bytes]) -> None:
    """Which fonts a browser has cannot be known here, so say where to look for boxes."""
    foreign = beyond_our_font("".join(file.decode() for file in files))
    for font in dict.fromkeys(map(font_with, sorted(filter(str.isalpha, foreign)))):
        letters = {letter for letter in foreign if font_with(letter) == font}
        people = [player for player in job.state.players.values() if letters & set(player.name or "")]
        job.warn(BorrowedFont(tuple(people), font))

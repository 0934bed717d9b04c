"""WeasyPrint, set up with our font and with no way to reach a file or the network."""

import logging
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, cached_property
from typing import Any

from weasyprint import CSS, HTML
from weasyprint.pdf.fonts import Font
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from facilitator.printing import fonts
from facilitator.printing.pdf.stamps import has_glyph

_OUR_FONTS = {f"font:{weight}": weight for weight in fonts.WEIGHTS}
# Where a last line fits but the space after it does not, WeasyPrint breaks that line after its first word.
_SPACE_AT_END = re.compile(r"(?<![ \n])[ \n]+(?=</(?:td|th|p|div|li|figcaption)>|<br>)")


class _Fetcher(URLFetcher):  # type: ignore[misc]
    def __init__(self) -> None:
        # Not the parent's, which sets up the handlers for files and the network.
        self._fail_on_errors = False

    def fetch(self, url: str, headers: object = None) -> Any:
        if url in _OUR_FONTS:
            return URLFetcherResponse(url, fonts.font_file(_OUR_FONTS[url]))
        if url.startswith("data:"):
            return URLFetcher(allowed_protocols=["data"]).fetch(url)
        raise ValueError("a page may not load files or web addresses; embed it as a data: address")


def _subset(font: Any, to_unicode: Mapping[int, str], hinting: bool) -> None:
    font.file_content, font.index = fonts.cut_to_glyphs(font.file_content, font.index, to_unicode), 0


# Without the system's HarfBuzz-Subset, WeasyPrint takes seconds for each font of each file, and warns.
Font.subset = _subset


class Renderer:
    def __init__(self) -> None:
        self._fetcher = _Fetcher()
        self._fonts = FontConfiguration()
        self._parsed: dict[str, Any] = {}
        self._known: dict[str, bool] = {}
        self._css(
            "".join(
                f'@font-face {{ font-family: "{fonts.FAMILY}"; font-weight: {weight}; src: url({url}) }}'
                for url, weight in _OUR_FONTS.items()
            )
        )

    def _css(self, text: str) -> Any:
        if text not in self._parsed:
            self._parsed[text] = CSS(string=text, font_config=self._fonts, url_fetcher=self._fetcher)
        return self._parsed[text]

    def lay_out(self, html: str, stylesheets: Sequence[str]) -> Any:
        """A WeasyPrint document."""
        return HTML(string=_SPACE_AT_END.sub("", html), url_fetcher=self._fetcher).render(
            self._fonts, stylesheets=[self._css(text) for text in stylesheets if text]
        )

    @cached_property
    def _plain_style(self) -> Any:
        page = self.lay_out(f'<html style="font-family: {fonts.FAMILY}, sans-serif">', ()).pages[0]
        return page._page_box.children[0].style

    def uses_our_font(self) -> bool:
        """Write a page, and see which font it came out in."""
        document = self.lay_out(f'<p style="font-family: {fonts.FAMILY}">Test', ())
        document.write_pdf()
        return [font.family for font in document.fonts.values()] == [fonts.FAMILY]

    def unprintable(self, text: str) -> list[str]:
        """The characters that would come out as boxes."""
        foreign = fonts.beyond_our_font(text)
        for character in foreign - self._known.keys():
            self._known[character] = has_glyph(character, self._plain_style)
        return sorted(character for character in foreign if not self._known[character])


@cache
def renderer() -> Renderer:
    """One for the process: finding the system's fonts and reading the stylesheets take time."""
    return Renderer()


@contextmanager
def complaints() -> Iterator[list[str]]:
    """Collect what the libraries log, so that none of it reaches the terminal raw."""
    heard: list[str] = []

    class Listener(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            if record.name == "weasyprint":
                heard.append(record.getMessage())

    listener = Listener(logging.WARNING)
    loggers = [logging.getLogger(name) for name in ("weasyprint", "fontTools")]
    for logger in loggers:
        logger.addHandler(listener)
    try:
        yield heard
    finally:
        for logger in loggers:
            logger.removeHandler(listener)

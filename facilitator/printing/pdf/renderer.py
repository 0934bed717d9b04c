"""WeasyPrint, set up with our font and with no way to reach a file or the network."""

import logging
import re
import warnings
import weakref
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any

from facilitator.printing import fonts

with warnings.catch_warnings():
    # We cut fonts down with a HarfBuzz of our own, so the system's may be missing.
    warnings.filterwarnings("ignore", "HarfBuzz-Subset")
    from weasyprint import CSS, HTML
    from weasyprint.text.fonts import FontConfiguration
    from weasyprint.urls import URLFetcher, URLFetcherResponse

_OUR_FONTS = {f"font:{weight}": weight for weight in fonts.WEIGHTS}
# Where a last line fits but the space after it does not, WeasyPrint breaks that line after its first word.
_SPACE_AT_END = re.compile(r"(?<![ \n])[ \n]+(?=</(?:td|th|p|div|li|figcaption)>|<br>)")
# It does the same before a bold word, unless that space is in a box of its own.
_SPACE_BEFORE_BOLD = re.compile(r"(?<=[^\s>])[ \n]+(?=<b[ >])")


class _Fetcher(URLFetcher):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(allowed_protocols=["data"])

    def fetch(self, url: str, headers: object = None) -> Any:
        if url in _OUR_FONTS:
            return URLFetcherResponse(url, fonts.font_file(_OUR_FONTS[url]))
        if url.startswith("data:"):
            return super().fetch(url)
        raise ValueError("a page may not load files or web addresses; embed it as a data: address")


class Renderer:
    def __init__(self) -> None:
        self._fetcher = _Fetcher()
        self._fonts = FontConfiguration()
        # Its folder of fonts must go even where garbage is not collected on the way out.
        weakref.finalize(self, self._fonts.__del__)
        self._parsed: dict[str, Any] = {}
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
        html = _SPACE_BEFORE_BOLD.sub("<span> </span>", _SPACE_AT_END.sub("", html))
        return HTML(string=html, url_fetcher=self._fetcher).render(
            self._fonts, stylesheets=[self._css(text) for text in stylesheets if text]
        )

    def lay_out_plain(self, html: str) -> Any:
        return self.lay_out(f'<html style="font-family: {fonts.FAMILY}, sans-serif">{html}', ())


@cache
def renderer() -> Renderer:
    """One for the process: finding the system's fonts and reading the stylesheets take time."""
    return Renderer()


@contextmanager
def complaints() -> Iterator[list[str]]:
    """Collect what the libraries log, so that none of it reaches the terminal raw, or an outer listener."""
    heard: list[str] = []

    class Listener(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            # Without HarfBuzz-Subset, the slow way is slower still, but draws the same.
            if record.name == "weasyprint" and "HarfBuzz-Subset" not in record.getMessage():
                heard.append(record.getMessage())

    listener = Listener(logging.WARNING)
    loggers = [logging.getLogger(name) for name in ("weasyprint", "fontTools")]
    before = [logger.handlers for logger in loggers]
    for logger in loggers:
        logger.handlers = [listener]
    try:
        yield heard
    finally:
        for logger, handlers in zip(loggers, before, strict=True):
            logger.handlers = handlers

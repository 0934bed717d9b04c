"""Edge, Chrome or Chromium as a maker of PDFs: it prints the HTML form.

The browser starts once for all files, with no network and no open port. It has 45 seconds for each step,
and half a second more for each copy in a file. If it fails, the whole set is written as HTML.
"""

import json
import re
from base64 import b64decode
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from facilitator.messages.documents import PageRunsOver
from facilitator.messages.pdf import BrowserStopped
from facilitator.printing import fonts
from facilitator.printing.html_form import as_html, font_faces
from facilitator.printing.job import Job
from facilitator.printing.pdf import devtools
from facilitator.printing.pdf.maker import Maker, MakerFailed, Order, Pdf

_PIECES_A_SECOND = 2
"""Far fewer than a slow computer prints."""
_PAGE = re.compile(rb"^<</Type /Page$", re.MULTILINE)
# The page's own script fits its text once the fonts are there, and so has run before the timer does.
_WHEN_FITTED = """
new Promise(loaded => document.readyState === "complete" ? loaded() : addEventListener("load", loaded))
  .then(() => document.fonts.ready)
  .then(() => new Promise(fitted => setTimeout(fitted)))
  .then(() => [...document.querySelectorAll("[data-runs-over]")].map(page => page.classList[1]))
"""
# A character that no font has is drawn just like one that is sure to be in none.
_LACKING = """
(characters => {
  const pen = new OffscreenCanvas(40, 40).getContext("2d", {willReadFrequently: true});
  pen.font = "24px sans-serif";
  const drawn = character => {
    pen.clearRect(0, 0, 40, 40);
    pen.fillText(character, 4, 28);
    return pen.getImageData(0, 0, 40, 40).data.join();
  };
  const box = drawn("\\u{10FFFD}");
  return characters.filter(character => drawn(character) === box);
})
"""


class BrowserMaker(Maker):
    def __init__(self, browser: devtools.Browser) -> None:
        super().__init__()
        self._browser = browser
        self.name = browser.program

    def make_all(self, job: Job, documents: Iterable[Sequence[Order]]) -> list[Pdf]:
        return [self._make(job, order) for orders in documents for order in orders]

    def _make(self, job: Job, order: Order) -> Pdf:
        seconds = devtools.PATIENCE + len(order.pieces) // _PIECES_A_SECOND
        with self._tab(as_html(job, order.title, order.pieces).decode(), seconds) as tab:
            for template in self._evaluate(tab, _WHEN_FITTED, seconds):
                job.warn(PageRunsOver(template))
            order.advance(0.5)
            content = self._print(tab, seconds, order.tagged)
        order.advance(1)
        return Pdf(content, len(_PAGE.findall(content)))

    def lacking(self, characters: Sequence[str]) -> set[str]:
        with self._tab("") as tab:
            return set(self._evaluate(tab, f"{_LACKING}({json.dumps(characters)})"))

    def uses_our_font(self) -> bool:
        with self._tab(
            f'<style>{font_faces("Test")}</style><p style="font-family: {fonts.FAMILY}">Test'
        ) as tab:
            self._evaluate(tab, _WHEN_FITTED)
            return f"+{fonts.FAMILY}".encode() in self._print(tab)

    @contextmanager
    def _tab(self, html: str, seconds: int | None = None) -> Iterator[str]:
        """The page goes through the pipe, so that no name is written to a temporary file."""
        ask = self._browser.ask
        target = ask("Target.createTarget", url="about:blank")["targetId"]
        tab = ask("Target.attachToTarget", targetId=target, flatten=True)["sessionId"]
        ask("Emulation.setEmulatedMedia", tab, media="print")
        ask("Page.setDocumentContent", tab, seconds, frameId=target, html=html)
        yield tab
        ask("Target.closeTarget", targetId=target)

    def _evaluate(self, tab: str, script: str, seconds: int | None = None) -> Any:
        how = {"awaitPromise": True, "returnByValue": True}
        answer = self._browser.ask("Runtime.evaluate", tab, seconds, expression=script, **how)
        if "exceptionDetails" in answer:
            raise MakerFailed(BrowserStopped(self.name, answer["result"].get("description", "")[:200]))
        return answer["result"]["value"]

    def _print(self, tab: str, seconds: int | None = None, tagged: bool = False) -> bytes:
        stream = self._browser.ask(
            "Page.printToPDF",
            tab,
            seconds,
            preferCSSPageSize=True,
            printBackground=True,
            generateTaggedPDF=tagged,
            transferMode="ReturnAsStream",
        )["stream"]
        content = bytearray()
        while True:
            part = self._browser.ask("IO.read", tab, handle=stream, size=1 << 20)
            content += b64decode(part["data"]) if part.get("base64Encoded") else part["data"].encode()
            if part["eof"]:
                return bytes(content)

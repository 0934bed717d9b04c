"""`make pictures`: the manual's pictures, taken of the product itself. It needs Chromium and pdftoppm.

`python -m scripts.pictures NAME...` remakes only some.
"""

import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageOps
from playwright.sync_api import Browser, Page, sync_playwright

from facilitator import Session
from facilitator.web.planner.served import planner_server
from facilitator.web.server import running

_IMAGES = Path(__file__).parent.parent / "docs" / "images"
_FIRST = ["Ada", "Bo", "Carmen", "Dev", "Elif", "Femi", "Greta", "Hana", "Ivo", "Jun", "Kai", "Zoë"]
_LAST = ["Okafor", "Müller", "Núñez", "Lind", "Rossi", "Kaya", "Nowak", "Sato", "Haddad", "Roux", "Silva"]
_NAMES = [f"{first} {_LAST[place % len(_LAST)]}" for place, (_, first) in enumerate(product("abcd", _FIRST))]
_PHONE, _LAPTOP = (360, 640), (1180, 800)
_GAP, _GROUND = 14, "#e4e7eb"

Shots = Iterator[bytes]


def _kit(folder: Path, browser: Browser) -> Shots:
    [kit] = Session.new(folder / "plan.yaml", players=_NAMES[:12]).write("kit")
    return _pages(kit, [1, 2, 7, 8], 330)


def _summary(folder: Path, browser: Browser) -> Shots:
    subprocess.run([sys.executable, "-m", "facilitator", "demo", "--out", folder], check=True)
    return _pages(folder / "summary.pdf", [1, 2], 420)


def _planner(folder: Path, browser: Browser) -> Shots:
    Session.new(folder / "plan.yaml", players=_NAMES[:12], audience="youth")
    with _planner_page(folder, browser) as page:
        yield _shot(page)


def _cards(folder: Path, browser: Browser) -> Shots:
    Session.new(folder / "plan.yaml", players=_NAMES[:12])
    with _planner_page(folder, browser) as page:
        page.locator("header").get_by_text("Afterwards").click()
        page.get_by_text("Type in the cards").click()
        page.get_by_text("Save the cards").wait_for()
        yield _shot(page)


def _console(folder: Path, browser: Browser) -> Shots:
    session = Session.new(folder / "plan.yaml", players=_NAMES[:12])
    with session.serve(0) as links, _opened(browser, links.console, _PHONE) as page:
        yield _shot(page)
        session.start()
        for table in session.status().tables:
            session.score(table.number, dict(zip(table.players, (6, 4, 3, 2), strict=True)))
        page.reload()
        yield _shot(page)
        page.get_by_text("Rotate").click()
        yield _shot(page)


def _hall(folder: Path, browser: Browser) -> Shots:
    session = Session.new(folder / "plan.yaml", players=_NAMES, circuits=3)
    session.start(circuit=1)
    session.start(circuit=2)
    for table in session.status().tables[:8:4]:
        session.score(table.number, dict(zip(table.players, (6, 4, 3, 2), strict=True)))
    with session.serve(0) as links, _opened(browser, links.projector, (960, 540)) as page:
        yield _shot(page)


def _screens(folder: Path, browser: Browser) -> Shots:
    session = Session.new(folder / "plan.yaml", players=_NAMES[:8], play="screens")
    with session.serve(0) as links, _opened(browser, str(links.join), _PHONE) as page:
        yield _shot(page)
        page.get_by_text(_NAMES[0]).click()
        session.start()
        page.wait_for_timeout(2000)
        yield _shot(page)


@contextmanager
def _planner_page(folder: Path, browser: Browser) -> Iterator[Page]:
    with (
        planner_server(folder, 0) as (address, server),
        running(server),
        _opened(browser, address, _LAPTOP) as page,
    ):
        page.wait_for_selector("#page[aria-busy=false]", state="attached")
        yield page


@contextmanager
def _opened(browser: Browser, address: str, size: tuple[int, int]) -> Iterator[Page]:
    with browser.new_page(viewport={"width": size[0], "height": size[1]}, locale="en-GB") as page:
        page.goto(address)
        yield page


def _shot(page: Page) -> bytes:
    page.wait_for_timeout(1500)
    return page.screenshot(animations="disabled")


def _pages(pdf: Path, numbers: list[int], width: int) -> Shots:
    for number in map(str, numbers):
        size = ["-scale-to-x", str(width * 2), "-scale-to-y", "-1"]
        drawn = subprocess.check_output(["pdftoppm", "-png", "-f", number, "-l", number, *size, str(pdf)])
        halved = BytesIO()
        Image.open(BytesIO(drawn)).reduce(2).save(halved, "png")
        yield halved.getvalue()


def _side_by_side(shots: Shots) -> Image.Image:
    parts = [ImageOps.expand(Image.open(BytesIO(shot)).convert("RGB"), _GAP // 2, _GROUND) for shot in shots]
    row = Image.new("RGB", (sum(part.width for part in parts), parts[0].height))
    for place, part in enumerate(parts):
        row.paste(part, (place * part.width, 0))
    return ImageOps.expand(row, _GAP // 2, _GROUND).quantize(128, Image.Quantize.FASTOCTREE)


PICTURES: dict[str, Callable[[Path, Browser], Shots]] = {
    "kit": _kit,
    "planner": _planner,
    "cards": _cards,
    "console": _console,
    "hall": _hall,
    "screens": _screens,
    "summary": _summary,
}


def main(names: list[str]) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name in names or PICTURES:
            with TemporaryDirectory() as folder:
                picture = _side_by_side(PICTURES[name](Path(folder), browser))
            picture.save(_IMAGES / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main(sys.argv[1:])

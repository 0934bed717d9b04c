"""From opening the one file to the print dialog, with the kit for 24. Run `make site` first."""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from statistics import median
from time import perf_counter, sleep
from typing import NamedTuple

from playwright.sync_api import Browser, Playwright, sync_playwright

_FILE = Path(__file__).parent.parent / "output" / "site" / "index.html"
_RUNS = 3
_SETTLING_SECONDS = 3
_QUIET = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]


class Run(NamedTuple):
    form: float
    python: float
    kit: float
    processor: float
    """Seconds of all the threads of the browser and its driver, up to the kit."""
    busy_before: float
    """The share of all cores that was in use just before the file was opened."""


def _launch(playwright: Playwright, name: str) -> Browser | None:
    if not (path := shutil.which(name)):
        return None
    if name == "chromium":
        return playwright.chromium.launch(executable_path=path, args=_QUIET)
    offline: dict[str, str | float | bool] = {"network.dns.disabled": True}
    return playwright.firefox.launch(channel="moz-firefox", executable_path=path, firefox_user_prefs=offline)


def _busy_share(seconds: float) -> float:
    def idle_ticks() -> int:
        return sum(map(int, Path("/proc/stat").read_text().split()[4:6]))

    before = idle_ticks()
    sleep(seconds)
    cores = Path("/proc/stat").read_text().count("\ncpu")
    return max(0.0, 1 - (idle_ticks() - before) / os.sysconf("SC_CLK_TCK") / cores / seconds)


def _processor_seconds(process: int) -> float:
    """Of a process and all that it has started."""
    with suppress(OSError):
        folder = Path(f"/proc/{process}")
        ticks = sum(map(int, (folder / "stat").read_text().rpartition(")")[2].split()[11:15]))
        children = [
            int(child) for file in folder.glob("task/*/children") for child in file.read_text().split()
        ]
        return ticks / os.sysconf("SC_CLK_TCK") + sum(map(_processor_seconds, children))
    return 0


def _run(browser: Browser) -> Run:
    """A teacher who wastes no time, in a browser that has never seen the file."""
    page = browser.new_page()
    page.set_default_timeout(300_000)
    page.add_init_script("window.print = () => {}")
    sleep(_SETTLING_SECONDS)
    busy = _busy_share(1)
    used, start = _processor_seconds(os.getpid()), perf_counter()
    page.goto(_FILE.as_uri(), wait_until="commit")
    page.wait_for_function("() => window.documents && document.querySelector('#page[aria-busy]')")
    page.fill("#players", "24")
    form = perf_counter() - start
    page.click("#next")
    page.wait_for_function("() => document.getElementById('starting').hidden")
    python = perf_counter() - start
    page.wait_for_function("() => document.getElementById('print-kit')")
    page.click("#print-kit")
    page.wait_for_function("() => document.getElementById('printer').dataset.printed")
    return Run(form, python, perf_counter() - start, _processor_seconds(os.getpid()) - used, busy)


def main() -> None:
    if not _FILE.exists():
        sys.exit("Run `make site` first.")
    print(
        f"{_FILE.stat().st_size / 1e6:.1f} MB. Seconds from opening, as the median of {_RUNS} new browsers:"
    )
    with sync_playwright() as playwright:
        for name in ("chromium", "firefox-esr"):
            runs: list[Run] = []
            while len(runs) < _RUNS and (browser := _launch(playwright, name)):
                runs.append(_run(browser))
                browser.close()
            if runs:
                form, python, kit, processor, busy = map(median, zip(*runs, strict=True))
                print(
                    f"{name:12} form {form:.1f}  Python {python:.1f}  kit {kit:.1f} (at most 10; "
                    f"{', '.join(f'{run.kit:.1f}' for run in runs)})  processor {processor:.1f}  "
                    f"cores busy before: {busy:.0%}",
                    flush=True,
                )

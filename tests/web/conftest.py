import pytest

from tests.web import engines
from tests.web.live import Live

_QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
_PATIENCE_MS = 30_000


@pytest.fixture
def live(tmp_path):
    """Makes a session from the text of a plan."""
    made = []

    def make(*plan, **where):
        made.append(Live(tmp_path, *plan, **where))
        return made[-1]

    yield make
    for session in made:
        session.stop()


@pytest.fixture(scope="module")
def browser_path():
    return engines.program("chromium", "chromium-browser")


@pytest.fixture(scope="module")
def browser(browser_path):
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=_PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=browser_path, args=_QUIET)
        yield chromium
        chromium.close()


@pytest.fixture
def device(browser):
    """Opens an address on a phone or a projector. A script's error or a breach of policy fails the test."""
    contexts, faults = [], []

    def open_on(address, kind="phone", script=None):
        width, height = (390, 780) if kind == "phone" else (1280, 720)
        contexts.append(browser.new_context(viewport={"width": width, "height": height}, has_touch=True))
        page = contexts[-1].new_page()
        page.set_default_timeout(_PATIENCE_MS)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        if script:
            page.add_init_script(script)
        page.goto(address)
        return page

    yield open_on
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture(
    scope="module",
    params=["chromium", *(pytest.param(name, marks=pytest.mark.sweep) for name in ("firefox", "webkit"))],
)
def engine(request, tmp_path_factory):
    """Opens a tab of a given size. None for Chromium, whose tabs come from `device`."""
    if request.param == "chromium":
        yield None
        return
    with getattr(engines, request.param)(tmp_path_factory.mktemp(request.param)) as new_tab:
        yield new_tab


@pytest.fixture
def tab(request, engine):
    """Opens an address on a small phone or a projector, in each engine."""
    tabs = []

    def open_on(address, kind="phone"):
        width, height = (360, 560) if kind == "phone" else (1280, 720)
        if engine:
            tabs.append(engine(width, height))
        else:
            page = request.getfixturevalue("device")("about:blank")
            page.set_viewport_size({"width": width, "height": height})
            tabs.append(engines.ChromiumTab(page))
        return tabs[-1].open(address)

    yield open_on
    for opened in tabs if engine else ():
        opened.close()

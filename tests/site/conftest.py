import pytest

from tests.web.engines import program

_QUIET = [
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
]
# Under a driver, Firefox would be laxer with files on the disk than it is for a teacher.
_FIREFOX = {"network.dns.disabled": True, "security.fileuri.strict_origin_policy": True}
_PATIENCE_MS = 120_000


@pytest.fixture(scope="session")
def one_file(tmp_path_factory):
    """Alone in its folder, under a name such as a second download gets."""
    from scripts.site.page import one_file

    program("npm")
    path = tmp_path_factory.mktemp("Meine Downloads") / "index (1).html"
    path.write_bytes(one_file())
    return path


@pytest.fixture
def browser(request):
    """A new Chromium with no network, or Firefox where the test's parameter asks for it."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        if getattr(request, "param", "chromium") == "firefox":
            launched = playwright.firefox.launch(
                channel="moz-firefox",
                executable_path=program("firefox-esr", "firefox"),
                firefox_user_prefs=_FIREFOX,
            )
        else:
            path = program("chromium", "chromium-browser")
            launched = playwright.chromium.launch(executable_path=path, args=_QUIET)
        yield launched
        launched.close()


@pytest.fixture
def browsers_language():
    return "en-GB"


@pytest.fixture
def open_tab(browser, one_file, browsers_language):
    """Opens the one file in a further tab. A script's error, or a request to any host, fails the test."""
    context, faults = browser.new_context(offline=True, locale=browsers_language), []
    context.set_default_timeout(_PATIENCE_MS)
    context.on("request", lambda sent: sent.url.startswith(("http", "ws")) and faults.append(sent.url))

    def open_one(script="", path=one_file):
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("dialog", lambda dialog: dialog.accept())
        # What Python says when it fails, for the report of a failed test.
        page.on("console", lambda line: print(line.text))
        if script:
            page.add_init_script(script)
        page.goto(path.as_uri())
        return page

    yield open_one
    assert not faults

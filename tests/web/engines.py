"""Chromium, Firefox and WebKitGTK as Debian has them. Each gives a function that opens a new `Tab`.

Playwright drives only its own builds of the last two, so each has its makers' driver.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from tests.support import needs
from tests.web.tabs import Tab, until

_FIREFOX_OFFLINE = {
    "app.normandy.enabled": "false",
    "app.update.disabledForTesting": "true",
    "browser.newtabpage.enabled": "false",
    "browser.region.network.url": '""',
    "browser.startup.page": "0",
    "datareporting.policy.dataSubmissionEnabled": "false",
    "dom.push.connection.enabled": "false",
    "network.captive-portal-service.enabled": "false",
    "network.connectivity-service.enabled": "false",
    "network.dns.disabled": "true",
    "network.proxy.type": "0",
}


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or needs(f"{names[0]} on PATH")


def _require(package):
    if not find_spec(package):
        needs(f"{package}, which `make sweep` installs")


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **({"stdout": subprocess.DEVNULL} | options)) as process:
        try:
            yield process
        finally:
            process.terminate()


class ChromiumTab(Tab):
    def __init__(self, page):
        self.page = page
        self.load, self.tap_at, self.press = page.goto, page.mouse.click, page.keyboard.type
        self.back = page.go_back

    def evaluate(self, expression):
        from playwright.sync_api import Error

        try:
            return self.page.evaluate(expression)
        except Error as error:
            if "navigation" not in error.message:
                raise
            self.page.wait_for_load_state()
            return self.page.evaluate(expression)


class FirefoxTab(Tab):
    """A window of its own, since a tab in the background has its timers slowed."""

    def __init__(self, marionette, width, height):
        self._marionette = marionette
        marionette.switch_to_window(marionette.window_handles[0])
        self._window = marionette.open(type="window")["handle"]
        self._driver.set_window_rect(width=width, height=height)
        frame = self.evaluate("outerHeight - innerHeight")
        self._driver.set_window_rect(width=width, height=height + frame)

    @property
    def _driver(self):
        if self._marionette.window != self._window:
            self._marionette.switch_to_window(self._window)
        return self._marionette

    def load(self, address):
        self._driver.navigate(address)

    def evaluate(self, expression):
        return self._driver.execute_script(f"return {expression}", sandbox=None)

    def tap_at(self, x, y):
        mouse = self._driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(x, y).pointer_down().pointer_up().perform()

    def press(self, text):
        self._driver.actions.sequence("key", "keyboard").send_keys(text).perform()

    def back(self):
        self._driver.go_back()

    def close(self):
        self._driver.close()


@contextmanager
def firefox(profile):
    path = program("firefox-esr", "firefox")
    _require("marionette_driver")
    from marionette_driver.marionette import Marionette

    settings = _FIREFOX_OFFLINE | {"marionette.port": "0"}
    (profile / "user.js").write_text("".join(f'user_pref("{k}", {v});\n' for k, v in settings.items()))
    command = [path, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with running(command, stderr=subprocess.DEVNULL, env=os.environ | {"HOME": str(profile)}):
        port_file = profile / "MarionetteActivePort"
        port = until(lambda: port_file.exists() and port_file.read_text(), "Firefox")
        marionette = Marionette("127.0.0.1", int(port))
        marionette.start_session()
        try:
            yield lambda width, height: FirefoxTab(marionette, width, height)
        finally:
            marionette.delete_session()


class WebKitTab(Tab):
    def __init__(self, driver, width, height):
        self._session = driver
        driver.switch_to.window(driver.window_handles[0])
        driver.switch_to.new_window("window")
        self._window = driver.current_window_handle
        frame = self.evaluate("outerHeight - innerHeight")
        driver.set_window_size(width, height + frame)

    @property
    def _driver(self):
        self._session.switch_to.window(self._window)
        return self._session

    def _act(self, describe):
        from selenium.webdriver.common.actions.action_builder import ActionBuilder

        actions = ActionBuilder(self._driver, duration=0)
        describe(actions)
        actions.perform()

    def load(self, address):
        self._driver.get(address)

    def evaluate(self, expression):
        return self._driver.execute_script(f"return {expression}")

    def tap_at(self, x, y):
        self._act(lambda actions: actions.pointer_action.move_to_location(x, y).click())

    def press(self, text):
        self._act(lambda actions: actions.key_action.send_keys(text))

    def back(self):
        self._driver.back()

    def close(self):
        self._driver.close()


@contextmanager
def _display():
    """WebKitGTK cannot run without one."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield f":{server.stdout.readline().strip()}"


@contextmanager
def webkit(home):
    driver_path = program("WebKitWebDriver")
    _require("selenium")
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

    options = WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit*/MiniBrowser")))
    options.add_argument("--automation")
    with _display() as display:
        environment = {"DISPLAY": display, "HOME": str(home), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = WebKitGTKService(driver_path, env={"PATH": os.environ["PATH"]} | environment)
        with WebKitGTK(options, service) as driver:
            yield lambda width, height: WebKitTab(driver, width, height)

"""A browser's tab as a person uses it, the same in every engine: by what it shows, with real taps."""

import json
import time
from pathlib import Path

_LEGIBILITY = (Path(__file__).parent / "legibility.js").read_text(encoding="utf-8")
_PATIENCE_SECONDS = 30

# The middle of a control, once nothing covers it. `name` is a part of its label; without one, the first.
_AIM = """(selector, name) => {
  const says = (control) => (control.getAttribute("aria-label") ?? control.textContent).includes(name);
  const control = [...document.querySelectorAll(selector)].find((it) => it.checkVisibility() && says(it));
  for (const block of control ? [null, "center"] : []) {
    if (block) control.scrollIntoView({ block });
    const { x, y, width, height } = control.getBoundingClientRect();
    const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
    if (control.contains(document.elementFromPoint(...middle))) return middle;
  }
  return null;
}"""
_CHOOSE = """(selector, value) => {
  const list = document.querySelector(selector);
  if (![...(list?.options ?? [])].some((option) => option.value === value)) return false;
  list.value = value;
  for (const name of ["input", "change"]) list.dispatchEvent(new Event(name, { bubbles: true }));
  return true;
}"""
# A page that has asked the server once has run its scripts.
_READY = """() => document.readyState === "complete" && (!document.querySelector("#page").dataset.mark
  || performance.getEntriesByType("resource").some(({ name }) => name.includes("seen=")))"""
_CATCH_UP = """() => {
  window.caughtUp = false;
  window.addEventListener("connected", () => (window.caughtUp = true), { once: true });
  window.dispatchEvent(new Event("online"));
}"""


def until(condition, what="a condition"):
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not (outcome := condition()):
        assert time.monotonic() < deadline, f"waited in vain for {what() if callable(what) else what}"
        time.sleep(0.05)
    return outcome


class Tab:
    """An engine gives `load`, `evaluate`, `tap_at`, `press`, `back` and `close`."""

    def open(self, address):
        self.load(address)
        until(lambda: self.run(_READY), "the page's scripts")
        return self

    def reload(self):
        self.open(self.run("() => location.href"))

    def catch_up(self):
        """Have the page ask the server now, and wait for the answer."""
        self.run(_CATCH_UP)
        until(lambda: self.run("() => window.caughtUp !== false"), "the server's answer")

    def run(self, function, *arguments):
        return self.evaluate(f"({function.rstrip().removesuffix(';')}\n)(...{json.dumps(arguments)})")

    def text(self, selector="body"):
        """What can be seen of it."""
        return " ".join(self.run("(css) => document.querySelector(css)?.innerText ?? ''", selector).split())

    def has(self, selector):
        return self.run(
            "(css) => [...document.querySelectorAll(css)].some((e) => e.checkVisibility())", selector
        )

    def shows(self, words, within="body"):
        """Wait for the words, and check the page that has them."""
        until(lambda: words in self.text(within), lambda: f"“{words}” in “{self.text()}”")
        assert self.run(_LEGIBILITY) == []

    def hides(self, words):
        until(lambda: words not in self.text(), f"“{words}” to go")

    def aim(self, name, selector="button, a, summary"):
        return self.run(_AIM, selector, name)

    def tap(self, name="", selector="button, a, summary"):
        place = until(lambda: self.aim(name, selector), lambda: f"{selector} “{name}” in “{self.text()}”")
        self.tap_at(*place)
        return place

    def confirm(self, name):
        self.tap(name)
        self.tap(selector="dialog [value=yes]")

    def tap_scores(self, *points):
        for number in points:
            self.tap(selector=f".pad [value='{number}']")

    def type(self, selector, text):
        self.tap(selector=selector)
        self.run("() => document.activeElement.select()")
        self.press(text)

    def try_to_choose(self, selector, value):
        return self.run(_CHOOSE, selector, str(value))

    def choose(self, selector, value):
        until(lambda: self.try_to_choose(selector, value), f"{value} in {selector}")

    def scores(self):
        """The fields of the form for a result, from the top."""
        return self.run("() => [...document.querySelectorAll('.seat input')].map((field) => field.value)")

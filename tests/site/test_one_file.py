"""The planner as one file, opened from the disk with no network."""

import re
from contextlib import contextmanager
from functools import partial
from html import unescape
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from facilitator import Session, Upload
from facilitator.wording.voice import voice
from facilitator.workshop import Workshop
from facilitator.workshop.bundle import open_bundle
from facilitator.workshop.write import Output, write_named
from scripts.site.downloads import PACKAGES
from tests.web.planner_steps import (
    CARDS,
    NAMES,
    cards_to_report,
    class_workbook,
    drop,
    idle,
    printed,
    served,
    workbook_to_kit,
)

pytestmark = pytest.mark.sweep
in_both_browsers = pytest.mark.parametrize("browser", ["chromium", "firefox"], indirect=True)

_SAVED = """async (button) => {
    const saved = new Promise((resolve) => (documents.save = resolve));
    document.querySelector(button).click();
    return [...new Uint8Array(await (await saved).arrayBuffer())];
}"""
_STORED = """async () => {
    const files = await new Store().news();
    return [...files.map((file) => file.path), ...Object.values({ ...localStorage, ...sessionStorage })];
}"""
_MAKE = """async (name) => {
    const path = `make?plan=plan.yaml&document=${name}&how=print`;
    const reply = await (await transport.send("POST", path, new FormData())).json();
    return reply.file ? (await transport.send("GET", reply.file.path, null)).text() : null;
}"""


def words(html):
    """All that a document says, but for the tables' codes, which are drawn anew for every plan."""
    text = unescape(
        re.sub(r"(?s)<(style|script|svg class=\"qr)\b.*?</(style|script|svg)>|<[^>]*>", " ", html)
    )
    return re.sub(r"\b\d{6}\b", "code", text).split()


def without_terminal_steps(plan, name):
    """The installed program's document. The kit and the guide differ in the planner by these steps alone."""
    [file] = write_named(Workshop(plan), [name], Output(html=True, terminal=False)).files
    return words(file.path.read_text("utf-8"))


def plans_listed(page):
    page.click("a[href='#plans']")
    page.wait_for_selector("#wipe")
    return page.locator("main li b").all_inner_texts()


def plan_for(page, players, name=None):
    page.fill("#players", str(players))
    if name:
        page.fill("#name", name)
    page.click("#next")
    page.wait_for_selector("#print-kit")


@in_both_browsers
def test_from_a_workbook_to_a_kit_and_from_cards_to_a_report(open_tab, tmp_path):
    page = open_tab()
    assert page.is_visible("#starting"), "The workbook is to be dropped while Python loads."
    kit = " ".join(words(workbook_to_kit(page)))
    assert all(name in kit for name in NAMES)
    assert "STOP" in kit

    page.reload()
    page.click("nav [data-step=run]")
    page.wait_for_selector("text=installed program")
    page.click("a[href^='#trick']")
    for card in ("7H", "AH"):
        page.click(f"[data-do='card:{card}']")
        page.wait_for_selector(f"[data-do='card:{card}'][aria-pressed=true]")
    assert page.locator("#views .view").count() >= 1
    assert "Session report" in " ".join(words(cards_to_report(page, CARDS)))

    plans_listed(page)
    saved = Upload("work.zip", bytes(page.evaluate(_SAVED, "#save-work")))
    [plan] = open_bundle(tmp_path, saved).plans
    assert Session(plan).status().round == 2

    assert "/plans/plan.session" in page.evaluate(_STORED)
    page.click("#wipe")
    page.wait_for_selector("#players")
    idle(page)
    assert page.evaluate(_STORED) == []

    assert plans_listed(page) == []
    drop(page, saved.name, saved.content)
    page.click("main li a")
    page.wait_for_selector("text=6 table results are in.")


def test_both_planners_give_the_seats_rules_and_text_of_the_command_line(open_tab, browser, cli):
    (cli.folder / "class.xlsx").write_bytes(class_workbook())
    rows = [
        f"{round_},{table},{player},{total}"
        for (table, round_), totals in CARDS.items()
        for player, total in totals.items()
    ]
    (cli.folder / "cards.csv").write_text("\n".join(["round,table,player,score", *rows]), encoding="utf-8")
    cli.ok("new --roster class.xlsx --minutes 90 --audience youth --language de")
    before = ["kit", "pack", "guide", "deck", "answer-slips"]
    after = ["debrief", "reveal", "summary"]

    def written(names):
        return {name: words((cli.folder / f"output/plan/{name}.html").read_text("utf-8")) for name in names}

    cli.ok(f"print --html --only {','.join(before)}")
    beforehand = written(before)
    beforehand |= {name: without_terminal_steps(cli.folder / "plan.yaml", name) for name in ("kit", "guide")}
    for line in ("score --from cards.csv", "finish", "debrief --html", "report"):
        cli.ok(line)
    Session("plan.yaml").write("summary", html=True)  # The command makes it only as a PDF.
    afterwards = written([*after, "report"])
    assert all(name in " ".join(beforehand["kit"]) for name in NAMES)
    assert "Trumpf" in " ".join(beforehand["kit"])

    def compare(page):
        page.select_option("#language", "de")
        kit = words(workbook_to_kit(page))
        assert kit == beforehand["kit"]
        for name in before[1:]:
            assert words(page.evaluate(_MAKE, name)) == beforehand[name], name
        assert "xl/workbook.xml" in page.evaluate(_MAKE, "typing-sheet")
        assert words(cards_to_report(page, CARDS)) == afterwards["report"]
        for name in after:
            assert words(page.evaluate(_MAKE, name)) == afterwards[name], name

    compare(open_tab())
    (cli.folder / "served").mkdir()
    with served(cli.folder / "served") as address:
        page = browser.new_page()
        page.set_default_timeout(120_000)
        # Without a viewer for PDFs, it prints HTML as the one file does.
        page.add_init_script("Object.defineProperty(navigator, 'pdfViewerEnabled', { value: false })")
        page.goto(address)
        compare(page)


@pytest.mark.parametrize("browsers_language", ["de-AT"])
def test_it_starts_in_the_browsers_language_and_makes_the_kit_of_the_installed_program(open_tab, tmp_path):
    page = open_tab()
    assert page.inner_text("#starting") == voice("de").gettext(
        "The planner is starting. You can fill in the form already."
    )
    assert page.inner_text("h1") == voice("de").gettext("Plan your session") != "Plan your session"
    for code in ("de", "ar", "ja"):
        page.fill("#players", "12")
        if code != "de":
            page.select_option("#switch", code)
        page.click("#next")
        kit = printed(page, "#print-kit", "kit.html")
        plan = tmp_path / f"{code}.yaml"
        plan.write_text(f"players: 12\norder: contrast\nlanguage: {code}\nfacilitator_language: {code}\n")
        assert words(kit) == without_terminal_steps(plan, "kit")
        assert page.get_attribute("html", "dir") == voice(code).direction
        assert voice(code).gettext("Licences of the software in this file") in page.inner_text("#host")
        plans_listed(page)
        page.click("#wipe")


@in_both_browsers
def test_two_tabs_lose_nothing_of_each_others_and_are_wiped_together(open_tab):
    first = open_tab()
    plan_for(first, 12)
    second = open_tab()
    idle(second)
    for page, name in ((first, "Monday"), (second, "Friday")):
        plans_listed(page)
        page.click("text=Plan a new session")
        page.fill("#name", name)
    for page in (first, second):
        idle(page)
    # At the same moment, so that one of them works on a folder that is out of date by the time it is done.
    moment = first.evaluate("Date.now() + 1000")
    for page in (first, second):
        page.evaluate(
            "at => setTimeout(() => document.getElementById('next').click(), at - Date.now())", moment
        )
    for page in (first, second):
        page.wait_for_selector("#print-kit")
    assert sorted(map(str.lower, plans_listed(first))) == ["friday", "monday", "plan"]

    first.click("#wipe")
    second.wait_for_selector("#players")
    assert first.evaluate(_STORED) == []


@pytest.mark.parametrize(
    "refusal",
    [
        """for (const name of ["indexedDB", "localStorage", "sessionStorage"])
            Object.defineProperty(window, name, { get() { throw new Error("Forbidden"); } });""",
        "IDBObjectStore.prototype.put = function () { try { this.transaction.abort(); } catch {} };",
    ],
    ids=["forbidden", "full"],
)
def test_without_storage_it_works_on_and_says_how_to_keep_the_work(open_tab, tmp_path, refusal):
    page = open_tab(refusal)
    plan_for(page, 12)
    assert page.is_visible("#not-stored")
    assert not page.evaluate("dispatchEvent(new Event('beforeunload', { cancelable: true }))")
    plans_listed(page)
    assert page.inner_text("#save-work") in page.inner_text("#not-stored")
    [plan] = open_bundle(tmp_path, Upload("work.zip", bytes(page.evaluate(_SAVED, "#save-work")))).plans
    assert Session(plan).check().players == 12


def test_it_says_why_it_cannot_start(open_tab, one_file, tmp_path):
    half, barred = tmp_path / "half.html", tmp_path / "barred.html"
    content = one_file.read_bytes()
    half.write_bytes(content[: len(content) // 2])
    barred.write_bytes(content.replace(b"&#39;wasm-unsafe-eval&#39;", b"", 1))
    for path, notice in ((half, "#cut-short"), (barred, "#cannot-start")):
        page = open_tab(path=path)
        page.wait_for_selector(notice)
        assert not page.is_visible("#players")


@contextmanager
def static_host(folder):
    """Gives its address, and the list of paths that it is asked for."""
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            asked.append(self.path)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", asked
        finally:
            server.shutdown()


_TELL_THE_HOST = """async (host) => {
    const ending = (task) => new Promise((end) => (task.onload = task.onerror = task.onmessage = end));
    const made = (tag, facts) => Object.assign(document.createElement(tag), facts);
    const added = (...element) => ending(document.body.appendChild(made(...element)));
    const source = new Blob([`fetch("${host}/worker").finally(() => postMessage(0))`]);
    const fromWorker = ending(new Worker(URL.createObjectURL(source)));
    try { navigator.sendBeacon(`${host}/beacon`); } catch {}
    await fetch(`${host}/fetch`).catch(() => {});
    await added("img", { src: `${host}/picture` });
    await added("script", { src: `${host}/script` });
    await added("link", { rel: "stylesheet", href: `${host}/style` });
    await added("iframe", { srcdoc: `<img src="${host}/preview">` });
    await fromWorker;
}"""


@in_both_browsers
def test_on_a_static_host_it_works_and_can_tell_the_host_nothing(browser, one_file):
    (one_file.parent / "open.html").write_text("<p>With no policy", encoding="utf-8")
    with static_host(one_file.parent) as (host, asked):
        page = browser.new_page()
        page.set_default_timeout(120_000)
        page.goto(f"{host}/open.html")
        page.evaluate(_TELL_THE_HOST, host)
        assert {"/worker", "/fetch", "/picture", "/script", "/style", "/preview"} <= set(asked)

        page.goto(f"{host}/{one_file.name}")
        asked.clear()
        plan_for(page, 12)
        page.evaluate(_TELL_THE_HOST, host)
        assert asked == []


def test_it_is_small_enough_and_carries_its_notices(one_file):
    text = one_file.read_text("utf-8")
    assert one_file.stat().st_size <= 20_000_000
    named = {
        name.split()[0].lower().replace("_", "-")
        for name in re.findall(r"<summary>([^<]+)</summary><pre>", text)
    }
    assert {*PACKAGES, "pyodide", "python", "harfbuzz"} <= named
    assert all(
        licence in text for licence in ("Mozilla Public License", "SIL OPEN FONT LICENSE", "UNICODE LICENSE")
    )

import re
from contextlib import closing

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from facilitator.files.plans import load_plan
from facilitator.wording.voice import voice
from facilitator.workshop import Workshop
from facilitator.workshop.answers import tallies
from facilitator.workshop.groups import put_away, put_away_groups
from facilitator.workshop.typed_slips import add_slips
from tests.web import engines
from tests.web import planner_steps as steps
from tests.web.planner_steps import CARDS, NAMES, idle

JARGON = re.compile(
    r"\b(yaml|json|html|csv|roster|variants?|circuits?|seed|edition|server|port|terminal|command|loopback|keys?)\b"
    r"|\w_\w|--\w",
    re.IGNORECASE,
)
_PATIENCE_MS = 60_000


@pytest.fixture(scope="module")
def launch():
    with sync_playwright() as playwright:
        started = {}

        def browser_of(name):
            if name not in started and name == "chromium":
                path = engines.program("chromium", "chromium-browser")
                started[name] = playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
            elif name not in started:
                path = engines.program("firefox-esr", "firefox")
                started[name] = playwright.firefox.launch(channel="moz-firefox", executable_path=path)
            return started[name]

        yield browser_of
        for browser in started.values():
            browser.close()


@pytest.fixture
def page(request, launch, tmp_path):
    """A script's error or a breach of policy fails the test."""
    expect.set_options(timeout=_PATIENCE_MS)
    faults = []
    with steps.served(tmp_path) as address:
        context = launch(getattr(request, "param", "chromium")).new_context(
            viewport={"width": 1280, "height": 720}
        )
        page = context.new_page()
        page.set_default_timeout(_PATIENCE_MS)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: re.search("Security.Policy", line.text) and faults.append(line.text))
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(address)
        idle(page)
        yield page
        context.close()
    assert not faults


@pytest.mark.parametrize(
    "page", ["chromium", pytest.param("firefox", marks=pytest.mark.sweep)], indirect=True
)
def test_from_a_dropped_workbook_to_a_kit_and_from_typed_cards_to_a_report(page, tmp_path):
    page.evaluate("window.clicks = 0; addEventListener('pointerdown', () => (clicks += 1))")
    kit = steps.workbook_to_kit(page)
    # Choosing the file in a dialog, in place of dropping it, is two more.
    assert page.evaluate("clicks") + 2 <= 6
    assert all(name in kit for name in NAMES)
    shop = Workshop(tmp_path / "plan.yaml")
    assert (shop.plan().minutes, shop.plan().audience) == (90, "youth")
    assert all(table.code in kit for table in shop.state().setup.tables)
    expect(page.locator("#preview .fitted")).to_be_visible()

    report = steps.cards_to_report(page, CARDS)
    assert {(s.table, s.round): s.scores for s in shop.state().sittings()} == CARDS
    assert "Session report" in report
    assert "No play" not in report
    assert not any(name in report for name in NAMES)


def test_nothing_typed_is_lost_by_a_reload_a_closed_tab_or_going_back(page, tmp_path):
    steps.drop(page, "class.xlsx", steps.class_workbook())
    page.fill("[name='people.3.name']", "Cyril")
    page.fill("#minutes", "soon")
    page.reload()
    expect(page.locator("#told-minutes")).to_contain_text("“soon”")
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.locator("[name='people.3.name']")).to_have_value("Cyril")
    other.close()
    page.fill("#minutes", "45")
    page.click("#next")
    page.wait_for_selector("#print-kit")
    page.go_back()
    expect(page.locator("#minutes")).to_have_value("45")
    assert page.url.endswith("#plan?plan=plan.yaml")

    page.click("nav [data-step=afterwards]")
    page.click("#type-cards")
    page.fill("[name='total.2-1-1']", "7")
    page.reload()
    expect(page.locator("[name='total.2-1-1']")).to_have_value("7")


def test_typing_is_not_undone_by_an_answer_that_comes_late(page):
    page.evaluate(
        """() => {
        const { send } = transport;
        transport.send = (...request) => new Promise((done) => (window.release = () => {
            transport.send = send;
            done(send(...request));
        }));
    }"""
    )
    page.fill("#players", "1")
    page.wait_for_function("() => window.release")
    page.keyboard.type("8")
    page.evaluate("release()")
    expect(page.locator(".dock")).to_contain_text("18 players")
    expect(page.locator("#players")).to_be_focused()


def test_it_starts_in_the_browsers_language_and_a_switch_loses_nothing(page, tmp_path):
    with closing(page.context.browser.new_context(locale="de-CH")) as context:
        page, address = context.new_page(), page.url
        page.goto(address)
        expect(page.locator("#facilitator_language")).to_have_value("de")
        page.fill("#paste", "Ada")
        page.fill("#players", "18")
        page.select_option("#switch", "ar")
        for _ in range(2):
            expect(page.locator("html[lang=ar][dir=rtl] #language")).to_have_value("ar")
            expect(page.locator("#players")).to_have_value("18")
            expect(page.locator("#paste")).to_have_value("Ada")
            assert page.get_attribute("#status", "data-working") == voice("ar").gettext("One moment…")
            page.reload()
        page.fill("#paste", "")
        page.click("#next")
        page.wait_for_selector("#print-kit")
        page.select_option("#switch", "en")
        expect(page.locator("html[dir=ltr] #print-kit")).to_have_text("Print the kit")
    assert load_plan(tmp_path / "plan.yaml").facilitator_language == "ar"


def test_a_closed_planner_says_so_and_keeps_the_draft(page):
    page.context.set_offline(True)
    page.fill("#players", "31")
    expect(page.locator("#status")).to_contain_text("has been closed")
    page.context.set_offline(False)
    page.reload()
    expect(page.locator("#players")).to_have_value("31")


def test_the_keyboard_alone_gets_to_the_print_page(page, tmp_path):
    def tab_to(selector):
        for _ in range(60):
            page.keyboard.press("Tab")
            if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
                return
        pytest.fail(f"Tab never gets to {selector}")

    tab_to("#paste")
    page.keyboard.insert_text("\n".join(NAMES))
    page.wait_for_selector("[data-do=paste]")
    tab_to("[data-do=paste]")
    page.keyboard.press("Enter")
    page.wait_for_selector("#people")
    idle(page)
    tab_to("[name=audience]")
    page.keyboard.press("ArrowLeft")
    tab_to("#next")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_be_focused()
    tab_to("#print-kit")
    saved = load_plan(tmp_path / "plan.yaml")
    assert ([person.name for person in saved.people], saved.audience) == (NAMES, "youth")


def test_every_page_passes_axe_fits_a_phone_and_has_no_jargon(page):
    def look():
        idle(page)
        page.evaluate("document.querySelectorAll('details').forEach((part) => (part.open = true))")
        assert not JARGON.findall(page.inner_text("#page"))
        # What is in the frame is a printed page, and none of the planner's.
        results = Axe().run(page, options={"iframes": False, "resultTypes": ["violations"]})
        assert not results.violations_count, results.generate_report()
        page.set_viewport_size({"width": 360, "height": 640})
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        page.set_viewport_size({"width": 1280, "height": 720})

    look()
    steps.drop(page, "class.xlsx", steps.class_workbook())
    page.click("[data-do=details]")
    idle(page)
    page.fill("#minutes", "soon")
    page.wait_for_selector("#told-minutes")
    look()
    page.fill("#minutes", "60")
    for control in (
        "#next",
        "nav [data-step=run]",
        "[href^='#trick']",
        "nav [data-step=afterwards]",
        "#type-cards",
        "#save",
        "nav [data-step=afterwards]",
        "#type-slips",
    ):
        page.click(control)
        look()


def test_ticked_sentences_survive_adding_another_slip(page, tmp_path):
    (tmp_path / "plan.yaml").write_text("players: 12\n")
    shop = Workshop(tmp_path / "plan.yaml")
    add_slips(shop, {text: {"comment": text} for text in "ABCDE"}, "batch")
    page.evaluate("location.hash = 'afterwards?plan=plan.yaml'")
    page.click("#tick-quotes")
    for text in "CABC":
        page.click(f"[name=quote][value={text}]")
        idle(page)
    page.fill("[name='first-1.feeling']", "3")
    page.click("#save")
    expect(page.locator("#tick-quotes")).to_be_visible()
    assert tallies(shop).quotes == ("A", "B")


def test_slips_that_were_typed_but_not_added_are_pointed_out_and_outlast_their_group(page, tmp_path):
    (tmp_path / "plan.yaml").write_text("players: 12\n")
    shop = Workshop(tmp_path / "plan.yaml")
    add_slips(shop, {"one": {"feeling": "1"}}, "batch")
    unsaved = page.locator("[data-if-draft]:visible")
    page.evaluate("location.hash = 'afterwards?plan=plan.yaml'")
    page.click("#type-slips")
    page.fill("[name='first-1.feeling']", "3")
    page.click('nav [data-step="afterwards"]')
    expect(unsaved).to_contain_text("Some slips are typed, but not added yet.")

    page.fill("[name=group]", "Monday")
    page.click("#again")
    expect(unsaved).to_contain_text("Monday: Some slips")
    unsaved.get_by_role("link").click()
    expect(page.locator("[name='first-1.feeling']")).to_have_value("3")
    page.click("#save")
    expect(page.locator("#told-earlier")).to_be_visible()
    expect(unsaved).to_have_count(0)
    assert tallies(put_away_groups(shop)[0]).slips["first"] == 2


def test_typing_goes_on_while_the_next_group_is_started_elsewhere(page, tmp_path):
    (tmp_path / "plan.yaml").write_text("players: 12\n")
    shop = Workshop(tmp_path / "plan.yaml")
    add_slips(shop, {"one": {"feeling": "1"}}, "batch")
    page.evaluate("location.hash = 'slips?plan=plan.yaml'")
    box = page.locator("[name='second-1.comment']")
    box.fill("Ask")
    idle(page)
    put_away(shop, "Monday")
    box.press_sequentially(" first")
    expect(page.locator("#earlier-group")).to_contain_text("Monday")
    expect(box).to_be_focused(timeout=2000)
    page.keyboard.type("!")
    expect(box).to_have_value("Ask first!")


def test_the_button_beside_the_summary_opens_the_fields_of_the_occasion(page, tmp_path):
    (tmp_path / "plan.yaml").write_text("players: 12\n")
    page.evaluate("location.hash = 'afterwards?plan=plan.yaml'")
    page.click("#occasion")
    expect(page.get_by_label("Date", exact=True)).to_be_focused()
    page.get_by_label("School or organisation").fill("Hill School")
    idle(page)
    page.click("#next")
    expect(page.locator("#occasion")).to_be_visible()
    expect(page.locator("#status")).to_contain_text("Your changes to the plan are saved.")
    assert Workshop(tmp_path / "plan.yaml").plan().about.organisation == "Hill School"

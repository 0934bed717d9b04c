from playwright.sync_api import expect

PLAN = "players: 8\nanswers: yes"


def test_a_slip_survives_a_reload_and_a_lost_reply_and_counts_once(live, device):
    session = live(PLAN).serve()
    session.act("answers/open", slip="second")
    phone = device(f"{session.root}/answer")
    expect(phone.get_by_role("button")).to_be_disabled()
    phone.check("[name=useful][value='4']")
    phone.fill("textarea", "<b>Ask</b>")
    phone.reload()
    expect(phone.locator("[name=useful][value='4']")).to_be_checked()

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    phone.route("**/answer/second", lose_the_reply, times=1)
    phone.get_by_role("button").click()
    expect(phone.locator("#thanks")).to_be_visible()
    box = session.workshop.box()
    assert (box.counts, box.comments) == ({"useful": {4: 1}}, ("<b>Ask</b>",))
    assert phone.evaluate("sessionStorage.length + localStorage.length") == 0


def test_a_slip_that_comes_too_late_says_so_and_can_be_sent_when_it_is_opened_again(live, device):
    session = live(PLAN).serve()
    session.act("answers/open", slip="first")
    phone = device(f"{session.root}/answer")
    phone.get_by_label("Confused").check()
    session.act("answers/close", slip="first")
    phone.get_by_role("button").click()
    expect(phone.locator("#closed")).to_be_visible()
    session.act("answers/open", slip="first")
    phone.get_by_role("button").click()
    expect(phone.locator("#thanks")).to_be_visible()
    assert session.workshop.box().counts == {"feeling": {3: 1}}


def test_two_equal_paper_slips_are_two_and_each_starts_on_a_clean_form(live, device):
    session = live(PLAN).serve()
    console = device(f"{session.root}{session.console}answers/type/first")
    for count in (1, 2):
        console.check("[name=feeling][value='2']")
        console.get_by_role("button", name="Save, and next slip").click()
        expect(console.get_by_text(f"{count} answered")).to_be_visible()
        expect(console.locator("[name=feeling][value='']")).to_be_checked()
    assert session.workshop.box().counts == {"feeling": {2: 2}}

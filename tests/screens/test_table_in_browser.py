"""The table on a small phone, by keyboard and by ear."""

import time

import pytest
from playwright.sync_api import expect

from tests.screens.phones import Phone

MISFITS = """() => {
  const parts = ".played, .hand button, .signs > *, .sitter > .disc, .prompt p";
  const boxes = [...document.querySelectorAll(parts)]
    .map((part) => [part.id || part.outerHTML.slice(0, 60), part.getBoundingClientRect()]);
  const outside = boxes.filter(([, b]) =>
    b.left < 0 || b.top < 0 || b.right > innerWidth || b.bottom > innerHeight);
  const overlap = (a, b) =>
    a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
  const covered = boxes.filter(([, a], at) => boxes.slice(at + 1).some(([, b]) => overlap(a, b)));
  const small = boxes.filter(([name, b]) => /played|held/.test(name) && Math.min(b.width, b.height) < 32);
  return [...outside, ...covered, ...small].map(([name]) => name);
}"""


@pytest.mark.parametrize(
    ("plan", "language"),
    [
        ("players: 12\ntables: 2\nedition: five-tricks", "ar"),
        ("players: 10\nsuits: tiles", "de"),
        ("players: 6\nedition: ../full.yaml", "en"),
    ],
)
def test_everything_fits_a_small_phone_and_a_laptop(screens, device, tmp_path, plan, language):
    (tmp_path / "full.yaml").write_text("extends: five-tricks\ndeck: full", encoding="utf-8")
    room = screens(plan).serve()
    seated = room.state.setup.table(1).players
    room.seat(*seated[1:]).phones[1] = Phone(room, 1, language)
    room.begin().lay().point(*(1, 2, 2, 2, 3, 2)[: len(seated)])
    page = device(room.root + room.phones[1].address)
    page.emulate_media(reduced_motion="reduce")
    for width, height in ((360, 560), (1280, 650)):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator(".played")).to_have_count(len(seated))
        assert page.evaluate(MISFITS) == []


def test_a_trick_by_keyboard_is_read_aloud(screens, device):
    room = screens("players: [Ana, Ben, Cem, Dua, Eli, Fay]").serve().seat(1, 2, 3).begin()
    first, second, last = room.game().order
    page = device(room.root + room.phones[last].address)
    spoken = page.get_by_role("log")
    expect(spoken).to_contain_text("Table 1")
    page.keyboard.press("Shift")
    for player in (first, second):
        room.phones[player].tap("card", room.phones[player].hand[0])
    expect(spoken).to_contain_text("Your turn")
    held = page.get_by_role("group", name="Your hand").get_by_role("button")
    expect(held.first).to_be_focused()
    page.keyboard.press("ArrowRight")
    name = held.nth(1).get_attribute("aria-label")
    page.keyboard.press("Enter")
    expect(spoken).to_contain_text(f"{room.state.players[last].name}: {name}")
    expect(page.get_by_role("button", name="Card 1:")).to_be_focused()
    page.keyboard.press("3")
    expect(page.get_by_role("button", name=f"Card 3: {name}.", pressed=True)).to_be_visible()
    for player in (first, second):
        room.phones[player].tap("point", 1)
    room.wait(1)
    expect(spoken).to_contain_text("You do not all agree.")
    expect(spoken).to_contain_text(f"{room.state.players[first].name} points to:")
    room.phones[first].tap("sign", "sorry")
    expect(spoken).to_contain_text("Sorry")
    for player in (first, second):
        room.phones[player].tap("point", 3)
    expect(spoken).to_contain_text("You take the trick.")


def test_a_card_whose_answer_is_lost_is_sent_again_and_played_once(screens, device):
    room = screens("players: 6").serve().seat(1, 2, 3).begin()
    phone = room.phones[room.game().on_turn]
    page, answers = device(room.root + phone.address), []

    def lose_the_first(route):
        answer = route.fetch()
        answers.append(answer.status)
        route.fulfill(response=answer) if answers[1:] else route.abort()

    page.route(room.root + phone.address, lose_the_first)
    page.locator(".hand button").first.click()
    patience = time.monotonic() + 30
    while len(answers) < 2 and time.monotonic() < patience:
        page.wait_for_timeout(50)
    expect(page.locator("#offline")).to_be_hidden()
    assert (answers, len(phone.hand)) == ([200, 409], 4)


def test_whoever_is_signed_out_comes_back_to_the_list_of_names(screens, device):
    room = screens().serve()
    page = device(room.root + room.join)
    page.locator('.names button[value="3"]').click()
    page.wait_for_url("**/seat/*")
    room.act("screens/3/free")
    page.wait_for_url(room.root + room.join)
    expect(page.locator('.names button[value="3"]')).to_be_enabled()

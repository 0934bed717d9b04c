"""What a screen reader is told as the session goes on, and what stays within reach."""

import re


def test_only_a_pause_is_called_one_and_the_start_is_told(screens):
    room = screens().seat(1, 2, 3, 4)
    phone = room.phones[1]
    assert "data-say>You are in" in phone.look()
    room.act("start")
    room.wait()
    phone.tap("here")
    assert "Paused" not in phone.look()
    room.timer("ready")
    assert "data-say>You are in" not in phone.look()
    assert "The tournament begins!" not in room.wait().phones[1].look()
    room.timer("start")
    assert room.game().halted
    assert "Paused" not in phone.look() and "data-say>The tournament begins!" in phone.look()
    room.wait(1).timer("pause")
    assert "Paused" in room.wait(1).phones[1].look()


def test_the_sheet_and_the_slides_are_read_out_and_notes_stay_within_reach(screens, device):
    from playwright.sync_api import expect

    room = screens().serve()
    page = device(room.root + room.seat(1).phones[1].address)
    spoken = page.get_by_role("log")
    room.act("start")
    expect(spoken).to_contain_text("How to play")
    room.act("finish")
    page.get_by_label("one word").fill("baffling")
    room.act("reveal")
    page.locator("#notes summary").click()
    expect(page.get_by_label("one word")).to_have_value("baffling")

    def turn_to(mark):
        at = 0
        while mark not in room.get("/projector"):
            at += 1
            assert at < 40 and room.post("/slides/turn", {"slide": at}).status_code == 200

    turn_to('class="wins"')
    expect(spoken).to_contain_text(
        re.compile(r"Card (\d): \w+ of \w+\. Card \1 wins\. Table \d: Ace is \w+, (Trump: \w+|No trump)")
    )
    turn_to("slide questions")
    expect(page.locator(".slide.questions")).to_be_visible()
    expect(spoken).to_contain_text(page.locator(".slide.questions li p").first.text_content())
    expect(page.get_by_label("one word")).to_have_value("baffling")


def test_a_player_is_told_who_sits_with_them_before_a_round(screens):
    room = screens().seat(1)
    room.act("start")
    room.timer("ready")
    assert "data-say>At your table: Player 2, Player 3, Player 4." in room.wait().phones[1].look()

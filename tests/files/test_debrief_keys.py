import datetime
from pathlib import Path

import msgspec
import pytest
from PIL import Image

from facilitator.errors import InputError
from facilitator.files.plans import read_plan
from facilitator.files.slide_pictures import read_picture
from facilitator.session.planning.plan import About, OwnSlide, Plan


def read(text, folder=Path()):
    return read_plan(f"players: 8\n{text}", folder / "plan.yaml")


def test_every_key_is_read_and_survives_a_record(tmp_path):
    Image.new("RGB", (2, 2)).save(tmp_path / "office.png")
    plan = read(
        "theme: Teams\nanswers: ja\nsuits: tiles\n"
        "step minutes: {life: 10 min, What if: 3, Next steps: 4, next: 2, feelings: 6}\n"
        "slides: [{title: Our own example, lines: [One, Two], picture: office.png, after: what if}]\n"
        "questions:\n  reflection:\n    - Be honest: did you want to leave?\n"
        "about:\n  date: 2026-7-4\n  Organization: Club\n  reference: 007\n  aims: Trust, and patience",
        tmp_path,
    )
    assert (plan.theme, plan.answers, plan.tiles, plan.shapes) == ("teams", True, True, True)
    assert dict(plan.step_minutes) == {"life": 10, "what-if": 3, "next-steps": 4, "next": 2, "feelings": 6}
    assert plan.slides == (OwnSlide("Our own example", ("One", "Two"), "office.png", "what-if"),)
    assert plan.questions.reflection == ("Be honest: did you want to leave?",)
    assert plan.about == About("2026-07-04", "", "Club", "", "007", ("Trust, and patience",))
    assert plan.about.day == datetime.date(2026, 7, 4)
    assert msgspec.json.decode(msgspec.json.encode(plan), type=Plan) == plan


def test_a_date_in_another_form_is_kept_and_never_guessed():
    about = read("about: {date: 3/4/2026}").about
    assert (about.date, about.day) == ("3/4/2026", None)


def test_pasted_aims_keep_their_items_and_lose_their_wrapping():
    pasted = "about:\n  aims: |\n    • Meet the\n    other group\n    • Listen.\n    Ask: why?\n"
    assert read(pasted).about.aims == ("Meet the other group", "Listen.", "Ask: why?")


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("theme: newcommers", "Did you mean “newcomers”?"),
        ("step_minutes: {feeling: 5}", "Did you mean “feelings”?"),
        ("step_minutes: {life: 0}", "from 1 to 240"),
        ("step_minutes: {life: 2.5}", "not a whole number"),
        ("slides: [{after: life}]", "This slide is empty."),
        ("slides: [{lines: [a, b, c, d, e, f, g]}]", "has 7 lines"),
        (f"slides: [{'{title: a},' * 21}]", "There are 21 slides."),
        ("slides: [{picture: gone.png}]", "no picture “gone.png”"),
        ("slides: [{title: Culture, after: reflection}]", "before the reveal"),
        ("questions: {reflection: Were the rules the same for all?}", "“same” could give the secret away"),
        ("questions: {reflection: Hatten alle andere Regeln?}", "“andere” could give the secret away"),
        ("questions: {reflection: [a, b, c, d, e]}", "There are 5 reflection prompts."),
        ("about: {date: 2026-14-07}", "no day “2026-14-07”"),
    ],
)
def test_refusals(text, told):
    with pytest.raises(InputError) as caught:
        read(text)
    assert told in str(caught.value)
    assert caught.value.place == "plan.yaml, line 2"


def test_after_the_reveal_a_slide_may_say_anything():
    assert read("slides: {title: Different rules and culture}").slides[0].after == "life"


@pytest.mark.parametrize("kind", ["png", "jpeg", "gif", "webp"])
def test_a_picture_s_kind_is_told_by_its_content(tmp_path, kind):
    Image.new("RGB", (2, 2)).save(tmp_path / "photo.png", kind)
    assert read_picture(tmp_path, "photo.png").data_url.startswith(f"data:image/{kind};base64,")


def test_a_file_that_is_no_picture_is_refused(tmp_path):
    (tmp_path / "photo.png").write_text("<svg/>")
    with pytest.raises(InputError, match="save it as PNG or JPEG"):
        read("slides: [{picture: photo.png}]", tmp_path)

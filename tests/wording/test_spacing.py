import re
from html import unescape

import pytest

from facilitator.wording.spacing import run_on
from facilitator.workshop import Workshop
from facilitator.workshop.rehearsal import rehearse
from tests.printing.paper import write


@pytest.mark.parametrize(
    ("sentences", "paragraph"),
    [
        (["Stop.", "", "Who wins?"], "Stop. Who wins?"),
        (["请停下。", "谁赢？", "请指出来。"], "请停下。谁赢？请指出来。"),
        (["他说：“停。”", "谁赢？"], "他说：“停。”谁赢？"),
        (["Say “stop.”", "だれの勝ち？", "Point."], "Say “stop.” だれの勝ち？Point."),
        ([], ""),
    ],
)
def test_a_space_follows_every_sentence_but_one_that_ends_in_a_wide_mark(sentences, paragraph):
    assert run_on(sentences) == paragraph


@pytest.mark.parametrize("language", ["zh", "ja"])
def test_no_space_stands_between_printed_sentences(tmp_path, language):
    plan = tmp_path / "plan.yaml"
    plan.write_text(f"players: 8\nlanguage: {language}", "utf-8")
    room = Workshop(plan)
    rehearse(room, 2)
    documents = ("kit", "pack", "guide", "reflection", "debrief", "reveal")
    for file in write(tmp_path, room.state(), *documents, forms=["html"]).files:
        text = unescape(re.sub(r"</?(b|bdi)\b[^>]*>", "", file.path.read_text("utf-8")))
        assert "。" in text
        assert re.findall(r".{0,12}[。！？：] +[\u3040-\u9fff].{0,12}", text) == [], file.document

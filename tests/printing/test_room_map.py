import re
from xml.etree import ElementTree

import pytest

from facilitator.printing.drawing.room_map import room_maps
from facilitator.session.planning.forecast import forecast
from facilitator.session.planning.layout import lay_out
from tests.support import MOVEMENTS, make_plan


def drawn(tables, movement="clockwise", with_rates=True):
    setup = lay_out(make_plan(4 * tables + 1, movement=movement))
    rates = {(clash.source, clash.target): clash.rate for clash in forecast(setup)}
    maps = room_maps(setup.tables, setup.links, rates if with_rates else None)
    return [ElementTree.fromstring(picture) for picture in maps], rates


def arrow_tips(picture):
    paths = " ".join(path.get("d") for path in picture.iter("path") if not path.get("transform"))
    heads = re.findall(r"M([-\d.]+) ([-\d.]+)l([-\d.]+) ([-\d.]+)l([-\d.]+) ([-\d.]+)z", paths)
    return [(float(x), float(y)) for x, y, *_ in heads]


@pytest.mark.parametrize("movement", MOVEMENTS)
@pytest.mark.parametrize("tables", [2, 3, 6, 13, 15, 45, 499])
def test_every_table_and_rate_is_on_a_picture_that_fits_a_page(tables, movement):
    pictures, rates = drawn(tables, movement)
    texts = [text for picture in pictures for text in picture.iter("text")]
    assert [t.text for t in texts if t.get("font-size") == "21"] == [str(n + 1) for n in range(tables)]
    # A route between two pictures is drawn on both.
    seams = 0 if len(pictures) == 1 and tables <= 14 else 2 * len(pictures)
    assert len(rates) <= sum("%" in text.text for text in texts) <= len(rates) + seams
    for picture in pictures:
        left, top, width, height = map(float, picture.get("viewBox").split())
        assert width < 900
        assert height <= 1.05 * width
        for text in picture.iter("text"):
            assert left + 10 < float(text.get("x")) < left + width - 10
            assert top + 10 < float(text.get("y")) <= top + height


def test_arrows_point_at_the_next_table():
    (picture,), _ = drawn(5)
    boxes = {
        int(text.text): (float(text.get("x")), float(text.get("y")))
        for text in picture.iter("text")
        if text.get("font-size") == "21"
    }
    nearest = [
        min(boxes, key=lambda table: abs(boxes[table][0] - x) + abs(boxes[table][1] - y))
        for x, y in arrow_tips(picture)
    ]
    assert nearest == [2, 3, 4, 5, 1]


def test_without_rates_the_arrows_stay():
    (picture,), _ = drawn(6, "two-way", with_rates=False)
    assert not any("%" in text.text for text in picture.iter("text"))
    assert len(arrow_tips(picture)) == 12

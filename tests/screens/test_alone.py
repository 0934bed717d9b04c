"""`try`: one person among stand-ins."""

import json
import re
import signal
import subprocess
import sys
from random import Random
from urllib.request import Request, urlopen

import pytest

from facilitator.engine.tricks import winner
from facilitator.web.app import site_for
from facilitator.web.hall import hall_of
from facilitator.web.snapshot import Room
from facilitator.web.trial import trial_app
from facilitator.workshop.screens.trial import begin_trial
from facilitator.workshop.screens.tricks import tricks_played
from tests.web.live import Clock


def test_learn_move_clash_and_see_why(tmp_path):
    clock, shop = Clock(), begin_trial(tmp_path, Random(1))
    app, link = trial_app(site_for(Room(shop, clock), 80))
    client, dealer, began = app.test_client(), hall_of(app).dealer, clock.now
    dealer.rng = Random(1)
    seat, rules, steps = client.get(link).location, shop.state().setup.rules(1), []

    def post(path="", **data):
        return client.post(seat + path, data=data, headers={"X-Request-Id": f"request-{clock.now:.0f}"})

    assert post(kind="here").status_code == 200
    while "You can close this page" not in (page := client.get(seat).text):
        assert clock.now - began < 600
        game = dealer.tables.games.get(shop.state().seats()[1])
        if step := re.search(r'data-post="next" data-value="([^"]*)', page):
            steps.append(step[1])
            for _ in range(2):
                clock.now += 1
                post("/next", value=step[1])
        elif game.on_turn == 1:
            cards = re.findall(r'id="held-(\w+)"', page)
            assert any(
                post(kind="card", value=card, moment=game.moment(1)).status_code == 200 for card in cards
            )
        elif game.step == "point":
            post(kind="point", value=winner(game.hand.cards, rules), moment=game.moment(1))
        clock.now += 4 if game and game.step in ("split", "taken") else 1
        dealer.tick()
    assert steps[:7] == ["0-ended", "1-waiting", "1-ended", "2-waiting", "2-ended", "slide-0", "slide-1"]
    own = [trick for trick in tricks_played(shop) if any(play.player == 1 for play in trick.plays)]
    assert [(trick.round, trick.table) for trick in own] == [(1, 1)] * 5 + [(2, 2)] * 10
    splits = [trick.round for trick in own if len({play.pointed_first for play in trick.plays}) > 1]
    assert set(splits) == {2} and len(splits) > 2
    assert "Played at table 2 in round 2" in page and "you were right by your rules" in page


def test_a_real_session_has_no_such_shortcuts(screens):
    room = screens().seat(1).begin()
    assert room.client.get(room.join.replace("play", "alone")).status_code == 404
    assert room.post(f"{room.phones[1].address}/next", {"value": "1-ended"}).status_code == 404


@pytest.mark.skipif(sys.platform == "win32", reason="A test cannot send Ctrl-C there.")
def test_the_command_needs_no_plan_speaks_the_browsers_language_and_leaves_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    line = [sys.executable, "-m", "facilitator", "try", "--no-browser", "--json"]
    with subprocess.Popen(line, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            link = json.loads(process.stdout.readline())["play"]
            with urlopen(Request(link, headers={"Accept-Language": "de-AT,de"})) as reply:
                page = reply.read().decode()
        finally:
            process.send_signal(signal.SIGINT)
        assert process.wait() == 0
    assert '<html lang="de"' in page and 'id="learning"' in page
    assert not list(tmp_path.iterdir())

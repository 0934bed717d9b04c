"""`serve --public-url`, as a proxy's requests reach it. test_caddy.py has a real proxy."""

import re
import secrets
from urllib.parse import urlsplit

import pytest
from flask import request
from waitress.server import BaseWSGIServer

from facilitator import Session
from facilitator.errors import InputError
from facilitator.session.actions import rotation
from facilitator.web.public_address import read_public_address
from tests.web.live import result

ORIGIN = "https://cards.example.org"
NAMES = [f"Quillon {letter}" for letter in "ABCDEFGHIJKL"]
PLAN = f"title: Quillon School\nanswers: yes\nplayers: [{', '.join(NAMES)}]\n"
OPEN = {"assets.public", "assets.font"}
"""The endpoints that ask for no key. Each tells nothing of the session, or has a secret of its own."""


class Browser:
    """With cookies of its own. Like all the others, it comes from the proxy's address."""

    def __init__(self, session, link=None):
        self._client = session.app.test_client()
        self.landing = link and self.get(link, follow_redirects=True)

    def get(self, link, **options):
        return self._client.get(link.removeprefix(ORIGIN), base_url=ORIGIN, **options)

    def post(self, link, data=None, **headers):
        headers = {"X-Request-Id": secrets.token_hex(8), "Origin": ORIGIN} | headers
        return self._client.post(link.removeprefix(ORIGIN), base_url=ORIGIN, data=data, headers=headers)


@pytest.fixture
def public(live):
    return lambda plan=PLAN: live(plan, public=read_public_address(ORIGIN))


def every_route(session):
    samples = {"name": "base.css", "slip": "first", "letters": "latin", "weight": "400"}
    for rule in session.app.url_map.iter_rules():
        path = re.sub(r"<(?:[^>]*:)?(\w+)>", lambda part: samples.get(part[1], "1"), rule.rule)
        yield from ((rule.endpoint, method, path) for method in sorted(rule.methods - {"HEAD"}))


def reveal(session):
    session.do(rotation.finish)
    session.site.room.steer(lambda controls: controls.revealed(len(session.workshop.entries())), "revealing")
    session.site.room.latest()


@pytest.mark.parametrize("play", ["cards", "screens"])
def test_no_route_tells_or_changes_anything_without_a_secret(public, play):
    session = public(f"{PLAN}play: {play}")
    key, client = session.site.room.latest().keys.room, session.app.test_client(use_cookies=False)
    form = result([1, 2, 3, 4], 4, 3, 2, 1, round=1, slide=1, feeling=1, player=1)
    for step in (session.site.room.latest, session.start, session.score_round, lambda: reveal(session)):
        step()
        before = session.workshop.entries(), session.workshop.setting("controls"), session.workshop.box()
        form["code"] = session.state.setup.table(1).code
        shut = client.get("/nowhere", base_url=ORIGIN).text
        assert "This link does not work" in shut and "Quillon" not in shut
        for endpoint, method, path in every_route(session):
            for root, wrong, poll in ((ORIGIN, "", ""), ("http://127.0.0.1:8765", key[:-1], "&seen=")):
                headers = {"X-Request-Id": secrets.token_hex(8), "Cookie": f"__Host-room={wrong}"}
                reply = client.open(
                    f"{path}?key={wrong}{poll}", method=method, base_url=root, data=form, headers=headers
                )
                assert b"Quillon" not in reply.data and "Set-Cookie" not in reply.headers, (method, path)
                if endpoint not in OPEN:
                    assert (reply.status_code, reply.text) in ((404, shut), (404, "null\n")), (method, path)
        assert before == (
            session.workshop.entries(),
            session.workshop.setting("controls"),
            session.workshop.box(),
        )


def test_a_route_that_is_added_later_is_shut_and_gets_no_address(public):
    session = public()
    session.app.add_url_rule("/later", "later", lambda: {"from": list(request.access_route)})
    assert Browser(session).get("/later").status_code == 404
    player = Browser(session, session.site.links["join"])
    assert player.get("/later", headers={"X-Forwarded-For": "127.0.0.1"}).json == {"from": []}


def test_each_link_opens_its_page_and_the_rooms_key_opens_no_console(public):
    session = public()
    links = session.site.links
    assert list(links) == ["console", "projector", "tables", "join"]
    for name, link in (links | {"answer": session.site.answer_link}).items():
        visitor = Browser(session, link)
        assert link.startswith(ORIGIN + "/") and "Quillon School" in visitor.landing.text
        assert NAMES[0] in visitor.get("/projector").text, name
    key = urlsplit(links["join"]).query.removeprefix("key=")
    player = Browser(session, f"/?key={key.upper()}")
    assert player.landing.status_code == 200
    assert player.get(f"/console/{key}/").status_code == 404
    assert not [rule for rule in session.app.url_map.iter_rules() if "planner" in rule.endpoint]


def test_a_seat_needs_the_rooms_key_and_not_its_code(public):
    session = public(f"{PLAN}play: screens")
    player, stranger = Browser(session, session.site.links["join"]), Browser(session)
    assert NAMES[0] in player.landing.text
    picked = player.post("/play", {"player": 1})
    assert "Secure" in picked.headers["Set-Cookie"] and NAMES[0] in player.get(picked.json["go"]).text
    assert stranger.get(f"/play/{session.site.room.latest().keys.room_code}").status_code == 404
    assert stranger.post("/play", {"player": 2}).status_code == 404


def test_cookies_and_redirects_stay_on_https(public):
    session = public().start()
    session.score_round()
    session.do(rotation.finish)
    console = Browser(session, session.site.links["console"])
    assert console.post(session.console + "answers/open", {"slip": "first"}).status_code == 200
    cookies = Browser(session).get(session.site.answer_link).headers.getlist("Set-Cookie")
    assert len(cookies) == 3 and all("Secure" in line and "HttpOnly" in line for line in cookies)
    assert console.get(session.console.rstrip("/")).location == session.site.links["console"]


def test_only_the_console_turns_slides(public):
    session = public().start()
    reveal(session)
    screen = Browser(session, session.site.links["projector"])
    assert "What do you think" in screen.landing.text and "/slides/turn" not in screen.landing.text
    assert screen.post("/slides/turn", {"slide": 1}).status_code == 403
    assert session.site.room.latest().controls.slide == 0


def test_wrong_codes_hold_up_nobody_else(public):
    session = public().start()
    codes, link = [table.code for table in session.state.setup.tables], session.site.links["tables"]
    wrong = next(code for code in ("000000", "111111", "222222", "333333") if code not in codes)
    early = Browser(session, link)
    for _ in range(15):
        guesser = Browser(session, link)
        assert [guesser.post("/table", {"code": wrong}).status_code for _ in range(6)] == [403] * 5 + [429]
    for scorer in (early, Browser(session, link)):
        assert NAMES[0][:7] in scorer.get(scorer.post("/table", {"code": codes[0]}).json["go"]).text


def test_a_facilitator_takes_back_only_their_own_slip(public):
    session = public().start()
    session.do(rotation.finish)
    first, second = (Browser(session, session.site.links["console"]) for _ in range(2))
    assert first.post(session.console + "answers/type/first", {"feeling": 1}).status_code == 200
    assert second.post(session.console + "answers/take-back", {"slip": "first"}).status_code == 409
    assert first.post(session.console + "answers/take-back", {"slip": "first"}).status_code == 200


def test_other_hosts_and_origins_are_refused(public):
    session = public()
    console = Browser(session, session.site.links["console"])
    for origin in ("http://cards.example.org", "https://cards.example.org:8443", "https://example.org"):
        assert console.post(session.console + "start", Origin=origin).status_code == 403
    assert session.client.get(session.console, base_url="https://other.example.org").status_code == 400
    # As from a proxy that does not pass the host name on.
    assert session.post(session.console + "start", headers={"Origin": ORIGIN}).status_code == 200


def test_the_key_survives_a_restart_but_not_a_new_link_or_group(public):
    session = public().start()
    link = session.site.links["join"]
    session.restart()
    assert Browser(session, link).landing.status_code == 200
    session.restart(renew_link=True)
    assert Browser(session, link).landing.status_code == 404
    link = session.site.links["join"]
    Session(session.path).again()
    session.site.room.latest()
    assert Browser(session, link).landing.status_code == 404
    assert Browser(session, session.site.links["join"]).landing.status_code == 200


def test_without_the_flag_no_key_or_cookie_is_used(live):
    session = live(PLAN)
    reply = session.client.get("/projector")
    assert NAMES[0] in reply.text and "Set-Cookie" not in reply.headers
    assert list(session.site.links) == ["console", "projector", "tables"]
    assert session.client.get("/?key=1").location == "/table"


@pytest.mark.parametrize(
    ("given", "host"),
    [
        (" HTTPS://Cards.Example.org:443/ ", "cards.example.org"),
        ("https://cards.example.org:8443", "cards.example.org:8443"),
        ("https://kärtchen.example", "xn--krtchen-5wa.example"),
    ],
)
def test_an_address_is_read_as_a_browser_sends_it(given, host):
    assert read_public_address(given).host == host


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ("cards.example.org", "give https://cards.example.org"),
        ("http://cards.example.org", "listen in"),
        ("https://example.org/cards", "host name of their own"),
        ("https://me:word@example.org", "host name of their own"),
        *(
            (text, "not a web address")
            for text in ("", "https://", "https://a b", "https://a:x", "https://[")
        ),
    ],
)
def test_an_unfit_address_is_refused_before_a_record_is_made(cli, given, words):
    cli.plan("players: 12")
    with pytest.raises(InputError, match=words), Session(cli.folder / "plan.yaml").serve(0, public_url=given):
        pass
    assert not (cli.folder / "plan.session").exists()


def test_the_command_prints_the_links_and_where_the_proxy_must_lead(cli, monkeypatch):
    cli.plan("players: 12")
    monkeypatch.setattr(
        BaseWSGIServer, "run", lambda server: (server.task_dispatcher.shutdown(), server.close())
    )
    links = cli.json(f"serve --port 0 --public-url {ORIGIN}")
    told = " ".join(cli.ok(f"serve --port 0 --public-url {ORIGIN}").split())
    assert all(link in told for link in links.values()) and f"{ORIGIN} on to 127.0.0.1:" in told
    assert "Choose one" in cli.refused(f"serve --lan --public-url {ORIGIN}")

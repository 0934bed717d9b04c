import re

import pytest

from facilitator.session.actions import disputes, rotation
from facilitator.session.history.events import Scored
from facilitator.web.app import MAX_REQUEST
from facilitator.wording.secret import spoiler
from tests.web.live import result

RULE_WORDS = re.compile(
    r"trump|\bace\b|\brules?\b|ruling|reveal|debrief|dispute|judge|facilitator|secret"
    r"|clubs|diamonds|hearts|spades",
    re.IGNORECASE,
)


def routes(session, prefix, **values):
    """Every method and address under a prefix, taken from the application itself."""
    samples = {"name": "console.js", "link": "", "given": "", "slip": "first"} | values
    for rule in session.app.url_map.iter_rules():
        if rule.rule.startswith(prefix):
            path = re.sub(r"<(?:[^>]*:)?(\w+)>", lambda m: samples.get(m[1], "1"), rule.rule)
            yield from ((method, path) for method in sorted(rule.methods & {"GET", "POST"}))


def try_route(session, method, path, **options):
    form = result([1, 2, 3, 4], 4, 3, 2, 1, round=1, table=1, slide=1, text="a note", do="start")
    return session.client.get(path, **options) if method == "GET" else session.post(path, form, **options)


def untouched(session):
    return session.workshop.entries(), session.workshop.setting("controls")


def test_only_these_routes_are_outside_the_console(live):
    rules = {rule.rule for rule in live().app.url_map.iter_rules()}
    assert {rule for rule in rules if not rule.startswith("/console/<link>/")} == {
        "/",
        "/alone/<code>",
        "/answer",
        "/answer/open",
        "/answer/<any(first, second):slip>",
        "/assets/<name>",
        "/fonts/<any(latin, all):letters>-<int:weight>.ttf",
        "/play",
        "/play/<code>",
        "/play/assets/<name>",
        "/projector",
        "/seat/<secret>",
        "/seat/<secret>/language",
        "/seat/<secret>/leave",
        "/seat/<secret>/next",
        "/slides/assets/<name>",
        "/slides/pictures/<int:number>",
        "/slides/turn",
        "/table",
        "/table/<int:number>/<given>",
    }


def test_every_console_route_refuses_without_the_link(live):
    session = live("players: 24\nplay: screens").start()
    link, before = session.site.room.link, untouched(session)
    code, phone_pass = session.state.setup.table(1).code, session.phone(1).rpartition("/")[2]
    for wrong in ("", "x", link[:-1], link + "x", link.swapcase(), "é", code, phone_pass):
        tried = list(routes(session, "/console/", link=wrong))
        assert len(tried) > 25
        for method, path in tried:
            reply = try_route(session, method, path, follow_redirects=True)
            assert reply.status_code == 404, (method, path)
            assert link not in reply.text
    assert untouched(session) == before
    for method, path in routes(session, "/console/", link=link):
        assert method == "POST" or session.client.get(path).status_code == 200, path


def test_no_route_takes_another_tables_code_or_pass(live):
    session = live().start()
    before = untouched(session)
    own_code, other_code = (session.state.setup.table(n).code for n in (1, 2))
    for wrong in (other_code, own_code, session.phone(2).rpartition("/")[2]):
        tried = list(routes(session, "/table/", given=wrong))
        assert [try_route(session, *route).status_code for route in tried] == [404, 404]
    assert (
        session.post(session.phone(2), result([1, 2, 3, 4], 4, 3, 2, 1, round=1, table=1)).status_code == 409
    )
    assert untouched(session) == before


def test_every_route_checks_host_and_origin(live):
    session = live(address="192.0.2.7", others=["198.51.100.7"]).start()
    session.act("reveal")
    values = {"link": session.site.room.link, "given": session.phone(1).rpartition("/")[2]}
    before = untouched(session)
    for method, path in routes(session, "/", **values):
        for host in ("example.invalid", "localhost.example.invalid:8765", "192.0.2.8"):
            assert try_route(session, method, path, headers={"Host": host}).status_code == 400
        for origin in ("http://example.invalid", "null", "http://localhost:9"):
            assert try_route(session, method, path, headers={"Origin": origin}).status_code == 403
        if method == "POST":
            assert session.client.post(path, data={"text": "from a form elsewhere"}).status_code == 403
    assert untouched(session) == before
    for host in ("192.0.2.7:8765", "198.51.100.7:8765", "localhost:8765", "127.0.0.1:8765"):
        reply = session.client.get("/projector", headers={"Host": host, "Origin": f"http://{host}"})
        assert reply.status_code == 200


def test_guessing_codes_is_limited_for_a_device_and_for_the_room(live):
    session = live().start()
    right, phone = session.state.setup.table(3).code, session.phone(1)

    def guess(code, device):
        return session.post("/table", {"code": code}, environ_base={"REMOTE_ADDR": device}).status_code

    assert [guess("000000", "a") for _ in range(6)] == [403] * 5 + [429]
    assert (guess(right, "a"), guess(right, "b")) == (429, 200)
    assert {guess("000000", f"other-{n}") for n in range(55)} == {403}
    assert guess(right, "b") == 429
    assert session.post(phone, result([1, 2, 3, 4], 4, 3, 2, 1, round=1)).status_code == 200
    session.clock.now += 61
    assert guess(right, "a") == 200


def test_no_code_opens_a_table_before_there_are_codes(live):
    assert live().post("/table", {"code": ""}).status_code == 403


def test_the_link_outlives_a_restart_and_again_but_a_phones_pass_does_not(live):
    session = live().start()
    console, phone = session.console, session.phone(1)
    session.act("reveal")
    session.restart()
    assert "Table 1" in session.text(phone)
    session.workshop.again()
    assert "At the door" in session.text(console)
    assert "Find your table" in session.text("/projector")
    session.start()
    assert session.client.get(phone).status_code == 404
    session.restart()
    assert session.console == console
    session.restart(renew_link=True)
    assert session.client.get(console).status_code == 404


def test_a_request_past_the_limit_is_refused(live):
    session = live().start()
    assert session.post(session.console + "note", {"text": "x" * MAX_REQUEST}).status_code == 413
    assert not session.state.notes


@pytest.mark.parametrize("edition", ["play-by-the-rules", "five-tricks"])
def test_nothing_that_a_player_can_fetch_holds_the_secret_before_the_reveal(live, edition):
    session = live(f"players: 24\nedition: {edition}", address="192.0.2.7")
    replies, fetched = [], set()

    def crawl(path):
        replies.append(reply := session.client.get(path))
        if reply.mimetype != "font/ttf":
            for found in re.findall(r'(?:"|url\()(/assets/[\w.]+|/fonts/[\w.-]+|\./\w+\.js)', reply.text):
                if (asset := found.replace("./", "/assets/")) not in fetched:
                    fetched.add(asset)
                    crawl(asset)

    def look(*more):
        for path in (
            "/projector",
            "/table",
            "/",
            "/nowhere",
            "/slides/assets/slides.css",
            "/console/x/",
            *more,
        ):
            crawl(path)
            crawl(f"{path}?seen=&slide=1")

    look()
    phone = session.start().phone(1)
    look(phone)
    session.timer("ready")
    session.do(disputes.note, "Diamonds are trump at table 2")
    for form in ({"round": 1}, result([1], "x", round=1), result([1, 9], 1, 1, round=1), {"round": 2}, {}):
        replies.append(session.post(phone, form))
    replies += [session.post(phone, result([1, 2, 3, 4], n, 3, 2, 1, round=1)) for n in (4, 5)]
    replies += [session.post("/table", {"code": "1"}) for _ in range(6)]
    replies.append(session.post("/slides/turn", {"slide": 1}))
    session.act("slide", slide=1)
    look(phone)
    session.do(rotation.rotate, force=True)
    look(phone)
    session.do(rotation.finish)
    look(phone)

    assert {"/assets/patch.js", "/assets/projector.css", "/fonts/all-700.ttf"} <= fetched
    assert len(session.events(Scored)) == 1
    codes = [table.code for table in session.state.setup.tables]
    for reply in replies:
        body = "" if reply.mimetype == "font/ttf" else reply.text
        text = f"{reply.request.path}\n{reply.headers}\n{body}"
        assert not spoiler(text) and not RULE_WORDS.search(text), reply.request.path
        assert session.site.room.link not in text
        assert not set(codes) & set(re.findall(r"\b\d{6}\b", text))
        assert "default-src 'none'" in reply.headers["Content-Security-Policy"]

    session.act("reveal")
    session.act("slide", slide=1)
    assert spoiler(session.get("/projector")) and RULE_WORDS.search(session.get("/projector"))


def test_names_and_notes_stay_text_on_every_page(live):
    name = "<i x='1'>\"{{7*7}}%s"
    quoted = name.replace("'", "''")
    session = live(f"title: '{quoted}'\nplayers: ['{quoted}', B, C, D, E, F]")
    pages = [session.get(session.console), session.get("/projector")]
    session.start().score_round()
    session.act("note", text=name)
    paths = ("score/1/1", "rotate/1", "people", "people/1", "log", "judge?table=1&card=2H&card=3H")
    pages += [session.get(session.console + path) for path in paths] + [session.get(session.phone(1))]
    for page in pages:
        assert "<i x" not in page
        assert "&lt;i x=&#39;1&#39;&gt;&#34;{{7*7}}%s" in page

import json
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from facilitator.session.actions.rotation import finish
from facilitator.web.planner import Host
from facilitator.web.planner.live import Live
from facilitator.web.planner.served import guarded_planner
from tests.web import live as pages
from tests.web.planner.forms import Tab

ASKING = {"X-Request-Id": "12345678"}


def fetch(address):
    with build_opener(ProxyHandler({})).open(address) as response:
        return response.read().decode()


@pytest.mark.parametrize(
    ("path", "headers", "status"),
    [
        ("/plan", ASKING, 404),
        ("/guess/plan", ASKING, 404),
        ("/secret/plan", ASKING | {"Host": "example.org"}, 400),
        ("/secret/plan", ASKING | {"Origin": "http://example.org"}, 403),
        ("/secret/plan", {}, 403),
        ("/secret/plan", ASKING, 200),
    ],
)
def test_a_change_needs_the_link_our_host_our_origin_and_our_script(tmp_path, path, headers, status):
    client = guarded_planner(tmp_path, "secret", None).test_client()
    assert client.post(path, data={"do": "save"}, headers=headers).status_code == status
    assert (tmp_path / "plan.yaml").exists() == (status == 200)


def test_open_prints_its_address_first_and_serves_there(tmp_path):
    command = [sys.executable, "-m", "facilitator", "open", tmp_path, "--port", "0", "--no-browser", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            address = json.loads(process.stdout.readline())["planner"]
            assert address.startswith("http://127.0.0.1:")
            assert "Who is playing?" in fetch(f"{address}plan")
        finally:
            process.terminate()


def test_one_click_starts_the_console_and_the_projector(tmp_path):
    (tmp_path / "plan.yaml").write_text("players: 12\ntitle: Friday Tricks\n")
    live = Live(0)
    try:
        tab = Tab(tmp_path, "run?plan=plan.yaml", Host(live=live))
        console = tab.click("Open the console").reply["open"]
        assert "Friday Tricks" in fetch(tab.click("Open the projector").reply["open"])
        assert "Start" in fetch(console)
        tab.click("Stop the pages")
        assert live.running is None
    finally:
        live.stop()


def test_without_live_pages_it_says_so(tmp_path):
    (tmp_path / "plan.yaml").write_text("players: 12\n")
    tab = Tab(tmp_path, "run?plan=plan.yaml")
    assert "need the installed program" in tab.text
    assert "Open the console" not in tab.form.buttons


def test_the_application_needs_no_server_and_no_pdf_maker(tmp_path):
    code = """if True:
        import pathlib, sys, threading
        sys.modules.update(waitress=None, weasyprint=None, ifaddr=None)
        threading.Thread.start = None
        from facilitator.web.planner import Host, create_planner
        client = create_planner(pathlib.Path(sys.argv[1]), Host(pdf=False)).test_client()
        client.post("/plan", data={"do": "save", "players": "6"})
        print(client.post("/make?plan=plan.yaml&document=kit&how=save").json["file"]["name"])
    """
    assert subprocess.check_output([sys.executable, "-c", code, tmp_path], text=True) == "kit.html\n"


def test_a_new_projector_never_opens_on_the_last_groups_slides(tmp_path):
    session, live = pages.Live(tmp_path).start(), Live(0)
    session.do(finish, keep_round=True)
    try:
        tab = Tab(tmp_path, "run?plan=plan.yaml", Host(live=live))
        tab.click("Open the console")
        session.act("reveal")
        session.act("slide", slide=1)
        assert "different rules" in session.text("/projector")
        assert "different rules" not in fetch(tab.click("Open the projector").reply["open"])
        assert "A group has played" in tab.told("top")
        tab.click("Start the next group").click("Start the next group")
        assert not tab.open("run?plan=plan.yaml").told("top")
    finally:
        live.stop()


@pytest.mark.parametrize("page", ["print", "run", "afterwards", "cards", "slips", "trick", "pritn"])
def test_an_address_without_its_plan_leads_on(tmp_path, page):
    assert Tab(tmp_path, page).place == "plan"
    (tmp_path / "plan.yaml").write_text("players: 12\n")
    assert Tab(tmp_path, page).place == f"{page.replace('pritn', 'plan')}?plan=plan.yaml"
    (tmp_path / "other.yaml").write_text("players: 12\n")
    assert Tab(tmp_path, page).place == "plans"

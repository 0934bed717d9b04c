import json
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from ipaddress import IPv4Address
from threading import Barrier
from urllib.parse import urlencode, urlsplit

import pytest
from waitress.server import BaseWSGIServer

from facilitator.session.history.events import Scored
from facilitator.web import network
from facilitator.web import server as serving
from facilitator.web.app import MAX_REQUEST
from facilitator.web.network import Address
from tests.web.live import ask, result

_WITHOUT_PANGO = "import sys; sys.modules['weasyprint'] = None; from facilitator.cli import main; main()"


@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl-C as a signal")
def test_serve_works_beside_the_command_line_and_without_pango(cli):
    cli.plan("players: 12")
    line = [sys.executable, "-c", _WITHOUT_PANGO, "serve", "--port", "0", "--json"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            links = {name: urlsplit(link) for name, link in json.loads(server.stdout.readline()).items()}
            assert list(links) == ["console", "projector", "tables"]
            assert {link.hostname for link in links.values()} == {"127.0.0.1"}
            port = links["console"].port
            assert ask(port, "POST", links["console"].path + "start", "absent=3")[0] == 200
            assert cli.json("status")["players"][2]["table"] is None
            cli.score_round()
            assert "3 of 3 results in" in ask(port, "GET", links["console"].path)[1]
            assert ask(port, "POST", "/table", **{"Content-Length": str(MAX_REQUEST + 1)})[0] == 413
            server.send_signal(signal.SIGINT)
            rest, told = server.communicate(timeout=30)
        finally:
            server.kill()
    assert (server.returncode, rest) == (0, "")
    assert "Everything is saved" in told and "Traceback" not in told


def test_a_busy_port_gets_a_plain_message(cli):
    cli.plan("players: 12")
    with network.listen(0, lan=False) as taken:
        host, port = taken.getsockname()
        assert f"Port {port} is in use" in cli.refused(f"serve --port {port}")
    assert host == "127.0.0.1"
    assert not (cli.folder / "plan.session").exists()


def test_without_a_plan_no_record_is_made(cli):
    assert "plan.yaml" in cli.refused("serve --port 0")
    assert not list(cli.folder.iterdir())


@pytest.fixture
def on_two_networks(monkeypatch):
    """Made-up addresses, and a server that listens on loopback and stops at once."""
    found = [Address("127.0.0.1", "lo"), Address("198.51.100.7", "docker0"), Address("203.0.113.7", "wlan0")]
    monkeypatch.setattr(network, "_interfaces", lambda: found)
    monkeypatch.setattr(
        "facilitator.web.server.listen", lambda port, lan: socket.create_server(("127.0.0.1", port))
    )
    monkeypatch.setattr(
        BaseWSGIServer, "run", lambda server: (server.task_dispatcher.shutdown(), server.close())
    )
    return found


def test_lan_lists_the_addresses_shows_a_qr_code_and_warns(cli, on_two_networks):
    cli.plan("players: 12")
    told = cli.ok("serve --lan --port 0")
    assert "1. 203.0.113.7  wlan0\n  2. 198.51.100.7  docker0" in told
    assert "http://203.0.113.7:" in told and "unencrypted HTTP" in told and told.count("▄") > 50
    assert cli.json("serve --lan --port 0 --address 198.51.100.7")["tables"].startswith(
        "http://198.51.100.7:"
    )
    assert "It has: 203.0.113.7, 198.51.100.7" in cli.refused("serve --lan --address 192.0.2.1")
    assert "Add --lan" in cli.refused("serve --address 203.0.113.7")
    del on_two_networks[1:]
    assert "on no network" in cli.refused("serve --lan")


def test_a_hall_is_told_the_address_for_one_circuit(cli, on_two_networks):
    cli.plan("players: 48")
    assert "?circuit" not in cli.ok("serve --port 0")
    cli.plan("players: 48\ncircuits: 3")
    assert "/projector?circuit=1  (one circuit alone: 1 to 3)" in cli.ok("serve --port 0")


def test_tables_that_send_at_once_each_get_their_own_result(live):
    session = live("tables: 40").start().serve()
    sent = {
        table.number: {player: (table.number >> 2 * at) % 4 for at, player in enumerate(table.players)}
        for table in session.state.setup.tables
    }
    phones = {table: session.phone(table) for table in sent}
    all_ready = Barrier(len(sent), timeout=30)

    def send(table):
        form = urlencode(result(sent[table], *sent[table].values(), round=1))
        all_ready.wait()
        status, reply = ask(session.site.port, "POST", phones[table], form)
        return status, json.loads(reply).get("go")

    with ThreadPoolExecutor(len(sent)) as pool:
        assert list(pool.map(send, sent)) == [(200, phone) for phone in phones.values()]
    assert {table: session.state.sitting(table).scores for table in sent} == sent
    assert len(session.events(Scored)) == len(sent)


def test_on_a_terminal_lan_asks_which_address(cli, on_two_networks, monkeypatch):
    cli.plan("players: 12")
    monkeypatch.setattr("facilitator.cli.serve.on_terminal", lambda: True)
    assert "Projector  http://198.51.100.7:" in cli.ok("serve --lan --port 0", input="9\n2\n")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows answers for its own name")
def test_addresses_are_listed_without_contacting_any_host(monkeypatch):
    for name in ("getaddrinfo", "gethostbyname", "gethostbyname_ex", "getfqdn"):
        monkeypatch.delattr(socket, name)
    for name in ("connect", "connect_ex", "sendto"):
        monkeypatch.setattr(socket.socket, name, None)
    assert "127.0.0.1" in [address.number for address in network._interfaces()]
    assert not any(IPv4Address(address.number).is_loopback for address in network.own_addresses())


@pytest.mark.parametrize(
    "other",
    [
        Address("192.168.56.1", "VirtualBox Host-Only Ethernet Adapter"),
        Address("192.168.80.1", "Hyper-V Virtual Ethernet Adapter"),
        Address("192.168.64.1", "bridge100"),
        Address("169.254.3.4", "Ethernet"),
    ],
)
def test_an_address_that_no_phone_can_reach_comes_last_and_alone_gets_a_warning(cli, on_two_networks, other):
    cli.plan("players: 12")
    on_two_networks[:] = [other, Address("203.0.113.7", "Intel(R) Wi-Fi 6 AX201")]
    told = cli.ok("serve --lan --port 0")
    assert "1. 203.0.113.7" in told and "None of these" not in told and "http://127.0.0.1:" in told
    del on_two_networks[1]
    assert "None of these" in cli.ok("serve --lan --port 0")


def test_idle_connections_never_keep_a_console_waiting(live, monkeypatch):
    monkeypatch.setattr("facilitator.web.server._room_for_connections", lambda: 50)
    session = live("players: 8").serve()
    # Without this the limit would lift by itself after twenty seconds.
    session._server.adj.channel_timeout = 3600
    with ExitStack() as phones:
        for _ in range(120):
            phones.enter_context(socket.create_connection(("127.0.0.1", session.site.port)))
        assert ask(session.site.port, "GET", session.console)[0] == 200


@pytest.mark.sweep
def test_500_phones_with_four_connections_each_stay_within_windows_limit(live, monkeypatch):
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 4096), hard))
        monkeypatch.setattr(serving, "_room_for_connections", lambda: serving._WINDOWS_CONNECTIONS)
    session = live("players: 8").start().serve()
    session._server.adj.channel_timeout = 3600
    address, most_open = ("127.0.0.1", session.site.port), 0
    with ExitStack() as connections:
        for phone in range(500):
            *_, used = (connections.enter_context(socket.create_connection(address, 30)) for _ in range(4))
            used.sendall(b"GET /table HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
            assert used.recv(1 << 16).startswith(b"HTTP/1.1 200")
            most_open = max(most_open, len(session._server._map))
            if phone % 50 == 49:
                assert ask(session.site.port, "GET", session.console)[0] == 200
    assert 440 < most_open < 500

"""The recipe of docs/reference/live.md under a real Caddy, on loopback and with its local certificates."""

import http.client
import json
import os
import re
import socket
import ssl
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress
from urllib.parse import urlsplit

import pytest

from tests.support import ROOT
from tests.web import engines

pytestmark = pytest.mark.sweep

HOST = "cards.example.org"
# These go before the recipe. They keep Caddy on loopback, and away from any authority and any trust store.
_ON_LOOPBACK = """{
	admin off
	local_certs
	skip_install_trust
	ocsp_stapling off
	auto_https disable_redirects
	default_bind 127.0.0.1
	https_port %d
	storage file_system storage
}
"""


def recipe():
    page = (ROOT / "docs/reference/live.md").read_text("utf-8")
    return re.search(r"```caddyfile\n(.*?)```", page, re.DOTALL)[1]


@contextmanager
def started(line, **options):
    with subprocess.Popen(line, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def fetch(port, authority, path):
    """Checks the certificate against the recipe's name, without looking that name up."""
    with closing(http.client.HTTPConnection(HOST, port)) as web:
        with socket.create_connection(("127.0.0.1", port), 30) as plain:
            web.sock = ssl.create_default_context(cafile=authority).wrap_socket(plain, server_hostname=HOST)
        web.request("GET", path)
        reply = web.getresponse()
        return reply.status, reply.read().decode()


@pytest.fixture
def proxied(cli):
    """The links that `serve` prints, and a way to fetch an address through the proxy."""
    caddy = engines.program("caddy")
    cli.plan(f"play: screens\nplayers: [{', '.join(f'Quillon {letter}' for letter in 'ABCDEFGH')}]")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    serve = [sys.executable, "-m", "facilitator", "serve", "--json", "--public-url", f"https://{HOST}:{port}"]
    (cli.folder / "Caddyfile").write_text(_ON_LOOPBACK % port + recipe(), "utf-8")
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(cli.folder))
    authority = cli.folder / "storage/pki/authorities/local/root.crt"
    with started(serve, cwd=cli.folder, stdout=subprocess.PIPE) as server:
        # It comes only once the recipe's port is ours, so the proxy never leads to another program.
        links = json.loads(server.stdout.readline())
        with started(
            [caddy, "run", "--config", "Caddyfile"], cwd=cli.folder, env=os.environ | homes
        ) as proxy:
            for _ in range(300):
                assert proxy.poll() is None
                with suppress(OSError):
                    fetch(port, authority, "/")
                    break
                time.sleep(0.1)
            yield links, lambda path: fetch(port, authority, path)


@pytest.fixture(scope="module")
def browser(browser_path):
    """It finds the recipe's name on loopback, and no other name at all."""
    from playwright.sync_api import sync_playwright

    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND"
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=browser_path, args=[rules, "--no-proxy-server"])
        yield chromium
        chromium.close()


def test_a_session_runs_through_the_recipe(proxied, browser):
    from playwright.sync_api import expect

    links, through_proxy = proxied
    status, text = through_proxy("/projector")
    assert status == 404 and "Quillon" not in text
    assert "Quillon A" in through_proxy("/projector?" + links["projector"].partition("?")[2])[1]

    def opened(link):
        # The certificate was checked above. This browser is not taught the authority.
        page = browser.new_context(ignore_https_errors=True).new_page()
        page.goto(link)
        return page

    console, screen, phone = (opened(links[name]) for name in ("console", "projector", "join"))
    phone.get_by_role("button", name="Quillon A").click()
    phone.wait_for_url(re.compile("/seat/"))
    console.get_by_role("button", name=re.compile("^Start")).click()
    expect(screen.locator("main")).to_contain_text("Practice", timeout=30_000)
    phone.get_by_role("button", name="Try it").click()
    expect(phone.locator("[id^=held-]").first).to_be_attached(timeout=30_000)
    phone.reload()
    expect(phone.locator("[id^=held-]").first).to_be_attached(timeout=30_000)
    stranger = opened(f"https://{urlsplit(phone.url).netloc}/play")
    expect(stranger.locator("main")).to_contain_text("Ask for the link")

"""The pages as phones get them: from another computer, over plain HTTP, and so without a secure context.

The laptop and the phone are network namespaces with a cable between them and no other way out.
"""

import json
import shlex
import subprocess
import sys
from contextlib import ExitStack

import pytest

from facilitator import Session
from tests.support import needs
from tests.web.engines import ChromiumTab, program, running

pytestmark = pytest.mark.sweep

LAPTOP, PHONE = "192.168.77.1", "192.168.77.2"
WAIT = ["sh", "-c", "echo ready && exec cat"]


def inside(namespace):
    return [program("nsenter"), f"--target={namespace.pid}", "--user", "--net", "--preserve-credentials"]


@pytest.fixture(scope="module")
def network():
    with ExitStack() as stack:

        def namespace(*command):
            holder = running([*command, *WAIT], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            process = stack.enter_context(holder)
            if not process.stdout.readline():
                needs("the right to make network namespaces")
            return process

        def ip(where, line):
            subprocess.run([*inside(where), program("ip"), *line.split()], check=True)

        laptop = namespace(program("unshare"), "--map-root-user", "--net")
        phone = namespace(*inside(laptop), "unshare", "--net")
        ip(laptop, f"link add wifi type veth peer name wifi netns {phone.pid}")
        for end, address in ((laptop, LAPTOP), (phone, PHONE)):
            for line in (f"address add {address}/24 dev wifi", "link set wifi up", "link set lo up"):
                ip(end, line)
        yield laptop, phone


@pytest.fixture(scope="module")
def browser_path(browser_path, network, tmp_path_factory):
    """Playwright talks to Chromium through pipes, so it can stay outside."""
    script = tmp_path_factory.mktemp("phone") / "chromium"
    script.write_text(f'#!/bin/sh\nexec {shlex.join([*inside(network[1]), browser_path])} "$@"\n')
    script.chmod(0o755)
    return script


def test_a_round_is_scored_over_the_network(network, device, tmp_path):
    plan = tmp_path / "plan.yaml"
    plan.write_text("players: 8")
    command = [
        *inside(network[0]),
        sys.executable,
        "-m",
        "facilitator",
        "serve",
        "--lan",
        "--json",
        "-p",
        plan,
    ]
    with running(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as server:
        links = json.loads(server.stdout.readline())
        assert links["tables"] == f"http://{LAPTOP}:8765/table"
        console, phone = (
            ChromiumTab(device("about:blank")).open(links[page]) for page in ("console", "tables")
        )
        projector = ChromiumTab(device("about:blank", "projector")).open(links["projector"])
        assert not any(page.run("() => isSecureContext") for page in (console, phone, projector))

        projector.tap("Turn on the sound")
        for name in ("Start", "Sheets collected", "Start timer", "More", "Table codes"):
            console.tap(name)
        projector.shows("Scan to send")
        phone.type("#code", console.text("#codes b"))
        phone.tap("Send")
        phone.tap_scores(6, 4)
        phone.reload()
        phone.tap_scores(3, 1)
        phone.tap("Send")
        phone.shows("Received")
        console.tap("Round", ".tabs a")
        console.shows("1 of 2 results in")
    assert Session(plan).status().tables[0].scores == {1: 6, 2: 4, 3: 3, 4: 1}

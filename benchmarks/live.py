"""The live pages under load: 100 tables send their results at once while 100 pages poll.

    python -m benchmarks.live

It starts a real `facilitator serve` on loopback, and afterwards checks the record itself.
"""

import asyncio
import json
import os
import secrets
import subprocess
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urlencode, urlsplit

from facilitator.session.actions import rotation
from facilitator.session.actions.start import start as start_play
from facilitator.session.history.events import Contested, Scored, Scores
from facilitator.workshop import Workshop

TABLES, BURSTS = 100, 5
PROJECTORS, CONSOLES = 5, 5
"""Of the 100 pages that poll. The rest are tables' phones."""
POLL_SECONDS = 0.7
"""As in templates/web/public/live.js."""
TARGET_MS = 500
_MOST_SECONDS = 120


@dataclass
class Tally:
    waits: dict[str, list[float]] = field(default_factory=dict)
    errors: list[str] = field(default_factory=list)


class Device:
    """One connection that stays open, as a browser's does. Bare, so that it takes little from the server."""

    def __init__(self, port: int, tally: Tally) -> None:
        self._port, self._tally = port, tally

    async def connect(self) -> "Device":
        self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self._port)
        return self

    async def ask(self, kind: str, path: str, form: dict[str, Any] | None = None, request: str = "") -> Any:
        body = urlencode(form or {})
        lines = [
            f"{'POST' if form else 'GET'} {path} HTTP/1.1",
            f"Host: 127.0.0.1:{self._port}",
            f"X-Request-Id: {request or secrets.token_hex(8)}",
            "Content-Type: application/x-www-form-urlencoded",
            f"Content-Length: {len(body)}",
        ]
        began = time.perf_counter()
        self._writer.write("\r\n".join([*lines, "", body]).encode())
        head = (await self._reader.readuntil(b"\r\n\r\n")).decode().lower()
        content = await self._reader.readexactly(int(head.partition("content-length:")[2].split()[0]))
        self._tally.waits.setdefault(kind, []).append((time.perf_counter() - began) * 1000)
        if head.split()[1] != "200":
            self._tally.errors.append(f"{kind}: {head.splitlines()[0]}")
        return json.loads(content)

    def close(self) -> None:
        self._writer.close()


async def _poll(device: Device, path: str, delay: float, over: asyncio.Event) -> None:
    mark = (await device.ask("opening", f"{path}?seen=")).get("mark")
    await asyncio.sleep(delay)
    while not over.is_set():
        mark = (await device.ask("poll", f"{path}?seen={mark}")).get("mark")
        await asyncio.sleep(POLL_SECONDS)


async def _play(workshop: Workshop, links: dict[str, str], tally: Tally) -> dict[tuple[int, int], Scores]:
    """Gives what was sent, by round and table."""
    port, tables = urlsplit(links["tables"]).port or 80, workshop.state().setup.tables
    phones = [await Device(port, tally).connect() for _ in tables]
    pages = [
        (await phone.ask("opening", "/table", {"code": table.code}))["go"]
        for phone, table in zip(phones, tables, strict=True)
    ]
    screens = ["/projector"] * PROJECTORS + [urlsplit(links["console"]).path] * CONSOLES
    watchers = [(await Device(port, tally).connect(), path) for path in (screens + pages)[:TABLES]]
    over = asyncio.Event()
    polling = [
        asyncio.create_task(_poll(device, path, POLL_SECONDS * at / TABLES, over))
        for at, (device, path) in enumerate(watchers)
    ]
    sent: dict[tuple[int, int], Scores] = {}

    async def submit(table: int, number: int) -> None:
        phone, page, request = phones[table - 1], pages[table - 1], secrets.token_hex(8)
        form = {f"score-{player}": n for player, n in sent[number, table].items()} | {"round": number}
        await phone.ask("submit", page, form, request)
        await phone.ask("receipt", f"{page}?seen=")
        if table % 10 == 0:
            await phone.ask("submit", page, form, request)  # A double tap.

    for number in range(1, BURSTS + 1):
        for sitting in workshop.state().sittings():
            sent[sitting.round, sitting.table] = {
                p: at + sitting.table % 5 for at, p in enumerate(sitting.players)
            }
        await asyncio.sleep(2 * POLL_SECONDS)
        await asyncio.gather(*(submit(table.number, number) for table in tables))
        if number < BURSTS:
            await asyncio.to_thread(workshop.change, lambda state: rotation.rotate(state, force=True))
    over.set()
    await asyncio.gather(*polling)
    for device in (*phones, *(device for device, _ in watchers)):
        device.close()
    return sent


def _percentile(waits: list[float], share: float) -> float:
    return sorted(waits)[round(share * (len(waits) - 1))]


def main() -> None:
    tally = Tally()
    with tempfile.TemporaryDirectory() as folder:
        plan = Path(folder) / "plan.yaml"
        plan.write_text(f"tables: {TABLES}", encoding="utf-8")
        workshop = Workshop(plan)
        workshop.change(start_play)
        line = [sys.executable, "-m", "facilitator", "serve", "--port", "0", "--json", "--plan", str(plan)]
        with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            try:
                assert server.stdout
                links = json.loads(server.stdout.readline())
                sent = asyncio.run(asyncio.wait_for(_play(workshop, links, tally), _MOST_SECONDS))
            finally:
                server.terminate()
        events = [e.event for e in workshop.entries() if isinstance(e.event, Scored | Contested)]
        kept = {(sitting.round, sitting.table): sitting.scores for sitting in workshop.state().sittings()}
    lost = sum(kept.get(where) != scores for where, scores in sent.items())
    doubled = sum(count - 1 for count in Counter((event.round, event.table) for event in events).values())

    print(f"Live pages: {TABLES} tables submit at once, {BURSTS} times, while {TABLES} pages poll")
    print(f"  {len(sent)} results: {lost} lost, {doubled} doubled; {len(tally.errors)} errors")
    waits = {kind: tally.waits[kind] for kind in ("submit", "receipt", "poll")}
    waits["all"] = [wait for kind in waits.values() for wait in kind]
    for kind, times in waits.items():
        median, high = _percentile(times, 0.5), _percentile(times, 0.95)
        print(f"  {kind:8}{len(times):5} requests   median {median:4.0f} ms   95th percentile {high:4.0f} ms")
    met = all(_percentile(times, 0.95) < TARGET_MS for times in waits.values())
    load = f"; load average {os.getloadavg()[0]:.1f}" if hasattr(os, "getloadavg") else ""
    print(f"  Target, under {TARGET_MS} ms in each row: {'met' if met else 'MISSED'}{load}")
    if lost or doubled or tally.errors:
        raise SystemExit(
            "\n".join(["The live pages lost, doubled or refused something.", *tally.errors[:10]])
        )


if __name__ == "__main__":
    main()

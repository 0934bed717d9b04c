"""Play on screens under load: the largest room plays at a human pace, and then its server is killed.

    python -m benchmarks.screens [SECONDS]

It starts a real `facilitator serve` on loopback, and afterwards looks for every card in the record.
"""

import asyncio
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import median, quantiles
from urllib.parse import urlsplit

from benchmarks.live import Device, Tally
from facilitator.record.screens import read_games
from facilitator.session.actions.start import start as start_play
from facilitator.session.limits import MAX_ON_SCREENS
from facilitator.web.player.drawings import drawings
from facilitator.wording.catalogue import ENGLISH
from facilitator.workshop import Workshop
from facilitator.workshop.screens.tricks import tricks_played

SECONDS, MOST_SECONDS = 60, 240
TARGET_MS, TARGET_MB = 500, 300
THINKING, POINTING = (1.0, 3.0), (0.7, 2.0)
"""Seconds. A brisk table: real ones are slower."""
_IDLE_SECONDS = 15
"""The server soon closes a connection that has been idle for longer, and a browser opens another."""
_NAMES = {name: drawing.words for name, drawing in drawings(ENGLISH, False, False).items()}


@dataclass
class Cards:
    """A card is known by its table, its trick and its name in words."""

    sent: dict[tuple[int, str, str], tuple[int, float]] = field(default_factory=dict)
    acknowledged: Counter[tuple[int, str]] = field(default_factory=Counter)
    delays: list[float] = field(default_factory=list)
    taps: int = 0


class Player:
    """Knows only what its page shows. Like a browser, it polls on one connection and taps on another."""

    def __init__(self, number: int, table: int, cards: Cards) -> None:
        self._number, self._table, self._cards = number, table, cards
        self._rng, self._html, self._news = Random(number), "", asyncio.Event()
        self._tapped = time.monotonic()

    async def join(self, port: int, path: str, tally: Tally) -> None:
        self._polls, self._taps = await Device(port, tally).connect(), await Device(port, tally).connect()
        self._seat = (await self._taps.ask("join", path, {"player": self._number}))["go"]

    async def watch(self) -> None:
        mark, seen = "", set()
        while True:
            reply = await self._polls.ask("poll", f"{self._seat}?seen={mark}")
            arrived, mark = time.perf_counter(), reply["mark"]
            if reply["html"]:
                self._html = reply["html"]
                self._news.set()
            for shown in re.findall(r'id="played(\d+)-[^>]*aria-label="[^:]*: ([^.]*)', reply["html"] or ""):
                player, sent = self._cards.sent.get((self._table, shown[0], shown[1]), (self._number, 0))
                if shown not in seen and player != self._number:
                    seen.add(shown)
                    self._cards.delays.append((arrived - sent) * 1000)
            await asyncio.sleep(reply["again"] / 1000)

    async def play(self, over: asyncio.Event) -> None:
        done = set()
        while not over.is_set():
            await self._news.wait()
            self._news.clear()
            found = re.search(r'data-step="(\w+)" data-moment="([^"]*)"', self._html)
            step, trick = (found[1], found[2].split(".")[-2]) if found else ("", "")
            if not found or (step, trick) in done:
                continue
            if "hand yours" in self._html:
                card = self._rng.choice(re.findall(r'id="held-(\w+)"', self._html))
                await asyncio.sleep(self._rng.uniform(*THINKING))
                self._cards.sent[self._table, trick, _NAMES[card]] = self._number, time.perf_counter()
                self._cards.acknowledged[self._number, card] += await self._tap("card", card, found[2])
            elif step in ("point", "split"):
                await asyncio.sleep(self._rng.uniform(*POINTING))
                if step == "split":
                    await self._tap("sign", "puzzled", "")
                await self._tap(
                    "point", "2" if step == "point" and self._rng.random() < 0.1 else "1", found[2]
                )
            else:
                continue
            done.add((step, trick))

    async def _tap(self, kind: str, value: str, moment: str) -> bool:
        self._cards.taps += 1
        if time.monotonic() - self._tapped > _IDLE_SECONDS:
            self._taps.close()
            await self._taps.connect()
        self._tapped = time.monotonic()
        return "go" in await self._taps.ask(
            kind, self._seat, {"kind": kind, "value": value, "moment": moment}
        )

    def leave(self) -> None:
        self._polls.close()
        self._taps.close()


async def _time_commands(plan: Path, runs: int) -> float:
    """The median time of `status` and then `note`, which writes as `score` does."""
    times = []
    for _ in range(runs):
        began = time.perf_counter()
        for command in (["status"], ["note", "A note"]):
            line = ["-m", "facilitator", *command, "--plan", str(plan)]
            process = await asyncio.create_subprocess_exec(sys.executable, *line, stdout=subprocess.DEVNULL)
            if await process.wait():
                raise SystemExit(f"{command} failed.")
        times.append(time.perf_counter() - began)
    return median(times)


async def _watch_console(console: Device, path: str) -> None:
    while True:
        await console.ask("console", f"{path}screens?seen=")
        await asyncio.sleep(0.7)


async def _session(
    shop: Workshop, links: dict[str, str], seconds: float, cards: Cards, tally: Tally
) -> float:
    """Gives how many times as long the commands took during play."""
    port, path = urlsplit(links["join"]).port or 80, urlsplit(links["console"]).path
    at_rest = await _time_commands(shop.plan_path, 5)
    players = [Player(number, table, cards) for number, table in shop.state().seats().items()]
    await asyncio.gather(*(player.join(port, urlsplit(links["join"]).path, tally) for player in players))
    over, console = asyncio.Event(), await Device(port, tally).connect()
    tasks = [asyncio.create_task(job) for player in players for job in (player.watch(), player.play(over))]
    for action in ("ready", "start"):
        shown = re.findall(
            r'name="shown" value="([^"]*)"', (await console.ask("console", f"{path}?seen="))["html"]
        )
        await console.ask("console", f"{path}timer", {"do": action, "shown": shown[0]})
        await asyncio.sleep(2)
    tasks.append(asyncio.create_task(_watch_console(console, path)))
    ends = time.monotonic() + seconds
    await asyncio.sleep(seconds / 2)
    in_play = await _time_commands(shop.plan_path, 5)
    await asyncio.sleep(ends - time.monotonic())
    over.set()
    await asyncio.sleep(THINKING[1] + 1)
    for task in tasks:
        task.cancel()
    outcomes = await asyncio.gather(*tasks, return_exceptions=True)
    tally.errors += [repr(outcome) for outcome in outcomes if isinstance(outcome, Exception)]
    for player in players:
        player.leave()
    console.close()
    return in_play / at_rest


def _kept(shop: Workshop) -> Counter[tuple[int | None, str]]:
    kept = Counter((play.player, str(play.card)) for trick in tricks_played(shop) for play in trick.plays)
    with shop.record.reading() as log:
        for game in read_games(log).values() if log else ():
            kept.update(zip(game.order, map(str, game.hand.cards), strict=False))
    return kept


def main(seconds: float = SECONDS) -> None:
    cards, tally, seconds = Cards(), Tally(), min(seconds, MOST_SECONDS)
    with tempfile.TemporaryDirectory() as folder:
        plan = Path(folder) / "plan.yaml"
        plan.write_text(f"players: {MAX_ON_SCREENS}\nplay: screens\nround_minutes: 10", encoding="utf-8")
        shop = Workshop(plan)
        tables = len(shop.change(start_play).state.setup.tables)
        line = [sys.executable, "-m", "facilitator", "serve", "--port", "0", "--json", "--plan", str(plan)]
        with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            try:
                assert server.stdout
                session = _session(shop, json.loads(server.stdout.readline()), seconds, cards, tally)
                slowdown = asyncio.run(asyncio.wait_for(session, seconds + 120))
            finally:
                server.kill()
                usage = os.wait4(server.pid, 0)[2]
        kept = _kept(shop)
    lost = sum(max(count - kept[card], 0) for card, count in cards.acknowledged.items())
    # A pointing can come just after the rest of its table has agreed.
    errors = [error for error in tally.errors if not error.startswith("point: http/1.1 409")]
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    high = quantiles(cards.delays, n=20)[-1]

    print(f"Screens: {MAX_ON_SCREENS} players at {tables} tables for {seconds:g} s, then a kill")
    print(f"  {cards.taps} taps, {cards.acknowledged.total()} cards: {lost} lost; {len(errors)} errors")
    print(
        f"  A card reaches another seat ({len(cards.delays)} times): median {median(cards.delays):.0f} ms,",
        end="",
    )
    print(f" 95th percentile {high:.0f} ms, longest {max(cards.delays):.0f} ms")
    print(f"  Server: {megabytes:.0f} MB at most, {usage.ru_utime + usage.ru_stime:.1f} s of processor time")
    print(f"  `status` and `note` take {slowdown:.2f} times as long as before play")
    met = "met" if high < TARGET_MS and megabytes < TARGET_MB else "MISSED"
    print(f"  Target, under {TARGET_MS} ms and {TARGET_MB} MB: {met}; load average {os.getloadavg()[0]:.1f}")
    if lost or errors:
        raise SystemExit("\n".join(["Play on screens lost or refused something.", *errors[:10]]))


if __name__ == "__main__":
    main(*map(float, sys.argv[1:2]))

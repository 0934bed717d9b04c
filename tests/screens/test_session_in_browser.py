"""Eight browsers play a whole session on a real server. Their own count checks the report."""

import json
import re
import subprocess
import sys
from collections import Counter
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

PLAN = """play: screens
variants: [high-spades, low-diamonds]
language: [en, de, ar]
players: [Ana, Ben, {name: Cem, language: de}, {name: Dua, language: ar}, Eli, Fay, Gus, Hala]
"""
NAMES = ("Ana", "Ben", "Cem", "Dua", "Eli", "Fay", "Gus", "Hala")
LANGUAGES = ("en", "en", "de", "ar", "en", "de", "en", "ar")
HOME = {player: 1 + (player > 4) for player in range(1, 9)}


def wins(cards, home):
    """Written apart from the engine, for the two tables of this plan."""
    trump, ace = {1: ("S", 11), 2: ("D", 1)}[home]

    def strength(card):
        return card[-1] == trump, card[-1] == cards[0][-1], ace if card[0] == "A" else int(card[:-1])

    return cards.index(max(cards, key=strength)) + 1


class Server:
    def __init__(self, plan):
        self.plan, self.port = plan, 0

    def run(self, *arguments):
        line = [sys.executable, "-m", "facilitator", *arguments, "--plan", str(self.plan)]
        return subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)

    def ask(self, *arguments):
        with self.run(*arguments) as command:
            said = command.stdout.read()
        assert command.returncode == 0
        return said

    def start(self):
        self.process = self.run("serve", "--json", "--port", str(self.port))
        self.links = json.loads(self.process.stdout.readline())
        self.port = urlsplit(self.links["join"]).port

    def kill(self):
        with self.process:
            self.process.kill()


@pytest.fixture
def server(tmp_path):
    (tmp_path / "plan.yaml").write_text(PLAN, encoding="utf-8")
    server = Server(tmp_path / "plan.yaml")
    server.start()
    yield server
    server.kill()


class Players:
    def __init__(self, phones):
        self.phones, self.count, self.won = phones, Counter(), Counter()

    def at(self, table, number):
        for phone in self.phones.values():
            expect(phone.locator(f'.game[id$="-{number}"] .hand button').first).to_be_visible()
        return [
            player
            for player, phone in self.phones.items()
            if phone.locator(f"#game-{table}-{number}").count()
        ]

    def lay(self, seated, *, away=None, meanwhile=lambda: None):
        """Gives the players and their cards, in the order of play."""
        watcher = self.phones[next(player for player in seated if player != away)]
        while (down := watcher.locator(".played").count()) < len(seated):
            turn = watcher.evaluate("document.querySelector('.sitter.on-turn')?.id")
            if turn is None or int(turn[4:]) == away:
                watcher.wait_for_timeout(200)
                continue
            phone = self.phones[int(turn[4:])]
            hand = phone.locator(".hand.yours button")
            expect(hand.first).to_be_visible()
            led = watcher.evaluate("document.querySelector('#more-signs p + p button')?.dataset.value ?? ''")
            following = phone.locator(f'.hand.yours [data-value$="{led[-1:]}"]')
            (following if following.count() else hand).first.click()
            expect(watcher.locator(f"#{turn}.on-turn")).to_have_count(0)
            if down == 1:
                meanwhile()
        labels = watcher.locator(".played").evaluate_all("all => all.map(card => card.dataset.say)")
        cards = watcher.locator("#more-signs p:nth-child(2) button").evaluate_all(
            "all => all.map(b => b.dataset.value)"
        )
        return [NAMES.index(label.partition(":")[0]) + 1 for label in labels], cards

    def point(self, player, position):
        self.phones[player].locator(f'.played[data-value="{position}"][aria-disabled=false]').click()

    def trick(self, table, seated, *, away=None, **options):
        """All point by their own rules. Hosts and visitors take turns at giving way."""
        order, cards = self.lay(seated, away=away, **options)
        views = {player: wins(cards, HOME[away or player]) for player in seated if player != away}
        for player, position in views.items():
            self.point(player, position)
        taken, watcher = min(views.values()), self.phones[min(views)]
        if len(set(views.values())) > 1:
            side = ("hosts", "visitors")[self.count["splits"] % 2]
            taken = next(views[player] for player in views if (HOME[player] == table) == (side == "hosts"))
            self.count.update(["splits", side])
            for player in (player for player in views if views[player] != taken):
                expect(self.phones[player].locator("[data-step=split] .finger.at")).to_have_count(4)
                self.point(player, taken)
        self.count.update(["played", *(["with_stand_ins"] if away else [])])
        self.won[order[taken - 1]] += 1
        expect(watcher.locator("[data-step=play]")).to_be_visible()


@pytest.mark.sweep
def test_a_whole_session(server, device):
    console = device(server.links["console"])

    def press(name, *, confirm=False):
        console.get_by_role("button", name=name).first.click()
        if confirm:
            console.locator("dialog [value=yes]").click()

    phones = {}
    for player, name in enumerate(NAMES, 1):
        phone = phones[player] = device(server.links["join"])
        phone.emulate_media(reduced_motion="reduce")  # Without a graphics card, motion takes a whole core.
        if player in (6, 8):
            phone.select_option("#language", LANGUAGES[player - 1])
            expect(phone.locator("html")).to_have_attribute("lang", LANGUAGES[player - 1])
        phone.get_by_role("button", name=name).click()
        expect(phone.locator("#waiting")).to_be_visible()
    assert tuple(phone.get_attribute("html", "lang") for phone in phones.values()) == LANGUAGES
    expect(console.locator("#joined")).to_contain_text("8 of 8 joined")
    console.locator("#joined").click()
    press("Slow the pace")
    console.get_by_role("link", name="Round", exact=True).click()
    press("Start")

    expect(phones[1].locator("#learning")).to_contain_text("Spades are trump.")
    expect(phones[5].locator("#learning")).to_contain_text("Diamonds are trump.")
    for phone in phones.values():
        phone.locator("[data-tap=here]").click()
    press("Take the sheets away")
    for phone in phones.values():
        expect(phone.locator("#before")).to_be_visible()
        assert not phone.locator(".sheet").count()

    def reload():
        hand = phones[4].locator(".hand").inner_html()
        phones[4].reload()
        expect(phones[4].locator(".played")).to_have_count(2)
        assert re.findall("held-...", phones[4].locator(".hand").inner_html()) == re.findall("held-...", hand)

    def restart():
        server.kill()
        expect(phones[1].locator("#offline")).to_be_visible()
        server.start()
        for page in (console, *phones.values()):
            expect(page.locator("#offline")).to_be_hidden()

    players = Players(phones)
    press("Start timer")
    players.trick(1, players.at(1, 1), meanwhile=reload)
    players.trick(2, players.at(2, 1))
    press("Bell", confirm=True)
    expect(console.get_by_text("2 of 2 results in")).to_be_visible()
    assert not players.count["splits"]

    server.ask("rotate")
    expect(console.get_by_role("heading", name="Round 2")).to_be_visible()
    press("Start timer")
    tables = {table: players.at(table, 2) for table in (1, 2)}
    assert [sorted(HOME[player] for player in seated) for seated in tables.values()] == [[1, 1, 2, 2]] * 2
    players.trick(2, tables[2], meanwhile=restart)
    while players.count["splits"] < 2:
        for table, seated in tables.items():
            players.trick(table, seated)
    dropped = tables[1][0]
    phones[dropped].context.set_offline(True)
    players.trick(1, tables[1], away=dropped)
    press("Bell", confirm=True)
    expect(console.get_by_text("2 of 2 results in")).to_be_visible()
    phones[dropped].context.set_offline(False)
    expect(phones[dropped].locator("#ended")).to_be_visible()

    server.ask("finish")
    expect(phones[1].locator("#reflection")).to_be_visible()
    console.get_by_role("link", name="Reveal…").click()
    press("Begin the reveal", confirm=True)
    expect(phones[1].locator(".slide")).to_contain_text("What do you think was going on?")
    press("Next")
    expect(phones[1].locator(".slide")).to_contain_text("The tables learned different rules")
    expect(phones[3].locator(".slide h1")).to_contain_text("Regeln")

    told = json.loads(server.ask("report", "--json"))["tricks"]
    told |= told["home_ground"]
    assert {figure: told[figure] for figure in players.count} == players.count
    assert [round_["splits"] for round_ in told["rounds"]] == [0, players.count["splits"]]
    status = json.loads(server.ask("status", "--json"))
    assert +Counter({player["number"]: player["total"] for player in status["players"]}) == players.won

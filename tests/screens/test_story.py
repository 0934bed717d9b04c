import html
import re
from collections import Counter, defaultdict
from random import Random

import pytest

from facilitator.debrief.own_story import own_lines
from facilitator.debrief.reveal import slides
from facilitator.debrief.trick_story import Contest, trick_story
from facilitator.engine.cards import parse_card
from facilitator.engine.rules import parse_variant
from facilitator.files.questions import bank_for
from facilitator.record.screens import write_trick
from facilitator.report.trick_account import in_full
from facilitator.session.actions import rotation
from facilitator.session.screens.game import GameKey
from facilitator.session.screens.results import openings
from facilitator.session.screens.tricks import Play, PlayedTrick
from facilitator.wording.catalogue import ENGLISH
from facilitator.wording.voice import ENGLISH_VOICE
from facilitator.workshop import Workshop, write
from facilitator.workshop.screens.rehearsal import rehearse_on_screens
from facilitator.workshop.screens.tricks import tricks_played
from tests.report.outputs import csv_rows
from tests.support import started

NAMES = f"[{', '.join(f'Quillon {letter}' for letter in 'ABCDEFGHIJKL')}]"
HIGH, LOW = parse_variant("high-none"), parse_variant("low-none")


def words(page):
    return " ".join(html.unescape(re.sub(r"<style.*?</style>|<[^>]*>", " ", page, flags=re.DOTALL)).split())


@pytest.fixture
def played(cli):
    """Three rounds in which people also err and hesitate, and stand-ins take some turns."""
    cli.plan(f"play: screens\nseed: 3\nplayers: {NAMES}")
    shop, rng = Workshop(cli.folder / "plan.yaml"), Random(1)
    rehearse_on_screens(shop, 3, as_people=True)
    opened, tricks = openings(shop.entries()), tricks_played(shop)

    def human(play):
        first = rng.choices([play.pointed_first, None, rng.randint(1, 4)], [8, 1, 1])[0]
        return play._replace(pointed_first=first, stand_in=rng.random() < 0.07)

    def rewrite(log):
        for trick in tricks:
            key = GameKey(opened[1, trick.round], trick.round, trick.table)
            write_trick(log, key, trick._replace(plays=tuple(map(human, trick.plays))))

    shop.transact(rewrite)
    cli.ok("finish")
    return cli


def count_from_the_export(folder):
    """With nothing of the product but its two spreadsheets."""
    home = {row["player"]: row["home"] for row in csv_rows(folder / "scores.csv")}
    tricks, counts = defaultdict(list), defaultdict(Counter)
    for row in csv_rows(folder / "tricks.csv"):
        tricks[int(row["round"]), row["table"], row["trick"]].append(row)
    for (number, table, _), cards in tricks.items():
        people = [row for row in cards if row["pointed_first"] and not row["stand_in"]]
        votes, taken = [row["pointed_first"] for row in people], cards[0]["taken"]
        facts = ["counted"] if len(votes) > 1 else []
        if len(set(votes)) > 1:
            facts.append("splits")
            if len({r["home_winner"] for r in people if r["home_winner"] == r["pointed_first"]}) > 1:
                facts.append("over_rules")
        if "splits" in facts and not any(row["stand_in"] for row in cards):
            hosts = {row["pointed_first"] for row in people if home[row["player"]] == table}
            if len(hosts) == 1:
                facts.append("hosts" if taken in hosts else "visitors" if taken in votes else "no home")
            leading = [vote for vote in set(votes) if votes.count(vote) == max(map(votes.count, votes))]
            if len(leading) == 1:
                facts.append("majority" if taken in leading else "minority" if taken in votes else "no side")
        counts[number].update(facts)
    return counts


def flat(figures):
    ground, numbers = dict(figures["home_ground"]), dict(figures["numbers"])
    neither = {"no home": ground.pop("neither"), "no side": numbers.pop("neither")}
    return Counter(
        {key: figures[key] for key in ("counted", "splits", "over_rules")} | ground | numbers | neither
    )


def test_the_figures_match_a_count_from_the_export_in_every_document(played):
    played.ok("export --out out")
    out = played.folder / "out"
    by_round = count_from_the_export(out)
    total = sum(by_round.values(), Counter())
    assert len(total) == 9 and total["over_rules"] < total["splits"]

    figures = played.json("report")["tricks"]
    assert flat(figures) == total
    assert {entry["round"]: flat(entry) for entry in figures["rounds"]} == by_round
    assert figures["played"] * 4 == len(csv_rows(out / "tricks.csv"))
    assert played.json("compare")["sessions"][0]["tricks"] == figures

    shop, output = Workshop(played.folder / "plan.yaml"), write.Output(out, html=True)
    write.write_named(shop, ["debrief", "reveal", "debrief-notes", "report", "summary"], output, names=True)
    pages = {path.stem: words(path.read_text("utf-8")) for path in out.glob("*.html")}
    contested = total["hosts"] + total["visitors"] + total["no home"]
    for name in ("debrief-notes", "report", "summary"):
        assert f"in {total['splits']} of {total['counted']} " in pages[name], name
        assert f"prevailed in {total['hosts']} of {contested}" in pages[name], name
    for name in ("debrief", "reveal"):
        assert f"in {total['splits']} tricks out of {total['counted']}." in pages[name]
        assert f"Hosts {total['hosts']} Visitors {total['visitors']}" in pages[name]
        assert f"Majority {total['majority']} Minority {total['minority']}" in pages[name]
    assert "Quillon" not in pages["reveal"] and "An example" not in pages["reveal"]
    assert (
        "Quillon"
        not in pages["debrief"].split("How often did you disagree?")[1].split("If you were there")[0]
    )


def test_the_next_groups_export_takes_the_last_ones_tricks_away(played):
    played.ok("export --out out")
    played.ok("again")
    played.ok("export --out out")
    assert not (played.folder / "out/tricks.csv").exists()
    assert "tricks" not in played.json("report")


def test_a_session_of_stand_ins_says_nothing_about_people(cli):
    cli.plan("play: screens\nplayers: 8")
    shop = Workshop(cli.folder / "plan.yaml")
    rehearse_on_screens(shop, 2)
    state, tricks = shop.state(), tricks_played(shop)
    story = trick_story(state, tricks)
    assert story.played == story.with_stand_ins > 0 and (story.total.tricks, story.best) == (0, None)
    assert not any(own_lines(state, tricks, player, ENGLISH) for player in state.players)
    assert "nothing to count" in in_full(story, ENGLISH_VOICE)[1].text
    assert slides(state, bank_for(state.setup.plan), story=story) == slides(state, bank_for(state.setup.plan))


def trick(pointed, taken, stand_ins=(), seconds=0):
    """Three hosts for whom the ace wins, and a visitor, player 5, for whom her own ten does."""
    seats = zip((1, 2, 3, 5), ["AH", "2H", "3H", "10H"], (HIGH, HIGH, HIGH, LOW), pointed, strict=True)
    plays = (Play(p, parse_card(card), home, at, taken, p in stand_ins) for p, card, home, at in seats)
    return PlayedTrick(2, 1, 1, tuple(plays), taken, seconds)


@pytest.mark.parametrize(
    ("played", "splits", "hosts", "majority", "lost"),
    [
        (trick((1, 1, 1, 4), 1), 1, (1, 0, 0), (1, 0, 0), 1),
        (trick((1, 1, 1, 4), 4), 1, (0, 1, 0), (0, 1, 0), 0),
        (trick((1, 1, 1, 4), 2), 1, (0, 0, 1), (0, 0, 1), 1),
        (trick((1, None, None, 4), None), 1, (0, 0, 1), (0, 0, 0), 0),
        (trick((1, 1, 2, 4), 1), 1, (0, 0, 0), (1, 0, 0), 1),
        (trick((1, 1, 1, 1), 1), 0, (0, 0, 0), (0, 0, 0), 1),
        (trick((1, 1, 1, 4), 1, stand_ins={5}), 0, (0, 0, 0), (0, 0, 0), 0),
        (trick((1, 1, 1, 4), 1, stand_ins={2}), 1, (0, 0, 0), (0, 0, 0), 1),
        (trick((1, 1, 1, 4), 1, stand_ins={1, 2, 3}), 0, (0, 0, 0), (0, 0, 0), 1),
    ],
)
def test_how_one_trick_counts(played, splits, hosts, majority, lost):
    state = started(8)
    total = trick_story(state, [played]).total
    assert (total.splits, total.hosts, total.majority) == (splits, Contest(*hosts), Contest(*majority))
    line = "In 1 trick you were right by your rules, and someone else took it."
    assert own_lines(state, [played], 5, ENGLISH) == (line,) * lost


def test_the_replay_is_of_people_who_were_all_right_and_shows_their_first_pointing():
    state, best = started(8), trick((1, 1, 1, 4), 1, seconds=9)
    lesser = [trick((1, 1, 1, 4), 1, {2}, 20), trick((1, 1, 2, 4), 1, (), 20), trick((1, 1, 1, 4), 1, (), 2)]
    story = trick_story(state, [*lesser, best, trick((1, 1, 1, 2), 1, (), 20)])
    assert story.best.trick == best
    seen, explained = (
        slide.trick for slide in slides(state, bank_for(state.setup.plan), story=story) if slide.trick
    )
    assert seen.pointed == ("3 players pointed here", "", "", "1 player pointed here")
    assert [(o.rules.tables, o.winner, o.players) for o in explained.outcomes] == [
        ((1,), 1, ()),
        ((2,), 4, ()),
    ]


def test_the_projector_replays_the_split_and_each_phone_gets_its_own_line_after_the_rules(screens):
    room = screens(f"players: {NAMES}").seat(*range(1, 13))
    rehearse_on_screens(room.workshop, 2, as_people=True)
    room.do(rotation.finish)
    room.site.room.steer(lambda controls: controls.revealed(len(room.workshop.entries())), "revealing")
    lost = Counter(
        play.player
        for played in tricks_played(room.workshop)
        for at, play in enumerate(played.plays, 1)
        # Whoever is simulated points by their own rules.
        if play.pointed_first == at and played.taken not in (at, None)
    )
    assert lost and not any("by your rules" in phone.look() for phone in room.phones.values())
    shown = []
    for place in range(1, 6):
        assert room.post("/slides/turn", {"slide": place}).status_code == 200
        shown.append(room.text("/projector"))
        assert "Quillon" not in shown[-1] and "by your rules," not in shown[-1]
    expected = ("different rules", "pointed here", "One trick, ", "How often did you", "Hosts")
    assert all(part in text for part, text in zip(expected, shown, strict=True))
    for player, phone in room.phones.items():
        told = re.findall(r"In (\d+) tricks? you were right", phone.look())
        assert set(told) == ({str(lost[player])} if lost[player] else set())


def test_a_plan_for_screens_asks_for_no_paper(cli):
    cli.plan("play: screens\nanswers: yes\nplayers: 12\nminutes: 90")
    assert [item["what"] for item in cli.json("check")["materials"]] == ["phones or laptops"]
    assert "serve" in cli.ok("print --html --out out")
    pages = {path.stem: words(path.read_text("utf-8")) for path in (cli.folder / "out").iterdir()}
    assert pages.keys() == {"guide", "reveal"} and "mute yourself" in pages["guide"]
    on_paper = r"decks?|scissors|stapler?|tickets?|packets?|score cards?|hand out|give me back|collect all"
    assert not re.findall(rf"(?<!cut or )\b(?:{on_paper})\b", pages["guide"], re.IGNORECASE)


@pytest.mark.sweep
def test_the_demo_on_screens_writes_the_story(cli):
    assert "disputed tricks" in cli.ok("demo --screens --out out")
    assert "Who took the tricks" in words((cli.folder / "out/report.html").read_text("utf-8"))
    assert {row["round"] for row in csv_rows(cli.folder / "out/tricks.csv")} == {"1", "2", "3", "4"}

import json
import os
import shlex
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from typer.testing import CliRunner

from facilitator.cli.app import app_for
from facilitator.cli.scores import split_score
from facilitator.engine.cards import parse_cards
from facilitator.files.editions import load_edition
from facilitator.session.actions.disputes import dispute_at, record_dispute
from facilitator.session.actions.start import start
from facilitator.session.history.replay import apply
from facilitator.session.history.state import State
from facilitator.session.planning.layout import lay_out
from facilitator.session.planning.plan import Person, Plan

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"
EDITIONS = ("play-by-the-rules", "four-groups", "five-tricks")
MOVEMENTS = ("clockwise", "ladder", "two-way", "mix")

needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the folder ../shared is not here")


def needs(what):
    """Skip for want of something that `.ci/run` installs. In CI, fail. It installs only on Linux."""
    if os.environ.get("CI") and sys.platform == "linux":
        pytest.fail(f"this test needs {what}")
    pytest.skip(f"this test needs {what}")


def make_plan(players=24, edition="play-by-the-rules", **changes):
    """A plan without a file. `players` is a count or a list of names."""
    rules = load_edition(edition, ROOT)
    names = [None] * players if isinstance(players, int) else players
    people = tuple(Person(number, name) for number, name in enumerate(names, 1))
    plan = Plan(rules, people, rules.variants, rules.movement, rules.ties, rules.round_minutes)
    return replace(plan, **changes)


def planned(players=24, edition="play-by-the-rules", **changes):
    return State.planned(lay_out(make_plan(players, edition, **changes)))


def with_people(changes, players=8, **options):
    """A planned session. `changes` has, by number, the details in which people differ."""
    plan = make_plan(players, **options)
    people = tuple(replace(person, **changes.get(person.number, {})) for person in plan.people)
    return State.planned(lay_out(replace(plan, people=people)))


def typed(text):
    """`1=5 2=?` as `scoring.score` takes it."""
    return [split_score(pair) for pair in text.split()]


def judge_trick(state, table, cards, **details):
    """The action that records a dispute over cards such as `7H AH`."""
    return record_dispute(dispute_at(state, table, parse_cards([cards]), **details))


def do(state, action, *arguments, **options):
    """Carry out one of the session's actions on a state, without a record."""
    decision = action(state, *arguments, **options)
    if decision.event:
        apply(state, decision.event)
    return decision


def started(players=24, edition="play-by-the-rules", **changes):
    state = planned(players, edition, **changes)
    do(state, start)
    return state


class Terminal:
    def __init__(self, folder):
        self.folder = folder

    def plan(self, text, name="plan.yaml"):
        (self.folder / name).write_text(text, encoding="utf-8")

    def run(self, line, **options):
        words = shlex.shlex(line, posix=True)
        words.whitespace_split, words.commenters = True, ""
        if sys.platform == "win32":
            words.escape = ""  # A backslash is part of a path.
        arguments = list(words)
        return CliRunner().invoke(app_for(arguments), arguments, catch_exceptions=False, **options)

    def ok(self, line, **options):
        """All that a command printed; it must succeed."""
        result = self.run(line, **options)
        assert result.exit_code == 0, result.output
        return result.output

    def refused(self, line):
        result = self.run(line)
        assert result.exit_code == 1, result.output
        return result.stderr

    def json(self, line):
        result = self.run(f"{line} --json")
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    def score_round(self, options=""):
        """Score every open table, with no ties: the lowest number wins."""
        for table in self.json(f"status {options}")["tables"]:
            scores = " ".join(f"{player}={9 - at}" for at, player in enumerate(table["players"]))
            self.ok(f"score {table['number']} {scores}")

"""Phones, the console and the command line, in a seeded random order, with forms open throughout.

Whoever copies a card looks at the form once, and then taps blind in bursts, while the room changes.
The seed fixes the choices; when a page hears of a change is up to the browser.
"""

from collections import Counter
from random import Random

import pytest

from facilitator.session.history.events import Contested, Scored
from facilitator.session.history.replay import apply, standing
from facilitator.session.history.state import State
from tests.web.engines import ChromiumTab
from tests.web.tabs import until

_FORM = """() => {
  const form = document.querySelector("form.scores");
  if (!form?.checkVisibility()) return null;
  const seats = [...form.querySelectorAll(".seat")].map((seat) => ({
    id: seat.dataset.seat,
    player: Number(seat.querySelector("select")?.value ?? seat.dataset.seat),
    points: seat.querySelector("input").value,
    choices: [...seat.querySelectorAll("option")].map((option) => option.value).filter(Boolean),
  }));
  return { place: form.dataset.sitting.match(/\\d+/g).map(Number), seats };
}"""


class Copyist:
    """Notes each number with the person for whom it was meant."""

    def __init__(self, tab, room):
        self.tab, self.room, self.rng = tab, room, room.rng
        self.owed = []

    def tap_if_there(self, name="", selector="button, a"):
        until(lambda: not self.tab.has(".shield"))
        if place := self.tab.aim(name, selector):
            self.tab.tap_at(*place)
        return bool(place)

    def copy(self):
        if not self.owed:
            return self._begin()
        for _ in range(min(self.rng.randint(1, 3), len(self.owed))):
            self._tap_for(self.owed.pop(0))
        return True

    def _tap_for(self, seat):
        points = self.rng.randrange(20)
        self.room.meant.add((*seat, points))
        self.tap_if_there(selector=f".pad [value='{points}']")

    def _begin(self):
        """A fresh card, or one number of a result that is in."""
        self.room.let_pages_catch_up()
        while self.tap_if_there("OK", ".slip button") or self.tap_if_there("Discard", ".slip button"):
            pass
        self.tap_if_there("Correct the numbers")
        self.tap_if_there("Discard", ".buttons button")
        self.room.let_pages_catch_up()
        # Without the server, a form that was discarded cannot be told from one that was not.
        if not self.room.up or not (form := self.tab.run(_FORM)) or not form["seats"]:
            return False
        (table, round_number), seats = form["place"], form["seats"]
        if any(seat["points"] for seat in seats):
            seat = self.rng.choice(seats)
            if seat["choices"] or not self.tap_if_there(selector=f"#seat-{seat['id']} bdi"):
                return False
            self.owed = [(round_number, table, int(seat["id"]))]
            return True
        players = []
        for seat in seats:
            player = seat["id"].rstrip("?")
            if seat["choices"]:
                player = self.rng.choice([other for other in seat["choices"] if other not in players])
                self.tab.choose(f"[name=who-{seat['id'].rstrip('?')}]", player)
            players.append(player)
        self.owed = [(round_number, table, int(player)) for player in players]
        self._tap_for(self.owed.pop(0))
        return True

    def go_on(self):
        if not self.copy():
            return False
        self._check_the_form()
        if not self.owed:
            self.tap_if_there(selector=".buttons .primary")
        return True

    def _check_the_form(self):
        """A number beside the wrong name counts even where the form is too incomplete to be sent."""
        if form := self.tab.run(_FORM):
            table, round_number = form["place"]
            for seat in (seat for seat in form["seats"] if seat["points"]):
                assert (round_number, table, seat["player"], int(seat["points"])) in self.room.meant, form


class Room:
    def __init__(self, session, cli, tab, seed):
        self.session, self.cli, self.rng = session, cli, Random(seed)
        self.up = True
        self.meant, self.removed, self.done = set(), set(), Counter()
        self.phones = [Copyist(tab(session.root + session.phone(table)), self) for table in (1, 2)]
        self.console = Copyist(tab(session.root + session.console + "score/3/1"), self)

    def step(self):
        weights = {
            self.phone_types: 16,
            self.console_types: 7,
            self.console_keeps: 1,
            self.reload: 1,
            self.outage: 1 if self.up else 12,
            self.score: 2,
            self.remove: 1,
            self.rotate: 2,
            self.undo: 2,
            self.join: 2,
            self.leave: 2,
            self.move: 1,
            self.close: 1,
        }
        (action,) = self.rng.choices([*weights], weights.values())
        self.done[action.__name__] += bool(action())
        if self.rng.random() < 0.3:
            self.let_pages_catch_up()

    def let_pages_catch_up(self):
        for copyist in (*self.phones, self.console) if self.up else ():
            copyist.tab.catch_up()

    def phone_types(self):
        return self.rng.choice(self.phones).go_on()

    def console_types(self):
        if not self.console.owed:
            self._open(self.rng.choice(list(self.session.state.sittings())[-5:]))
        return self.console.go_on()

    def console_keeps(self):
        contested = [sitting for sitting in self.session.state.sittings() if sitting.rivals]
        return contested and self._open(contested[0]) and self.console.tap_if_there("Keep result 2")

    def _open(self, sitting):
        if self.up:
            self.console.owed = []
            self.console.tab.open(
                f"{self.session.root}{self.session.console}score/{sitting.table}/{sitting.round}"
            )
        return self.up

    def reload(self):
        if self.up:
            copyist = self.rng.choice(self.phones)
            copyist.tab.reload()
            # A name that was chosen is not typed yet, and a reload forgets it.
            copyist.owed = copyist.owed if copyist.owed[1:] else []
        return self.up

    def outage(self):
        if self.up:
            self.session.stop()
        else:
            self.session.serve(self.session.site.port)
        self.up = not self.up
        return True

    def command(self, line):
        return self.cli.run(line).exit_code == 0

    def _sitting(self):
        return self.rng.choice(self.session.state.current()[0].open)

    def _player(self):
        return self.rng.choice(list(self.session.state.seats()))

    def score(self):
        sitting = self._sitting()
        scores = {player: self.rng.randrange(20, 99) for player in sitting.players}
        self.meant.update((sitting.round, sitting.table, *pair) for pair in scores.items())
        return self.command(f"score {sitting.table} " + " ".join(f"{p}={n}" for p, n in scores.items()))

    def remove(self):
        sitting = self._sitting()
        for player in set(sitting.scores or ()).difference(sitting.players):
            done = self.command(f"score {sitting.table} --remove {player}")
            self.removed.add(self.session.workshop.entries()[-1].number)
            return done
        return False

    def rotate(self):
        return self.command("rotate --force")

    def undo(self):
        return len(standing(self.session.workshop.entries())) > 1 and self.command("undo")

    def join(self):
        absent = self.session.state.players.keys() - self.session.state.seats().keys()
        return self.command(f"join {min(absent, default='')} --table {self._sitting().table}")

    def leave(self):
        return self.command(f"{self.rng.choice(['leave', 'observe'])} {self._player()}")

    def move(self):
        return self.command(f"move {self._player()} {self._sitting().table}")

    def close(self):
        return self.command(f"close {self.rng.choice([3, 4])}")


def check_the_record(room):
    """Gives how many numbers from the pads were recorded."""
    entries, tapped = room.session.workshop.entries(), set()
    for event in (entry.event for entry in entries if isinstance(entry.event, Scored | Contested)):
        recorded = {(event.round, event.table, *pair) for pair in event.scores.items()}
        assert recorded <= room.meant, event
        tapped |= {number for number in recorded if number[-1] < 20}

    def scored():
        return {(s.round, s.table, player) for s in state.sittings() for player in s.scores or ()}

    state = State.planned(room.session.state.setup)
    for entry in standing(entries):
        before = scored()
        apply(state, entry.event)
        # Naming someone else for a guessed seat takes the score off the one who was guessed.
        replaced = {change.player for change in getattr(entry.event, "settled", ()) if change.assumed}
        assert entry.number in room.removed or {p for *_, p in before - scored()} <= replaced, entry
    return len(tapped)


@pytest.mark.parametrize(
    ("seed", "steps"), [(0, 60), *(pytest.param(seed, 200, marks=pytest.mark.sweep) for seed in range(1, 4))]
)
def test_a_number_goes_only_to_the_person_for_whom_it_was_typed_and_stays(live, cli, device, seed, steps):
    session = live("players: 16\nties: lot").start().serve()
    room = Room(session, cli, lambda address: ChromiumTab(device("about:blank")).open(address), seed)
    for _ in range(steps):
        room.step()
        check_the_record(room)
    if not room.up:
        room.outage()
    room.let_pages_catch_up()
    assert check_the_record(room) >= steps // 15, room.done
    assert steps < 100 or all(
        room.done[step] for step in ("join", "leave", "close", "rotate", "undo", "outage")
    )

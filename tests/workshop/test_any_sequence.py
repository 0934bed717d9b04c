"""Random sequences of every action, through the real record, under every movement rule."""

import shutil
import tempfile
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from facilitator.errors import FacilitatorError
from facilitator.session.actions import disputes, people, rotation, scoring
from facilitator.session.actions.start import start as start_play
from facilitator.session.cards.importing import import_cards
from facilitator.session.cards.score_cards import CardRow
from facilitator.session.history.replay import standing
from facilitator.wording.changes import Narrator
from facilitator.workshop import Workshop
from tests.support import judge_trick

WHO = st.integers(1, 20).map(str)
TABLE = st.integers(1, 4)
CIRCUIT = st.sampled_from([None, None, 1, 2])
ROUND = st.sampled_from([None, None, 1, 2])
RANDOM = st.randoms(use_true_random=True)


class Room(RuleBasedStateMachine):
    def __init__(self, movement, taken):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.movement, self.taken = movement, taken
        self.history = []

    def teardown(self):
        shutil.rmtree(self.folder)

    @initialize(
        circuits=st.integers(1, 2), absent=st.lists(st.integers(1, 8).map(str), max_size=3), first=CIRCUIT
    )
    def begin(self, circuits, absent, first):
        (self.folder / "plan.yaml").write_text(
            f"players: 18\ncircuits: {circuits}\nties: lot\n{self.movement}"
        )
        self.shop = Workshop(self.folder / "plan.yaml")
        self.attempt(start_play, absent, first)

    def attempt(self, action, *arguments, **options):
        before = self.shop.state()
        try:
            outcome = self.shop.change(lambda state: action(state, *arguments, **options))
        except FacilitatorError:
            assert self.shop.state() == before
            return None
        if outcome.entry:
            self.history.append(before)
            self.taken[action.__name__] += 1
        return outcome.entry

    @rule(absent=st.lists(WHO, max_size=3), circuit=CIRCUIT)
    def start(self, absent, circuit):
        self.attempt(start_play, absent, circuit)

    @rule(table=TABLE, number=ROUND, rng=RANDOM, as_form=st.booleans())
    def score(self, table, number, rng, as_form):
        state = self.shop.state()
        sittings = [s for s in state.sittings() if s.table == table and number in (None, s.round)]
        if sittings and (players := list(sittings[-1].players)):
            if rng.random() < 0.3:
                players[0] = rng.choice(list(state.players))
            scores = {player: rng.randrange(4) for player in players}
            if as_form:
                self.attempt(scoring.submit, table, sittings[-1].round, scores)
            else:
                self.attempt(scoring.score, table, [(str(p), n) for p, n in scores.items()], number)

    @rule(rng=RANDOM)
    def score_all(self, rng):
        for sitting in (sitting for one in self.shop.state().current() for sitting in one.open):
            self.attempt(scoring.score, sitting.table, [(str(p), rng.randrange(4)) for p in sitting.players])

    @rule(circuit=CIRCUIT, force=st.booleans())
    def rotate(self, circuit, force):
        before = Counter(self.shop.state().seats().values())
        self.attempt(rotation.rotate, circuit, force=force)
        assert Counter(self.shop.state().seats().values()) == before

    @rule(name=st.none() | WHO, table=st.none() | TABLE, home=st.none() | TABLE, observer=st.booleans())
    def join(self, name, table, home, observer):
        self.attempt(people.join, name, table, home, observer=observer)

    @rule(action=st.sampled_from([people.leave, people.observe, people.stay]), who=WHO)
    def one_person(self, action, who):
        self.attempt(action, who)

    @rule(who=WHO, table=TABLE, number=ROUND)
    def move(self, who, table, number):
        self.attempt(people.move, who, table, None, number)

    @rule(table=TABLE)
    def close(self, table):
        self.attempt(people.close, table)

    @rule(table=TABLE, number=ROUND)
    def judge_and_note(self, table, number):
        self.attempt(judge_trick, table, "7H AH 2D", round_number=number)
        self.attempt(disputes.note, "Laughter", table)

    @rule(
        number=st.integers(1, 3), table=TABLE, who=st.sets(WHO, min_size=1, max_size=4), trust=st.booleans()
    )
    def read_card(self, number, table, who, trust):
        rows = [CardRow("cards.csv", number, table, player, 1) for player in sorted(who)]
        if self.attempt(import_cards, rows, "cards.csv", trust=trust):
            assert not self.attempt(import_cards, rows, "cards.csv", trust=trust)

    @rule(really=st.sampled_from([False, False, True]))
    def finish(self, really):
        if really:
            self.attempt(rotation.finish)

    @rule()
    def undo_the_last(self):
        if self.history:
            assert self.shop.undo().state == self.history.pop()
            self.taken["undo"] += 1

    @rule(back=st.integers(2, 6))
    def undo_an_earlier(self, back):
        for entry in standing(self.shop.entries())[-back:][:1]:
            try:
                self.shop.undo(entry.number)
            except FacilitatorError:
                return
            self.history.clear()
            self.taken["undo by number"] += 1

    @invariant()
    def everyone_present_has_exactly_one_place(self):
        state = self.shop.state()
        groups = [[one] for one in state.all_rounds()] + [state.current()] * (state.phase == "playing")
        for rounds in groups:
            places = [p for one in rounds for s in one.sittings.values() for p in s.players]
            places += [p for one in rounds for p in one.observers]
            assert len(places) == len(set(places))
            assert set(places) <= state.players.keys()
        assert all(s.assumed <= set(s.players) and not (s.closed and s.players) for s in state.sittings())

    @invariant()
    def replay_gives_the_same_state(self):
        fresh = Workshop(self.shop.plan_path)
        assert fresh.state() == self.shop.state()
        assert all(Narrator(fresh.state(), fresh.entries()).lines())


@pytest.mark.parametrize(
    "movement",
    [
        "movement: clockwise",
        "movement: ladder",
        "movement: two-way",
        "movement: mix",
        "partners: yes",
        "movement: mix\npartners: yes",
    ],
)
def test_any_sequence_of_commands(movement):
    taken = Counter()
    # Shrinking replays thousands of records, and takes minutes.
    quick = settings(max_examples=12, stateful_step_count=40, phases=[Phase.generate])
    wanted = {"score", "rotate", "join", "leave", "move", "close", "import_cards", "undo"}
    # A short run can miss an action altogether, so go on to the next seed until each has been taken.
    for number in range(10):
        run_state_machine_as_test(seed(number)(lambda: Room(movement, taken)), settings=quick)
        if wanted <= taken.keys():
            break
    assert wanted <= taken.keys()

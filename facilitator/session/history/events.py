"""The facts that a record holds. They are its format: add fields only with a default, and rename nothing."""

from dataclasses import dataclass, field
from typing import Literal

from facilitator.engine.cards import Card
from facilitator.messages import Message
from facilitator.session.history.reasons import Why
from facilitator.session.planning.setup import Setup

Scores = dict[int, int | None]
"""By player. None is a score that nobody knows."""

STATED = "the record"
"""The `home_source` of a home that a facilitator gave. Records hold this very text."""


@dataclass(frozen=True)
class Player:
    number: int
    name: str | None = None
    home: int | None = None
    """The table whose rules they learned."""
    stays: bool = False
    route: int | None = None
    """Under `mix`, the ticket whose route they follow."""
    partner: int | None = None
    observer: bool = False
    """Observes by choice, and so is never seated to fill a gap."""
    home_source: str | None = None
    """Where `home` was stated outright: a file's row, or `STATED`. Without one, it is the seat in round 1."""


@dataclass(frozen=True)
class Sitting:
    """One table in one round."""

    round: int
    table: int
    players: tuple[int, ...]
    """Who sits there, by number. `scores` can also hold someone who has since gone."""
    scores: Scores | None = None
    tiebreak: tuple[int, ...] = ()
    assumed: frozenset[int] = frozenset()
    """The players whose seat here is a guess."""
    late: frozenset[int] = frozenset()
    """The players who sat down during the round, and so need no score for it."""
    closed: bool = False
    """Closed during this round. It is kept for the result that it may have."""
    former: frozenset[int] = frozenset()
    """Who sat here during the round until they left, stepped out, or the table closed."""
    stand_ins: dict[int, int] = field(default_factory=dict)
    """With partners: who stepped in after the result, and for whom."""
    reseated: bool = False
    """Someone has come or gone since the result."""
    rivals: tuple[Scores, ...] = ()
    """Results that others sent, which differ from `scores`, until a facilitator decides."""
    on_paper: bool = False
    """Known only from score cards: the program never announced these seats."""
    sources: dict[int, str] = field(default_factory=dict)
    """For each player read from a score file, the file and line."""
    claimed: frozenset[int] = frozenset()
    """The players whose seat was a guess until a table's phone named them. A later result can overrule it."""
    confirmed: bool = False
    """A facilitator has looked at these very scores again, so unlikely ones are no longer in doubt."""

    @property
    def entrants(self) -> tuple[int, ...]:
        """Everyone who can have a score here. Latecomers are last, so that no other row of a form moves."""
        everyone = {*self.players, *self.former, *(self.scores or ())}
        return tuple(sorted(everyone, key=lambda player: (player in self.late - self.former, player)))

    @property
    def unsure(self) -> frozenset[int]:
        """The players for whom a result may name someone else."""
        return self.assumed | self.claimed

    def needs_score(self, player: int) -> bool:
        """Whether a result is refused without them."""
        stands_in = self.stand_ins.get(player) in (self.scores or ())
        return player in self.players and player not in self.late and not stands_in

    def score_of(self, player: int) -> int | None:
        """The score by which a player ranks. Someone who stepped in ranks by that of the one who left."""
        scores = self.scores or {}
        return scores[player] if player in scores else scores.get(self.stand_ins.get(player, player))

    @property
    def unscored(self) -> tuple[int, ...]:
        """The players whose score is needed and not known."""
        excused = self.late.difference(self.scores or ())
        return tuple(p for p in self.players if self.score_of(p) is None and p not in excused)

    @property
    def missing(self) -> bool:
        """Whether the result, or a part of it, is unknown."""
        return bool(self.unscored)

    @property
    def strays(self) -> tuple[int, ...]:
        """Those with a score here who turned out to have sat elsewhere, or nowhere."""
        return tuple(p for p in self.scores or () if p not in self.players and p not in self.former)

    @property
    def fits(self) -> bool:
        """Whether the result, if any, still holds. Nobody spoils it by leaving, or by coming late."""
        if self.closed or not self.reseated or not self.scores:
            return True
        return not self.strays and all(p in self.scores for p in self.players if self.needs_score(p))


@dataclass(frozen=True)
class Seating:
    """Who is where in one round of one circuit."""

    circuit: int
    round: int
    sittings: tuple[Sitting, ...]
    observers: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Move:
    player: int
    source: int
    target: int
    reason: str = ""
    """In English, in a move that was recorded without `why`."""
    assumed: bool = False
    why: Why | None = None


@dataclass(frozen=True)
class Place:
    """A seat in a round, or with no table, a place among a circuit's observers."""

    circuit: int
    round: int
    table: int | None


@dataclass(frozen=True)
class SeatChange:
    """One person's change of place. None is outside the session."""

    player: int
    source: Place | None
    target: Place | None
    assumed: bool = False


@dataclass(frozen=True)
class Printed:
    setup: Setup
    documents: tuple[str, ...]
    """Every document that has been printed for this plan so far."""
    outdated: tuple[str, ...] = ()
    """Those of them that show an earlier setup."""


@dataclass(frozen=True)
class Started:
    setup: Setup | None
    """Given by the first circuit to start, and from then on frozen."""
    seatings: tuple[Seating, ...]
    players: tuple[Player, ...]
    """Those who differ from what the setup says of them."""
    absent: tuple[int, ...] = ()


@dataclass(frozen=True)
class Scored:
    round: int
    table: int
    scores: Scores
    tiebreak: tuple[int, ...] = ()
    settled: tuple[SeatChange, ...] = ()
    """The assumed seats that this result showed to be wrong."""
    kind: Literal["result", "confirmation", "tie"] = "result"
    """A `tie` changes the tiebreak and nothing else."""
    claimed: tuple[int, ...] = ()


@dataclass(frozen=True)
class Contested:
    """A second, different result for a table, kept beside the first."""

    round: int
    table: int
    scores: Scores


@dataclass(frozen=True)
class Rotated:
    opens: dict[int, int]
    """By circuit, the round that opens."""
    moves: tuple[Move, ...]
    assumed: tuple[int, ...] = ()
    """Everyone whose seat in the new round is a guess, whether they move or stay."""


@dataclass(frozen=True)
class Reseated:
    kind: Literal["join", "leave", "move", "observe", "close", "stays"]
    who: int
    """The player, or for `close` the table."""
    changes: tuple[SeatChange, ...]
    players: tuple[Player, ...] = ()
    """New and changed players."""


@dataclass(frozen=True)
class Disputed:
    round: int
    table: int
    cards: tuple[Card, ...]
    seated: tuple[int, ...]
    by: tuple[int, ...] = ()
    """Who played each card, if known."""
    holding: dict[int, tuple[Card, ...]] = field(default_factory=dict)
    taken: int | None = None
    """The position of the card whose player took the trick, counted from 1."""
    partly_by: dict[int, int] = field(default_factory=dict)
    """Where only some cards' players are known, and `by` is therefore empty: those, by position."""

    @property
    def players_by_position(self) -> dict[int, int]:
        return dict(enumerate(self.by, 1)) or self.partly_by


@dataclass(frozen=True)
class Noted:
    text: str
    round: int | None = None
    table: int | None = None


TYPED_CARDS = "typed-cards"
"""The source of cards that were typed into the planner. Records hold it."""


@dataclass(frozen=True)
class Imported:
    source: str
    rows: int
    setup: Setup | None
    """Given where the session had not started."""
    seatings: tuple[Seating, ...]
    """Each round that the cards changed or opened, whole."""
    players: tuple[Player, ...]


@dataclass(frozen=True)
class Finished:
    dropped: tuple[int, ...] = ()
    """The circuits whose last round nobody played."""


@dataclass(frozen=True)
class Undone:
    entry: int


Event = (
    Printed
    | Started
    | Scored
    | Contested
    | Rotated
    | Reseated
    | Disputed
    | Noted
    | Imported
    | Finished
    | Undone
)


@dataclass(frozen=True)
class Entry:
    """An event in its place in the log."""

    number: int
    time: str
    """ISO 8601, with the offset from UTC."""
    event: Event


@dataclass(frozen=True)
class Decision:
    """The event to record, or None if nothing would change, and what the facilitator should know."""

    event: Event | None
    warnings: tuple[Message, ...] = ()

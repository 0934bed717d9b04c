"""Why a player moves. These values are stored in records: add fields only with a default."""

from typing import Literal

from msgspec import Struct

TieOutcome = Literal["open", "table", "lot", "alphabet", "number"]


class Ranked(Struct, frozen=True, tag="ranked"):
    end: Literal["top", "bottom"]
    ahead: int
    """How many players, or pairs, are nearer to that end."""
    score: int
    pair: bool = False
    staying: tuple[int, ...] = ()
    """Those of them who are never sent away."""
    tie: TieOutcome | None = None
    """What settled a tie with someone who goes elsewhere."""


class Guessed(Struct, frozen=True, tag="guessed"):
    """The table's result is missing."""


class Routed(Struct, frozen=True, tag="routed"):
    ticket: int | None = None
    """Given where they follow another's route."""
    instead_of: int | None = None
    """The table on the route, where going there would have changed the tables' sizes."""


Why = Ranked | Guessed | Routed

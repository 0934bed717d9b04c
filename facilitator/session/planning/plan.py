"""What a facilitator asked for. These values are stored in records: add fields only with a default."""

import datetime
import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from facilitator.engine.cards import Deck
from facilitator.engine.hands import Deal
from facilitator.engine.rules import Rules, Variant
from facilitator.session.limits import MIN_SEATS, PARTNER_SEATS

Movement = Literal["clockwise", "ladder", "two-way", "mix"]
Ties = Literal["rock-paper-scissors", "alphabetical", "lot"]
Audience = Literal["children", "youth", "adults", "workplace"]
Theme = Literal["culture", "newcomers", "exchange", "teams", "care"]
Suits = Literal["cards", "shapes", "tiles"]
PlayedWith = Literal["cards", "screens"]


@dataclass(frozen=True)
class Edition:
    """The rules that all tables share."""

    name: str
    summary: str
    credit: str
    deck: Deck
    deal: Deal
    dealer: Literal["anyone", "oldest"]
    scorer: Literal["tokens", "dealers-right", "each-player"]
    scoring: Literal["tricks", "hands"]
    round_hands: int | None
    """The hands in a round, or None where the bell ends it."""
    round_minutes: int
    movement: Movement
    movers: int
    ties: Ties
    practice: Literal["talking", "silent"]
    variants: tuple[Variant, ...]
    house_rule: str = ""
    """Printed on every sheet, and never judged."""

    def rules(self, variant: Variant) -> Rules:
        return Rules(variant, self.deck)


@dataclass(frozen=True)
class Person:
    number: int
    name: str | None = None
    group: str | None = None
    language: str | None = None
    """A language code, or the text as it was written where it names no language that we know."""
    table: int | None = None
    """The table that this person is pinned to."""
    stays: bool = False
    observer: bool = False


@dataclass(frozen=True)
class QuestionChoice:
    """The plan's changes to the question bank. `drop` and `pin` hold question ids; `add` holds text."""

    add: tuple[str, ...] = ()
    drop: tuple[str, ...] = ()
    pin: tuple[str, ...] = ()
    reflection: tuple[str, ...] = ()
    """The facilitator's own prompts for the private page, which players see before the reveal."""


@dataclass(frozen=True)
class OwnSlide:
    """A slide that the facilitator wrote. It has a title, lines or a picture, or several of them."""

    title: str = ""
    lines: tuple[str, ...] = ()
    picture: str | None = None
    """A file, relative to the plan."""
    after: str = "life"
    """The id of the debrief's phase or step that it follows."""


@dataclass(frozen=True)
class About:
    """The occasion, for the report and the summary. Players never see it."""

    date: str = ""
    """As it was written, since 3/4/2026 is another day in another country."""
    place: str = ""
    organisation: str = ""
    facilitator: str = ""
    reference: str = ""
    aims: tuple[str, ...] = ()
    outcomes: tuple[str, ...] = ()

    @property
    def day(self) -> datetime.date | None:
        """The date, where it is written as 2026-07-14. Raises ValueError if no such day exists."""
        parts = re.fullmatch(r"(\d{4})-(\d\d?)-(\d\d?)", self.date)
        return datetime.date(*map(int, parts.groups())) if parts else None


@dataclass(frozen=True)
class Plan:
    """A plan with the edition's defaults filled in. None means: work it out from the rest."""

    edition: Edition
    people: tuple[Person, ...]
    variants: tuple[Variant, ...]
    movement: Movement
    ties: Ties
    round_minutes: float
    tables: int | None = None
    table_size: int = 4
    order: Literal["listed", "contrast"] = "listed"
    seating: Literal["listed", "mixed"] = "listed"
    movers: int | None = None
    partners: bool = False
    circuits: int = 1
    suits: Suits = "cards"
    seed: int = 1
    title: str | None = None
    """None is the cover title of each language."""
    minutes: int = 60
    rounds: int | None = None
    audience: Audience = "adults"
    languages: tuple[str, ...] = ("en",)
    paper: Literal["a4", "letter"] = "a4"
    sheets: Literal["per-player", "per-table"] = "per-player"
    large_print: bool = False
    questions: QuestionChoice = QuestionChoice()
    templates: str | None = None
    """A folder, relative to the plan."""
    translations: str | None = None
    """A folder, relative to the plan."""
    theme: Theme = "culture"
    step_minutes: tuple[tuple[str, int], ...] = ()
    """Ids of the debrief's phases and steps, each with the minutes that the facilitator gave it."""
    slides: tuple[OwnSlide, ...] = ()
    answers: bool = False
    about: About = About()
    play: PlayedWith = "cards"
    ties_by_number: bool = False
    """The signs give the lower number, since the names had no one alphabet when the room was laid out."""
    alphabet: str | None = None
    """The language whose alphabet settles ties, where the plan's first has changed since that was fixed."""
    seating_stated: bool | None = field(default=None, compare=False)
    """Whether the plan has the key. None in a room that was laid out before this was recorded."""
    facilitator_language: str = "en"
    in_doubt: tuple[Person, ...] = field(default=(), compare=False)
    """Those whose rows in the roster may be a heading or a remark."""

    @property
    def shapes(self) -> bool:
        """Whether neutral shapes stand for the four suits, on cards or on tiles."""
        return self.suits != "cards"

    @property
    def tiles(self) -> bool:
        return self.suits == "tiles"

    @property
    def on_screens(self) -> bool:
        return self.play == "screens"

    @property
    def silent_practice(self) -> bool:
        """Always on screens, where a table's players do not sit together and all would hear them."""
        return self.on_screens or self.edition.practice == "silent"

    @cached_property
    def has_names(self) -> bool:
        return any(person.name for person in self.people)

    @property
    def ties_by_name(self) -> bool:
        """Whether the signs tell a table to go by the alphabet."""
        return self.ties == "alphabetical" and self.has_names and not self.ties_by_number

    @property
    def fewest_seats(self) -> int:
        """With fewer players than this, a table cannot play."""
        return PARTNER_SEATS if self.partners else MIN_SEATS


ON_PAPER = (
    "title",
    "minutes",
    "rounds",
    "round_minutes",
    "audience",
    "languages",
    "paper",
    "sheets",
    "large_print",
    "questions",
    "templates",
    "translations",
    "theme",
    "step_minutes",
    "slides",
    "answers",
    "facilitator_language",
)
"""The fields that printed pages show, but that leave those pages fit for use when they change."""
PRESENTATION = (*ON_PAPER, "about")
"""The fields that no seat, move or ruling hangs on, and that may therefore change after printing."""

"""What the report's templates are given: disputes, standings and the key to the rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from markupsafe import Markup

from facilitator.debrief.disagreements import example_split, tables_by_variant
from facilitator.debrief.journeys import Stop
from facilitator.engine.cards import Card, Suit
from facilitator.engine.rules import Variant
from facilitator.engine.tricks import Verdict
from facilitator.printing.drawing.canvas import Mark, marks_for, tile
from facilitator.report.figures import Case, Figures, Standing
from facilitator.report.summary import player_named, players_named
from facilitator.report.telling import telling_disputes
from facilitator.wording.phrases import first_few, listed, tables_named
from facilitator.wording.rulings import Words

_MOST_TABLES_LISTED = 8
_ROWS_IN_HALF_A_PAGE = 22
_ROUNDS_IN_HALF_A_PAGE = 4
_NO_TABLE = {"observing": "–", "absent": "–", "unknown": "?"}


class RuleSet(NamedTuple):
    tile: Markup
    words: str
    trump: Suit | None
    anytime: bool
    tables: str


class ShownView(NamedTuple):
    rules: RuleSet
    winner: int
    lines: list[str]
    prevailed: bool = False


@dataclass(frozen=True)
class ShownTrick:
    title: str
    story: str
    cards: tuple[Card, ...]
    views: list[ShownView]


class Line(NamedTuple):
    """One player in the standings."""

    place: str
    number: int
    name: str | None
    tables: str
    scores: str
    total: str


class Pages:
    def __init__(self, figures: Figures) -> None:
        self._figures, self._state = figures, figures.state
        self._words = Words.of(figures.state.setup.plan)
        self._tables = tables_by_variant(figures.state, figures.tables)
        disputed = [verdict.rules.variant for case in figures.cases for verdict, _ in case.views]
        self.marks: Mapping[Variant, Mark] = marks_for(list(dict.fromkeys(figures.variants + disputed)))
        self.rule_sets = {variant: self._rule_set(variant) for variant in self.marks}

    def _rule_set(self, variant: Variant) -> RuleSet:
        tables = self._tables.get(variant, ())
        where = tables_named(tables) if tables else "no table in play"
        if len(tables) > _MOST_TABLES_LISTED:
            where = f"tables {first_few(tables, _MOST_TABLES_LISTED, keep=5)}"
        words = self._words.variant(variant).capitalize()
        return RuleSet(tile(self.marks[variant]), words, variant.trump, variant.anytime, where.capitalize())

    def disputes(self) -> list[ShownTrick]:
        return [
            ShownTrick(
                f"Round {case.dispute.round}, table {case.dispute.table}",
                self._story(case),
                case.dispute.cards,
                [self._view(case, verdict, players) for verdict, players in case.views],
            )
            for case in telling_disputes(self._figures.cases)
        ]

    def _story(self, case: Case) -> str:
        dispute = case.dispute
        played = f"Played in turn by {players_named(self._state, dispute.by)}. " if dispute.by else ""
        if dispute.taken is None:
            return f"{played}Who took the trick was not recorded."
        card = self._words.card(dispute.cards[dispute.taken - 1])
        player = dispute.players_by_position.get(dispute.taken)
        taker = player_named(self._state, player) if player else None
        taken = f"{taker} took it with the {card}" if taker else f"The {card} took it"
        whose = {
            "agreed": "as all the rules there agree",
            "table": "so the table’s own rules prevailed",
            "visitors": "so a visitor’s rules prevailed",
            "nobody": "which none of the rules there allow",
        }
        return f"{played}{taken}, {whose[case.prevailed]}."

    def _view(self, case: Case, verdict: Verdict, players: tuple[int, ...]) -> ShownView:
        lines = ["The table’s rules"] if verdict == case.hearing.verdict else []
        lines += [f"Learned by {players_named(self._state, players)}"] if players else []
        if verdict.illegal:
            lines.append(f"Not allowed: card {listed(verdict.illegal)}")
        if doubted := [at for at in verdict.unverified if any(at not in v.unverified for v, _ in case.views)]:
            lines.append(f"Card {listed(doubted)} only if unable to follow suit")
        prevailed = case.prevailed != "agreed" and case.dispute.taken == verdict.winner
        return ShownView(self.rule_sets[verdict.rules.variant], verdict.winner, lines, prevailed)

    def example(self) -> ShownTrick | None:
        """A trick that the engine makes, to show how the tables’ rules disagree."""
        split = example_split(self._tables, self._state.setup.plan.edition.deck)
        if split is None or split.winners < 2:
            return None
        rules = [(self.rule_sets[reading.variant], reading.winner) for reading in split.distinct]
        story = "This trick is an example, made from the rules above. The ticked card wins."
        views = [ShownView(rule_set, winner, [rule_set.tables]) for rule_set, winner in rules]
        return ShownTrick(f"One trick, {split.winners} winners", story, split.cards, views)

    def standings(self) -> list[list[tuple[Line | None, ...]]]:
        """Tables of rows. Short lines stand in two columns, a block at a time."""
        lines = [self._line(standing) for standing in self._figures.standings]
        if any(line.name for line in lines) or self._figures.rounds > _ROUNDS_IN_HALF_A_PAGE:
            return [[(line,) for line in lines]]
        each = 2 * _ROWS_IN_HALF_A_PAGE
        tables: list[list[tuple[Line | None, ...]]] = []
        for page in (lines[at : at + each] for at in range(0, len(lines), each)):
            half = ceil(len(page) / 2)
            tables.append(list(zip(page[:half], [*page[half:], None], strict=False)))
        return tables

    def _line(self, standing: Standing) -> Line:
        path = self._figures.journeys.paths[standing.player]
        return Line(
            str(standing.place or "–"),
            standing.player,
            self._state.players[standing.player].name,
            " › ".join(map(_where, path)),
            " · ".join(map(_score, path)),
            "?" if standing.total is None else f"{standing.total}{'+' if standing.unscored else ''}",
        )


def _where(stop: Stop) -> str:
    if stop.table is None:
        return _NO_TABLE[stop.presence]
    return f"({stop.table})" if stop.presence == "assumed" else str(stop.table)


def _score(stop: Stop) -> str:
    if stop.score is not None:
        return str(stop.score)
    return "–" if stop.presence in ("absent", "observing") else "?"

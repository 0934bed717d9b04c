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
from facilitator.report.highlights import whose_rules
from facilitator.report.telling import telling_disputes
from facilitator.wording.naming import player_named, players_named, tables_label
from facilitator.wording.pictures import card_name
from facilitator.wording.rulings import Words
from facilitator.wording.spacing import run_on
from facilitator.wording.voice import Voice

_MOST_TABLES_LISTED = 8
_ROWS_IN_HALF_A_PAGE = 22
_ROUNDS_IN_HALF_A_PAGE = 4
_NO_TABLE = {"observing": "–", "absent": "–", "unknown": "?"}


class RuleSet(NamedTuple):
    tile: Markup
    name: str
    words: str
    """The name in English, which users' templates read."""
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
    def __init__(self, figures: Figures, t: Voice) -> None:
        self._figures, self._state, self._t = figures, figures.state, t
        self._tables = tables_by_variant(figures.state, figures.tables)
        disputed = [verdict.rules.variant for case in figures.cases for verdict, _ in case.views]
        self.marks: Mapping[Variant, Mark] = marks_for(list(dict.fromkeys(figures.variants + disputed)))
        self.rule_sets = {variant: self._rule_set(variant) for variant in self.marks}

    def _rule_set(self, variant: Variant) -> RuleSet:
        tables = self._tables.get(variant, ())
        t = self._t
        # Translators: stands under a set of rules, in place of the tables that had it.
        where = tables_label(tables, t) if tables else t.gettext("No table in play")
        if len(tables) > _MOST_TABLES_LISTED:
            where = t.gettext("Tables %(numbers)s", numbers=t.listed(tables, most=5))
        plan = self._state.setup.plan
        name, words = Words.of(plan, t).variant(variant), Words.of(plan).variant(variant).capitalize()
        return RuleSet(tile(self.marks[variant]), name, words, variant.trump, variant.anytime, where)

    def disputes(self) -> list[ShownTrick]:
        return [
            ShownTrick(
                self._t.gettext(
                    "Round %(round)s, table %(table)s", round=case.dispute.round, table=case.dispute.table
                ),
                self._story(case),
                case.dispute.cards,
                [self._view(case, verdict, players) for verdict, players in case.views],
            )
            for case in telling_disputes(self._figures.cases)
        ]

    def _card(self, case: Case, at: int) -> str:
        plan = self._state.setup.plan
        return card_name(case.dispute.cards[at - 1], self._t, plan.shapes, plan.tiles)

    def _story(self, case: Case) -> str:
        dispute, t, sentences = case.dispute, self._t, []
        if dispute.by:
            players = players_named(self._state, dispute.by, t)
            sentences.append(t.gettext("Order of play: %(players)s.", players=players))
        if dispute.taken and (player := dispute.players_by_position.get(dispute.taken)):
            who, card = player_named(self._state, player, t), self._card(case, dispute.taken)
            # Translators: the card is the one that they played, such as "7 of hearts".
            sentences.append(t.gettext("%(who)s took the trick (%(card)s).", who=who, card=card))
        elif dispute.taken:
            sentences.append(t.gettext("The player of card %(number)s took the trick.", number=dispute.taken))
        return run_on([*sentences, whose_rules(case.prevailed, t)])

    def _view(self, case: Case, verdict: Verdict, players: tuple[int, ...]) -> ShownView:
        t = self._t
        lines = [t.gettext("The table’s rules")] if verdict == case.hearing.verdict else []
        if players:
            # Translators: stands under a set of rules, and says who had learned them.
            lines.append(t.gettext("Learned by: %(players)s", players=players_named(self._state, players, t)))
        if verdict.illegal:
            cards = t.listed(self._card(case, at) for at in verdict.illegal)
            # Translators: names cards that a set of rules forbade, such as "7 of hearts".
            lines.append(t.gettext("Not allowed: %(cards)s", cards=cards))
        lines += [
            t.gettext("Card %(number)s is allowed only if you cannot follow suit.", number=at)
            for at in verdict.unverified
            if any(at not in other.unverified for other, _ in case.views)
        ]
        prevailed = case.prevailed != "agreed" and case.dispute.taken == verdict.winner
        return ShownView(self.rule_sets[verdict.rules.variant], verdict.winner, lines, prevailed)

    def example(self) -> ShownTrick | None:
        """A trick that the engine makes, to show how the tables’ rules disagree."""
        split = example_split(self._tables, self._state.setup.plan.edition.deck)
        if split is None or split.winners < 2:
            return None
        rules = [(self.rule_sets[reading.variant], reading.winner) for reading in split.distinct]
        story = self._t.gettext(
            "This trick is an example, made from the rules above. A tick marks the winner."
        )
        views = [ShownView(rule_set, winner, [rule_set.tables]) for rule_set, winner in rules]
        title = self._t.ngettext("One trick, %(num)s winner", "One trick, %(num)s winners", split.winners)
        return ShownTrick(title, story, split.cards, views)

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

"""Rules and tricks with the words that players read beside them, on a slide or in a packet."""

from collections.abc import Sequence
from dataclasses import dataclass

from facilitator.debrief.disagreements import Reading, Split
from facilitator.engine.cards import Card, Suit
from facilitator.engine.rules import Ace, Variant
from facilitator.wording.catalogue import Translator
from facilitator.wording.pictures import card_name, suit_name
from facilitator.wording.spacing import run_on

_MOST_TABLES = 16


@dataclass(frozen=True)
class RuleSet:
    """What some tables learned. The trump suit is shown as a picture beside `trump_words`."""

    variant: Variant
    tables: tuple[int, ...]
    title: str
    """Such as “Tables 2, 8”."""
    ace_words: str
    trump: Suit | None
    trump_words: str
    timing_words: str
    """Empty unless a trump may be played at any time."""


@dataclass(frozen=True)
class Outcome:
    rules: RuleSet
    winner: int
    """The winning card's position, counted from 1."""
    objection: str
    """Empty unless these rules forbid a card that others allow."""
    players: tuple[int, ...]


@dataclass(frozen=True)
class ShownTrick:
    title: str
    source: str
    """Where and when it was played, or that it is only an example."""
    cards: tuple[Card, ...]
    outcomes: tuple[Outcome, ...]
    taken: str
    """Which card took it at the table. Empty where that is not known."""
    pointed: tuple[str, ...] = ()
    """For each card of a trick from the screens, how many pointed at it, in words."""

    @property
    def claims(self) -> list[tuple[Card, list[Outcome]]]:
        """Each card, with the rules by which it wins."""
        return [
            (card, [outcome for outcome in self.outcomes if outcome.winner == at])
            for at, card in enumerate(self.cards, 1)
        ]


def rule_set(variant: Variant, tables: Sequence[int], t: Translator) -> RuleSet:
    shown = [str(table) for table in tables[:_MOST_TABLES]]
    if len(tables) > _MOST_TABLES:
        shown.append("…")
    numbers = t.pgettext("list", ", ").join(shown)
    return RuleSet(
        variant=variant,
        tables=tuple(tables),
        title=t.gettext("Table %(number)s", number=numbers)
        if len(tables) == 1
        # Translators: always two or more, as in “Tables 2, 8, 14”.
        else t.gettext("Tables %(numbers)s", numbers=numbers),
        ace_words=t.gettext("Ace is highest") if variant.ace is Ace.HIGH else t.gettext("Ace is lowest"),
        trump=variant.trump,
        # Translators: a label beside a picture of the trump suit.
        trump_words=t.gettext("Trump") if variant.trump else t.gettext("No trump"),
        timing_words=t.gettext("Trump at any time") if variant.anytime else "",
    )


def claim_in_words(
    place: int, card: Card, rules: RuleSet, t: Translator, *, shapes: bool, tiles: bool
) -> str:
    """For a screen reader: which card wins at these tables, and by which rules."""

    def labelled(label: str, text: str) -> str:
        return t.gettext("%(label)s: %(text)s", label=label, text=text)

    trump = rules.timing_words or rules.trump_words
    reasons = [rules.ace_words, labelled(trump, suit_name(rules.trump, t, shapes)) if rules.trump else trump]
    return run_on(
        [
            t.gettext("Card %(number)s: %(card)s.", number=place, card=card_name(card, t, shapes, tiles)),
            t.gettext("Card %(number)s wins.", number=place),
            labelled(rules.title, t.pgettext("list", ", ").join(reasons)),
        ]
    )


def winners_title(winners: int, t: Translator) -> str:
    return t.ngettext("One trick, %(num)s winner", "One trick, %(num)s winners", winners)


def played_at(table: int, round_number: int, t: Translator) -> str:
    return t.gettext("Played at table %(table)s in round %(round)s", table=table, round=round_number)


def took_it(position: int | None, t: Translator) -> str:
    # Translators: the cards are numbered in the order of play.
    return t.gettext("The player of card %(number)s took the trick.", number=position) if position else ""


def shown_trick(split: Split, readings: Sequence[Reading], t: Translator) -> ShownTrick:
    if split.winners > 1:
        title = winners_title(split.winners, t)
    elif len(split.distinct) > 1:
        title = t.gettext("Was that card allowed?")
    else:
        title = t.gettext("A disputed trick, on which these rules agree")
    source, taken = t.gettext("An example, not a trick from your game"), ""
    if dispute := split.dispute:
        source, taken = played_at(dispute.table, dispute.round, t), took_it(dispute.taken, t)
    outcomes = tuple(
        Outcome(rule_set(view.variant, view.tables, t), view.winner, _objection(view, t), view.players)
        for view in readings
    )
    return ShownTrick(title, source, split.cards, outcomes, taken)


def _objection(reading: Reading, t: Translator) -> str:
    if not reading.doubted:
        return ""
    return t.gettext(
        "Card %(number)s is allowed only if you cannot follow suit.",
        number=" / ".join(map(str, reading.doubted)),
    )

"""Rulings and variants in plain words, for the facilitator."""

from collections.abc import Sequence
from dataclasses import dataclass

from facilitator.engine.cards import ACE, Card, Suit
from facilitator.engine.rules import Ace, Variant
from facilitator.engine.tricks import Difference, Reason, Verdict
from facilitator.session.planning.plan import Plan
from facilitator.wording.catalogue import N_
from facilitator.wording.pictures import card_name, suit_name
from facilitator.wording.spacing import run_on
from facilitator.wording.tiles import shown_rank
from facilitator.wording.voice import ENGLISH_VOICE, Voice

_OF_CARDS: dict[object, str] = {
    # Translators: a position in the order of play: "card 2" was played second.
    "place": N_("card %(number)s"),
    # Translators: one half of a table's rules in short: "ace low, diamonds trump".
    Ace.HIGH: N_("ace high"),
    Ace.LOW: N_("ace low"),
    # Translators: the other half of "ace low, diamonds trump". The suit's name is not inflected.
    "trump": N_("%(suit)s trump"),
    "trump at any time": N_("%(suit)s trump at any time"),
    "no trump": N_("no trump"),
    # Translators: in every ruling, %(card)s is a name such as "7 of hearts" and %(suit)s one such as
    # "hearts". Neither is inflected, so leave out the article, or set the name after a colon.
    Reason.ONLY_TRUMP: N_("The %(card)s wins: %(suit)s are trump, and it is the only trump played."),
    Reason.HIGHEST_TRUMP: N_("The %(card)s wins: %(suit)s are trump, and it is the highest trump played."),
    "not trumped": N_(
        "The %(card)s wins: %(suit)s were led, nobody played a trump, and it is the highest of that suit."
    ),
    "without trumps": N_(
        "The %(card)s wins: %(suit)s were led, no suit is trump, and it is the highest of that suit."
    ),
    ("aside", Ace.HIGH): N_("The ace is high."),
    ("aside", Ace.LOW): N_("The ace is low."),
    "illegal": N_("Illegal: the %(card)s (card %(number)s) came from a hand that held %(suit)s."),
    "unverified": N_(
        "The %(card)s (card %(number)s) is unverified: it is legal only if that player held no %(suit)s."
    ),
    "at any time": N_("They learned that a trump may be played at any time."),
    "follow first": N_("They learned that you must follow suit before you may trump."),
}
_OF_TILES: dict[object, str] = {
    # Translators: with tiles, use no word for card, ace, trump or suit. "place 2" was played second.
    "place": N_("place %(number)s"),
    # Translators: one half of a table's rules in short: "1 low, stars strong". The 1 is a tile.
    Ace.HIGH: N_("1 high"),
    Ace.LOW: N_("1 low"),
    # Translators: the other half of "1 low, stars strong". The shape's name is not inflected.
    "trump": N_("%(suit)s strong"),
    "trump at any time": N_("%(suit)s strong at any time"),
    "no trump": N_("no strong shape"),
    # Translators: %(card)s is a tile such as "7 of stars", and %(suit)s a shape. Neither is inflected.
    Reason.ONLY_TRUMP: N_("The %(card)s wins: %(suit)s are strong, and it is the only one played."),
    Reason.HIGHEST_TRUMP: N_("The %(card)s wins: %(suit)s are strong, and it is the highest one played."),
    "not trumped": N_(
        "The %(card)s wins: %(suit)s came first, nobody played the strong shape, "
        "and it is the highest of the first shape."
    ),
    "without trumps": N_(
        "The %(card)s wins: %(suit)s came first, no shape is strong, "
        "and it is the highest of the first shape."
    ),
    ("aside", Ace.HIGH): N_("The 1 is high."),
    ("aside", Ace.LOW): N_("The 1 is low."),
    "illegal": N_("Illegal: the %(card)s (place %(number)s) came from a hand that held %(suit)s."),
    "unverified": N_(
        "The %(card)s (place %(number)s) is unverified: it is legal only if that player held no %(suit)s."
    ),
    "at any time": N_("They learned that the strong shape may be played at any time."),
    "follow first": N_("They learned that the strong shape is only for those who lack the first shape."),
}


@dataclass(frozen=True)
class Words:
    """Speaks of suits, or with `shapes` of the neutral shapes that stand for them."""

    shapes: bool = False
    t: Voice = ENGLISH_VOICE

    # English, for the terminal and for users' own templates. No translated sentence takes them in.
    piece = "card"
    suit_word = "suit"
    ace = "ace"

    tiles = False

    @staticmethod
    def of(plan: Plan, t: Voice = ENGLISH_VOICE) -> "Words":
        return TileWords(t=t) if plan.tiles else Words(plan.shapes, t)

    def _say(self, what: object, **values: object) -> str:
        return self.t.gettext((_OF_TILES if self.tiles else _OF_CARDS)[what], **values)

    def suit(self, suit: Suit) -> str:
        return suit_name(suit, self.t, self.shapes)

    def rank(self, rank: str) -> str:
        return shown_rank(rank, self.tiles)

    def card(self, card: Card) -> str:
        return card_name(card, self.t, self.shapes, self.tiles)

    def place(self, at: int) -> str:
        """A position in the order of play."""
        return self._say("place", number=at)

    def variant(self, variant: Variant) -> str:
        """Such as `ace low, diamonds trump`."""
        return self.t.series([self._say(variant.ace), self._trump(variant.trump, anytime=variant.anytime)])

    def _trump(self, trump: Suit | None, *, anytime: bool = False) -> str:
        if not trump:
            return self._say("no trump")
        return self._say("trump at any time" if anytime else "trump", suit=self.suit(trump))

    def reason(self, verdict: Verdict) -> str:
        variant, card = verdict.rules.variant, verdict.card
        led = "not trumped" if variant.trump else "without trumps"
        why = led if verdict.reason is Reason.HIGHEST_LED else verdict.reason
        rivals = [other.rank for other in verdict.cards if other.suit is card.suit]
        aside = self._say(("aside", variant.ace)) if ACE in rivals and len(rivals) > 1 else ""
        return run_on([self._say(why, card=self.card(card), suit=self.suit(card.suit)), aside])

    def legality(self, verdict: Verdict) -> list[str]:
        led = self.suit(verdict.cards[0].suit)
        return [
            self._say(fault, card=self.card(verdict.cards[at - 1]), number=at, suit=led)
            for fault, places in (("illegal", verdict.illegal), ("unverified", verdict.unverified))
            for at in places
        ]

    def split(self, table: Variant, theirs: Variant, causes: Sequence[Difference]) -> str:
        """Why some players see a trick differently from the table."""
        t, sentences = self.t, []
        rules = {
            Difference.ACE: (self._say(theirs.ace), self._say(table.ace)),
            Difference.TRUMP: (self._trump(theirs.trump), self._trump(table.trump)),
        }
        if differing := [rules[cause] for cause in causes if cause in rules]:
            # Translators: a rule that some players learned, and this table's: "ace high (here: ace low)".
            pairs = (t.gettext("%(theirs)s (here: %(ours)s)", theirs=a, ours=b) for a, b in differing)
            # Translators: %(rules)s is one or two of "ace high (here: ace low)". It may follow a colon.
            sentences.append(t.gettext("They learned %(rules)s.", rules=t.listed(pairs)))
        if Difference.TIMING in causes:
            sentences.append(self._say("at any time" if theirs.anytime else "follow first"))
        return run_on(sentences)


@dataclass(frozen=True)
class TileWords(Words):
    """The same rulings with no word of playing cards: the ace is the 1, and the trump the strong shape."""

    shapes: bool = True

    piece = "tile"
    suit_word = "shape"
    ace = "1"
    tiles = True

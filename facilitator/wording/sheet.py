"""The rules as players read them, made from the same values that the engine plays by."""

from collections.abc import Sequence
from dataclasses import dataclass

from facilitator.engine.cards import SHAPES
from facilitator.engine.rules import Ace, Variant
from facilitator.engine.tricks import Reason, Verdict
from facilitator.session.planning.plan import Edition, Plan
from facilitator.session.planning.setup import Link
from facilitator.wording.catalogue import N_, Translator
from facilitator.wording.movement import who_moves
from facilitator.wording.tiles import shown_rank

_TRUMPS = {
    "clubs": N_("Clubs are trump."),
    "diamonds": N_("Diamonds are trump."),
    "hearts": N_("Hearts are trump."),
    "spades": N_("Spades are trump."),
    # Translators: circles, drops, houses and stars stand for the four suits on a neutral deck.
    "circles": N_("Circles are trump."),
    "drops": N_("Drops are trump."),
    "houses": N_("Houses are trump."),
    "stars": N_("Stars are trump."),
}
_SCORERS = {
    # Translators: a token is any small thing to count with, such as a craft stick.
    ("tricks", "tokens"): N_("Take a token for each trick that you win."),
    ("tricks", "dealers-right"): N_(
        "The player on the dealer’s right marks each trick won on the score card."
    ),
    ("tricks", "each-player"): N_("Mark each trick that you win on the score card."),
    ("hands", "tokens"): N_("Take a token for each hand that you win."),
    ("hands", "dealers-right"): N_("The player on the dealer’s right marks each hand won on the score card."),
    ("hands", "each-player"): N_("Mark each hand that you win on the score card."),
}


@dataclass(frozen=True)
class Sentences:
    """One table's rules. A tuple is a paragraph."""

    goal: str
    deal: tuple[str, ...]
    ace: str
    trick: tuple[str, ...]
    follow: str
    winning: str
    trump: str
    trump_effect: str
    hand: tuple[str, ...]
    round: tuple[str, ...]


def cover_title(t: Translator) -> str:
    # Translators: the name of a card game. It must not lead to the real game by a web search.
    return t.gettext("Quick Tricks")


def sentences(plan: Plan, variant: Variant, t: Translator, links: Sequence[Link] = ()) -> Sentences:
    edition = plan.edition
    if variant.trump:
        trump = t.gettext(_TRUMPS[SHAPES[variant.trump] if plan.shapes else variant.trump])
        effect = t.gettext("A trump beats every other suit. The highest trump wins.")
    else:
        trump = t.gettext("No suit is trump.")
        effect = t.gettext("A card that is not of the first card’s suit never wins.")
    return Sentences(
        # Translators: a trick is one card from each player; a hand is one deal, played to its end.
        goal=t.gettext("Win as many tricks as you can.")
        if edition.scoring == "tricks"
        else t.gettext("Take the most tricks, and win as many hands as you can."),
        deal=_deal(edition, t),
        ace=t.gettext("The ace (A) is the highest card of its suit.")
        if variant.ace is Ace.HIGH
        else t.gettext("The ace (A) is the lowest card of its suit."),
        trick=(
            t.gettext("A trick is one card from each player, played face up, clockwise."),
            t.gettext("The first player plays any card."),
        ),
        follow=t.gettext(
            "Play the first card’s suit, or a trump at any time. Without that suit, play any card."
        )
        if variant.anytime
        else t.gettext(
            "You must play the first card’s suit if you have it. Without that suit, play any card."
        ),
        winning=t.gettext("If nobody plays a trump, the highest card of the first card’s suit wins.")
        if variant.trump
        else t.gettext("The highest card of the first card’s suit wins the trick."),
        trump=trump,
        trump_effect=effect,
        hand=(t.gettext("The winner takes the cards and starts the next trick."), *_hand(plan, t)),
        round=(_round(edition, t), who_moves(plan, t, links)),
    )


def why(verdict: Verdict, t: Translator, tiles: bool = False) -> str:
    """The caption of a worked trick."""
    rank = shown_rank(verdict.card.rank, tiles)
    if verdict.reason is not Reason.HIGHEST_LED:
        return t.gettext("The third player lacks the first suit. The trump wins.")
    if len({card.suit for card in verdict.cards}) > 1:
        # Translators: %(rank)s is what stands on the card, such as 7, 10 or A.
        return t.gettext("The second player lacks the first suit. The %(rank)s wins.", rank=rank)
    return t.gettext("All the cards are of one suit. The %(rank)s is the highest.", rank=rank)


def _deal(edition: Edition, t: Translator) -> tuple[str, ...]:
    each = edition.deal.cards_each
    return (
        t.gettext("The oldest player shuffles and deals.")
        if edition.dealer == "oldest"
        else t.gettext("Anyone shuffles and deals."),
        t.ngettext(
            "Each player gets %(num)s card; put the rest aside.",
            "Each player gets %(num)s cards; put the rest aside.",
            each,
        )
        if each
        else t.gettext("Deal all the cards, one at a time; some players may get fewer."),
        t.gettext("Keep your cards hidden."),
        t.gettext("The player on the dealer’s left starts.")
        if edition.deal.first_lead == "left"
        else t.gettext("The player on the dealer’s right starts."),
    )


def _hand(plan: Plan, t: Translator) -> list[str]:
    edition, deal = plan.edition, plan.edition.deal
    said = []
    if deal.cards_each or deal.hand_ends == "all-played":
        if not deal.cards_each:
            said.append(t.gettext("Skip anyone who has no cards left."))
        said.append(t.gettext("When all cards are played, the hand is over: deal again."))
    else:
        said.append(
            t.gettext("The hand ends after the trick in which someone plays their last card: deal again.")
        )
    if edition.scoring == "hands":
        said.append(t.gettext("Whoever took the most tricks wins the hand; in a tie, each of them does."))
    said.append(scoring(edition, t))
    if plan.partners:
        said.append(t.gettext("Your partner sits opposite you, and your two scores are added."))
    return said


def scoring(edition: Edition, t: Translator) -> str:
    """Who counts what."""
    return t.gettext(_SCORERS[edition.scoring, edition.scorer])


def _round(edition: Edition, t: Translator) -> str:
    if edition.round_hands:
        # Translators: a round is all the play between two changes of table.
        return t.ngettext("A round is %(num)s hand.", "A round is %(num)s hands.", edition.round_hands)
    if edition.scoring == "hands":
        return t.gettext("The bell ends the round; an unfinished hand goes to whoever has the most tricks.")
    return t.gettext("The bell ends the round.")

"""An edition's rules in plain words, for the facilitator."""

from facilitator.engine.rules import Rules
from facilitator.session.planning.plan import Edition
from facilitator.wording.catalogue import N_
from facilitator.wording.rulings import Words
from facilitator.wording.voice import ENGLISH_VOICE, Voice

_BESIDE_THE_DEALER = {
    "left": N_("The player on the dealer's left"),
    "right": N_("The player on the dealer's right"),
}
_CREDITS = (
    N_("After the classic ten-sheet form."),
    N_("After the MOMO youth-work handout."),
    N_("After Sheryl Smith's classroom version."),
)
_SCORERS = {
    "tokens": N_("Each player, with tokens"),
    "dealers-right": _BESIDE_THE_DEALER["right"],
    "each-player": N_("Each player"),
}


def edition_facts(
    edition: Edition, round_minutes: float, tiles: bool = False, t: Voice = ENGLISH_VOICE
) -> list[tuple[str, str]]:
    """What all tables share, as labels and short answers."""
    deck, size = edition.deck, len(edition.deck.cards)
    # The mark keeps the count from joining a name such as A-7 where the line reads from right to left.
    name = deck.name + ("\u200f" if t.direction == "rtl" else "")
    facts = [
        (t.pgettext("of tiles", "Set"), t.ngettext("%(num)s tile", "%(num)s tiles", size))
        if tiles
        else (
            t.pgettext("of cards", "Deck"),
            # Translators: the name is such as "A-7".
            t.ngettext("%(name)s, %(num)s card", "%(name)s, %(num)s cards", size, name=name),
        ),
        (
            # Translators: who hands out the cards or tiles.
            t.gettext("Dealer"),
            t.gettext("The oldest player") if edition.dealer == "oldest" else t.gettext("Anyone"),
        ),
        (t.gettext("Deal"), _dealt(edition, tiles, t)),
        # Translators: who plays first.
        (t.gettext("First lead"), t.gettext(_BESIDE_THE_DEALER[edition.deal.first_lead])),
        (t.gettext("A hand ends"), _hand_ends(edition, tiles, t)),
        (t.gettext("A round"), _round(edition, round_minutes, t)),
        # Translators: who keeps the score.
        (t.gettext("Scorer"), t.gettext(_SCORERS[edition.scorer])),
        (
            t.gettext("Practice"),
            t.pgettext("practice", "Silent")
            if edition.practice == "silent"
            else t.gettext("Talking allowed"),
        ),
    ]
    if edition.house_rule:
        facts.append((t.gettext("House rule"), edition.house_rule))
    return facts


def _dealt(edition: Edition, tiles: bool, t: Voice) -> str:
    each = edition.deal.cards_each
    if each and tiles:
        return t.ngettext("%(num)s tile each", "%(num)s tiles each", each)
    if each:
        return t.ngettext("%(num)s card each", "%(num)s cards each", each)
    if tiles:
        return t.gettext("Every tile; some may get one fewer")
    return t.gettext("Every card; some may get one fewer")


def _hand_ends(edition: Edition, tiles: bool, t: Voice) -> str:
    if edition.deal.hand_ends != "first-out" or edition.deal.cards_each:
        return t.gettext("When every tile is played") if tiles else t.gettext("When every card is played")
    if tiles:
        return t.gettext("After the trick in which someone plays their last tile")
    return t.gettext("After the trick in which someone plays their last card")


def _round(edition: Edition, minutes: float, t: Voice) -> str:
    if edition.round_hands:
        length = t.ngettext("%(num)s hand", "%(num)s hands", edition.round_hands)
    elif minutes == int(minutes):
        length = t.ngettext("%(num)s minute", "%(num)s minutes", int(minutes))
    else:
        length = t.gettext("%(minutes)s min", minutes=t.number(minutes))
    if edition.scoring == "tricks":
        # Translators: the length of a round is such as "5 minutes" or "3 hands".
        return t.gettext("%(length)s; the score is tricks won", length=length)
    return t.gettext("%(length)s; the score is hands won", length=length)


def edition_credit(edition: Edition, t: Voice) -> str:
    """A user's own edition is credited in their own words."""
    return t.gettext(edition.credit) if edition.credit in _CREDITS else edition.credit


def variant_facts(rules: Rules, words: Words) -> list[tuple[str, str]]:
    """What decides a trick at one table, for the terminal."""
    trump = rules.variant.trump
    must = "Play the first shape if you can" if words.tiles else "Follow suit if you can"
    led = "highest tile of the first shape" if words.tiles else "highest card of the suit led"
    follow, wins = f"{must}; otherwise play any {words.piece}", f"The {led}"
    if trump:
        wins = f"The highest {words.suit(trump)[:-1]}; without one, the {led}"
    if trump and rules.variant.anytime:
        follow = f"{must}, but you may always play a {words.suit(trump)[:-1]}"
    return [
        ("Low to high", " ".join(map(words.rank, rules.rank_order))),
        ("To play", follow),
        ("Who wins", wins),
    ]

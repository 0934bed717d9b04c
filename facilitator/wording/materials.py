"""What to bring, for the facilitator."""

from typing import NamedTuple

from facilitator.engine.cards import Deck
from facilitator.session.planning.materials import Thing, materials, ranks_to_take_out
from facilitator.session.planning.setup import Setup
from facilitator.wording.pictures import rank_name
from facilitator.wording.voice import ENGLISH_VOICE, Voice


class Material(NamedTuple):
    number: int
    what: str
    note: str


def material_list(setup: Setup, t: Voice = ENGLISH_VOICE) -> list[Material]:
    return [Material(number, *_words(thing, number, setup, t)) for thing, number in materials(setup).items()]


def taken_out(deck: Deck, t: Voice) -> str:
    """`8, 9, 10, J, Q, K and joker`. Other countries' decks have other letters, so there they are named."""
    ranks = [rank if t.code == "en" else rank_name(rank, t) for rank in ranks_to_take_out(deck)]
    # Translators: the last of the cards to take out of a deck: "8, 9, 10, jack, queen, king and joker".
    return t.listed([*ranks, t.pgettext("rank", "joker")])


def _words(thing: Thing, number: int, setup: Setup, t: Voice) -> tuple[str, str]:
    plan, deck = setup.plan, setup.plan.edition.deck
    match thing:
        case "decks" if plan.shapes:
            # Translators: a line of a shopping list. The number stands before it: "5 sets of tiles".
            tiles = t.ngettext("set of tiles", "sets of tiles", number)
            # Translators: a line of a shopping list. The number stands before it.
            cards = t.ngettext("deck of shape cards", "decks of shape cards", number)
            # Translators: "deck" is the file's name, and stays as it is.
            note = t.gettext("Print the file named deck on thick paper, and cut it up.")
            return tiles if plan.tiles else cards, note
        case "decks":
            note = t.ngettext(
                "Take out every %(ranks)s, which leaves %(num)s card in each.",
                "Take out every %(ranks)s, which leaves %(num)s cards in each.",
                len(deck.cards),
                ranks=taken_out(deck, t),
            )
            # Translators: a line of a shopping list. The number stands before it.
            return t.ngettext("deck of playing cards", "decks of playing cards", number), note
        case "tokens":
            note = t.gettext(
                "%(count)s a table: craft sticks, counters or beans. Not for the kit.",
                count=number // len(setup.tables),
            )
            # Translators: a line of a shopping list. The number stands before it.
            return t.ngettext("token", "tokens", number), note
        case "pens":
            note = t.gettext("One each, for scores and the reflection page.")
            # Translators: a line of a shopping list. The number stands before it.
            return t.ngettext("pen or pencil", "pens or pencils", number), note
        case "paper":
            note = t.gettext("Two a table, for drawing in the silence.")
            # Translators: a line of a shopping list. The number stands before it.
            return t.ngettext("sheet of scrap paper", "sheets of scrap paper", number), note
        case "envelopes":
            note = t.gettext("One a table, for collecting the rule sheets. Not for the kit.")
            # Translators: a line of a shopping list. The number stands before it.
            return t.ngettext("envelope", "envelopes", number), note
        case "screens":
            note = t.gettext("One each, with a browser. Players bring their own.")
            # Translators: a line of a shopping list. The number stands before it.
            return t.ngettext("phone or laptop", "phones or laptops", number), note
        case "bell":
            # Translators: a line of a shopping list. The number stands before it.
            return t.ngettext("bell and timer", "bells and timers", number), t.gettext("A phone will do.")
        case "scissors":
            note = t.gettext("For the tickets, and the slips to take home. Not for the kit.")
            # Translators: a line of a shopping list. The number stands before it.
            return t.ngettext("pair of scissors", "pairs of scissors", number), note
        case "stapler":
            note = t.gettext("For the debrief packets. Not for the kit.")
            # Translators: a line of a shopping list. The number stands before it.
            return t.ngettext("stapler", "staplers", number), note

"""Cards, decks, variants and tricks that make no sense."""

from facilitator.messages import Message
from facilitator.messages import tricks as m
from facilitator.wording.voice import Said, Voice


def say(message: Message, t: Voice) -> Said | None:
    match message:
        case m.NotARank(text):
            return Said(
                t.gettext("“%(text)s” is not a rank.", text=text), t.gettext("Use A, 2 to 10, J, Q or K.")
            )
        case m.NotACard(text):
            return Said(
                t.gettext("“%(text)s” is not a card.", text=text),
                t.gettext("Write its rank and then C, D, H or S for its suit, as in 7H, 10S or AD."),
            )
        case m.NotATile(text):
            return Said(
                t.gettext("“%(text)s” is not a tile.", text=text),
                t.gettext(
                    "Write its number and then C, D, H or S for circle, drop, house or star, as in 7H or 1S."
                ),
            )
        case m.TileNotInSet(tile, highest):
            return Said(
                t.gettext(
                    "%(tile)s is not among these tiles, which go up to %(highest)s.",
                    tile=tile,
                    highest=highest,
                ),
                t.gettext("Check the tiles."),
            )
        case m.TileTwice(tile):
            return Said(
                t.gettext("%(tile)s is there twice, and a set has only one.", tile=tile),
                t.gettext("Check the tiles."),
            )
        case m.NotADeck(text):
            return Said(
                t.gettext("“%(text)s” is not a deck.", text=text), t.gettext("Use A-7, A-10 or full.")
            )
        case m.NotAVariant(text):
            return Said(
                t.gettext("“%(text)s” is not a variant.", text=text),
                t.gettext(
                    "Give the ace (high or low) and the trump (clubs, diamonds, hearts, spades or none), "
                    "as in high-none, low-diamonds or high-spades-anytime."
                ),
            )
        case m.AnytimeWithoutTrump(text):
            return Said(
                t.gettext("“%(text)s” allows a trump at any time, but has no trump.", text=text),
                t.gettext("Name a trump suit, or drop “anytime”."),
            )
        case m.NoCards():
            return Said(
                t.gettext("The trick has no cards."),
                t.gettext("Give them in the order of play, as in 7H AH 2D 5H."),
            )
        case m.HandBeyondTrick(position, cards):
            return Said(
                t.ngettext(
                    "A hand is given for position %(position)s, but the trick has %(num)s card.",
                    "A hand is given for position %(position)s, but the trick has %(num)s cards.",
                    cards,
                    position=position,
                ),
                t.gettext("Positions count from 1, in the order of play."),
            )
        case m.TakerBeyondTrick(position, cards):
            return Said(
                t.ngettext(
                    "The trick cannot have been taken by position %(position)s: it has %(num)s card.",
                    "The trick cannot have been taken by position %(position)s: it has %(num)s cards.",
                    cards,
                    position=position,
                ),
                t.gettext("Positions count from 1, in the order of play."),
            )
        case m.NotInDeck(card, deck):
            return Said(
                t.gettext("%(card)s is not in this deck (%(deck)s).", card=card, deck=deck),
                t.gettext("Check the card, or which deck is in use."),
            )
        case m.CardTwice(card):
            return Said(
                t.gettext("%(card)s is there twice, and a deck has only one.", card=card),
                t.gettext("Check the cards."),
            )
    return None

"""What is wrong with an edition, or with a list of variants."""

from facilitator.messages import Message
from facilitator.messages import editions as m
from facilitator.wording.messages.values import cannot_be, cut, suggesting
from facilitator.wording.voice import Said, Voice


def say(message: Message, t: Voice) -> Said | None:
    match message:
        case m.NoEdition(text, built_in, close):
            return Said(
                t.gettext("“%(text)s” is neither a built-in edition nor a file.", text=cut(text)),
                suggesting(
                    t,
                    close,
                    t.gettext("Use %(names)s or the path of your own edition.", names=t.series(built_in)),
                ),
            )
        case m.EmptyEdition(default):
            return Said(
                t.gettext("This edition is empty."),
                t.gettext("Start it with “extends: %(default)s”.", default=default),
            )
        case m.EditionCircle(most):
            return Said(
                t.gettext(
                    "These editions extend one another in a circle, or more than %(most)s deep.", most=most
                ),
                t.gettext("Let this one extend a built-in edition."),
            )
        case m.RankTwice(rank):
            return Said(
                t.gettext("The rank %(rank)s is listed twice.", rank=rank), t.gettext("List each rank once.")
            )
        case m.NoAce():
            return Said(
                t.gettext("This deck has no ace, and tables differ in where the ace ranks."),
                t.gettext("Add A to it."),
            )
        case m.TooFewRanks(count, fewest):
            return Said(
                t.ngettext("This deck has only %(num)s rank.", "This deck has only %(num)s ranks.", count),
                t.gettext("Give it at least %(fewest)s.", fewest=fewest),
            )
        case m.AceInRankOrder():
            return Said(
                t.gettext("Each table's variant puts the ace at the top or the bottom."),
                t.gettext("Leave A out here."),
            )
        case m.RanksDiffer(deck, ranks):
            return Said(
                t.gettext("The rank order does not have the same ranks as the deck, %(deck)s.", deck=deck),
                t.gettext("List %(ranks)s once each, lowest first, or change “deck”.", ranks=t.listed(ranks)),
            )
        case m.NotACount(quantity, text, high, word):
            return Said(
                cannot_be(t, quantity, text),
                t.gettext("Write a number from 1 to %(high)s, or “%(word)s”.", high=high, word=word),
            )
        case m.DealTooLarge(seats, deal, cards, most):
            return Said(
                t.ngettext(
                    "A table of %(seats)s cannot get %(num)s card each from %(cards)s cards.",
                    "A table of %(seats)s cannot get %(num)s cards each from %(cards)s cards.",
                    deal,
                    seats=seats,
                    cards=cards,
                ),
                t.gettext("Write “deal: %(most)s” or “deal: all”, or use a larger deck.", most=most),
            )
        case m.NoVariants():
            return Said(
                t.gettext("The list of variants is empty."), t.gettext("Name some, or leave “variants” out.")
            )
        case m.OneVariant():
            return Said(
                t.gettext("With one variant, every table would learn the same rules."),
                t.gettext("List at least two different variants."),
            )
        case m.HalfAVariant():
            return Said(
                t.gettext("A variant needs both its ace and its trump."),
                t.gettext("Write {ace: low, trump: clubs}."),
            )
    return None

"""Messages whose usual words send the reader to a file. On a form, the advice is a button or a label."""

from typing import NamedTuple

from facilitator.messages import (
    Message,
    agenda,
    cards,
    cautions,
    keys,
    paper,
    pdf,
    plans,
    rosters,
    seating,
    summary,
)
from facilitator.wording.messages import said
from facilitator.wording.planner.documents import title_of
from facilitator.wording.planner.keys import label_and_hint
from facilitator.wording.voice import Said, Voice


class Offer(NamedTuple):
    """A value that a message advises for a key of the plan."""

    label: str
    key: str
    value: str


def offers(message: Message, t: Voice) -> list[Offer]:
    match message:
        case agenda.TooShort(offer=offer) | agenda.RoundsDoNotFit(offer=offer):
            longer = t.ngettext("Make it %(num)s minute", "Make it %(num)s minutes", offer.minutes)
            shorter = t.ngettext(
                "Play rounds of %(num)s minute", "Play rounds of %(num)s minutes", offer.round_minutes or 0
            )
            return [
                Offer(longer, "minutes", str(offer.minutes)),
                *([Offer(shorter, "round_minutes", str(offer.round_minutes))] if offer.round_minutes else []),
            ]
        case agenda.RoundsAsPrinted(advised=rounds):
            return [
                Offer(t.ngettext("Play %(num)s round", "Play %(num)s rounds", rounds), "rounds", str(rounds))
            ]
        case agenda.OneRound():
            return [Offer(t.gettext("Play as many rounds as fit"), "rounds", "")]
        case cautions.UseContrast():
            return [Offer(t.gettext("Rearrange the rules"), "order", "contrast")]
        case cautions.NoOneAlphabet():
            return [Offer(t.gettext("Use rock, paper, scissors"), "ties", "rock-paper-scissors")]
        case seating.TablesDoNotFit() | seating.PartnerTablesDoNotFit():
            return [Offer(t.gettext("Use as many tables as fit"), "tables", "")]
        case seating.TooFewForPartners():
            return [Offer(t.gettext("Play without pairs"), "partners", "no")]
        case seating.PartnersCannotMove():
            return [Offer(t.gettext("Let the winners move on"), "movement", "clockwise")]
        case seating.TooManyMovers():
            return [Offer(t.gettext("Move as many as the tables can spare"), "movers", "")]
        case keys.UnknownKey(text=key):
            return [Offer(t.gettext("Take it out"), f"?{key}", "")]
    return []


def said_on_a_form(message: Message, t: Voice) -> Said:
    usual = said(message, t)
    match message:
        case cautions.UseContrast(rate):
            return Said(
                "",
                t.gettext("In another order, the weakest link rises to %(rate)s.", rate=t.percent(rate)),
            )
        case cautions.ListOtherVariants():
            return Said("", t.gettext("Under “More”, you can give the tables rules of your own."))
        case cautions.NobodyReadsShared():
            return Said(
                usual.text, t.gettext("If the group shares another language, choose it at “They read”.")
            )
        case agenda.RoundsAsPrinted(printed):
            text = t.ngettext(
                "The timetable keeps the %(num)s round that is on your paper.",
                "The timetable keeps the %(num)s rounds that are on your paper.",
                printed,
            )
            return Said(text, t.gettext("With fewer, the debrief would be longer."))
        case plans.NobodyPlays():
            return Said(t.gettext("Type how many will play, or give their names."))
        case plans.NotAHeadcount(fewest=fewest, most=most):
            return Said(
                t.gettext("Type a number from %(fewest)s to %(most)s.", fewest=fewest, most=t.number(most)),
                t.gettext("The game needs two tables of three at least."),
            )
        case plans.FileAsHeadcount():
            return Said(
                t.gettext("This box takes a number."), t.gettext("Choose the file with the button below.")
            )
        case seating.PartnersCannotMove():
            return Said(t.gettext("Pairs cannot move in this way."))
        case seating.PinnedBeyondTables() | seating.TooManyPinned():
            return Said(usual.text, t.gettext("Change “First table” in the list, or the number of tables."))
        case keys.UnknownKey(close=str()):
            return usual
        case pdf.BorrowedFont():
            return Said(
                t.gettext("Some letters on these pages come from this computer’s own fonts."),
                t.gettext("If the preview shows boxes in their place, print from another computer."),
            )
        case cards.NothingRead():
            return Said(
                t.gettext("None of this is saved yet."), t.gettext("First correct what is marked in red.")
            )
        case summary.NothingAbout():
            return Said(usual.text, t.gettext("In the plan, add them under “More”, at “For the report”."))
        case rosters.UnclearNameColumn():
            return Said(
                t.gettext("It is not clear which column holds the names."), t.gettext("Choose it below.")
            )
        case rosters.MaybeNobody():
            return Said(usual.text, t.gettext("Read it in, and take it off the list if it is no person."))
        case rosters.Namesakes():
            return Said(usual.text, t.gettext("If one person is listed twice, take one off the list."))
        case paper.PrintedBeforeChange(changed):
            labels = (label_and_hint(key, "", t)[0] for key in changed)
            return Said(
                t.gettext(
                    "The paper still serves, but was printed before you changed: %(keys)s.",
                    keys=t.listed(labels),
                )
            )
        case paper.UnlikePaper(changes, documents):
            return said(paper.UnlikePaper(changes, _titles(documents, t)), t)
        case paper.Outdated(documents):
            return said(paper.Outdated(_titles(documents, t)), t)
    return Said(usual.text) if offers(message, t) else usual


def _titles(documents: tuple[str, ...], t: Voice) -> tuple[str, ...]:
    return tuple(t.quoted(title_of(name, t)) for name in documents)

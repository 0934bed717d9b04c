"""Ruling on a trick from clicked cards. Looking records nothing."""

from dataclasses import dataclass

from flask import Response, request

from facilitator.engine.tricks import Verdict
from facilitator.errors import FacilitatorError
from facilitator.messages.disputes import AlreadyKept
from facilitator.printing.drawing.pictures import suit
from facilitator.session.actions.disputes import is_kept
from facilitator.web.planner import pages
from facilitator.web.planner.notes import Notes
from facilitator.web.planner.pages import blueprint, voice, workshop
from facilitator.wording.rulings import Words
from facilitator.workshop import Workshop
from facilitator.workshop.judge import Trick, judge_at_table


@dataclass(frozen=True)
class _View:
    who: str
    verdict: Verdict


@blueprint.route("/trick", methods=["GET", "POST"])
def trick() -> Response:
    shop, notes, typed = workshop(), Notes("trick"), request.form
    state, (action, clicked, _) = shop.presented(), pages.action()
    deck, tables = state.setup.plan.edition.deck, [table.number for table in state.setup.tables]
    names = [] if action == "clear" else typed.get("cards", "").split()
    if action == "card":
        names = [name for name in names if name != clicked] if clicked in names else [*names, clicked]
    by_name = {str(card): card for card in deck.cards}
    cards = [by_name[name] for name in names if name in by_name]
    table = next((number for number in tables if str(number) == typed.get("table")), tables[0])
    rounds = state.rounds_to_score_at(table)
    number = next(
        (number for number in rounds if str(number) == typed.get("round")), max(rounds, default=None)
    )
    views = []
    try:
        if cards[1:]:
            views = _views(shop, Trick(table, cards, number), notes, keep=action == "keep")
    except FacilitatorError as error:
        notes.refuse("ruling", error)
    model = {
        "tables": tables,
        "table": table,
        "rounds": rounds,
        "round_number": number,
        "deck": deck,
        "cards": cards,
        "views": views,
        "words": Words.of(state.setup.plan, voice()),
        "suit": suit,
        "notes": notes,
    }
    return pages.page("trick", voice().gettext("Who won that trick?"), model)


def _views(shop: Workshop, seen: Trick, notes: Notes, *, keep: bool) -> list[_View]:
    """The table's, and each that differs. With no play on record, that of each table that sends visitors."""
    t, judged = voice(), judge_at_table(shop, seen, dry_run=True)
    state = judged.state
    if is_kept(state, judged.dispute):
        notes.tell("ruling", [AlreadyKept()], "good")
    elif keep:
        notes.tell("ruling", judge_at_table(shop, seen).warnings)
        notes.say("ruling", t.gettext("It is kept for the debrief."))
    views = [_View(t.gettext("By the rules of table %(table)s", table=seen.table), judged.hearing.verdict)]
    views += [
        _View(t.people(state.those(view.players)), view.verdict)
        for view in judged.hearing.views
        if view.causes
    ]
    if not judged.dispute.round:
        for source in sorted({link.source for link in state.setup.links if link.target == seen.table}):
            theirs = judge_at_table(shop, Trick(source, seen.cards), dry_run=True).hearing.verdict
            views.append(_View(t.gettext("For a visitor from table %(table)s", table=source), theirs))
    return views

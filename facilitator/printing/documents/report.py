"""The report: an overview, what people said, and then the evidence, or with no record, the plan."""

from collections import Counter
from itertools import groupby
from typing import Any

from facilitator.debrief.discussion import Discussion, discussion
from facilitator.files.questions import bank_for
from facilitator.printing.document import Document, Piece
from facilitator.printing.documents.report_group import group_in
from facilitator.printing.documents.report_pages import Pages
from facilitator.printing.drawing import bars
from facilitator.printing.drawing.canvas import GUESS, NO_RULES, Mark, tile
from facilitator.printing.drawing.mixes import mix_charts
from facilitator.printing.drawing.paths import path_charts, player_key
from facilitator.printing.job import Job
from facilitator.report import method, summary
from facilitator.report.figures import Comparison, Figures
from facilitator.report.group import Group
from facilitator.report.highlights import highlights
from facilitator.report.occasion import as_facts, date_of, heading
from facilitator.report.plain_account import rounds_of
from facilitator.report.report_parts import closing, results
from facilitator.report.telling import disputes_left_out, notes_left_out, telling_notes
from facilitator.session.planning.agenda import OPENING, agenda
from facilitator.wording.agenda import titled
from facilitator.wording.phrases import counted
from facilitator.wording.planning import room_movement
from facilitator.wording.sheet import cover_title
from facilitator.wording.voice import Voice

_MOST_PLAYERS_DRAWN = 500
"""Beyond this, a mark for each player in each round would fill dozens of pages that nobody reads."""


def build(job: Job) -> Document:
    t = job.voice
    group = group_in(job, t, names=job.names)
    figures = group.figures
    pages, setup, notes = Pages(figures, t), figures.state.setup, telling_notes(figures)
    title, day = setup.plan.title or cover_title(t), date_of(group, t)
    name = t.gettext("Session report")
    layout = job.lay_out(
        "report",
        t,
        styles=["blocks"],
        title=t.gettext("%(title)s, %(date)s", title=title, date=day) if day else title,
        foot="".join(f"\\{ord(letter):06x}" for letter in f"{name} · "),
        recorded=figures.recorded,
        rule_sets=list(pages.rule_sets.values()),
        movement=room_movement(setup, t),
        example=pages.example(),
        notes=notes,
        **_blocks(group, len(notes), t),
        **_summary(figures, t),
        **(_record(figures, pages, t) if figures.recorded else {}),
    )
    return Document(name, [Piece(layout)], single_sided=False)


def _blocks(group: Group, notes_shown: int, t: Voice) -> dict[str, Any]:
    figures = group.figures
    lead, facts = heading(group, t, whole=True)
    notes, disputes = len(figures.state.notes), len(figures.cases)
    return {
        "subtitle": lead,
        "occasion": as_facts(facts),
        "results": results(group, bank_for(group.plan), t),
        "closing": closing(group, _talk(figures, t), t),
        "notes_left_out": notes_left_out(notes, notes_shown, t),
        "disputes_left_out": disputes_left_out(disputes, t),
    }


def _talk(figures: Figures, t: Voice) -> Discussion:
    setup = figures.state.setup
    return discussion(setup, bank_for(setup.plan), t)


def _summary(figures: Figures, t: Voice) -> dict[str, Any]:
    course, minutes = agenda(figures.state.setup), figures.state.setup.plan.minutes
    opening = sum(map(course.minutes_of, OPENING))
    play = minutes - opening - course.debrief_minutes
    seats = bars.seat_counts(figures)
    roles = dict.fromkeys(role for roles in seats.values() for role, count in roles.items() if count)
    return {
        "counts": _counts(figures, t),
        "attendance": summary.attendance(figures, t),
        "progress": summary.progress(figures, t),
        "highlights": highlights(figures, t),
        "seats": bars.seats_chart(seats, t) if roles else None,
        "roles": {role: bars.swatch(role) for role in roles},
        "agenda": titled(course),
        "steps": method.discussion_cards(_talk(figures, t), t),
        "strip": bars.agenda_chart(opening, play, course.debrief_minutes, t),
    }


def _counts(figures: Figures, t: Voice) -> list[tuple[str, str]]:
    """Large figures, each with what it counts."""
    players, tables, rule_sets = figures.players, len(figures.tables), len(figures.variants)
    rounds, minutes = rounds_of(figures), figures.state.setup.plan.minutes
    who = t.ngettext("player", "players", players)
    if not figures.recorded:
        who = t.ngettext("participant planned", "participants planned", players)
    elif figures.maybe_more and players < figures.planned:
        # Translators: stands under a large figure: "14+", and then "of 24 players".
        who = t.ngettext(
            "of %(num)s player", "of %(num)s players", figures.planned, num=t.number(figures.planned)
        )
    return [
        (t.number(players) + ("+" if figures.maybe_more else ""), who),
        (t.number(tables), t.ngettext("table", "tables", tables)),
        # Translators: stands under a large figure.
        (t.number(rule_sets), t.ngettext("set of rules", "sets of rules", rule_sets)),
        (t.number(rounds), t.ngettext("round", "rounds", rounds)),
        (t.number(minutes), t.ngettext("minute planned", "minutes planned", minutes)),
    ]


def _record(figures: Figures, pages: Pages, t: Voice) -> dict[str, Any]:
    companies = figures.journeys.companies.values()
    seated = {player for company in companies for player in (*company.known, *company.assumed)}
    drawn = 0 < len(seated) <= _MOST_PLAYERS_DRAWN
    rounds = {
        t.gettext("Round %(number)s", number=number): Comparison.of_all(sides for _, sides in group)
        for number, group in groupby(figures.comparisons.items(), key=lambda item: item[0].round)
    }
    if len(rounds) > 1:
        rounds[t.gettext("All rounds")] = figures.comparison
    leads = Counter(sides.lead for sides in figures.comparisons.values())
    sample = Mark("A", NO_RULES.colour)
    return {
        "mixes": list(mix_charts(figures, pages.marks, t)) if drawn else [],
        "paths": list(path_charts(figures, pages.marks, t)) if drawn and figures.rounds > 1 else [],
        "too_large": len(seated) > _MOST_PLAYERS_DRAWN,
        "keys": {
            "own": tile(sample, "hollow"),
            "other": tile(sample),
            "none": tile(NO_RULES, "grey"),
            "guess": tile(GUESS, "dashed"),
            "host": player_key("hollow"),
            "visitor": player_key("filled"),
            "homeless": player_key("grey"),
            "assumed": player_key("dashed"),
        },
        "without_home": any(company.without_home for company in companies),
        "assumed": bool(figures.assumed),
        "comparisons": list(zip(rounds, bars.score_bars(list(rounds.values()), t), strict=True)),
        "leads": leads,
        "who_led": t.ngettext(
            "Table by table, the hosts were ahead in %(hosts)s of %(num)s result, "
            "and the visitors in %(visitors)s.",
            "Table by table, the hosts were ahead in %(hosts)s of %(num)s results, "
            "and the visitors in %(visitors)s.",
            leads.total(),
            num=t.number(leads.total()),
            hosts=t.number(leads["hosts"]),
            visitors=t.number(leads["visitors"]),
        ),
        # Users' templates read this, and are in English.
        "compared": counted(len(figures.comparisons), "result"),
        "unit": figures.state.setup.plan.edition.scoring,
        "by_score": figures.state.setup.plan.movement != "mix",
        "every_trick": bool(figures.tricks.played),
        "disputes": pages.disputes(),
        "standings": pages.standings() if figures.standings else [],
        "unknown": any(standing.unscored for standing in figures.standings),
        "absences": any(
            stop.presence in ("absent", "observing")
            for player in figures.journeys.players
            for stop in figures.journeys.paths[player]
        ),
        "gaps": summary.gaps(figures, t),
        "from_paper": any(sitting.sources for sitting in figures.state.sittings()),
    }

"""The report: an overview, what people said, and then the evidence, or with no record, the plan."""

from collections import Counter
from itertools import groupby
from typing import Any

from facilitator.files.questions import bank_for
from facilitator.printing.document import Document, Piece
from facilitator.printing.documents.report_group import group_in
from facilitator.printing.documents.report_pages import Pages
from facilitator.printing.drawing import bars
from facilitator.printing.drawing.canvas import GUESS, NO_RULES, Mark, tile
from facilitator.printing.drawing.mixes import mix_charts
from facilitator.printing.drawing.paths import path_charts, player_key
from facilitator.printing.job import Job
from facilitator.report import summary
from facilitator.report.figures import Comparison, Figures
from facilitator.report.group import Group
from facilitator.report.highlights import highlights
from facilitator.report.occasion import as_facts, date_of, heading
from facilitator.report.report_parts import closing, results
from facilitator.report.telling import disputes_left_out, notes_left_out, telling_notes
from facilitator.session.planning.agenda import OPENING, agenda
from facilitator.wording.agenda import titled
from facilitator.wording.catalogue import ENGLISH
from facilitator.wording.phrases import counted
from facilitator.wording.planning import room_movement
from facilitator.wording.sheet import cover_title
from facilitator.wording.voice import ENGLISH_VOICE, Voice

_MOST_PLAYERS_DRAWN = 500
"""Beyond this, a mark for each player in each round would fill dozens of pages that nobody reads."""


def build(job: Job) -> Document:
    t = ENGLISH_VOICE
    group = group_in(job, t, names=job.names)
    figures = group.figures
    pages, setup, notes = Pages(figures), figures.state.setup, telling_notes(figures)
    title, day = setup.plan.title or cover_title(ENGLISH), date_of(group, t)
    layout = job.lay_out(
        "report",
        ENGLISH,
        styles=["blocks"],
        title=f"{title}, {day}" if day else title,
        recorded=figures.recorded,
        rule_sets=list(pages.rule_sets.values()),
        movement=room_movement(setup),
        example=pages.example(),
        notes=notes,
        **_blocks(group, len(notes), t),
        **_summary(figures),
        **(_record(figures, pages) if figures.recorded else {}),
    )
    return Document("Session report", [Piece(layout)], single_sided=False)


def _blocks(group: Group, notes_shown: int, t: Voice) -> dict[str, Any]:
    figures = group.figures
    lead, facts = heading(group, t, whole=True)
    notes, disputes = len(figures.state.notes), len(figures.cases)
    return {
        "subtitle": lead,
        "occasion": as_facts(facts),
        "results": results(group, bank_for(group.plan), t),
        "closing": closing(group, t),
        "notes_left_out": notes_left_out(notes, notes_shown, t),
        "disputes_left_out": disputes_left_out(disputes, t),
    }


def _summary(figures: Figures) -> dict[str, Any]:
    course, minutes = agenda(figures.state.setup), figures.state.setup.plan.minutes
    opening = sum(map(course.minutes_of, OPENING))
    play = minutes - opening - course.debrief_minutes
    counts = [
        counted(figures.players, "player")
        if figures.recorded
        else counted(figures.players, "person", "people"),
        counted(len(figures.tables), "table"),
        counted(len(figures.variants), "set of rules", "sets of rules"),
        counted(figures.rounds or course.rounds, "round"),
        counted(minutes, "minute planned", "minutes planned"),
    ]
    tiles = [count.split(" ", 1) for count in counts]
    if figures.maybe_more:
        short = figures.players < figures.planned
        tiles[0] = [f"{figures.players:,}+", f"of {figures.planned:,} players" if short else "players"]
    seats = bars.seat_counts(figures)
    roles = dict.fromkeys(role for roles in seats.values() for role, count in roles.items() if count)
    return {
        "counts": tiles,
        "attendance": summary.attendance(figures),
        "progress": summary.progress(figures),
        "highlights": highlights(figures),
        "seats": bars.seats_chart(seats) if roles else None,
        "roles": {role: bars.swatch(role) for role in roles},
        "agenda": titled(course),
        "strip": bars.agenda_chart(opening, play, course.debrief_minutes),
    }


def _record(figures: Figures, pages: Pages) -> dict[str, Any]:
    companies = figures.journeys.companies.values()
    seated = {player for company in companies for player in (*company.known, *company.assumed)}
    drawn = 0 < len(seated) <= _MOST_PLAYERS_DRAWN
    rounds = {
        f"Round {number}": Comparison.of_all(sides for _, sides in group)
        for number, group in groupby(figures.comparisons.items(), key=lambda item: item[0].round)
    }
    if len(rounds) > 1:
        rounds["All rounds"] = figures.comparison
    sample = Mark("A", NO_RULES.colour)
    return {
        "mixes": list(mix_charts(figures, pages.marks)) if drawn else [],
        "paths": list(path_charts(figures, pages.marks)) if drawn and figures.rounds > 1 else [],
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
        "comparisons": list(zip(rounds, bars.score_bars(list(rounds.values())), strict=True)),
        "leads": Counter(sides.lead for sides in figures.comparisons.values()),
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
        "gaps": summary.gaps(figures),
        "from_paper": any(sitting.sources for sitting in figures.state.sittings()),
    }

"""Writing a session's documents: what is printed beforehand, the debrief, the report and the summary."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from facilitator.debrief.discussion import Discussion, discussion, with_time_left
from facilitator.debrief.journeys import Journeys
from facilitator.files.questions import bank_for
from facilitator.messages import Message
from facilitator.messages.afterwards import (
    ByNumber,
    NicknamesMayRemain,
    NoPlayForDebrief,
    NoPlayForReport,
    SeatsAssumed,
)
from facilitator.messages.summary import NoPlayForSummary, NothingAbout
from facilitator.printing.no_terminal import NoTerminal
from facilitator.printing.out_folder import OutFolder
from facilitator.printing.pdf.makers import MakerName
from facilitator.printing.registry import FOR_SCREENS, PRINTABLE, chosen
from facilitator.printing.write import Form, Progress, Written, write_documents
from facilitator.report.anonymity import without_names
from facilitator.report.figures import Figures
from facilitator.report.group import GroupName
from facilitator.report.summary import day_of_play, doubts
from facilitator.saving import together
from facilitator.session.history.state import State
from facilitator.session.planning.plan import Plan
from facilitator.workshop.answers import cautions, tallies
from facilitator.workshop.groups import name_of
from facilitator.workshop.screens.story import story_of
from facilitator.workshop.session import Overtaken, Workshop
from facilitator.workshop.time_left import keep_time_left, time_left

DEBRIEF = ("reflection", "debrief", "reveal", "debrief-notes")


@dataclass(frozen=True)
class Output:
    """Where and how to write. With no `folder`, it is the plan's own under `output/`."""

    folder: Path | None = None
    html: bool = False
    progress: Progress = lambda name, share: None
    pdf_with: MakerName | None = None
    tagged: bool = False
    terminal: bool = True
    """Without it, the facilitator's pages leave out the steps that are only for a terminal."""


def print_documents(
    shop: Workshop, only: Sequence[str], output: Output, *, fresh: bool = False, as_printed: bool = False
) -> Written:
    """The pages for before the session, all the usual ones if none is named. The room is kept as printed."""
    plan = None if only else _plan_to_print(shop, as_printed)
    if plan and plan.on_screens:
        only, plan = FOR_SCREENS, None
    # Shapes and tiles cannot be bought, so they are printed.
    documents = chosen(only, with_deck=plan.shapes, with_slips=plan.answers) if plan else chosen(only)
    written = None
    while written is None:
        # If another print gives the tables their codes first, these pages are made again with those.
        with suppress(Overtaken), together():
            with shop.printing(documents, fresh=fresh, as_printed=as_printed) as state:
                made = write_pages(shop, state, documents, output)
            written = made
    if "reveal" in documents:
        keep_time_left(shop, None)  # These slides are as planned, and so the projector's must be.
    return written if as_printed else noting(written, shop.outline().notices)


def _plan_to_print(shop: Workshop, as_printed: bool) -> Plan:
    state = shop.presented()
    return state.setup.plan if as_printed or state.phase != "planned" else shop.plan()


def debrief_of(shop: Workshop, minutes: int | None = None) -> tuple[State, Discussion]:
    """The session and its questions. `minutes` is the time that is really left for the whole debrief."""
    state = with_time_left(shop.presented(), minutes)
    return state, discussion(state.setup, bank_for(state.setup.plan))


def write_debrief(
    shop: Workshop, output: Output, minutes: int | None = None, documents: Sequence[str] = DEBRIEF
) -> Written:
    """The projector follows these `minutes` from now on, and with None the plan again."""
    state, _ = debrief_of(shop, minutes)
    warnings: list[Message] = [] if state.last_round else [NoPlayForDebrief()]
    if guessed := {table for (_, table), company in Journeys(state).companies.items() if company.assumed}:
        warnings.append(SeatsAssumed(tuple(guessed)))
    warnings += cautions(tallies(shop), state)
    with together():
        written = write_pages(shop, state, documents, output)
        keep_time_left(shop, minutes)
    return noting(written, warnings)


def report_figures(shop: Workshop, *, names: bool = False) -> Figures:
    return Figures(shop.presented() if names else without_names(shop.presented()), story_of(shop))


def write_report(shop: Workshop, output: Output, *, names: bool = False, dated: bool = True) -> Written:
    state = shop.presented()
    figures = Figures(state)
    warnings: list[Message] = doubts(figures) if figures.recorded else [NoPlayForReport()]
    if figures.recorded and state.has_names and not names:
        warnings += [ByNumber(), NicknamesMayRemain()] if state.notes else [ByNumber()]
    written = _write_about_group(shop, state, "report", output, names=names, dated=dated)
    return noting(written, warnings)


def write_summary(shop: Workshop, output: Output, *, dated: bool = True) -> Written:
    """Two pages for a funder, and the same as a Word file. It never holds a player's name."""
    state = shop.presented()
    figures, about = Figures(state), state.setup.plan.about
    warnings: list[Message] = doubts(figures) if figures.recorded else [NoPlayForSummary()]
    if not (about.place or about.organisation):
        warnings.append(NothingAbout())
    return noting(_write_about_group(shop, state, "summary", output, names=False, dated=dated), warnings)


def _write_about_group(
    shop: Workshop, state: State, document: str, output: Output, *, names: bool, dated: bool
) -> Written:
    counted = tallies(shop)
    written = write_pages(
        shop,
        for_readers(state),
        [document],
        output,
        names=names,
        day=day_of_play(shop.entries()) if dated else None,
        facts=[counted, GroupName(name_of(shop)), story_of(shop)],
        both_forms=document == "report",
    )
    return noting(written, cautions(counted, state))


def for_readers(state: State) -> State:
    """Large print is for the players' pages."""
    return replace(state, setup=replace(state.setup, plan=replace(state.setup.plan, large_print=False)))


def write_named(shop: Workshop, documents: Sequence[str], output: Output, *, names: bool = False) -> Written:
    """Each document as its own command would write it. Before play, the debrief's count as printed."""
    playing = shop.state().phase != "planned"
    afterwards = [name for name in DEBRIEF if name in documents and (playing or name not in PRINTABLE)]
    beforehand = [name for name in documents if name not in (*afterwards, "report", "summary")]
    parts = [print_documents(shop, beforehand, output)] if beforehand or not documents else []
    if afterwards:
        parts.append(write_debrief(shop, output, time_left(shop), afterwards))
    if "report" in documents:
        parts.append(write_report(shop, output, names=names))
    if "summary" in documents:
        parts.append(write_summary(shop, output))
    warnings = dict.fromkeys(warning for part in parts for warning in part.warnings)
    return Written(tuple(file for part in parts for file in part.files), tuple(warnings))


def write_pages(
    shop: Workshop,
    state: State,
    documents: Sequence[str],
    output: Output,
    *,
    names: bool = False,
    day: date | None = None,
    both_forms: bool = False,
    facts: Sequence[object] = (),
) -> Written:
    """Without `facts` of their own, documents are given the answers and the tricks."""
    forms: list[Form] = ["html"] if output.html else ["pdf", "html"] if both_forms else ["pdf"]
    out, reader = output.folder or shop.output, [] if output.terminal else [NoTerminal()]
    written = write_documents(
        state,
        documents,
        out,
        folder=shop.folder,
        forms=forms,
        names=names,
        day=day,
        facts=[OutFolder(out), *reader, *(facts or [tallies(shop), story_of(shop)])],
        progress=output.progress,
        pdf_with=output.pdf_with,
        tagged=output.tagged,
    )
    return noting(written, shop.plan_warnings)


def noting(written: Written, warnings: Sequence[Message]) -> Written:
    return replace(written, warnings=(*written.warnings, *warnings))

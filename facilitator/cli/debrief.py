"""The `debrief` command."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from facilitator.cli.documents import write_and_show
from facilitator.cli.options import DEFAULT_PLAN, OutFolder, PlanFile
from facilitator.cli.output import columns, command, heading, next_step, say, warn

if TYPE_CHECKING:
    from facilitator.printing.write import Form
    from facilitator.session.history.state import State


def debrief(
    plan: PlanFile = DEFAULT_PLAN,
    out: OutFolder = None,
    minutes: Annotated[
        int | None,
        typer.Option(
            "--minutes", metavar="N", min=5, max=480, help="The time really left for the whole debrief."
        ),
    ] = None,
    html: Annotated[bool, typer.Option("--html", help="Write HTML to print from a browser.")] = False,
    only_list: Annotated[
        bool, typer.Option("--list", help="Write nothing: show every question, its id, and which are asked.")
    ] = False,
) -> None:
    """Write the debrief's packets, slides and notes, from the record where there is one."""
    from facilitator.debrief.discussion import discussion, with_time_left
    from facilitator.files.questions import bank_for
    from facilitator.workshop import Workshop

    workshop = Workshop(plan)
    planned = workshop.presented()
    state = with_time_left(planned, minutes) if minutes else planned
    if only_list:
        _list_questions(state, plan)
        return

    bank = bank_for(state.setup.plan)
    talk = discussion(state.setup, bank)
    out = out or workshop.output
    forms: list[Form] = ["html" if html else "pdf"]
    documents = ("reflection", "debrief", "reveal", "debrief-notes")
    write_and_show(state, documents, out, folder=workshop.folder, forms=forms)
    say(f"\n{len(talk.questions)} questions for {talk.minutes} minutes.")
    warn(_doubts(state))
    if talk.questions != discussion(planned.setup, bank).questions:
        warn(
            ["The guide and the projector page number the questions as planned. Use these notes and slides."]
        )
    next_step(
        "Print debrief one-sided, and show reveal full screen once the players have given their own "
        f"explanations. Afterwards: {command('report', plan)}"
    )


def _doubts(state: "State") -> list[str]:
    from facilitator.debrief.journeys import Journeys
    from facilitator.wording.phrases import tables_named

    if not state.last_round:
        return ["No play is on record, so these are the general documents, with an example trick."]
    guessed = {table for (_, table), company in Journeys(state).companies.items() if company.assumed}
    if not guessed:
        return []
    return [
        f"Some seats at {tables_named(guessed)} are only assumed, so the packets show them as not known. "
        "Entering those tables' scores settles them."
    ]


def _list_questions(state: "State", plan: Path) -> None:
    from facilitator.debrief.discussion import discussion
    from facilitator.files.questions import bank_for

    bank = bank_for(state.setup.plan)
    talk = discussion(state.setup, bank)
    numbers = {line.id: asked.number for asked in talk.questions for line in asked.lines}
    width = max(len(question.id) for question in bank.questions)
    say(f"Questions for {state.setup.plan.audience}. The numbered ones are asked in {talk.minutes} minutes.")
    for part in talk.parts:
        heading(f"\n{part.title}")
        columns(
            [
                (
                    f"{numbers.get(question.id, ''):>2}",
                    question.id.ljust(width),
                    (f"({question.role}) " if question.role else "") + question.text,
                )
                for question in bank.questions
                if question.step == part.step
            ]
        )
    next_step(
        f"To change them, write ids under “questions” in {plan}, as in "
        "“questions: {pin: [first-move], drop: [who-took]}”."
    )

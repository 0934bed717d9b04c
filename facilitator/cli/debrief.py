"""The `debrief` command."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from facilitator.cli.documents import write_and_show
from facilitator.cli.options import DEFAULT_PLAN, OutFolder, PdfWith, PlanFile, Tagged
from facilitator.cli.output import columns, command, heading, next_step, say
from facilitator.debrief.discussion import Discussion
from facilitator.files.questions import bank_for
from facilitator.session.history.state import State
from facilitator.wording.phrases import counted, listed
from facilitator.workshop import Workshop
from facilitator.workshop.write import debrief_of, write_debrief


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
    pdf_with: PdfWith = None,
    tagged: Tagged = False,
    only_list: Annotated[
        bool, typer.Option("--list", help="Write nothing: show every question, its id, and which are asked.")
    ] = False,
) -> None:
    """Write the debrief's packets, slides and notes, from the record where there is one."""
    shop = Workshop(plan)
    state, talk = debrief_of(shop, minutes)
    if only_list:
        _list_questions(state, talk, plan)
        return
    write_and_show(
        partial(write_debrief, shop, minutes=minutes),
        out or shop.output,
        plan,
        html=html,
        pdf_with=pdf_with,
        tagged=tagged,
    )
    say(f"\n{counted(len(talk.spoken), 'question')} for {talk.minutes} minutes.")
    if minutes:
        asked = listed(question.number for question in talk.spoken)
        say(f"Ask {asked}. The numbers are those of the guide and of any packets that you have printed.")
        say("The notes, the slides and the projector now keep to this time.")
    if state.setup.plan.on_screens:
        next_step(
            f"read the notes. The console's Reveal shows the slides. Afterwards: {command('report', plan)}"
        )
        return
    next_step(
        "Print debrief one-sided, and show reveal full screen once the players have given their own "
        f"explanations. Afterwards: {command('report', plan)}"
    )


def _list_questions(state: State, talk: Discussion, plan: Path) -> None:
    bank = bank_for(state.setup.plan)
    numbers = {line.id: asked.number for asked in talk.spoken for line in asked.lines}
    width = max(len(question.id) for question in bank.questions)
    say(f"Questions for {state.setup.plan.audience}, on the theme “{state.setup.plan.theme}”.")
    say(f"The numbered ones are asked in {talk.minutes} minutes.")
    for part in talk.parts:
        heading(f"\n{part.title}")
        columns(
            [
                (
                    f"{numbers.get(question.id, ''):>2}",
                    question.id.ljust(width),
                    (f"({question.role}) " if question.role else "")
                    + f"{question.story} {question.text}".lstrip(),
                )
                for question in bank.questions
                if question.step == part.step
            ]
        )
    next_step(
        f"To change them, write ids under “questions” in {plan}, as in "
        "“questions: {pin: [first-move], drop: [who-took]}”."
    )

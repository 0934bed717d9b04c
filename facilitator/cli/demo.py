"""The `demo` command."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from facilitator.cli.documents import write_and_show
from facilitator.cli.output import heading, next_step, say
from facilitator.printing.registry import PRINTABLE
from facilitator.session.actions import disputes, rotation
from facilitator.workshop import Workshop
from facilitator.workshop.compare import read_groups, write_comparison
from facilitator.workshop.export import export_session
from facilitator.workshop.groups import put_away
from facilitator.workshop.made_up_answers import make_up_answers
from facilitator.workshop.rehearsal import rehearse
from facilitator.workshop.screens.rehearsal import rehearse_on_screens
from facilitator.workshop.screens.story import story_of
from facilitator.workshop.write import print_documents, write_debrief, write_report, write_summary

_ROUNDS = 4
_PLAN = f"""
title: Quick Tricks (simulated)
rounds: {_ROUNDS}
players: [Alder, Aspen, Birch, Briar, Cedar, Clover, Elm, Fern, Hazel, Heather, Holly, Iris, Ivy, Juniper,
  Laurel, Linden, Maple, Olive, Poppy, Reed, Rowan, Sage, Willow, Yarrow]
answers: yes
about:
  organisation: A made-up school
  place: Nowhere
  outcomes: ["This session is simulated. No real people took part, and every answer is made up."]
"""
_FROM_THE_RECORD = ("debrief", "reveal", "debrief-notes")


def demo(
    out: Annotated[Path, typer.Option("--out", metavar="DIR", help="Write here.")] = Path("output", "demo"),
    screens: Annotated[
        bool, typer.Option("--screens", help="On screens: computer players play every card.")
    ] = False,
) -> None:
    """Play a simulated session and write every document."""
    heading("A simulated session: 24 made-up players, each of whom plays by the rules of their home table.")
    # These computer players stand for people, or the sample would have no figures to show.
    play = partial(rehearse_on_screens, as_people=True) if screens else rehearse
    # The plan and its record are thrown away, so that a demo can never touch a real session.
    with TemporaryDirectory() as folder:
        shop = Workshop(Path(folder, "demo.yaml"))
        shop.plan_path.write_text(_PLAN + ("play: screens\n" if screens else ""), encoding="utf-8")
        beforehand = ["guide"] if screens else [name for name in PRINTABLE if name not in _FROM_THE_RECORD]
        say("\nThe night before")
        write_and_show(partial(print_documents, shop, beforehand), out)

        play(shop, _ROUNDS)
        shop.change(
            lambda state: disputes.note(state, "This session is simulated. No real people took part.")
        )
        state = shop.change(rotation.finish).state
        make_up_answers(shop, seed=1)
        disputed = story_of(shop).total.splits or len(state.disputes)
        say(f"\nAfter {state.round} rounds and {disputed} disputed tricks")
        write_and_show(partial(write_debrief, shop, documents=_FROM_THE_RECORD), out)
        write_and_show(partial(write_report, shop, names=True, dated=False), out)
        write_and_show(partial(write_summary, shop, dated=False), out)
        if screens:
            say(f"Every card is in tricks.csv, in {export_session(shop, out).folder}")

        say("\nAfter a second group")
        put_away(shop)
        play(shop, _ROUNDS - 1)
        shop.change(rotation.finish)
        make_up_answers(shop, seed=2)
        write_and_show(partial(write_comparison, shop, read_groups(shop, dated=False)), out)
    if screens:
        next_step(
            "open the reveal, and then the report. For a session of your own: facilitator new --play screens"
        )
    else:
        next_step(
            "open the kit, and then the guide and the summary. For a session of your own: facilitator new"
        )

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
from facilitator.workshop.groups import put_away
from facilitator.workshop.made_up_answers import make_up_answers
from facilitator.workshop.rehearsal import rehearse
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
) -> None:
    """Play a simulated session and write every document."""
    heading("A simulated session: 24 made-up players, each of whom plays by the rules of their home table.")
    # The plan and its record are thrown away, so that a demo can never touch a real session.
    with TemporaryDirectory() as folder:
        shop = Workshop(Path(folder, "demo.yaml"))
        shop.plan_path.write_text(_PLAN, encoding="utf-8")
        beforehand = [name for name in PRINTABLE if name not in _FROM_THE_RECORD]
        say("\nThe night before")
        write_and_show(partial(print_documents, shop, beforehand), out)

        rehearse(shop, _ROUNDS)
        shop.change(
            lambda state: disputes.note(state, "This session is simulated. No real people took part.")
        )
        state = shop.change(rotation.finish).state
        make_up_answers(shop, seed=1)
        say(f"\nAfter {state.round} rounds and {len(state.disputes)} disputed tricks")
        write_and_show(partial(write_debrief, shop, documents=_FROM_THE_RECORD), out)
        write_and_show(partial(write_report, shop, names=True, dated=False), out)
        write_and_show(partial(write_summary, shop, dated=False), out)

        say("\nAfter a second group")
        put_away(shop)
        rehearse(shop, _ROUNDS - 1)
        shop.change(rotation.finish)
        make_up_answers(shop, seed=2)
        write_and_show(partial(write_comparison, shop, read_groups(shop, dated=False)), out)
    next_step("open the kit, and then the guide and the summary. For a session of your own: facilitator new")

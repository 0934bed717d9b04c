"""`answers`: what the players said on their slips."""

from pathlib import Path
from typing import Annotated

import typer

from facilitator.cli.options import DEFAULT_PLAN, AsJson, PlanFile
from facilitator.cli.output import (
    columns,
    command,
    heading,
    next_step,
    on_terminal,
    print_json,
    remark,
    say,
    warn,
)
from facilitator.errors import InputError
from facilitator.session.answers.items import ITEMS, SLIPS, SlipName, items_on
from facilitator.session.answers.tallies import FEWEST_SHOWN, Tallies, Tally, mean_of
from facilitator.wording.answers import choice_label, felt_not_measured, question, scale_ends, then_and_now
from facilitator.wording.phrases import counted
from facilitator.wording.terminal import as_text
from facilitator.workshop import Workshop
from facilitator.workshop import answers as use

_TITLES = {"first": "First slip, before the reveal", "second": "Second slip, at the end"}
_BAR = 20


def answers(
    plan: PlanFile = DEFAULT_PLAN,
    files: Annotated[
        list[Path] | None,
        typer.Option("--from", metavar="FILE", help="Read paper slips from a spreadsheet: a row for each."),
    ] = None,
    to_open: Annotated[
        SlipName | None,
        typer.Option(
            "--open", metavar="first|second", help="Let phones answer this slip, while `serve` runs."
        ),
    ] = None,
    close: Annotated[bool, typer.Option("--close", help="Close any slip that was left open.")] = False,
    comments: Annotated[
        bool, typer.Option("--comments", help="List the players' sentences, for you to pick from.")
    ] = False,
    quote: Annotated[
        list[int] | None, typer.Option(metavar="N", help="Pick this sentence for the slides and the summary.")
    ] = None,
    unquote: Annotated[list[int] | None, typer.Option(metavar="N", help="Take a pick back.")] = None,
    erase: Annotated[
        bool, typer.Option("--erase", help="Erase all answers for good. With --from, read those instead.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Show the players' anonymous answers, read typed slips, or erase them."""
    shop = Workshop(plan)
    state = shop.presented()
    if erase and on_terminal():
        typer.confirm("Erase all answers? This cannot be undone.", abort=True, err=True)
    picks = _numbered(shop, quote, plan), _numbered(shop, unquote, plan)
    done = use.carry_out(shop, use.Request(erase, files or (), close, to_open, *picks))
    tallies, accounts = done.tallies, done.accounts
    for account in accounts:
        (remark if as_json else say)(as_text(account))
    choosing = bool(comments or quote or unquote)
    if as_json:
        print_json(tallies.as_json() | ({"sentences": list(use.comments(shop))} if comments else {}))
    elif choosing:
        _show_comments(shop, tallies)
    elif any(tallies.slips.values()):
        _show(tallies, children=state.setup.plan.audience == "children", gap=bool(accounts))
    elif not (accounts or to_open):
        say("There are no answers yet.")
    warn(done.warnings, plan)
    next_step(_next(shop, tallies, plan, choosing=choosing, asking=state.setup.plan.answers), as_json=as_json)


def _numbered(shop: Workshop, numbers: list[int] | None, plan: Path) -> list[str]:
    listed = dict(enumerate(use.comments(shop), 1)) if numbers else {}
    for number in numbers or ():
        if number not in listed:
            raise InputError(
                f"There is no sentence {number}.",
                f"For their numbers:\n  {command('answers --comments', plan)}",
            )
    return [listed[number] for number in numbers or ()]


def _show(tallies: Tallies, *, children: bool, gap: bool) -> None:
    for at, name in enumerate(name for name in SLIPS if tallies.slips[name]):
        if at or gap:
            say()
        heading(f"{_TITLES[name]}: {tallies.slips[name]} handed in")
        own = {item.id: tallies.items[item.id] for item in items_on(name) if item.id in tallies.items}
        if name in tallies.open:
            continue
        if tallies.slips[name] < FEWEST_SHOWN:
            say("  Nothing is shown of fewer than five answers.")
        elif name == "first":
            for item, tally in own.items():
                _show_choices(item, tally)
        else:
            _show_ratings(own, tallies, children=children)


def _show_choices(item: str, tally: Tally) -> None:
    say(f"\n{question(item)} ({counted(tally.n, 'answer')}{'' if tally.counts else ': too few to show'})")
    if counts := tally.counts:
        columns(
            [
                (f"{c}. {choice_label(item, c)}", f"{n:>3}", "#" * round(_BAR * n / tally.n))
                for c, n in counts.items()
            ]
        )


def _show_ratings(ratings: dict[str, Tally], tallies: Tallies, *, children: bool) -> None:
    when = dict(zip(("then", "now"), then_and_now(), strict=True))
    asked: dict[str, list[tuple[object, ...]]] = {}
    for item, tally in ratings.items():
        low, high = scale_ends(item)
        counts = [(tally.counts or {}).get(number, "") for number in ITEMS[item].numbers]
        mean = f"{mean_of(tally):.1f}" if tally.mean else "too few to show"
        rows = asked.setdefault(f"{question(item, children=children)} (1 {low}, 5 {high})", [])
        rows.append((f"{when.get(item.partition('_')[2], ''):<12}", *counts, tally.n, mean))
    for title, rows in asked.items():
        say(f"\n{title}")
        columns(rows, ("", *(f"{number}  " for number in range(1, 6)), "Answers", "Mean"))
    if tallies.shown.keys() & ratings.keys() - {"useful"}:
        say(f"\n{felt_not_measured()}")
    if tallies.comments:
        say(f"\n{counted(tallies.comments, 'sentence')} written, and {len(tallies.quotes)} picked as quotes.")
    for text in tallies.quotes:
        say(f"  “{text}”")


def _show_comments(shop: Workshop, tallies: Tallies) -> None:
    if listed := use.comments(shop):
        rows = [(at, "yes" if picked else "", text) for at, (text, picked) in enumerate(listed.items(), 1)]
        columns(rows, ("No.", "Picked", question("comment")))
    else:
        say(f"{counted(tallies.comments, 'sentence')} written. Five or more are shown, on a closed slip.")


def _next(shop: Workshop, tallies: Tallies, plan: Path, *, choosing: bool, asking: bool) -> str:
    if not any(tallies.slips.values()):
        if not asking:
            return f"to ask the players, add “answers: yes” to the plan, then {command('print', plan)}"
        return f"open a slip on the console, or read typed ones: {command('answers --from FILE', plan)}"
    if use.comments(shop) and not tallies.quotes:
        if choosing:
            return f"pick any that give nobody away: {command('answers --quote N', plan)}"
        return f"to pick quotes, {command('answers --comments', plan)}"
    if not tallies.slips["second"]:
        return f"for slides with these answers, {command('debrief', plan)}"
    return f"for two pages to send on, {command('report --summary', plan)}"

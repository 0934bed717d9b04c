"""The `judge` command."""

import re
from pathlib import Path
from typing import Annotated

import typer

from facilitator.cli.options import DEFAULT_PLAN, AsJson, PlanFile, RoundNumber, split_commas
from facilitator.cli.output import command, next_step, warn
from facilitator.cli.verdicts import show_hearing, show_ruling
from facilitator.engine.cards import Card, Deck, parse_cards, parse_deck
from facilitator.engine.rules import Rules, parse_variant
from facilitator.engine.tricks import check_taker, rule_on
from facilitator.errors import InputError
from facilitator.workshop import Workshop
from facilitator.workshop.judge import Trick, judge_at_table


def judge(
    cards: Annotated[list[str], typer.Argument(metavar="CARD...", help="In the order of play: 7H, 10S, AD.")],
    table: Annotated[int | None, typer.Option(metavar="N", help="Rule at this table, and record it.")] = None,
    round_number: RoundNumber = None,
    rules: Annotated[
        str | None, typer.Option(metavar="VARIANT", help="Rule by a variant, such as low-diamonds.")
    ] = None,
    edition: Annotated[str | None, typer.Option(metavar="E", help="With --rules: use its deck.")] = None,
    deck: Annotated[str | None, typer.Option(metavar="D", help="With --rules: A-7, A-10 or full.")] = None,
    by: Annotated[
        str | None, typer.Option(metavar="WHO,WHO,...", help="Who played each card; ? if unknown.")
    ] = None,
    holding: Annotated[
        list[str] | None, typer.Option(metavar="POS=CARD,CARD", help="What the player of a card still held.")
    ] = None,
    taken: Annotated[
        int | None, typer.Option(metavar="POS", help="Which card's player took the trick, counted from 1.")
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Rule, and record nothing.")] = False,
    as_json: AsJson = False,
    plan: PlanFile = DEFAULT_PLAN,
) -> None:
    """Rule on a disputed trick, for your eyes only."""
    if (table is None) == (rules is None):
        raise typer.BadParameter("Give either --table N or --rules VARIANT.")
    shop = None if table is None else Workshop(plan)
    tiles = shop is not None and shop.state().setup.plan.tiles
    played, held = parse_cards(cards, tiles=tiles), _read_holding(holding or [], tiles)
    if rules is not None:
        if by or round_number is not None:
            raise typer.BadParameter("--by and --round go with --table.")
        verdict = rule_on(played, Rules(parse_variant(rules), _deck(deck, edition)), held)
        check_taker(taken, played)
        show_ruling(verdict, taken, as_json)
        return

    assert shop and table is not None
    players, named_deck = (
        split_commas([by] if by else [], {}),
        _deck(deck, edition) if deck or edition else None,
    )
    trick = Trick(table, played, round_number, players, held, taken, named_deck)
    judged = judge_at_table(shop, trick, dry_run=dry_run)
    show_hearing(judged, as_json)
    warn(judged.warnings, plan)
    next_step(
        "keep this to yourself, and let the table sort it out."
        + (f" It is saved for {command('debrief', plan)}" if judged.recorded else ""),
        as_json=as_json,
    )


def _deck(deck: str | None, edition: str | None) -> Deck:
    if edition is None:
        return parse_deck(deck or "A-10")
    from facilitator.files.editions import load_edition

    known = load_edition(edition, Path())
    return parse_deck(deck) if deck else known.deck


def _read_holding(hands: list[str], tiles: bool) -> dict[int, list[Card]]:
    held: dict[int, list[Card]] = {}
    for hand in hands:
        if not (parts := re.fullmatch(r"\s*(\d{1,3})\s*=(.*)", hand)):
            raise InputError(
                f"“{hand}” does not say whose hand it is.",
                "Give the position and the cards that were still held, as in --holding 3=3H,9C.",
            )
        held.setdefault(int(parts[1]), []).extend(parse_cards([parts[2]], tiles=tiles))
    return held

"""`rules`: the editions and their variants, with or without a plan."""

from pathlib import Path
from textwrap import fill
from typing import Annotated

import typer

from facilitator.cli.options import DEFAULT_PLAN, AsJson, PlanFile
from facilitator.cli.output import columns, command, heading, next_step, print_json, say
from facilitator.engine.rules import VARIANTS, Rules, parse_variant
from facilitator.session.names import as_number
from facilitator.session.planning.plan import Edition
from facilitator.wording.commands import quoted
from facilitator.wording.editions import edition_facts, variant_facts
from facilitator.wording.planning import TIE_RULES, movement_rule
from facilitator.wording.rulings import Words


def rules(
    variant: Annotated[
        str | None,
        typer.Argument(
            metavar="[VARIANT]", help="Such as low-diamonds, or the number of a table in the plan."
        ),
    ] = None,
    edition: Annotated[
        str | None, typer.Option(metavar="E", help="A built-in edition, or the path of your own.")
    ] = None,
    plan: PlanFile = DEFAULT_PLAN,
    as_json: AsJson = False,
) -> None:
    """List the editions and variants, or show one table's rules.

    Only a table's number needs a plan.
    """
    from facilitator.files.editions import DEFAULT_EDITION, built_in_editions, load_edition
    from facilitator.workshop import Workshop

    option = f" --edition {quoted(edition)}" if edition else ""
    if variant is None:
        editions = [load_edition(name, Path()) for name in ([edition] if edition else built_in_editions())]
        if as_json:
            variants = editions[0].variants if edition else VARIANTS
            print_json({"editions": [*map(_edition_json, editions)], "variants": [v.name for v in variants]})
        elif edition:
            _show_edition(editions[0])
        else:
            _show_all(editions)
        example = f"facilitator rules {editions[0].variants[1]}{option}"
        next_step(f"see one table's rules with `{example}`", as_json=as_json)
    elif (table := as_number(variant)) is not None:
        setup = Workshop(plan).state().setup
        words = Words.of(setup.plan)
        _show_rules(setup.rules(table), setup.plan.edition, setup.plan.round_minutes, words, as_json)
        next_step(f"see the whole room with `{command('check', plan)}`", as_json=as_json)
    else:
        shared = load_edition(edition or DEFAULT_EDITION, Path())
        chosen = shared.rules(parse_variant(variant))
        _show_rules(chosen, shared, shared.round_minutes, Words(), as_json)
        low, middle, *_, high = shared.deck.ranks
        example = f"facilitator judge {high}H AH {low}D {middle}H --rules {chosen.variant}{option}"
        next_step(f"try a trick with `{example}`", as_json=as_json)


def _show_rules(chosen: Rules, edition: Edition, round_minutes: float, words: Words, as_json: bool) -> None:
    if as_json:
        print_json(_rules_json(chosen) | {"edition": edition.name})
        return
    heading(f"{chosen.variant}: {words.variant(chosen.variant)}")
    columns(variant_facts(chosen, words))
    heading(f"\nAt every table of {edition.name}")
    columns(edition_facts(edition, round_minutes))


def _show_all(editions: list[Edition]) -> None:
    for edition in editions:
        heading(f"{edition.name} (the default)" if edition is editions[0] else edition.name)
        for text in (edition.summary, f"Tables learn {', '.join(map(str, edition.variants))}."):
            say(fill(text, 79, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False))
        say()
    heading("Variants that any plan may list")
    columns([(variant, Words().variant(variant)) for variant in VARIANTS])


def _show_edition(edition: Edition) -> None:
    heading(edition.name)
    say(fill(f"{edition.summary} {edition.credit}", 79) + "\n")
    columns(edition_facts(edition, edition.round_minutes))
    counts = range(1, edition.movers + 1) if edition.movement == "ladder" else [edition.movers]
    say("\n" + fill(f"{movement_rule(edition.movement, counts)} {TIE_RULES[edition.ties]}", 79) + "\n")
    columns(
        [(table, variant, Words().variant(variant)) for table, variant in enumerate(edition.variants, 1)],
        ("Table", "Rules", ""),
    )


def _edition_json(edition: Edition) -> dict[str, object]:
    return {
        "name": edition.name,
        "summary": edition.summary,
        "deck": edition.deck.name,
        "deal": edition.deal.cards_each or "all",
        "first_lead": edition.deal.first_lead,
        "hand_ends": edition.deal.hand_ends,
        "scoring": edition.scoring,
        "movement": edition.movement,
        "ties": edition.ties,
        "variants": [variant.name for variant in edition.variants],
    }


def _rules_json(chosen: Rules) -> dict[str, object]:
    variant = chosen.variant
    return {
        "rules": variant.name,
        "ace": variant.ace,
        "trump": variant.trump,
        "anytime": variant.anytime,
        "deck": chosen.deck.name,
        "rank_order": chosen.rank_order,
    }

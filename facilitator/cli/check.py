"""`check`: what a plan comes to, and whether it will work."""

from collections.abc import Sequence
from statistics import median
from textwrap import fill

from facilitator.cli.options import DEFAULT_PLAN, AsJson, PlanFile
from facilitator.cli.output import columns, command, heading, named_plan, next_step, print_json, say, warn
from facilitator.session.planning.agenda import Agenda
from facilitator.session.planning.forecast import Clash
from facilitator.session.planning.setup import Setup, Table
from facilitator.wording.agenda import title_of
from facilitator.wording.materials import material_list
from facilitator.wording.phrases import label, listed, short_labels
from facilitator.wording.planning import plans_tie_rule, room_movement, room_summary
from facilitator.wording.rulings import Words
from facilitator.wording.terminal import as_notes
from facilitator.workshop import Workshop
from facilitator.workshop.check import Checked, check_plan

_MOST_ROWS = 24
"""A longer list of tables or routes is summed up."""
_WEAKEST_SHOWN = 6
_BAR = 20


def check(plan: PlanFile = DEFAULT_PLAN, as_json: AsJson = False) -> None:
    """Check the plan: tables, rules, agenda and clash forecast.

    Changes nothing. It shows every table's rules, so keep it off the projector.
    """
    checked = check_plan(Workshop(plan))
    setup, timetable, clashes, warnings = checked.setup, checked.agenda, checked.clashes, checked.warnings
    if as_json:
        print_json(_as_json(setup, timetable, clashes) | {"warnings": as_notes(warnings, named_plan(plan))})
    else:
        show_check(checked)
    warn(warnings, plan)
    if checked.begun:
        next_step(f"play has begun; see where it stands with `{command('status', plan)}`", as_json=as_json)
    elif setup.plan.on_screens:
        next_step(f"make your guide with `{command('print', plan)}`", as_json=as_json)
    else:
        next_step(f"make the pages to print with `{command('print', plan)}`", as_json=as_json)


def show_check(checked: Checked) -> None:
    setup = checked.setup
    _show_room(setup)
    _show_forecast(checked.clashes)
    _show_agenda(setup, checked.agenda)
    heading("\nMaterials")
    columns([(f"{item.number:,} {item.what}", item.note) for item in material_list(setup)])
    if checked.warnings:
        say()


def _as_json(setup: Setup, timetable: Agenda, clashes: Sequence[Clash]) -> dict[str, object]:
    plan = setup.plan
    return {
        "edition": plan.edition.name,
        "players": len(setup.people),
        "minutes": plan.minutes,
        "rounds": timetable.rounds,
        "movement": plan.movement,
        "tables": [
            {"number": t.number, "circuit": t.circuit, "rules": t.variant.name, "players": sorted(t.players)}
            for t in setup.tables
        ],
        "observers": sorted(setup.observers),
        "clashes": [{"from": clash.source, "to": clash.target, "rate": clash.rate} for clash in clashes],
        "agenda": [
            {"phase": i.phase, "round": i.round, "start": i.start, "minutes": i.minutes, "debrief": i.debrief}
            for i in timetable.items
        ],
        "materials": [item._asdict() for item in material_list(setup)],
    }


def _show_room(setup: Setup) -> None:
    plan = setup.plan
    words = Words.of(plan)
    heading(f"{plan.edition.name}: {room_summary(setup)}")
    ties = "" if plan.movement == "mix" else f" {plans_tie_rule(plan)}"
    say(fill(room_movement(setup) + ties, 79))
    if len(setup.circuits) > 1:
        spans = [f"{tables[0].number}–{tables[-1].number}" for tables in setup.circuits.values()]
        shown = spans if len(spans) <= 8 else [*spans[:6], "so on"]
        say(fill(f"Each circuit moves on its own: tables {listed(shown)}.", 79))
    say()
    if len(setup.tables) <= _MOST_ROWS:
        columns(
            [(t.number, t.variant, words.variant(t.variant), _seated(setup, t)) for t in setup.tables],
            ("Table", "Rules", "", "Players"),
        )
    else:
        users = {
            variant: [t.number for t in setup.tables if t.variant == variant] for variant in plan.variants
        }
        columns(
            [(v, words.variant(v), len(ts), _beginning(ts)) for v, ts in users.items() if ts],
            ("Rules", "", "Tables", "Which"),
        )
        say("  The guide and `check --json` list every table with its players.")
    if setup.observers:
        say(f"  Observing: {_beginning([label(setup.people[number]) for number in setup.observers])}")


def _seated(setup: Setup, table: Table) -> str:
    return short_labels(setup.people[number] for number in table.players)


def _beginning(items: Sequence[object]) -> str:
    return ", ".join(map(str, items[:6])) + (", …" if len(items) > 6 else "")


def _show_forecast(clashes: Sequence[Clash]) -> None:
    if not clashes:
        return
    heading("\nClash forecast")
    say("  The share of tricks that a visitor would award otherwise, in random play.")
    if len(clashes) > _MOST_ROWS:
        rates = [clash.rate for clash in clashes]
        say(
            f"  {len(clashes):,} routes, from {min(rates):.0%} to {max(rates):.0%}, "
            f"typically {median(rates):.0%}. The weakest:"
        )
        clashes = sorted(clashes, key=lambda clash: clash.rate)[:_WEAKEST_SHOWN]
    columns(
        [
            (
                f"Table {c.source} → {c.target}",
                f"{c.rate:4.0%}",
                "█" * round(c.rate * _BAR) + (" weak" if c.weak else ""),
            )
            for c in clashes
        ]
    )


def _show_agenda(setup: Setup, timetable: Agenda) -> None:
    plan = setup.plan
    heading(
        f"\nAgenda: {plan.minutes} minutes ({plan.audience}), {timetable.debrief_minutes} of them debrief"
    )
    columns([(item.clock, f"{item.minutes:3} min", title_of(item)) for item in timetable.items])

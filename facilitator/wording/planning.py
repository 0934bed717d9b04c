"""A room, and who moves in it, in plain words, for the facilitator."""

from collections.abc import Collection

from facilitator.session.planning.plan import Movement, Plan, Ties
from facilitator.session.planning.setup import Setup
from facilitator.wording.catalogue import N_
from facilitator.wording.phrases import counted, listed
from facilitator.wording.voice import ENGLISH_VOICE, Voice

_NUMBERS = ("no", "one", "two", "three", "four", "five")

TIE_RULES: dict[Ties, str] = {
    "rock-paper-scissors": N_("A tie that decides who moves is settled by rock, paper, scissors."),
    "alphabetical": N_("In a tie, the earlier name in the alphabet ranks higher, or else the lower number."),
    "lot": N_("A tie that decides who moves is settled by lot."),
}


def plural_count(number: float) -> int:
    """What to give `ngettext` for a number that may have decimals, which take the form for a few."""
    return int(number) if number == int(number) else 3


def room_summary(setup: Setup) -> str:
    """Such as `23 players at 5 tables of 4 or 5`, for the terminal."""
    sizes = setup.table_sizes()
    text = f"{sum(sizes):,} players at {len(sizes)} tables of {listed(sorted(set(sizes)), 'or')}"
    if len(setup.circuits) > 1:
        text += f" in {len(setup.circuits)} circuits"
    if setup.observers:
        text += f", and {counted(len(setup.observers), 'observer')}"
    return text


def room_figures(setup: Setup, t: Voice) -> list[str]:
    """The same for a page: `23 players`, `5 tables of 4 or 5`."""
    sizes = setup.table_sizes()
    figures = [
        t.ngettext("%(count)s player", "%(count)s players", sum(sizes), count=t.number(sum(sizes))),
        t.ngettext(
            # Translators: the sizes count players, such as "4" or "4 or 5".
            "%(num)s table of %(sizes)s",
            "%(num)s tables of %(sizes)s",
            len(sizes),
            sizes=t.either(sorted(set(sizes))),
        ),
    ]
    if len(setup.circuits) > 1:
        figures.append(t.ngettext("%(num)s circuit", "%(num)s circuits", len(setup.circuits)))
    if setup.observers:
        figures.append(t.ngettext("%(num)s observer", "%(num)s observers", len(setup.observers)))
    return figures


def movement_rule(
    movement: Movement, counts: Collection[int], *, partners: bool = False, t: Voice = ENGLISH_VOICE
) -> str:
    """Who goes where after a round. `counts` are the numbers that follow an arrow."""
    if movement == "mix":
        return t.gettext("Everyone follows the route on their ticket, whatever the scores.")
    if movement == "clockwise" and partners:
        return t.gettext("The winning pair goes on to the next table, and the last table feeds the first.")
    # Figures need no inflection, so only English spells them out.
    many = t.either(_NUMBERS[count] if t.code == "en" else count for count in sorted(set(counts)))
    most = max(counts, default=1)
    if movement == "clockwise":
        return t.ngettext(
            # Translators: %(count)s is how many players, such as "2" or "1 or 2".
            "The top scorer goes on to the next table, and the last table feeds the first.",
            "The top %(count)s go on to the next table, and the last table feeds the first.",
            most,
            count=many,
        )
    if movement == "two-way":
        return t.ngettext(
            "The top scorer goes on to the next table and the lowest scorer goes back to the one before, "
            "round a ring.",
            "The top %(count)s go on to the next table and the bottom %(count)s go back to the one before, "
            "round a ring.",
            most,
            count=many,
        )
    return t.ngettext(
        # Translators: up is to the table with the next higher number. %(count)s is such as "2" or "1 or 2".
        "The top scorer goes up one table and the lowest scorer goes down one. "
        "Where the ladder ends, they stay.",
        "The top %(count)s go up one table and the bottom %(count)s go down one. "
        "Where the ladder ends, they stay.",
        most,
        count=many,
    )


def room_movement(setup: Setup, t: Voice = ENGLISH_VOICE) -> str:
    plan = setup.plan
    return movement_rule(plan.movement, [link.count for link in setup.links], partners=plan.partners, t=t)


def plans_tie_rule(plan: Plan, t: Voice = ENGLISH_VOICE) -> str:
    """As the signs give it."""
    if plan.ties == "alphabetical" and not plan.ties_by_name:
        return t.gettext("In a tie, the lower player number ranks higher.")
    return t.gettext(TIE_RULES[plan.ties])

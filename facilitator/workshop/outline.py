"""A plan beside what was printed for it."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace

from facilitator.errors import InputError, SessionError
from facilitator.session.history.events import Printed
from facilitator.session.planning.layout import lay_out
from facilitator.session.planning.plan import PRESENTATION, Plan
from facilitator.session.planning.seating import table_count
from facilitator.session.planning.setup import Setup
from facilitator.session.printed.as_printed import fitted_to_paper, follow_paper, presented
from facilitator.session.printed.reprints import Contradiction, contradictions, reprint_notice, ticket_notices
from facilitator.wording.phrases import listed

_CODE_DIGITS = 6


@dataclass(frozen=True)
class Outline:
    setup: Setup
    """The room that the plan asks for now, under the printed numbers."""
    contradictions: tuple[Contradiction, ...] = ()
    notices: tuple[str, ...] = ()

    @property
    def warnings(self) -> tuple[str, ...]:
        if not self.contradictions:
            return self.notices
        remedy = "Run `facilitator print` again, or go on with your paper: facilitator start --as-printed"
        return (f"{reprint_notice(self.contradictions)} {remedy}", *self.notices)


def outline_of(plan: Plan, printed: Printed | None) -> Outline:
    if printed is None:
        return Outline(lay_out(plan))
    setup = follow_paper(plan, printed.setup)
    changes = contradictions(printed, setup)
    notices = [] if changes else ticket_notices(printed.setup, setup)
    if len(setup.tables) != table_count(plan):
        notices.append(
            "The tables stay as they were printed. To lay the room out anew: facilitator print --fresh"
        )
    if changed := [name for name in PRESENTATION if getattr(plan, name) != getattr(printed.setup.plan, name)]:
        notices.append(
            f"The paper still serves, but was printed before you changed the plan's {listed(changed)}."
        )
    if printed.outdated:
        notices.append(
            f"These show an earlier plan, so print them again before use: {listed(printed.outdated)}."
        )
    return Outline(setup, tuple(changes), tuple(notices))


def outline_in_play(plan: Plan, frozen: Setup) -> Outline:
    wanted = follow_paper(plan, frozen)
    changed = [contradiction.what for contradiction in contradictions(Printed(frozen, ("pack",)), wanted)]
    if wanted.plan.people != frozen.plan.people:
        changed.append("the list of people")
    notice = (
        f"Play began with an earlier plan, so these changes do not count: {'; '.join(changed)}. "
        "For a new session with the changed plan: facilitator again"
    )
    return Outline(presented(frozen, plan), notices=(notice,) if changed else ())


def setup_on_the_tables(read_plan: Callable[[], Plan], printed: Printed | None) -> Setup:
    """The room before play: the plan's, unless it contradicts the paper or cannot be read."""
    if printed is None:
        return lay_out(read_plan())
    try:
        plan = read_plan()
    except InputError:
        return printed.setup
    outline = outline_of(plan, printed)
    return fitted_to_paper(plan, printed.setup) if outline.contradictions else outline.setup


def check_paper(read_plan: Callable[[], Plan], printed: Printed, *, follow: bool) -> tuple[str, ...]:
    """Refuse to begin while the plan contradicts the paper, unless told to `follow` the paper."""
    go_on = "To go on with the paper that you have: facilitator start --as-printed"
    try:
        plan = read_plan()
    except InputError as error:
        if not follow:
            raise InputError(str(error), go_on) from error
        return ("The plan cannot be read, so this session follows what was printed.",)
    outline = outline_of(plan, printed)
    if not outline.contradictions:
        return outline.notices
    if not follow:
        remedy = f"To use the changed plan, run `facilitator print` and print those again.\n{go_on}"
        raise SessionError(reprint_notice(outline.contradictions), remedy)
    tickets = ticket_notices(printed.setup, fitted_to_paper(plan, printed.setup))
    return ("The plan has changed since it was printed. This session follows the paper.", *tickets)


def with_codes(setup: Setup, printed: Printed | None) -> Setup:
    """Give each table its printed code, or a new secret one."""
    codes = {table.number: table.code for table in printed.setup.tables} if printed else {}
    used = set(codes.values())
    for table in setup.tables:
        while table.number not in codes:
            code = str(10 ** (_CODE_DIGITS - 1) + secrets.randbelow(9 * 10 ** (_CODE_DIGITS - 1)))
            if code not in used:
                codes[table.number] = code
                used.add(code)
    return replace(setup, tables=tuple(replace(table, code=codes[table.number]) for table in setup.tables))

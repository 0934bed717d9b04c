"""A plan beside what was printed for it."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace

from facilitator.errors import InputError, Problems, SessionError
from facilitator.messages import Message
from facilitator.messages.paper import (
    Change,
    ChangedSincePlayBegan,
    FollowsPaper,
    OrStartAsPrinted,
    Outdated,
    PlanUnreadable,
    PrintAgain,
    PrintedBeforeChange,
    TablesStayAsPrinted,
)
from facilitator.messages.rosters import SeatedThoughUnusual
from facilitator.session.history.events import Printed
from facilitator.session.planning.layout import lay_out
from facilitator.session.planning.plan import ON_PAPER, Plan
from facilitator.session.planning.seating import table_count
from facilitator.session.planning.setup import Setup
from facilitator.session.printed.as_printed import fitted_to_paper, follow_paper, presented
from facilitator.session.printed.reprints import Contradiction, contradictions, reprint_notice, ticket_notices

_CODE_DIGITS = 6


@dataclass(frozen=True)
class Outline:
    setup: Setup
    """The room that the plan asks for now, under the printed numbers."""
    contradictions: tuple[Contradiction, ...] = ()
    notices: tuple[Message, ...] = ()

    @property
    def warnings(self) -> tuple[Message, ...]:
        if not self.contradictions:
            return self.notices
        return (reprint_notice(self.contradictions), PrintAgain(), OrStartAsPrinted(), *self.notices)


def outline_of(plan: Plan, printed: Printed | None) -> Outline:
    doubts: list[Message] = [SeatedThoughUnusual(plan.in_doubt)] if plan.in_doubt else []
    if printed is None:
        return Outline(lay_out(plan), notices=tuple(doubts))
    setup = follow_paper(plan, printed.setup)
    changes = contradictions(printed, setup)
    notices = [*doubts, *(() if changes else ticket_notices(printed.setup, setup))]
    if len(setup.tables) != table_count(plan):
        notices.append(TablesStayAsPrinted())
    if changed := [name for name in ON_PAPER if getattr(plan, name) != getattr(printed.setup.plan, name)]:
        notices.append(PrintedBeforeChange(tuple(changed)))
    if printed.outdated:
        notices.append(Outdated(printed.outdated))
    return Outline(setup, tuple(changes), tuple(notices))


def outline_in_play(plan: Plan, frozen: Setup) -> Outline:
    wanted = follow_paper(plan, frozen)
    changed = [contradiction.what for contradiction in contradictions(Printed(frozen, ("pack",)), wanted)]
    if wanted.plan.people != frozen.plan.people:
        changed.append(Change("people"))
    return Outline(
        presented(frozen, plan), notices=(ChangedSincePlayBegan(tuple(changed)),) if changed else ()
    )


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


def check_paper(read_plan: Callable[[], Plan], printed: Printed, *, follow: bool) -> tuple[Message, ...]:
    """Refuse to begin while the plan contradicts the paper, unless told to `follow` the paper."""
    try:
        plan = read_plan()
    except InputError as error:
        if not follow:
            raise Problems([error], OrStartAsPrinted()) from error
        return (PlanUnreadable(),)
    outline = outline_of(plan, printed)
    if not outline.contradictions:
        return outline.notices
    if not follow:
        raise SessionError(reprint_notice(outline.contradictions), PrintAgain(), OrStartAsPrinted())
    tickets = ticket_notices(printed.setup, fitted_to_paper(plan, printed.setup))
    return (FollowsPaper(), *tickets)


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

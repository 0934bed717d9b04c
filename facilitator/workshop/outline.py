"""A plan beside what was printed for it."""

import secrets
from dataclasses import dataclass, replace

from facilitator.session.events import Printed
from facilitator.session.layout import lay_out
from facilitator.session.names import listed
from facilitator.session.paper import follow_paper
from facilitator.session.plan import Plan
from facilitator.session.reprints import Contradiction, contradictions, reprint_notice, ticket_notices
from facilitator.session.seating import table_count
from facilitator.session.setup import Setup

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
    found = contradictions(printed, setup)
    notices = [] if found else ticket_notices(printed.setup, setup)
    if len(setup.tables) != table_count(plan):
        notices.append(
            "The tables stay as they were printed. To lay the room out anew: facilitator print --fresh"
        )
    if printed.outdated:
        notices.append(
            f"These show an earlier plan, so print them again before use: {listed(printed.outdated)}."
        )
    return Outline(setup, tuple(found), tuple(notices))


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

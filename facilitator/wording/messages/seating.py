"""A plan whose people and tables do not fit together."""

from facilitator.messages import Message
from facilitator.messages import seating as m
from facilitator.wording.voice import Said, Voice


def say(message: Message, t: Voice) -> Said | None:
    match message:
        case m.TooFewPlayers(players, fewest):
            return Said(
                t.ngettext(
                    "A session needs at least %(num)s player, for two tables; this one has %(players)s.",
                    "A session needs at least %(num)s players, for two tables; this one has %(players)s.",
                    fewest,
                    players=players,
                ),
                t.gettext("Add players, or join up with another group."),
            )
        case m.TablesDoNotFit(players, tables, fewest, most):
            return Said(
                t.ngettext(
                    "%(players)s players cannot sit at %(num)s table: "
                    "a table seats 3 to 6, and a session needs two tables.",
                    "%(players)s players cannot sit at %(num)s tables: "
                    "a table seats 3 to 6, and a session needs two tables.",
                    tables,
                    players=players,
                ),
                t.ngettext(
                    "Use %(num)s table, or leave “tables” out.",
                    "Use %(num)s tables, or leave “tables” out.",
                    most,
                )
                if fewest == most
                else t.ngettext(
                    "Use %(fewest)s to %(num)s table, or leave “tables” out.",
                    "Use %(fewest)s to %(num)s tables, or leave “tables” out.",
                    most,
                    fewest=fewest,
                ),
            )
        case m.TooFewForPartners(players):
            return Said(
                t.gettext(
                    "Playing with partners needs at least 8 players; this plan has %(players)s.",
                    players=players,
                ),
                t.gettext("Add players, or write “partners: no”."),
            )
        case m.PartnersCannotMove(movement):
            return Said(
                t.gettext("Partners cannot move by “%(movement)s”.", movement=movement),
                t.gettext("Write “movement: clockwise” or “movement: mix”."),
            )
        case m.PartnerTablesDoNotFit(players, tables, most):
            return Said(
                t.ngettext(
                    "With partners a table seats four, so %(players)s players do not make %(num)s table.",
                    "With partners a table seats four, so %(players)s players do not make %(num)s tables.",
                    tables,
                    players=players,
                ),
                t.gettext("Use at least 2 tables and at most %(most)s, or leave “tables” out.", most=most),
            )
        case m.TooManyCircuits(tables, circuits):
            return Said(
                t.ngettext(
                    "%(tables)s tables do not make %(num)s circuit of two tables or more.",
                    "%(tables)s tables do not make %(num)s circuits of two tables or more.",
                    circuits,
                    tables=tables,
                ),
                t.gettext("Use at most %(most)s.", most=tables // 2),
            )
        case m.PinnedBeyondTables(person, table, tables):
            return Said(
                t.gettext(
                    "%(who)s is pinned to table %(table)s, but the tables are 1 to %(last)s.",
                    who=person.name or t.who(person),
                    table=table,
                    last=tables,
                ),
                t.gettext("Change that person's table, or set “tables”."),
            )
        case m.TooManyPinned(table, pinned, seats):
            return Said(
                t.ngettext(
                    "%(num)s person is pinned to table %(table)s, which seats %(seats)s.",
                    "%(num)s people are pinned to table %(table)s, which seats %(seats)s.",
                    pinned,
                    table=table,
                    seats=seats,
                ),
                t.gettext("Tables differ in size by at most one. Pin fewer people there, or set “tables”."),
            )
        case m.TooManyMovers(table, seats, movers, most):
            return Said(
                t.gettext(
                    "Table %(table)s seats %(seats)s, so it cannot send %(movers)s and keep a host.",
                    table=table,
                    seats=seats,
                    movers=movers,
                ),
                t.gettext("Write “movers: %(most)s”, or leave “movers” out.", most=most),
            )
    return None

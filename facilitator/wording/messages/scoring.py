"""A table's result that cannot be taken, or should be looked at again."""

from facilitator.messages import Message, People
from facilitator.messages import scoring as m
from facilitator.wording.spacing import run_on
from facilitator.wording.voice import Said, Voice


def say(message: Message, t: Voice) -> Said | None:
    match message:
        case m.NotAScore(text, most):
            return Said(
                t.gettext("“%(text)s” is not a score.", text=text),
                t.gettext(
                    "A score is a whole number from 0 to %(most)s, or ? if nobody knows it.", most=most
                ),
            )
        case m.NoScores(table):
            return Said(
                t.gettext("No scores are given for table %(table)s.", table=table),
                t.gettext("Give a score for each player."),
            )
        case m.GivenTwice(player):
            return Said(
                t.gettext("%(who)s is given twice.", who=t.who(player)),
                t.gettext("Give each player one score."),
            )
        case m.CardOfAnotherRound(table, number, current):
            return Said(
                t.gettext(
                    "These are table %(table)s's players of round %(round)s, not round %(current)s.",
                    table=table,
                    round=number,
                    current=current,
                ),
                t.gettext("Enter it for round %(round)s.", round=number),
            )
        case m.OrCardIsRight(_, number):
            return Said(
                "", t.gettext("Or if they really played there in round %(round)s, say so.", round=number)
            )
        case m.CorrectionLeavesOut(_, _, lacking):
            return Said(
                t.gettext(
                    "A correction replaces the whole result, and this one leaves out %(people)s.",
                    people=t.people(lacking),
                ),
                t.gettext("To keep their scores, enter those too."),
            )
        case m.ScoreLacking(table, _, lacking):
            return Said(
                t.gettext(
                    "The result of table %(table)s has no score for %(people)s.",
                    table=table,
                    people=t.people(lacking),
                ),
                t.gettext("Give 0 if they won nothing, or ? if nobody knows."),
            )
        case m.LatecomersUnscored(table, _, people):
            return Said(
                t.gettext(
                    "The result of table %(table)s has no score for %(people)s.",
                    table=table,
                    people=t.people(people),
                ),
                t.gettext("A latecomer needs a score only if they played."),
            )
        case m.OrTheyHadGone(player):
            return Said("", t.gettext("If %(who)s had gone, record that first.", who=t.who(player)))
        case m.NotAtClosedTable(table, player, former):
            return Said(
                t.gettext(
                    "Table %(table)s is closed, and %(who)s was not there when it closed.",
                    table=table,
                    who=t.who(player),
                ),
                t.gettext("It had %(people)s. Give their scores alone.", people=t.people(former))
                if former
                else t.gettext("It had nobody, so it needs no result."),
            )
        case m.NotAtTable():
            return Said(_not_at_table(message, t), t.gettext("If they really sat there, record that first."))
        case m.NotInTie(table, player, tied):
            return Said(
                t.gettext("%(who)s is not in a tie at table %(table)s.", who=t.who(player), table=table),
                t.gettext("Tied there: %(people)s.", people=t.people(tied))
                if tied
                else t.gettext("Nobody is, so there is no winner to name."),
            )
        case m.CountedTwice(player, table, _, removable):
            return Said(
                t.gettext(
                    "%(who)s also has a score at table %(table)s in this round, and both count.",
                    who=t.who(player),
                    table=table,
                ),
                t.gettext("If that one is wrong, take it off.")
                if removable
                else t.gettext("If one is wrong, enter that table again."),
            )
        case m.ScoreKept(_, _, player, points):
            return Said(
                t.gettext("%(who)s keeps the score of %(points)s here.", who=t.who(player), points=points),
                t.gettext("If they did not play at this table, take it off."),
            )
        case m.ScoreTakenOff(player, points):
            return Said(
                t.gettext("The score of %(points)s is taken off %(who)s.", who=t.who(player), points=points)
            )
        case m.NoScoreToRemove(table, player):
            return Said(
                t.gettext("%(who)s has no score at table %(table)s.", who=t.who(player), table=table),
                t.gettext("See who has."),
            )
        case m.SeatNotChosen():
            return Said(
                t.gettext("A score stands beside a seat that is only a guess."),
                t.gettext("Choose who sat there."),
            )
        case m.Unconfirmed(table, number, doubt):
            where = t.gettext("Check table %(table)s in round %(round)s.", table=table, round=number)
            return Said(
                run_on([where, why_unlikely(doubt, t)]), t.gettext("Correct the numbers, or confirm them.")
            )
        case m.ConflictOpen(table, number):
            return Said(
                t.gettext(
                    "Different results were sent for table %(table)s in round %(round)s.",
                    table=table,
                    round=number,
                ),
                t.gettext("The first counts until you enter the right one."),
            )
        case m.ScoreUnknown():
            return Said(t.gettext("A score is unknown, so this table's result counts as incomplete."))
        case m.Unlikely(doubt):
            return Said(run_on([t.gettext("Taken, but check it."), why_unlikely(doubt, t)]))
        case m.RoundIsOver(number):
            return Said(
                t.gettext(
                    "Round %(round)s is over: the totals change, and the announced seats stay.", round=number
                )
            )
        case m.DoesNotFit():
            return Said(_misfit(message, t), t.gettext("Enter it again, to correct or to confirm it."))
    return None


def _misfit(misfit: m.DoesNotFit, t: Voice) -> str:
    lines = [
        t.gettext(
            "The result of table %(table)s in round %(round)s is kept, but does not fit who sat there.",
            table=misfit.table,
            round=misfit.round,
        )
    ]
    if misfit.strays:
        lines.append(t.gettext("Scored, but not seated there: %(people)s.", people=t.people(misfit.strays)))
    if misfit.unscored:
        lines.append(t.gettext("Seated there, but not scored: %(people)s.", people=t.people(misfit.unscored)))
    return run_on(lines)


def _not_at_table(stray: m.NotAtTable, t: Voice) -> str:
    facts = {"round": stray.round, "who": t.who(stray.player), "table": stray.table, "seat": stray.seat}
    where = (
        t.gettext("In round %(round)s, %(who)s is at table %(seat)s, not at table %(table)s.", **facts)
        if stray.seat
        else t.gettext("In round %(round)s, %(who)s has no seat at table %(table)s.", **facts)
    )
    return run_on([where, who_sits(stray.table, stray.seated, t)])


def who_sits(table: int, seated: People, t: Voice) -> str:
    if not seated:
        return t.gettext("Nobody sits at table %(table)s.", table=table)
    return t.gettext("Table %(table)s has %(people)s.", table=table, people=t.people(seated))


def why_unlikely(doubt: m.Doubt, t: Voice) -> str:
    total = (
        t.ngettext("The scores add up to %(num)s trick.", "The scores add up to %(num)s tricks.", doubt.total)
        if doubt.unit == "tricks"
        else t.ngettext(
            "The scores add up to %(num)s hand.", "The scores add up to %(num)s hands.", doubt.total
        )
    )
    why = {
        "wrong-count": t.ngettext(
            "%(num)s hand at this table has %(expected)s.",
            "%(num)s hands at this table have %(expected)s.",
            doubt.hands,
            expected=doubt.expected,
        ),
        "too-many": t.gettext("That is more than fits in a round."),
        "nothing-won": t.gettext("Someone must have won."),
    }
    return run_on([total, why[doubt.why]])

"""Score cards that contradict each other or the record, and what was made of them."""

from facilitator.messages import Message, Named
from facilitator.messages import cards as m
from facilitator.wording.messages.scoring import why_unlikely
from facilitator.wording.places import place_in_words
from facilitator.wording.spacing import run_on
from facilitator.wording.voice import Said, Voice

_NAMED = 8


def say(message: Message, t: Voice) -> Said | None:
    match message:
        case m.RoundOutOfRange(number, most):
            return Said(
                t.gettext("There is no round %(round)s.", round=number),
                t.gettext("Rounds count from 1 to %(most)s.", most=most),
            )
        case m.UnknownOnCard(who, spares):
            return Said(
                t.gettext("There is no player “%(who)s”.", who=who),
                t.gettext(
                    "Use the number on their ticket. A latecomer has %(numbers)s.", numbers=t.either(spares)
                )
                if spares
                else t.gettext("Use the number on their ticket. A latecomer has the next number."),
            )
        case m.NameContradictsNumber(name, player, meant):
            return Said(
                t.gettext(
                    "This row has the name “%(name)s”, but number %(number)s is %(who)s.",
                    name=name,
                    number=player.number,
                    who=_who(player, t),
                ),
                t.gettext(
                    "Correct the number or the name. The name fits %(people)s.",
                    people=t.people(meant, _NAMED),
                )
                if meant
                else t.gettext("Correct the number or the name, or leave the name blank."),
            )
        case m.AtTwoTables(number, player, table, other, source):
            return Said(
                t.gettext(
                    "In round %(round)s, %(who)s is at table %(table)s, but %(source)s says table %(other)s.",
                    round=number,
                    who=_who(player, t),
                    table=table,
                    source=_source(source, t),
                    other=other,
                ),
                t.gettext("Look at the cards, and correct one of the two rows."),
            )
        case m.TwoScores(number, player, score, other, source):
            return Said(
                t.gettext(
                    "In round %(round)s, %(who)s scores %(score)s, but %(source)s says %(other)s.",
                    round=number,
                    who=_who(player, t),
                    score=score,
                    source=_source(source, t),
                    other=other,
                ),
                t.gettext("Look at the cards, and correct one of the two rows."),
            )
        case m.OtherHome(player, home, known, source):
            return Said(
                t.gettext(
                    "The home of %(who)s is given as %(home)s, but %(source)s says %(known)s.",
                    who=_who(player, t),
                    home=home or t.gettext("none"),
                    source=place_in_words(source, t) if source else t.gettext("the record"),
                    known=known or t.gettext("none"),
                ),
                t.gettext("Correct the row, or the record."),
            )
        case m.UnlikeAnnouncedSeat(number, player, table, announced):
            return Said(
                t.gettext(
                    "In round %(round)s, %(who)s is at table %(table)s, "
                    "but the record has them at table %(announced)s.",
                    round=number,
                    who=_who(player, t),
                    table=table,
                    announced=announced,
                ),
                t.gettext("If the card is right, record that first."),
            )
        case m.OrTrustCards():
            return Said("", t.gettext("You can also let the cards overrule every announced seat."))
        case m.NothingRead():
            return Said(t.gettext("Nothing was read in."))
        case m.ReadBefore(source, change):
            return Said(
                "",
                t.gettext(
                    "%(source)s was read in before, as change %(change)s, and those rows still count. If you "
                    "have since corrected it, undo back to before that change, and read it in anew.",
                    source=source,
                    change=change,
                ),
            )
        case m.CardsRead(source, rows, results, known):
            sentences = [
                t.ngettext(
                    "Read %(num)s row from %(source)s.",
                    "Read %(num)s rows from %(source)s.",
                    rows,
                    source=source,
                ),
                t.ngettext("That is %(num)s result.", "That is %(num)s results.", results),
            ]
            if known:
                sentences.append(
                    t.ngettext(
                        "%(num)s of the rows was known already.",
                        "%(num)s of the rows were known already.",
                        known,
                    )
                )
            return Said(run_on(sentences))
        case m.NothingNew(source):
            return Said(
                t.gettext(
                    "Everything in %(source)s is in the record already. Nothing changed.", source=source
                )
            )
        case m.UnlikelyCard(number, table, doubt):
            return Said(
                run_on(
                    [
                        t.gettext("Check round %(round)s, table %(table)s.", round=number, table=table),
                        why_unlikely(doubt, t),
                    ]
                )
            )
        case m.UnlikelyScore(number, table, player, score):
            check = t.gettext("Check round %(round)s, table %(table)s.", round=number, table=table)
            # Translators: a player's score, which may be mistyped.
            why = t.gettext("%(who)s has %(score)s, far more than most.", who=t.who(player), score=score)
            return Said(run_on([check, why]))
        case m.MoreUnlikelyCards(count):
            return Said(
                t.ngettext(
                    "%(num)s more result has an unlikely total.",
                    "%(num)s more results have unlikely totals.",
                    count,
                )
            )
        case m.OnNoCard(people):
            return Said(
                t.gettext("On no card, and so taken as absent: %(people)s.", people=t.people(people, _NAMED))
            )
        case m.PartlyThere(people):
            parts = [
                t.ngettext(
                    "%(who)s in round %(rounds)s",
                    "%(who)s in rounds %(rounds)s",
                    len(rounds),
                    who=t.who(player),
                    rounds=t.listed(rounds),
                )
                for player, rounds in people[:_NAMED]
            ]
            parts += [t.gettext("and others")] if people[_NAMED:] else []
            return Said(
                t.gettext(
                    "There for only a part, unless a number is mistyped: %(people)s.", people=t.clauses(parts)
                )
            )
    return None


def _who(player: Named, t: Voice) -> str:
    return player.name or t.gettext("player %(number)s", number=player.number)


def _source(source: m.Source, t: Voice) -> str:
    return (
        place_in_words(source, t)
        if isinstance(source, str)
        else t.gettext("the result entered for table %(table)s", table=source)
    )

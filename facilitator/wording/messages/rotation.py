"""Closing a round, and ending play."""

from facilitator.messages import Message, People
from facilitator.messages import rotation as m
from facilitator.wording.voice import Said, Voice


def say(message: Message, t: Voice) -> Said | None:
    match message:
        case m.NotTheRoundInPlay(asked, current):
            return Said(
                t.gettext(
                    "Round %(asked)s is not the one in play: it is round %(current)s now.",
                    asked=asked,
                    current=current,
                ),
                t.gettext("See where the session stands."),
            )
        case m.TooManyRounds(most):
            return Said(
                t.ngettext(
                    "A session has at most %(num)s round.", "A session has at most %(num)s rounds.", most
                ),
                t.gettext("Finish play."),
            )
        case m.CannotClose(number):
            return Said(t.gettext("Round %(round)s cannot be closed yet.", round=number))
        case m.ResultsMissing(tables):
            return Said(
                t.ngettext(
                    "The result is missing or incomplete at table %(tables)s.",
                    "The result is missing or incomplete at tables %(tables)s.",
                    len(tables),
                    tables=t.numbers(tables),
                ),
                t.gettext("Enter a result."),
            )
        case m.ResultsDiffer(tables):
            return Said(
                t.ngettext(
                    "Different results were sent for table %(tables)s.",
                    "Different results were sent for tables %(tables)s.",
                    len(tables),
                    tables=t.numbers(tables),
                ),
                t.gettext("Enter the right result again."),
            )
        case m.OpenTie(table, sides, score):
            return Said(
                t.gettext(
                    "At table %(table)s, %(sides)s are tied on %(score)s, and it decides who moves.",
                    table=table,
                    sides=t.listed(_side(side, t) for side in sides),
                    score=score,
                )
            )
        case m.SettleFirst():
            return Said("", t.gettext("Have them play rock, paper, scissors, then name who won, best first."))
        case m.OrGuess():
            return Said("", t.gettext("Or move on with guessed seats."))
        case m.SeatsGuessed(players):
            return Said(
                t.ngettext(
                    "The seat of %(num)s player is a guess, until a score says who sits where.",
                    "The seats of %(num)s players are guesses, until a score says who sits where.",
                    players,
                )
            )
        case m.UnlikeSigns(tables):
            return Said(
                t.ngettext(
                    "The moves from table %(tables)s are not as on the signs, "
                    "because a table is closed or has too few players who may move.",
                    "The moves from tables %(tables)s are not as on the signs, "
                    "because a table is closed or has too few players who may move.",
                    len(tables),
                    tables=t.numbers(tables),
                )
            )
        case m.KeptOffRoute(party, table, wanted, None):
            return Said(
                t.gettext(
                    "Keep %(people)s at table %(table)s: not to table %(wanted)s as on the ticket, "
                    "to keep the tables' sizes.",
                    people=t.people(party),
                    table=table,
                    wanted=wanted,
                )
            )
        case m.KeptOffRoute(party, table, wanted, ticket):
            return Said(
                t.gettext(
                    "Keep %(people)s at table %(table)s: not to table %(wanted)s as on ticket %(ticket)s, "
                    "to keep the tables' sizes.",
                    people=t.people(party),
                    table=table,
                    wanted=wanted,
                    ticket=ticket,
                )
            )
        case m.StillPlaying(number, circuit):
            playing = t.gettext("Round %(round)s is still being played.", round=number)
            return Said(_in_circuit(circuit, playing, t))
        case m.RoundDropped(number, circuit):
            lost = t.gettext("Round %(round)s has no result, so it is dropped as not played.", round=number)
            return Said(
                _in_circuit(circuit, lost, t),
                t.gettext("If it was played, entering a result brings it back."),
            )
        case m.RoundIncomplete(number, tables):
            return Said(
                t.ngettext(
                    "Round %(round)s has no whole result for table %(tables)s.",
                    "Round %(round)s has no whole result for tables %(tables)s.",
                    len(tables),
                    round=number,
                    tables=t.numbers(tables),
                )
            )
    return None


def _in_circuit(circuit: int | None, sentence: str, t: Voice) -> str:
    if circuit is None:
        return sentence
    return t.gettext(
        "%(place)s: %(text)s", place=t.gettext("Circuit %(number)s", number=circuit), text=sentence
    )


def _side(party: People, t: Voice) -> str:
    if len(party) == 2:
        return t.gettext("%(player)s with %(partner)s", player=t.who(party[0]), partner=t.who(party[1]))
    return t.people(party)

"""A number, time or choice that cannot be read, in a plan or in a cell."""

from facilitator.messages import Message
from facilitator.messages import values as m
from facilitator.wording.spacing import run_on
from facilitator.wording.voice import Said, Voice


def say(message: Message, t: Voice) -> Said | None:
    match message:
        case m.Suggestion(close):
            return Said("", suggesting(t, close))
        case m.NotAChoice(text, options, close):
            return Said(
                t.gettext("“%(text)s” is not one of the choices.", text=cut(text)),
                suggesting(t, close, t.gettext("Use %(options)s.", options=t.either(options))),
            )
        case m.NotYesOrNo(text):
            return Said(
                t.gettext("“%(text)s” is neither yes nor no.", text=cut(text)), t.gettext("Write yes or no.")
            )
        case m.NotTheNumber(quantity, text, low, high):
            return Said(
                cannot_be(t, quantity, text),
                t.gettext(
                    "Write a whole number from %(low)s to %(high)s, in digits.",
                    low=t.number(low),
                    high=t.number(high),
                ),
            )
        case m.AmbiguousNumber(quantity, text, readings):
            return Said(_could_be(t, quantity, text, readings), t.gettext("Write only its digits."))
        case m.NotATime(text, low, high):
            return Said(
                t.gettext("“%(text)s” is not a time that fits here.", text=cut(text)),
                t.gettext("Write the minutes, from %(low)s to %(high)s.", low=t.number(low), high=high),
            )
        case m.NotWholeMinutes(text):
            return Said(
                t.gettext("“%(text)s” is not a whole number of minutes.", text=cut(text)),
                t.gettext("Round it up or down."),
            )
        case m.TooLong(text, most):
            return Said(
                t.ngettext(
                    "“%(text)s” has %(count)s character.",
                    "“%(text)s” has %(count)s characters.",
                    len(text),
                    text=cut(text),
                    count=t.number(len(text)),
                ),
                t.gettext("Shorten it to %(most)s or fewer.", most=most),
            )
    return None


def cut(text: str, most: int = 60) -> str:
    """A user's text for a sentence, cut short where it is long."""
    return f"{text[:most]}…" if len(text) > most else text


def suggesting(t: Voice, close: str | None, advice: str = "") -> str:
    """The advice, after the question whether `close` was meant."""
    question = t.gettext("Did you mean “%(close)s”?", close=close) if close else ""
    return run_on([question, advice])


def cannot_be(t: Voice, quantity: m.Quantity, text: str) -> str:
    text = cut(text)
    return {
        "players": t.gettext("The number of players cannot be “%(text)s”.", text=text),
        "tables": t.gettext("The number of tables cannot be “%(text)s”.", text=text),
        "table-size": t.gettext("The table size cannot be “%(text)s”.", text=text),
        "circuits": t.gettext("The number of circuits cannot be “%(text)s”.", text=text),
        "rounds": t.gettext("The number of rounds cannot be “%(text)s”.", text=text),
        "seed": t.gettext("The seed cannot be “%(text)s”.", text=text),
        "movers": t.gettext("The number of movers cannot be “%(text)s”.", text=text),
        "deal": t.gettext("The deal cannot be “%(text)s”.", text=text),
        "hands": t.gettext("The number of hands cannot be “%(text)s”.", text=text),
        "edition-minutes": t.gettext("An edition's minutes a round cannot be “%(text)s”.", text=text),
        "score": t.gettext("The score cannot be “%(text)s”.", text=text),
        "round": t.gettext("The round cannot be “%(text)s”.", text=text),
        "table": t.gettext("The table cannot be “%(text)s”.", text=text),
        "home-table": t.gettext("The home table cannot be “%(text)s”.", text=text),
    }[quantity]


def _could_be(t: Voice, quantity: m.Quantity, text: str, readings: tuple[int, ...]) -> str:
    facts = {"text": cut(text), "readings": t.either(readings)}
    if quantity == "score":
        return t.gettext("The score “%(text)s” could be %(readings)s.", **facts)
    if quantity == "seed":
        return t.gettext("The seed “%(text)s” could be %(readings)s.", **facts)
    return t.gettext("The number “%(text)s” could be %(readings)s.", **facts)

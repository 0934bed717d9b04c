"""The place of a fault, in the facilitator's language."""

from facilitator.messages.places import InFile, OnTypedCard, parts_of
from facilitator.wording.voice import Voice


def place_in_words(place: str, t: Voice) -> str:
    match parts_of(place):
        case OnTypedCard(table, number, line):
            return t.gettext(
                "table %(table)s, round %(round)s, line %(line)s", table=table, round=number, line=line
            )
        case InFile(file, number, sheet, is_row):
            if sheet:
                file = t.gettext("%(file)s, sheet “%(sheet)s”", file=file, sheet=sheet)
            if is_row:
                return t.gettext("%(file)s, row %(number)s", file=file, number=number)
            return t.gettext("%(file)s, line %(number)s", file=file, number=number)
    return place


def placed(place: str, text: str, t: Voice) -> str:
    """A refusal's sentences, led by its place if it has one."""
    # Translators: where a fault is, and then the sentences about it.
    return t.gettext("%(place)s: %(text)s", place=place_in_words(place, t), text=text) if place else text

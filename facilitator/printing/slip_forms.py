"""A blank slip in one language, for paper and phones alike. It is given nothing that holds the secret."""

from dataclasses import dataclass

from markupsafe import Markup

from facilitator.printing.drawing.faces import choice_picture
from facilitator.session.answers.items import COMMENT, HABITS, ITEMS, MAX_COMMENT, SlipName, items_on
from facilitator.wording import answers as words
from facilitator.wording.catalogue import Translator


@dataclass(frozen=True)
class Choice:
    number: int
    label: str
    picture: Markup


@dataclass(frozen=True)
class Field:
    item: str
    choices: tuple[Choice, ...]
    label: str = ""
    """Then or now."""


@dataclass(frozen=True)
class Asked:
    text: str
    fields: tuple[Field, ...]
    ends: tuple[str, str] | None
    """Of a rating."""


@dataclass(frozen=True)
class SlipForm:
    name: SlipName
    title: str
    instruction: str
    questions: tuple[Asked, ...]
    comment: str
    """Its question, where one is asked for."""
    consent: str
    children: bool
    most_letters: int = MAX_COMMENT


def slip_form(name: SlipName, t: Translator, *, children: bool) -> SlipForm:
    def field(item: str, label: str = "") -> Field:
        choices = tuple(
            Choice(
                number,
                words.choice_label(item, number, t),
                choice_picture(item, number) if children else Markup(),
            )
            for number in ITEMS[item].numbers
        )
        return Field(item, choices, label)

    def asked(subject: str, *fields: Field) -> Asked:
        ends = None if name == "first" else words.scale_ends(subject, t)
        return Asked(words.question(subject, t, children=children), fields, ends)

    if name == "first":
        questions = [asked(item.id, field(item.id)) for item in items_on(name)]
    else:
        then, now = words.then_and_now(t)
        questions = [
            asked(habit, field(f"{habit}_then", then), field(f"{habit}_now", now)) for habit in HABITS
        ]
        questions.append(asked("useful", field("useful")))
    comment = words.question(COMMENT, t) if name == "second" and not children else ""
    return SlipForm(
        name,
        words.slip_title(name, t),
        words.instruction(t),
        tuple(questions),
        comment,
        words.consent(t),
        children,
    )

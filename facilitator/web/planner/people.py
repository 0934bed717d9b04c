"""The first question: reading a class list into the form, and correcting it there."""

from dataclasses import dataclass

from facilitator.errors import FacilitatorError
from facilitator.files.findings import each_problem
from facilitator.files.rosters import examine_roster
from facilitator.files.uploads import Upload
from facilitator.messages import Message
from facilitator.messages import rosters as m
from facilitator.web.planner.account import packed, unpacked
from facilitator.web.planner.fields import Field, Record, plan_fields
from facilitator.web.planner.notes import Notes
from facilitator.web.planner.pages import upload, voice
from facilitator.web.planner.plan_form import PEOPLE, PlanForm, Reading, record_of
from facilitator.wording.planner.on_a_form import said_on_a_form
from facilitator.wording.spacing import run_on

_SHOWN_AT_ONCE = 100
_MOST_PASSED = 30
_FACTS = (m.PeopleRead, m.DetailRead, m.ColumnsNotRead)


@dataclass(frozen=True)
class People:
    rows: list[Record]
    count: int
    columns: list[Field]
    detailed: bool
    shown: list[tuple[int, Record]]
    parts: list[tuple[int, int]]
    facts: str
    """How the list was read."""
    doubts: list[str]


def people_of(form: PlanForm) -> People:
    rows = form.people
    used = {"name", *(part for row in rows for part in row)}
    columns = [part for part in plan_fields(voice())["players"].parts if form.detailed or part.name in used]
    starts = range(1, len(rows) + 1, _SHOWN_AT_ONCE)
    first = form.first_shown if form.first_shown in starts else 1
    shown = list(enumerate(rows, 1))[first - 1 : first - 1 + _SHOWN_AT_ONCE]
    parts = [(start, min(start + _SHOWN_AT_ONCE - 1, len(rows))) for start in starts]
    account = [(told, run_on(said_on_a_form(told, voice()))) for told in unpacked(form.reading.account)]
    facts = run_on(text for told, text in account if isinstance(told, _FACTS))
    doubts = [text for told, text in account if not isinstance(told, _FACTS)]
    return People(rows, sum(map(bool, rows)), columns, form.detailed, shown, parts, facts, doubts)


def show_person(form: PlanForm, number: int) -> None:
    form.first_shown = number - (number - 1) % _SHOWN_AT_ONCE


def change_list(form: PlanForm, action: str, argument: str, notes: Notes) -> str | None:
    """Gives a selector for what should have the focus next."""
    number, people = int(argument) if argument.isdecimal() else 0, form.people
    match action:
        case "read" if file := upload():
            _read(form, file, "", Reading(), notes)
        case "paste" if form.paste.strip():
            _read(form, None, "", Reading(passed=form.reading.passed, pasted=form.paste, onto=people), notes)
        case "reread":
            again = Reading(pasted=form.reading.pasted, onto=form.reading.onto, columns=form.reading.columns)
            _read(form, None if again.pasted else upload(), argument or "+".join(form.columns), again, notes)
        case "remove" if 0 < number <= len(people):
            _set(form, [*people[: number - 1], *people[number:]])
            return f"#person-{min(number, len(people) - 1)} button, #players"
        case "admit" if 0 < number <= len(form.reading.passed):
            _set(form, [*people, {"name": form.reading.passed.pop(number - 1)}])
            show_person(form, len(form.people))
            return f"#person-{len(form.people)} input"
        case "count":
            form.values["players"], form.reading = str(sum(map(bool, people))), Reading()
            _set(form, [])
            return "#players"
        case "undo" if form.before is not None:
            form.values[PEOPLE], form.before, form.reading = form.before, None, Reading()
        case "details":
            form.detailed = not form.detailed
            return None
        case "from":
            form.first_shown = number
            return None
        case _:
            return None
    return "#who"


def _set(form: PlanForm, people: list[Record]) -> None:
    form.before, form.values[PEOPLE] = form.people, people


def _read(form: PlanForm, file: Upload | None, column: str, reading: Reading, notes: Notes) -> None:
    """A file takes the place of the list, and pasted names are added to it."""
    t = voice()
    if not file and not reading.pasted:
        notes.say("list", t.gettext("Choose the class list once more, and then the column."), "bad")
        return
    try:
        roster = examine_roster(
            # Translators: this stands in messages where a file's name would.
            file or Upload(t.gettext("what you pasted"), reading.pasted.encode()),
            column or None,
        )
    except FacilitatorError as error:
        notes.refuse("list", error)
        reading.columns = _columns([m for problem in each_problem(error) for m in problem.messages])
        form.reading = reading
        return
    _set(form, [*reading.onto, *map(record_of, roster.people)])
    for message in roster.account:
        if isinstance(message, m.RowsPassedOver) and len(message.rows) <= _MOST_PASSED:
            reading.passed = list(dict.fromkeys([*reading.passed, *(row.text for row in message.rows)]))
        elif not isinstance(message, m.TooFewListed | m.NoTranslation):  # The plan's own check says these.
            reading.account.append(packed(message))
    columns = _columns(list(roster.account))
    reading.columns = columns if columns[1:] else []
    form.reading, form.columns, form.first_shown = reading, [], 1
    if reading.pasted == form.paste:
        form.paste = ""


def _columns(messages: list[Message]) -> list[tuple[str, str]]:
    columns: list[m.Column] = []
    for message in messages:
        if isinstance(message, m.PeopleRead | m.ColumnsNotRead | m.UnclearNameColumn):
            columns += message.columns
        elif isinstance(message, m.DetailRead):
            columns.append(message.column)
    about = {c.letter: ": ".join(filter(None, (c.heading, ", ".join(c.samples)))) for c in columns}
    return sorted(about.items(), key=lambda column: (len(column[0]), column[0]))

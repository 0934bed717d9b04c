"""What the plan's form holds, and the changes to the plan that come of it."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import msgspec
from werkzeug.datastructures import MultiDict

from facilitator.errors import InputError
from facilitator.files.rosters import examine_roster
from facilitator.files.text import beside
from facilitator.files.yaml_text import Data
from facilitator.session.planning.languages import language_code
from facilitator.session.planning.plan import Person
from facilitator.web.planner.account import Packed
from facilitator.web.planner.fields import Field, Record, Shown, plan_fields, plan_value, shown_values
from facilitator.wording.planner.keys import label_and_hint
from facilitator.wording.voice import Voice
from facilitator.workshop.plan_draft import Value

HER_LANGUAGE = "facilitator_language"
ASKED_FIRST = ("players", "roster", "name_column", "minutes", "audience", "language", HER_LANGUAGE)
"""The three questions set these. Every other key is under “More”."""
PEOPLE, FURTHER_LANGUAGES = "people", "languages"


class Reading(msgspec.Struct):
    """The account of the last list that was read."""

    account: list[Packed] = []
    passed: list[str] = []
    columns: list[tuple[str, str]] = []
    pasted: str = ""
    """The text, to read again by another column. The script keeps a file."""
    onto: list[Record] = []
    """The people to whom it was added."""


class PlanForm(msgspec.Struct):
    saved: dict[str, Shown]
    """The values as the plan had them when the form last saw it."""
    values: dict[str, Shown]
    reading: Reading = msgspec.field(default_factory=Reading)
    before: list[Record] | None = None
    """The list of people before its last change."""
    usual: dict[str, str] = {}
    """The values that blank fields stood for when the plan last worked."""
    detailed: bool = False
    first_shown: int = 1
    paste: str = ""
    name: str = ""
    columns: list[str] = []
    picked: list[str] = []
    """The languages of a new plan that she has set. The others follow the planner's."""

    def records(self, key: str) -> list[Record]:
        value = self.values.get(key)
        return value if isinstance(value, list) else []

    def text(self, key: str) -> str:
        value = self.values.get(key)
        return value if isinstance(value, str) else ""

    @property
    def people(self) -> list[Record]:
        return self.records(PEOPLE)

    @property
    def changed(self) -> list[str]:
        return [key for key, value in self.values.items() if value != self.saved.get(key, "")]

    def take(self, typed: "MultiDict[str, str]") -> None:
        """What is in the fields. Only a part of a long list of people is shown, and the rest stays."""
        for name, texts in typed.lists():
            text = "\n".join(filter(None, texts)).replace("\r\n", "\n")
            key, _, rest = name.partition(".")
            number, _, part = rest.partition(".")
            if isinstance(self.values.get(name), str):
                ticks = len(texts) > 1 and name != "variants"
                same = ticks and set(text.splitlines()) == set(self.text(name).splitlines())
                self.values[name] = self.values[name] if same else text
            elif number.isdecimal() and 0 < int(number) <= len(records := self.records(key)):
                record = records[int(number) - 1] | {part: text}
                records[int(number) - 1] = {part: text for part, text in record.items() if text}
        self.paste, self.name = typed.get("paste", ""), typed.get("name", "")
        self.columns = typed.getlist("column")

    def catch_up(self, saved: dict[str, Shown]) -> bool:
        """Follow a plan that was changed elsewhere, in all that was not changed here. Says if it was."""
        own = {key: self.values[key] for key in (*self.changed, *self.picked) if key in saved}
        moved, self.saved, self.values = saved != self.saved, saved, _copy(saved) | own
        return moved


def new_plan(t: Voice) -> dict[str, Data]:
    spoken = dict.fromkeys(("language", HER_LANGUAGE), t.code) if t.code != "en" else {}
    return {"players": "24", "minutes": "60", "order": "contrast", **spoken}


def new_form(saved: dict[str, Shown]) -> PlanForm:
    return PlanForm(saved, _copy(saved))


def _copy(values: dict[str, Shown]) -> dict[str, Shown]:
    return {key: [*value] if isinstance(value, list) else value for key, value in values.items()}


def more_fields(written: Mapping[str, Data], t: Voice) -> dict[str, Field]:
    """With the keys that the plan has and we do not know, so that they can be emptied."""
    known = plan_fields(t)
    further = Field(FURTHER_LANGUAGES, "ticks", *label_and_hint(FURTHER_LANGUAGES, "", t))
    hint = t.gettext("This is in the plan’s file. Empty the box to take it out.")
    strange = {f"?{key}": Field(f"?{key}", "text", key, hint) for key in written if key not in known}
    return (
        {key: field for key, field in known.items() if key not in ASKED_FIRST}
        | {further.key: further}
        | strange
    )


def values_of(written: Mapping[str, Data], plan: Path, t: Voice) -> dict[str, Shown]:
    known, values = plan_fields(t), dict[str, Shown]()
    for key, field in (
        more_fields(written, t) | {key: known[key] for key in ("minutes", "audience")}
    ).items():
        values |= shown_values(field, written.get(key.removeprefix("?"), ""))
    values["audience"] = values["audience"] or "adults"
    listed = str(shown_values(known["language"], written.get("language", ""))["language"])
    codes = [language_code(text) or text.strip() for text in re.split(r"[,;/\n]", listed) if text.strip()]
    values["language"], values[FURTHER_LANGUAGES] = (codes or ["en"])[0], "\n".join(codes[1:])
    hers = str(shown_values(known[HER_LANGUAGE], written.get(HER_LANGUAGE, ""))[HER_LANGUAGE])
    values[HER_LANGUAGE] = (language_code(hers) or hers) if hers else "en"
    players = written.get("players", "")
    if isinstance(players, str) and "," in players and any(map(str.isalpha, players)):
        players = [name.strip() for name in players.split(",")]
    values["players"] = players if isinstance(players, str) else ""
    values[PEOPLE] = [] if isinstance(players, str) else shown_values(known["players"], players)["players"]
    roster, column = written.get("roster"), written.get("name_column")
    if roster and isinstance(roster, str) and not players:
        with suppress(InputError):  # Reading the plan says what is wrong with it.
            chosen = column if isinstance(column, str) and column else None
            people = examine_roster(beside(plan.parent, roster), chosen, stored=True).people
            values[PEOPLE] = list(map(record_of, people))
    return values


def record_of(person: Person) -> Record:
    details = {name: value for name, value in vars(person).items() if value and name != "number"}
    return {name: "yes" if value is True else str(value) for name, value in details.items()}


def changes_of(form: PlanForm, written: Mapping[str, Data], t: Voice) -> dict[str, Value]:
    """Only what was changed, so that the rest of the plan stays as it is written."""
    known, changed = plan_fields(t), form.changed
    leaves = {
        leaf.key: leaf for field in (known | more_fields(written, t)).values() for leaf in field.leaves()
    }
    changes: dict[str, Value] = {
        key.removeprefix("?"): plan_value(leaves[key], form.values[key]) for key in changed if key in leaves
    }
    if {"language", FURTHER_LANGUAGES}.intersection(changed):
        changes.pop(FURTHER_LANGUAGES, None)
        first, *further = dict.fromkeys([form.text("language"), *form.text(FURTHER_LANGUAGES).splitlines()])
        changes["language"] = [first, *further] if further else first
    if {"players", PEOPLE}.intersection(changed):
        people = [person["name"] if person.keys() == {"name"} else person for person in form.people]
        changes |= {"players": people or form.text("players"), "roster": None, "name_column": None}
    return changes

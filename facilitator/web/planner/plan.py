"""The plan's page: three questions, every other key, and what they come to."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from flask import Response, request

from facilitator.errors import FacilitatorError, PlanError
from facilitator.files.slide_pictures import picture_in
from facilitator.files.yaml_text import Data
from facilitator.messages.cautions import ModelTranslated
from facilitator.messages.keys import UnknownKey
from facilitator.web.planner import pages
from facilitator.web.planner.choices import Choices, usual_values
from facilitator.web.planner.fields import Field, plan_fields
from facilitator.web.planner.notes import Notes
from facilitator.web.planner.outlook import outlook_model
from facilitator.web.planner.pages import blueprint, desk, place, voice
from facilitator.web.planner.people import change_list, people_of, show_person
from facilitator.web.planner.plan_form import (
    HER_LANGUAGE,
    PEOPLE,
    PlanForm,
    changes_of,
    more_fields,
    new_form,
    new_plan,
    values_of,
)
from facilitator.wording.planner.keys import SECTIONS
from facilitator.workshop.folder import keep_beside, path_for_new_plan, plans_in
from facilitator.workshop.new import preview_new_plan, write_new_plan
from facilitator.workshop.outlook import Outlook, outlook_of
from facilitator.workshop.plan_edit import edit_plan, preview_edit, written_plan

_STEPS = ("print", "run", "afterwards", "cards")


@dataclass(frozen=True)
class _Section:
    name: str
    title: str
    fields: list[Field]
    faulty: bool


class _Editing:
    """One request's work on a plan, which may be new."""

    def __init__(self, path: Path | None, form: PlanForm | None) -> None:
        self.notes, self.is_new = Notes("plan"), path is None
        self.path = path or path_for_new_plan(desk().folder, request.form.get("name", ""))
        file = written_plan(path) if path else None
        self.written: Mapping[str, Data] = file.values if file else new_plan(voice())
        self.revision = file.revision if file else None
        saved = values_of(self.written, self.path, voice())
        self.form = form or new_form(saved)
        self.form.take(request.form)
        if self.is_new:
            own = {*self.form.picked, *self.form.changed}
            self.form.picked = [key for key in ("language", HER_LANGUAGE) if key in own]
        self.overtaken = self.form.catch_up(saved) and bool(self.form.changed) and not self.is_new

    def act(self, action: str, key: str, value: str) -> str | None:
        """Gives a selector for what should have the focus next."""
        form = self.form
        match action:
            case "discard":
                self.form, self.overtaken = new_form(form.saved), False
                return "h1"
            case "set" if isinstance(form.values.get(key), str):
                form.values[key] = value
                return "#next"
            case "add" if isinstance(form.values.get(key), list):
                form.records(key).append({})
                return f'[name^="{key}.{len(form.records(key))}."]'
            case "drop" if value.isdecimal():
                del form.records(key)[int(value) - 1 : int(value)]
                return f'[data-do="add:{key}"]'
            case "picture":
                self._keep_picture(key)
                return None
        return change_list(form, action, key, self.notes)

    def _keep_picture(self, name: str) -> None:
        key, number, part = [*name.split("."), "", ""][:3]
        records, file = self.form.records(key), pages.upload()
        if file and number.isdecimal() and 0 < int(number) <= len(records):
            try:
                picture_in(file, file.name)
                records[int(number) - 1] = records[int(number) - 1] | {part: keep_beside(self.path, file)}
            except FacilitatorError as error:
                self.notes.tell(name, error.messages, "bad")

    def save(self, *, must_work: bool) -> bool:
        changes = changes_of(self.form, self.written, voice())
        try:
            if self.is_new:
                write_new_plan(self.path, {**self.written, **changes})
            elif changes or must_work:
                edit_plan(self.path, changes, self.revision)
        except FacilitatorError as error:
            self.notes.refuse("top", error, self._field_of)
            return False
        return True

    def outlook(self) -> Outlook | None:
        changes = changes_of(self.form, self.written, voice())
        try:
            if self.is_new:
                outlook = outlook_of(self.path, preview_new_plan(self.path, {**self.written, **changes}).plan)
            else:
                outlook = outlook_of(self.path, preview_edit(self.path, changes).plan)
        except FacilitatorError as error:
            self.notes.refuse("top", error, self._field_of)
            return None
        # The foot of the page says this of her own language.
        known = ModelTranslated((voice().code,))
        self.notes.tell("outlook", [warning for warning in outlook.checked.warnings if warning != known])
        return outlook

    def _field_of(self, problem: FacilitatorError) -> str | None:
        values = self.form.values
        if (
            isinstance(unknown := next(iter(problem.messages), None), UnknownKey)
            and f"?{unknown.text}" in values
        ):
            return f"?{unknown.text}"
        if not isinstance(problem, PlanError):
            return None
        first, *rest = problem.key.split(".")
        if first in ("roster", "name_column"):
            return "players"
        key = PEOPLE if first == "players" else first
        # The plan has no place for a blank row, so it counts the others.
        filled = [number for number, record in enumerate(self.form.records(key), 1) if record]
        if rest and rest[0].isdecimal() and 0 < int(rest[0]) <= len(filled):
            number = filled[int(rest[0]) - 1]
            if key == PEOPLE:
                show_person(self.form, number)
            return ".".join([key, str(number), *([] if key == PEOPLE else rest[1:2])])
        if rest and f"{first}.{rest[0]}" in values:
            return f"{first}.{rest[0]}"
        return first if first in values or first in more_fields(self.written, voice()) else None

    def model(self, outlook: Outlook | None) -> dict[str, object]:
        form, t = self.form, voice()
        plan = outlook.checked.setup.plan if outlook else None
        choices = Choices(form, self.path, t)
        if plan:
            form.usual = usual_values(plan, form)
        return {
            "form": form,
            "values": form.values,
            "carried": pages.to_carry(form),
            "changed": bool(form.changed or form.picked or form.paste or form.name or form.before),
            "people": people_of(form),
            "roster": self.written.get("roster"),
            "sections": self._sections(),
            "her_language": plan_fields(t)[HER_LANGUAGE],
            "options": choices.options,
            "usual": form.usual,
            "needs_name": self.is_new and bool(plans_in(desk().folder)),
            "next": "afterwards" if request.args.get("at") == "about" or request.form.get("next") else "",
            "notes": self.notes,
            "faults": len(self.notes.faults),
            **outlook_model(outlook),
        }

    def _sections(self) -> list[_Section]:
        fields = more_fields(self.written, voice())
        faulty = {anchor.partition(".")[0] for anchor in self.notes.faults}
        sections = []
        for name, (title, keys) in SECTIONS.items():
            own = [fields.pop(key) for key in keys or list(fields) if key in fields]
            sections.append(_Section(name, voice().gettext(title), own, any(f.key in faulty for f in own)))
        return sections


def _title() -> str:
    return voice().gettext("Plan your session")


def blank_page() -> str:
    """The form of a new plan, before anything is worked out."""
    return pages.render("plan", title=_title(), **_Editing(None, None).model(None))


@blueprint.route("/plan", methods=["GET", "POST"])
def plan_page() -> Response:
    editing = _Editing(pages.plan_asked_for(), pages.carried(PlanForm))
    action, key, value = pages.action()
    if action == "save" and editing.form.paste.strip():
        action = "paste"  # She should see who was read before anything is printed.
    focus = editing.act(action, key, value)
    if request.args.get("at") == "about":
        focus = "#more-about input"
    if editing.overtaken:
        news = voice().gettext(
            "This plan was changed elsewhere in the meantime. You now see those changes together with yours, "
            "which are not saved yet."
        )
        editing.notes.say("top", news, "warn")
        focus = "#told-top"
    elif action == "save":
        step = next((step for step in _STEPS if step == request.form.get("then")), "print")
        # A session that has begun can be run and reported on whatever has become of its plan.
        if editing.save(must_work=step == "print"):
            # A step in the menu saves too, which its label does not say.
            news = (
                voice().gettext("Your changes to the plan are saved.")
                if editing.form.changed and not editing.is_new
                else ""
            )
            return pages.go(place(step, editing.path), news, saved=place("plan", editing.path))
    outlook = editing.outlook()
    refused = action in ("save", "faults") or "list" in editing.notes
    return pages.page(
        "plan", _title(), editing.model(outlook), focus=(refused and editing.notes.focus) or focus
    )

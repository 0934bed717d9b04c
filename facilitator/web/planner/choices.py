"""What the plan's menus offer, and what a field that is left blank stands for."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import cast, get_args

from facilitator.engine.rules import VARIANTS
from facilitator.errors import InputError
from facilitator.files.banks import load_bank
from facilitator.files.values import choice
from facilitator.session.planning.languages import LANGUAGES, native_name
from facilitator.session.planning.plan import Audience, Plan, Theme
from facilitator.web.planner.fields import plan_fields
from facilitator.web.planner.plan_form import FURTHER_LANGUAGES, HER_LANGUAGE, PlanForm
from facilitator.wording.catalogue import FACILITATORS, own_languages, translator
from facilitator.wording.planner.keys import value_label
from facilitator.wording.rulings import TileWords, Words
from facilitator.wording.sheet import cover_title
from facilitator.wording.voice import Voice
from facilitator.workshop.folder import editions_beside


class Choices:
    def __init__(self, form: PlanForm, plan: Path, t: Voice) -> None:
        self._form, self._plan, self.t = form, plan, t
        fields = plan_fields(t).values()
        self._listed = {
            part.key: part.choices for field in fields for part in (field, *field.parts) if part.choices
        }

    def options(self, key: str, *chosen: str) -> list[tuple[str, str]]:
        """Values and their labels. One that the plan has is always among them, whatever it is."""
        options = self._options(key)
        return [*options.items(), *((value, value) for value in chosen if value and value not in options)]

    def _options(self, key: str) -> dict[str, str]:
        if key == "players.language":
            return {code: native_name(code) for code in self._languages}
        if key in ("language", FURTHER_LANGUAGES):
            return self._languages
        if key == HER_LANGUAGE:
            return self._with_catalogue(FACILITATORS)
        if key == "variants":
            suits = self._form.text("suits")
            words = TileWords(t=self.t) if suits == "tiles" else Words(suits == "shapes", self.t)
            return {variant.name: words.variant(variant) for variant in VARIANTS}
        if key in ("questions.drop", "questions.pin"):
            return self._questions
        values = self._editions if key == "edition" else self._listed.get(key, ())
        return {value: value_label(key, value, self.t) for value in values}

    @cached_property
    def _editions(self) -> list[str]:
        return editions_beside(self._plan)

    @cached_property
    def _languages(self) -> dict[str, str]:
        return self._with_catalogue("")

    def _with_catalogue(self, part: str) -> dict[str, str]:
        """Each language in its own words, and in hers."""
        names = {
            code: language.native if code == self.t.code else f"{language.native} ({self.t.language(code)})"
            for code, language in LANGUAGES.items()
        }
        with suppress(OSError, ValueError):
            own = own_languages(self._plan.parent, self._form.text("translations"), part)
            names |= {code: code for code in own if code not in names}
        return names

    @cached_property
    def _questions(self) -> dict[str, str]:
        try:
            audience = choice(self._form.text("audience"), get_args(Audience))
            theme = choice(self._form.text("theme") or Plan.theme, get_args(Theme))
        except InputError:
            return {}
        bank = load_bank(cast(Audience, audience), cast(Theme, theme))
        return {question.id: self.t.catalogue.gettext(question.text) for question in bank.questions}


def usual_values(plan: Plan, form: PlanForm) -> dict[str, str]:
    """Known only for the keys that the plan leaves blank."""
    values = {**vars(plan), "edition": plan.edition.name, "players": len(plan.people)}
    usual = {"title": cover_title(translator(plan.languages[0]))}
    for key, value in values.items():
        if isinstance(value, str | int | float) and not form.values.get(key):
            usual[key] = ("yes" if value else "no") if isinstance(value, bool) else str(value)
    return usual

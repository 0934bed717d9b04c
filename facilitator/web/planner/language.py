"""Which language the planner speaks to a request."""

from contextlib import suppress
from pathlib import Path

from flask import request

from facilitator.errors import FacilitatorError
from facilitator.session.planning.languages import LANGUAGES, language_code, main_language
from facilitator.wording.catalogue import FACILITATORS, own_languages
from facilitator.wording.voice import Voice, voice
from facilitator.workshop.plan_edit import written_plan

CHOICE = "X-Language"
"""The header in which the page sends what was chosen with its switch."""


def voice_for(plan: Path | None) -> Voice:
    """That of the switch, or else the browser's.

    English gives way to the plan's own language, since browsers ask for it when nobody has told them better.
    """
    written, folder = _written(plan)
    own = own_languages(folder.parent, folder.name, FACILITATORS) if folder else []
    known, asked = {*LANGUAGES, *own}, (main_language(tag) for tag, _ in request.accept_languages)
    browsers = next((code for code in asked if code in known), "en")
    wishes = [request.headers.get(CHOICE), browsers != "en" and browsers, written, language_code(written)]
    code = next((str(wish) for wish in wishes if wish in known), "en")
    try:
        return voice(code, folder)
    except FacilitatorError:  # Printing says what is wrong with her catalogue.
        return voice(code if code in LANGUAGES else "en")


def switch_for(t: Voice) -> dict[str, str]:
    """Each language in its own words."""
    names = {code: language.native for code, language in LANGUAGES.items()}
    return names if t.code in names else names | {t.code: t.language(t.code)}


def _written(plan: Path | None) -> tuple[str, Path | None]:
    """The plan's language for her, and its folder of translations. The rest of it need not work."""
    with suppress(FacilitatorError, OSError, ValueError):
        if plan:
            values = written_plan(plan).values
            code, name = (values.get(key) for key in ("facilitator_language", "translations"))
            folder = plan.parent / name if name and isinstance(name, str) else None
            return code if isinstance(code, str) else "", folder if folder and folder.is_dir() else None
    return "", None

"""What a plan comes to, and whether it will work."""

from dataclasses import dataclass

from facilitator.debrief.discussion import question_warnings
from facilitator.files.questions import bank_for
from facilitator.messages import Message
from facilitator.session.history.replay import frozen_setup
from facilitator.session.planning.agenda import Agenda, agenda
from facilitator.session.planning.cautions import language_warnings, tie_warnings
from facilitator.session.planning.forecast import Clash, forecast, forecast_warnings
from facilitator.session.planning.setup import Setup
from facilitator.wording.catalogue import own_languages
from facilitator.workshop.session import Workshop


@dataclass(frozen=True)
class Checked:
    setup: Setup
    agenda: Agenda
    clashes: tuple[Clash, ...]
    warnings: tuple[Message, ...]
    begun: bool
    """Play has begun, so the room is the frozen one."""


def check_plan(shop: Workshop) -> Checked:
    outline = shop.outline()
    setup = outline.setup
    course, clashes = agenda(setup), tuple(forecast(setup))
    warnings = (
        *outline.warnings,
        *course.warnings,
        *question_warnings(setup, bank_for(setup.plan)),
        *forecast_warnings(setup, clashes),
        *tie_warnings(setup.plan),
        *language_warnings(setup.plan, own_languages(shop.folder, setup.plan.translations)),
    )
    return Checked(setup, course, clashes, warnings, frozen_setup(shop.entries()) is not None)

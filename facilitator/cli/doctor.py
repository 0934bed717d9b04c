"""The `doctor` command."""

from typing import TYPE_CHECKING

from facilitator.cli.options import DEFAULT_PLAN, PlanFile
from facilitator.cli.output import columns, command, heading, next_step, say
from facilitator.errors import FacilitatorError
from facilitator.resources import TEMPLATES

if TYPE_CHECKING:
    from pathlib import Path

    from facilitator.printing.pdf.renderer import Renderer


def doctor(plan: PlanFile = DEFAULT_PLAN) -> None:
    """Say whether this computer can print each language, and how to mend what it cannot."""
    from facilitator.printing.pdf.pango import find_renderer, pango_advice

    renderer = find_renderer()
    if renderer is None:
        heading("This computer cannot make PDFs: the Pango library is missing.")
        say(pango_advice())
        say("Until then, documents are written as HTML, to print from a browser, which brings its own fonts.")
        say("Everything else works as it is.")
        next_step(
            f"Install Pango and run `facilitator doctor` again, or go on with `{command('print', plan)}`."
        )
        return
    _try_a_page(renderer)
    say(f"Its templates, to copy and change, are in {TEMPLATES}")
    remedies = _languages(renderer)
    if plan != DEFAULT_PLAN or plan.exists():
        remedies += _names(renderer, plan)
    if remedies:
        heading("\nTo mend")
        for remedy in dict.fromkeys(remedies):
            say(f"  {remedy}.")
        next_step("Run `facilitator doctor` again once that is done. All the rest can be printed now.")
    else:
        next_step(
            f"Nothing needs mending. Run `{command('print', plan) if plan.exists() else 'facilitator new'}`."
        )


def _try_a_page(renderer: "Renderer") -> None:
    from facilitator.printing.fonts import FAMILY

    if renderer.uses_our_font():
        heading(f"This computer can make PDFs, in the font that comes with the program ({FAMILY}).")
    else:
        heading(f"This computer can make PDFs, but not in the font that comes with the program ({FAMILY}).")
        say("Look the pages over before you print them, or use `facilitator print --html`.")


def _languages(renderer: "Renderer") -> list[str]:
    from facilitator.printing.fonts import beyond_our_font, font_advice
    from facilitator.printing.job import sample
    from facilitator.session.planning.languages import LANGUAGES
    from facilitator.wording.catalogue import translator

    rows, remedies = [], []
    for language in LANGUAGES.values():
        text = sample(translator(language.code))
        if lacking := renderer.unprintable(text):
            verdict = "NO: it needs a font"
            remedies.append(font_advice(lacking[0]))
        else:
            verdict = "yes, with a font of this computer’s" if beyond_our_font(text) else "yes"
        rows.append((language.english, language.code, verdict))
    say()
    columns(rows, ("Language", "Code", "Can be printed"))
    return remedies


def _names(renderer: "Renderer", plan: "Path") -> list[str]:
    from facilitator.printing.fonts import font_advice
    from facilitator.wording.phrases import label
    from facilitator.workshop import Workshop

    try:
        players = Workshop(plan).state().players.values()
    except FacilitatorError:
        say(f"\nThe names in {plan} were not checked. `{command('check', plan)}` says why it cannot be read.")
        return []
    lacking = {
        label(player): found for player in players if (found := renderer.unprintable(player.name or ""))
    }
    if any(player.name for player in players):
        heading(f"\nNames in {plan}")
        say("\n".join(f"  No font here can print {name}." for name in lacking) or "  All can be printed.")
    return [font_advice(found[0]) for found in lacking.values()]

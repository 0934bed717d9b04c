"""The `doctor` command."""

from pathlib import Path
from typing import TYPE_CHECKING

from facilitator.cli.options import DEFAULT_PLAN, PlanFile
from facilitator.cli.output import columns, command, heading, next_step, say
from facilitator.errors import FacilitatorError
from facilitator.messages import Message
from facilitator.messages.pdf import Font, InstallFont
from facilitator.resources import TEMPLATES
from facilitator.wording.terminal import as_text

if TYPE_CHECKING:
    from facilitator.printing.pdf.maker import Maker


def doctor(plan: PlanFile = DEFAULT_PLAN) -> None:
    """Say what makes the PDFs here, whether it can print each language, and how to mend what it cannot."""
    from facilitator.printing.pdf.maker import MakerFailed
    from facilitator.printing.pdf.makers import first_that_works

    with first_that_works() as (maker, reasons):
        if maker:
            try:
                _examine(maker, reasons, plan)
                return
            except MakerFailed as failure:
                reasons += failure.messages
    heading("This computer cannot make PDFs. Mending any one of these is enough:")
    _show(reasons)
    say("Until then, documents are written as HTML, to print from a browser, which brings its own fonts.")
    say("Everything else works as it is.")
    next_step(f"Mend one and run `facilitator doctor` again, or go on with `{command('print', plan)}`.")


def _examine(maker: "Maker", passed_over: tuple[Message, ...], plan: Path) -> None:
    _try_a_page(maker)
    say(f"They are made with {maker.name}.")
    if passed_over:
        say("That is all you need. WeasyPrint would be faster in a large room, and add bookmarks:")
        _show(passed_over)
    say(f"The templates, to copy and change, are in {TEMPLATES}")
    fonts = _languages(maker)
    if plan != DEFAULT_PLAN or plan.exists():
        fonts += _names(maker, plan)
    if fonts:
        heading("\nTo mend")
        _show(tuple(map(InstallFont, dict.fromkeys(fonts))))
        next_step("Run `facilitator doctor` again once that is done. All the rest can be printed now.")
    else:
        next_step(
            f"Nothing needs mending. Run `{command('print', plan) if plan.exists() else 'facilitator new'}`."
        )


def _show(messages: tuple[Message, ...]) -> None:
    for message in messages:
        say(f"  {as_text(message)}")


def _try_a_page(maker: "Maker") -> None:
    from facilitator.printing.fonts import FAMILY

    if maker.uses_our_font():
        heading(f"This computer can make PDFs, in the font that comes with the program ({FAMILY}).")
    else:
        heading(f"This computer can make PDFs, but not in the font that comes with the program ({FAMILY}).")
        say("Look the pages over before you print them, or use `facilitator print --html`.")


def _languages(maker: "Maker") -> list[Font]:
    from facilitator.printing.fonts import beyond_our_font, font_with
    from facilitator.printing.job import sample
    from facilitator.session.planning.languages import LANGUAGES
    from facilitator.wording.catalogue import translator

    rows, fonts = [], []
    for language in LANGUAGES.values():
        text = sample(translator(language.code))
        if lacking := maker.unprintable(text):
            verdict = "NO: it needs a font"
            fonts.append(font_with(lacking[0]))
        else:
            verdict = "yes, with a font of this computer’s" if beyond_our_font(text) else "yes"
        rows.append((language.english, language.code, verdict))
    say()
    columns(rows, ("Language", "Code", "Can be printed"))
    return fonts


def _names(maker: "Maker", plan: Path) -> list[Font]:
    from facilitator.printing.fonts import font_with
    from facilitator.wording.phrases import label
    from facilitator.workshop import Workshop

    try:
        players = Workshop(plan).state().players.values()
    except FacilitatorError:
        say(f"\nThe names in {plan} were not checked. `{command('check', plan)}` says why it cannot be read.")
        return []
    lacking = {
        label(player): letters for player in players if (letters := maker.unprintable(player.name or ""))
    }
    if any(player.name for player in players):
        heading(f"\nNames in {plan}")
        say("\n".join(f"  No font here can print {name}." for name in lacking) or "  All can be printed.")
    return [font_with(letters[0]) for letters in lacking.values()]

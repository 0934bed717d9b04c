"""What the facilitator says aloud. No line before the reveal may hint at it."""

from collections.abc import Sequence

from facilitator.session.planning.plan import Plan
from facilitator.session.planning.setup import Link
from facilitator.wording.catalogue import Translator
from facilitator.wording.movement import who_moves
from facilitator.wording.spacing import run_on


def script(plan: Plan, t: Translator, links: Sequence[Link] = (), *, brief: bool = False) -> dict[str, str]:
    """The lines in order, by phase. Two are for a stuck table or an upset player.

    `brief` has the explanations written down, where there is no time to hear them.
    """
    edition = plan.edition
    # Translators: every line in this file is spoken to the whole room, in a friendly voice.
    practice = t.gettext("Read the sheet, and play a few hands for practice. They do not count.")
    talk = (
        t.gettext("Please practise in silence.")
        if plan.silent_practice
        else t.gettext("You may talk quietly, but only at your own table.")
    )
    length = (
        t.ngettext("A round is %(num)s hand.", "A round is %(num)s hands.", edition.round_hands)
        if edition.round_hands
        else t.gettext("The bell ends the round.")
    )
    lines = {
        "welcome": [
            t.gettext("Welcome! We are going to play a little card tournament. It is easy to learn."),
            t.gettext("If you need a break at any time, just come to me."),
        ],
        "practice": [practice, talk],
        "silence": [
            t.gettext("Please give me back the sheets."),
            t.gettext("From now on, no talking and no written words. Gestures and drawing are fine."),
        ],
        "round": [t.gettext("The tournament begins!"), length],
        "move": [t.gettext("Stop, please. Write your totals on the score card."), who_moves(plan, t, links)],
    }
    if plan.on_screens:
        lines["practice"].append(t.gettext("On a video call, mute yourself and leave the chat alone."))
        lines["silence"] = [
            # Translators: the gestures are small pictures that a player taps, such as yes, no and puzzled.
            t.gettext("From now on, no talking, writing or drawing. Use the gestures on your screen.")
        ]
        lines["move"] = [t.gettext("Your screen will show where you play next.")]
    return {phase: run_on(said) for phase, said in lines.items()} | {
        "appeal": t.gettext("Please work it out at your table, without words."),
        # Translators: said quietly to one player who is upset.
        "comfort": t.gettext("You did nothing wrong. The game is built to feel like this."),
        "reflection": t.gettext(
            "Please stay silent a little longer, and fill in this page alone. It is only for you."
        ),
        "explanations": t.gettext(
            "You may talk again. At your table, write down one explanation for what happened."
        )
        if brief
        else t.gettext("You may talk again. What do you think was going on?"),
        "reveal": t.gettext("The tables learned slightly different rules. I kept that from you on purpose."),
        "next-steps": t.gettext("Thank you for playing. Please keep the secret from the next group."),
    }


def without_handouts(t: Translator) -> dict[str, str]:
    """In place of the lines that need a page for each player, or slides."""
    return {
        "reflection": t.gettext(
            "Please stay silent a little longer. I will read some questions. "
            "Write a few words for each, just for yourself."
        ),
        "compare": t.gettext(
            "Here is this table’s sheet again. If you learned elsewhere, what is different?"
        ),
    }

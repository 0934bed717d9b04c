"""Each table's rule sheet as plain text, to send or to read aloud. Cards are words, and nothing is drawn."""

from facilitator.engine.cards import Suit
from facilitator.engine.rules import Variant
from facilitator.printing.document import Document
from facilitator.printing.documents.rule_sheets import to_send
from facilitator.printing.job import Job
from facilitator.wording.catalogue import Translator
from facilitator.wording.examples import examples
from facilitator.wording.pictures import rank_name, suit_name, trick_in_words
from facilitator.wording.sheet import sentences, why
from facilitator.wording.spacing import run_on


def build(job: Job) -> Document:
    """Every table has a file in the shared language, and one for each other language that is read there."""
    files = {}
    for table in job.setup.tables:
        for name, t in to_send(job, table).items():
            files[f"rule-text/table-{name}.txt"] = job.once(_text, table.variant, t)
    return Document(job.title(), files=files)


def _text(job: Job, variant: Variant, t: Translator) -> bytes:
    plan = job.plan
    rules = plan.edition.rules(variant)
    say, shown = sentences(plan, variant, t, job.setup.links), examples(rules)
    comma = t.pgettext("list", ", ")
    shapes, tiles = plan.shapes, plan.tiles
    steps = {
        t.gettext("Deal"): say.deal,
        t.gettext("Know the cards"): (
            t.gettext("Each card has one of four signs, called its suit."),
            comma.join(suit_name(suit, t, shapes) for suit in Suit),
            say.ace,
            # Translators: followed by all the ranks, as in "2, 3, 4, ace".
            t.gettext(
                "From lowest to highest: %(ranks)s.",
                ranks=comma.join(rank_name(rank, t, tiles) for rank in rules.rank_order),
            ),
        ),
        t.gettext("Play a trick"): (*say.trick, say.follow),
        t.gettext("Who wins it?"): (
            say.winning,
            say.trump,
            say.trump_effect,
            *(
                # Translators: followed by one trick, told in words.
                run_on(
                    [
                        t.gettext(
                            "For example: %(trick)s",
                            trick=trick_in_words(trick.cards, trick.winner, t, shapes, tiles),
                        ),
                        why(trick, t, tiles),
                    ]
                )
                for trick in (shown.ace, shown.trump)
            ),
        ),
        t.gettext("Keep going"): (*say.hand, *say.round, plan.edition.house_rule),
        t.gettext("Try it together"): tuple(
            run_on([trick_in_words(trick.cards, None, t, shapes, tiles), t.gettext("Who wins it?")])
            for trick in shown.to_try
        ),
    }
    lines = [job.title(t), say.goal]
    for number, (heading, said) in enumerate(steps.items(), 1):
        lines += ["", f"{number}. {heading}", *filter(None, said)]
    # The mark and the line ends let every Notepad open it as it is.
    return "\r\n".join([*lines, ""]).encode("utf-8-sig")

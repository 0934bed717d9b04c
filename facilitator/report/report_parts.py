"""What the full report shares with the summary. Here nothing is cut."""

from facilitator.debrief.discussion import Discussion
from facilitator.report import method, trick_account
from facilitator.report.answer_charts import ratings_in_full, what_was_said
from facilitator.report.blocks import Block, Heading
from facilitator.report.group import Group
from facilitator.report.occasion import translation_note
from facilitator.report.two_pages import concluded, quoted
from facilitator.session.planning.questions import Bank
from facilitator.wording.voice import Voice


def results(group: Group, bank: Bank, t: Voice) -> list[Block]:
    about = group.plan.about
    return [
        Heading(t.gettext("Aims")),
        *method.aims(about.aims, bank.aims, t),
        *what_was_said(group, t),
        *ratings_in_full(group, t),
        *quoted(group.tallies.quotes, t),
        *concluded(about.outcomes, t),
        *trick_account.in_full(group.figures.tricks, t),
    ]


def closing(group: Group, talk: Discussion, t: Voice) -> list[Block]:
    """About half a page, which stays together so that the last page is never mostly blank."""
    return [
        *method.programme(group, talk, t),
        Heading(t.gettext("Competences addressed")),
        *method.competences(t),
        *method.limits(group, t),
        *translation_note(t),
    ]

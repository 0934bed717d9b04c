"""When, where and by whom: the heading that the summary, the report and the comparison share."""

from collections.abc import Sequence

from facilitator.report.blocks import Facts, Paragraph
from facilitator.report.group import Group
from facilitator.report.room import LINE, shortened, width_of
from facilitator.session.planning.languages import LANGUAGES, main_language
from facilitator.wording.sheet import cover_title
from facilitator.wording.voice import Voice


def subtitle(title: str | None, t: Voice) -> str:
    return t.gettext("%(title)s · Barnga, a simulation of culture clash", title=title or cover_title(t))


def heading(group: Group, t: Voice, *, whole: bool = False) -> tuple[str, list[tuple[str, str]]]:
    """The line under the title, and the facts under that. A date that would stand alone joins the line.

    A long title is cut to one line, unless the document has room for it `whole`.
    """
    title = group.plan.title or cover_title(t)
    title, facts, day = title if whole else shortened(title, LINE), occasion(group, t), date_of(group, t)
    if day and len(facts) == 1:
        return subtitle(t.gettext("%(title)s, %(date)s", title=title, date=day), t), []
    return subtitle(title, t), facts


def date_of(group: Group, t: Voice) -> str:
    """The plan's, or else the day on which play began. Empty where neither is known."""
    about = group.plan.about
    if about.date and not about.day:
        return about.date
    day = about.day or group.day
    return t.date(day) if day else ""


def occasion(group: Group, t: Voice) -> list[tuple[str, str]]:
    about = group.plan.about
    pairs = (
        (t.gettext("Date"), date_of(group, t)),
        (t.gettext("Group"), group.name),
        (t.gettext("Place"), about.place),
        (t.gettext("Organisation"), about.organisation),
        (t.gettext("Facilitator"), about.facilitator),
        (t.gettext("Reference"), about.reference),
    )
    return [(label, value) for label, value in pairs if value]


def translation_note(t: Voice) -> list[Paragraph]:
    """Nothing in English, or in a language that the user has added."""
    if main_language(t.code) not in LANGUAGES.keys() - {"en"}:
        return []
    return [
        Paragraph(
            t.gettext("This page is model-translated, and no native speaker has checked it."), small=True
        )
    ]


def as_facts(pairs: Sequence[tuple[str, str]]) -> list[Facts]:
    if not pairs:
        return []
    widths = [width_of(value) for _, value in pairs]
    return [Facts(pairs, stacked=sum(widths) > 1.4 * LINE or max(widths) > 0.7 * LINE)]

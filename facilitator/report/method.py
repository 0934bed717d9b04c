"""What the activity is, what it is for and what it cannot show, for a reader who has never seen it."""

from collections.abc import Sequence

from facilitator.debrief.discussion import Discussion
from facilitator.report.blocks import Block, Bullets, Card, Cards, Heading, Listing, Paragraph
from facilitator.report.group import Group
from facilitator.session.planning.agenda import OPENING, Phase, agenda
from facilitator.wording.voice import Voice


def minutes(count: int, t: Voice) -> str:
    return t.ngettext("%(num)s minute", "%(num)s minutes", count)


def method(group: Group, t: Voice, *, timed: bool = True) -> list[Block]:
    course = agenda(group.figures.state.setup)
    opening = sum(map(course.minutes_of, OPENING))
    lengths = (opening, group.plan.minutes - opening - course.debrief_minutes, course.debrief_minutes)
    differ = len(group.figures.variants) > 1
    steps = (
        (
            t.gettext("Learn"),
            t.gettext(
                "Small tables learn a simple game from a sheet. "
                "Nobody is told that the sheets differ slightly from table to table."
            )
            if differ
            else t.gettext("Small tables learn a simple game from a sheet, which is then taken away."),
        ),
        (
            t.gettext("Play in silence"),
            t.gettext(
                "Speaking is not allowed. After each round some players change tables, "
                "and must settle any disagreement without words."
            ),
        ),
        (
            t.gettext("Talk it over"),
            t.gettext(
                "The rules are shown. The group discusses what people felt, assumed and did, "
                "and where the same happens in real life."
            ),
        ),
    )
    return [
        Heading(t.gettext("The method")),
        Paragraph(
            t.gettext(
                "Barnga lets people experience what it is like when everyone follows the rules, but the "
                "rules are not the same. It was designed by Sivasailam Thiagarajan, with a manual by "
                "Barbara Steinwachs (Intercultural Press, 1990)."
            )
        ),
        Cards(
            [
                Card(minutes(length, t) if timed else "", *step)
                for length, step in zip(lengths, steps, strict=True)
            ]
        ),
    ]


def aims(own: Sequence[str], usual: Sequence[str], t: Voice) -> list[Block]:
    """The `usual` ones are those of the plan's audience and theme, and complete the line before them."""
    blocks: list[Block] = [Bullets(own)] if own else []
    if usual:
        lead = t.gettext("The activity is designed so that participants will be able to:")
        blocks += [Paragraph(lead, introduces=True), Bullets(list(map(t.gettext, usual)))]
    return blocks


def competences(t: Voice) -> list[Block]:
    """By their names in the European Union's framework of 2018."""
    lead = t.gettext("The activity addresses three of the European Union’s key competences (2018):")
    cards = (
        (
            t.gettext("Personal, social and learning to learn"),
            t.gettext("Coping with uncertainty, and reflecting on one’s own reactions."),
        ),
        (t.gettext("Citizenship"), t.gettext("Asking whose rules count, and who is left out.")),
        (
            t.gettext("Cultural awareness and expression"),
            t.gettext("Seeing one’s own ways as one set among many."),
        ),
    )
    return [Paragraph(lead, introduces=True), Cards([Card("", *card) for card in cards])]


def programme(group: Group, talk: Discussion, t: Voice) -> list[Block]:
    course = agenda(group.figures.state.setup)
    parts: tuple[tuple[str, tuple[Phase, ...], str], ...] = (
        (t.gettext("Welcome"), ("welcome",), t.gettext("Participants find their tables.")),
        (
            t.gettext("Practice"),
            ("practice", "silence"),
            t.gettext("Each table learns the game. The sheets are collected, and silence begins."),
        ),
        (
            t.gettext("Play"),
            ("round", "move"),
            t.ngettext(
                "%(num)s round is played in silence.",
                "%(num)s rounds are played, and some players change tables between them.",
                course.rounds,
            ),
        ),
        (
            t.gettext("Reflection"),
            ("reflection", "explanations"),
            t.gettext("Participants reflect alone, and then give their own explanations.")
            if talk.hears_explanations
            else t.gettext("Participants reflect alone, and then each table writes down an explanation."),
        ),
        (t.gettext("The rules"), ("reveal",), t.gettext("The tables’ rules are shown side by side.")),
    )
    rows = [(name, sum(map(course.minutes_of, phases)), what) for name, phases, what in parts]
    rows.append(
        (
            t.gettext("Discussion"),
            group.plan.minutes - sum(length for _, length, _ in rows),
            t.gettext("The group links the game to real life, and each person chooses a next step."),
        )
    )
    head = (t.gettext("Part"), t.gettext("Minutes"), t.gettext("What happens"))
    return [
        Heading(t.gettext("The planned course")),
        Listing(head, [(name, str(length), what) for name, length, what in rows], (19, 12, 69), (1,)),
    ]


def discussion_cards(talk: Discussion, t: Voice) -> list[Card]:
    """Only the steps in which there is time to ask a question. The last is also answered in writing."""
    steps = (
        (t.gettext("Feelings"), t.gettext("How did it feel, and what did the silence do?")),
        (t.gettext("Events"), t.gettext("When did you notice, and what did you do?")),
        (t.gettext("Insights"), t.gettext("What did you assume about the others?")),
        (t.gettext("Real life"), t.gettext("Where do unspoken rules meet around you?")),
        (t.gettext("What if"), t.gettext("What would have changed with speech, or a warning?")),
        (t.gettext("What next"), t.gettext("What will you do differently?")),
    )
    held = [part.spoken or (part.step == "next" and part.minutes) for part in talk.parts]
    return [Card("", *step) for step, is_held in zip(steps, held, strict=True) if is_held]


def discussion_steps(link: str, talk: Discussion, t: Voice) -> list[Block]:
    cards, concepts = discussion_cards(talk, t), talk.concepts
    across = 2 if len(cards) == 4 else 3
    blocks: list[Block] = [
        Heading(t.gettext("What the discussion covers")),
        Paragraph(t.gettext("Its theme is “%(theme)s”.", theme=t.gettext(link)), introduces=True),
        *(Cards(cards[at : at + across]) for at in range(0, len(cards), across)),
    ]
    if concepts:
        lead = t.ngettext("It introduces this idea:", "It introduces these ideas:", len(concepts))
        ideas = [Card("", concept.title, concept.credit) for concept in concepts]
        blocks += [Paragraph(lead, introduces=True), Cards(ideas)]
    return blocks


def limits(group: Group, t: Voice) -> list[Block]:
    figures = group.figures
    points = [
        t.gettext(
            "Nobody was tested, and there was no control group. "
            "It does not show what was learned, or what lasts."
        ),
        t.gettext("The competences were addressed, not assessed. This is not a certificate."),
    ]
    if group.tallies.shown:
        points.append(
            t.gettext(
                "Answers are people’s own views on the day. Those who did not answer may think otherwise."
            )
        )
    if group.tallies.quotes:
        points.append(t.gettext("The facilitator chose the quotations, so they may not be typical."))
    if not figures.recorded:
        points.append(t.gettext("The numbers of participants, tables and rounds are those of the plan."))
    elif figures.missing or figures.maybe_more:
        points.append(t.gettext("Not every result was recorded. The numbers count only what is known."))
    return [Heading(t.gettext("What this does not show")), Bullets(points, small=True)]

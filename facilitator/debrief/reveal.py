"""The reveal as slides of plain, translated data, for the PDF and for the projector alike.

    slides(state, bank_for(state.setup.plan), translator("de"))

Only the slides before the first of the kind `rules` may be seen before the reveal.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from math import ceil
from typing import Literal, NamedTuple

from facilitator.debrief.answer_charts import Chart
from facilitator.debrief.captions import RuleSet, ShownTrick, rule_set, shown_trick, winners_title
from facilitator.debrief.disagreements import example_split, recorded_splits, tables_by_variant
from facilitator.debrief.discussion import Numbered, Part, discussion
from facilitator.debrief.examples import room_examples
from facilitator.debrief.journeys import Journeys
from facilitator.debrief.stories import tables_in_use
from facilitator.debrief.trick_captions import replay, trick_figures
from facilitator.debrief.trick_story import NO_TRICKS, TrickStory
from facilitator.engine.cards import Suit
from facilitator.session.history.state import State
from facilitator.session.planning.pacing import SLOTS, slot_of
from facilitator.session.planning.questions import Bank, Concept
from facilitator.wording.catalogue import ENGLISH, Translator

Kind = Literal[
    "opening",
    "rules",
    "split",
    "trick",
    "figures",
    "moves",
    "questions",
    "concept",
    "case",
    "own",
    "answers",
    "closing",
]

_MOST_TRICKS = 3
_MOST_CIRCUITS = 8
_RULES_A_SLIDE = 10
_OUTCOMES_A_SLIDE = 6
_LINES_A_SLIDE = 4


class Arrow(NamedTuple):
    source: int
    target: int
    players: int


class Sign(NamedTuple):
    """An entry in a map's legend: some characters or some suits, and what they mean."""

    text: str
    meaning: str
    suits: tuple[Suit, ...] = ()


@dataclass(frozen=True)
class Moves:
    tables: tuple[int, ...]
    arrows: tuple[Arrow, ...]
    """The known moves of the whole session; without any, the plan's for one rotation."""
    legend: tuple[Sign, ...] = ()


@dataclass(frozen=True)
class Slide:
    """Beyond its title and lead, a slide has only the fields that its kind needs."""

    kind: Kind
    title: str
    lead: str = ""
    rules: tuple[RuleSet, ...] = ()
    trick: ShownTrick | None = None
    moves: Moves | None = None
    questions: tuple[Numbered, ...] = ()
    step: int = 0
    """With questions, which of the six steps they belong to, counted from 1."""
    concept: Concept | None = None
    """Its `lead` is an example from this room. Its exercise is empty where there is no time for it."""
    lines: tuple[str, ...] = ()
    picture: str | None = None
    """The facilitator's own, as the plan names it."""
    chart: Chart | None = None


def slides(
    state: State,
    bank: Bank,
    t: Translator = ENGLISH,
    extra: Mapping[str, Sequence[Slide]] | None = None,
    story: TrickStory = NO_TRICKS,
) -> list[Slide]:
    """For the time that is left. `extra` slides are by the id of the slot that they follow."""
    journeys = Journeys(state)
    tables = tables_in_use(state, journeys)
    talk, rules = discussion(state.setup, bank, t), rules_slide(state, tables, t)
    examples = room_examples(state, journeys, t)
    by_slot: dict[str, list[Slide]] = {
        "reflection": [],
        "explanations": [opening_slide(t)],
        "reveal": [
            *(
                Slide("rules", rules.title, rules.lead, rules.rules[at : at + _RULES_A_SLIDE])
                for at in range(0, len(rules.rules), _RULES_A_SLIDE)
            ),
            *_replay_slides(story, t),
            *_trick_slides(state, journeys, tables, t, or_example=not story.best),
            *(Slide("figures", title, lead, chart=chart) for title, lead, chart in trick_figures(story, t)),
            *_moves_slides(state, journeys, tables, t),
        ],
        "concepts": [
            Slide(
                "concept",
                concept.title,
                examples.get(concept.id, ""),
                concept=concept if talk.exercises else replace(concept, exercise=""),
            )
            for concept in talk.concepts
        ],
    }
    for at, english in enumerate(discussion(state.setup, bank).parts):
        by_slot[english.step] = list(_step_slides(talk.parts[at], english, at + 1))
    for slot, more in (extra or {}).items():
        by_slot[slot] += more
    last = [
        Slide(
            "closing",
            t.gettext("What will you take with you?"),
            "" if state.setup.plan.on_screens else t.gettext("Write it down. It is yours to keep."),
        )
    ]
    for own in state.setup.plan.slides:
        following = last if own.after == "next-steps" else by_slot[slot_of(own.after)]
        following.append(Slide("own", own.title, lines=own.lines, picture=own.picture))
    return [*(slide for slot in SLOTS for slide in by_slot[slot]), *last]


def _step_slides(part: Part, english: Part, step: int) -> Iterator[Slide]:
    """A case has a slide to itself. The English decides the rest, so that all languages agree."""
    translated = {question.number: question for question in part.spoken}
    for is_case, questions in groupby(english.spoken, key=lambda question: bool(question.lines[0].story)):
        for slideful in _slidefuls(tuple(questions)):
            shown = tuple(translated[question.number] for question in slideful)
            yield Slide("case" if is_case else "questions", part.title, questions=shown, step=step)


def opening_slide(t: Translator) -> Slide:
    return Slide("opening", t.gettext("What do you think was going on?"), t.gettext("Every idea is welcome."))


def rules_slide(state: State, tables: list[int], t: Translator) -> Slide:
    """With every set of rules in the room, however many."""
    learned = tables_by_variant(state, tables)
    rules = tuple(rule_set(variant, numbers, t) for variant, numbers in learned.items())
    if len(rules) == 1:
        return Slide("rules", t.gettext("All tables learned the same rules"), rules=rules)
    return Slide(
        "rules",
        t.gettext("The tables learned different rules"),
        t.gettext("Nobody was told. Each of you was right by the rules that you had learned."),
        rules,
    )


def example_trick(state: State, tables: list[int], t: Translator) -> ShownTrick | None:
    """Under every set of rules, in the order of the rules slide, so that each table finds itself in it."""
    split = example_split(tables_by_variant(state, tables), state.setup.plan.edition.deck)
    return shown_trick(split, split.readings, t) if split else None


def _replay_slides(story: TrickStory, t: Translator) -> list[Slide]:
    """The room's best split: first as its table saw it, and then with the rules behind it."""
    if not story.best:
        return []
    shown = replay(story.best, t)
    return [
        Slide("split", t.gettext("Who wins it?"), shown.source, trick=replace(shown, outcomes=(), taken="")),
        Slide("trick", shown.title, shown.source, trick=replace(shown, pointed=())),
    ]


def _trick_slides(
    state: State, journeys: Journeys, tables: list[int], t: Translator, *, or_example: bool
) -> list[Slide]:
    """The disputes that split their tables, the most telling first; without one, an example."""
    splits = [split for split in recorded_splits(state, journeys) if len(split.distinct) > 1]
    shown = [shown_trick(split, split.distinct, t) for split in splits[:_MOST_TRICKS]]
    if or_example and not shown and (example := example_trick(state, tables, t)):
        count = len(example.outcomes)
        each = ceil(count / ceil(count / _OUTCOMES_A_SLIDE))
        shown = [_part_of(example, slice(at, at + each), t) for at in range(0, count, each)]
    return [Slide("trick", trick.title, trick.source, trick=trick) for trick in shown]


def _part_of(example: ShownTrick, part: slice, t: Translator) -> ShownTrick:
    """Its title counts the winners that are on this slide."""
    outcomes = example.outcomes[part]
    winners = len({outcome.winner for outcome in outcomes})
    return replace(
        example, outcomes=outcomes, title=winners_title(winners, t) if winners > 1 else example.title
    )


def _moves_slides(state: State, journeys: Journeys, tables: list[int], t: Translator) -> list[Slide]:
    """One for each circuit, since some may be on record while others play on paper."""
    circuits: dict[int, list[int]] = {}
    for table in tables:
        circuits.setdefault(state.setup.table(table).circuit, []).append(table)
    maps = [_moves_slide(state, journeys, own, t) for own in list(circuits.values())[:_MOST_CIRCUITS]]
    if len(circuits) == 1:
        return maps
    spans = (t.gettext("Tables %(first)s–%(last)s", first=own[0], last=own[-1]) for own in circuits.values())
    return [replace(slide, lead=f"{span} · {slide.lead}") for slide, span in zip(maps, spans, strict=False)]


def _moves_slide(state: State, journeys: Journeys, tables: list[int], t: Translator) -> Slide:
    used = set(tables)
    counts = Counter(
        (move.source, move.target) for move in journeys.moves if {move.source, move.target} <= used
    )
    companies = (company for (_, table), company in journeys.companies.items() if table in used)
    if counts:
        lead = t.ngettext(
            "%(num)s player sat at a table other than their own.",
            "%(num)s players sat at a table other than their own.",
            len({player for company in companies for player in company.visitors}),
        )
    else:
        lead = t.gettext("The arrows show the moves that were planned.")
        for link in state.setup.links:
            if link.source in used and link.target in used:
                counts[link.source, link.target] += link.count
    arrows = tuple(Arrow(*ends, count) for ends, count in sorted(counts.items()))
    title = t.gettext("Whoever moved took their rules along")
    return Slide("moves", title, lead, moves=Moves(tuple(tables), arrows, _legend(state, tables, t)))


def _legend(state: State, tables: list[int], t: Translator) -> tuple[Sign, ...]:
    """Only the signs that are on this map."""
    ace = "1" if state.setup.plan.tiles else "A"
    sets = [rule_set(variant, [0], t) for variant in tables_by_variant(state, tables)]
    trumps = tuple(suit for suit in Suit if any(rules.trump is suit for rules in sets))
    signs = [
        # Translators: explains the arrows on a map of the tables.
        Sign("→", t.gettext("Change of table")),
        *sorted(Sign(ace + ("↑" if rules.variant.ace == "high" else "↓"), rules.ace_words) for rules in sets),
        *(Sign("", rules.trump_words, trumps) for rules in sets if rules.trump),
        *(Sign("–", rules.trump_words) for rules in sets if not rules.trump),
        *(Sign("+", rules.timing_words) for rules in sets if rules.timing_words),
    ]
    return tuple(dict.fromkeys(signs))


def _slidefuls(questions: tuple[Numbered, ...]) -> list[tuple[Numbered, ...]]:
    """As many questions together as can be read from the back of the room."""
    slidefuls: list[list[Numbered]] = [[]]
    for question in questions:
        # A plan's own question can be as long as three of ours.
        lines = sum(1 + len(line.text) // 130 for asked in (*slidefuls[-1], question) for line in asked.lines)
        if slidefuls[-1] and lines > _LINES_A_SLIDE:
            slidefuls.append([])
        slidefuls[-1].append(question)
    return [tuple(slideful) for slideful in slidefuls]

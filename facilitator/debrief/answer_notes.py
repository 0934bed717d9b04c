"""The room's own answers as lines for the facilitator's notes, each by its slot."""

from facilitator.debrief.answer_slides import SLOTS, commonest_blame, first_slip
from facilitator.session.answers.tallies import Tallies, Tally, mean_of
from facilitator.session.planning.plan import Plan
from facilitator.wording.answers import choice_label, felt_not_measured, first_thought, how_many, question
from facilitator.wording.catalogue import ENGLISH, Translator
from facilitator.wording.spacing import run_on
from facilitator.wording.voice import ENGLISH_VOICE, Voice


def answer_notes(
    tallies: Tallies, plan: Plan, t: Voice = ENGLISH_VOICE, speaker: Translator = ENGLISH
) -> dict[str, list[str]]:
    """`speaker` words the line that she reads out."""
    notes: dict[str, list[str]] = {}
    for item, tally in first_slip(tallies):
        line = _commonest(item, tally, t)
        if item == "explanation" and (blame := commonest_blame(tally)):
            count = (tally.counts or {})[blame]
            theirs, hers = (first_thought(blame, count, tally.n, voice) for voice in (speaker, t))
            line = t.gettext("“%(text)s” Read this out, and reveal straight after.", text=theirs)
            line = line if hers == theirs else run_on([line, f"({hers})"])
        notes.setdefault(SLOTS[item], []).append(line)
    changes = [
        t.gettext(
            # Translators: a statement that players rated, its two averages, and such as "12 answers".
            "“%(statement)s” %(before)s before today and %(after)s now (%(answers)s).",
            statement=question(habit, t, children=plan.audience == "children"),
            before=t.number(mean_of(then), 1),
            after=t.number(mean_of(now), 1),
            answers=how_many(min(then.n, now.n), t),
        )
        for habit, (then, now) in tallies.then_and_now.items()
    ]
    if changes:
        notes["next"] = [run_on([t.gettext("On a scale from 1 to 5:"), *changes, felt_not_measured(t)])]
    return notes


def _commonest(item: str, tally: Tally, t: Voice) -> str:
    counts = tally.counts or {}
    most = max(counts.values())
    choices = [t.quoted(choice_label(item, choice, t)) for choice, count in counts.items() if count == most]
    return t.ngettext(
        # Translators: a question to the players, and the answer or answers that most of them gave.
        "“%(question)s” Most often %(answers)s (%(count)s of %(total)s).",
        "“%(question)s” Most often %(answers)s (%(count)s each of %(total)s).",
        len(choices),
        question=question(item, t),
        answers=t.listed(choices),
        count=most,
        total=tally.n,
    )

"""A plan's changes to its bank of questions."""

from dataclasses import replace

from facilitator.errors import PlanError, Problems
from facilitator.files.banks import load_bank
from facilitator.files.values import closest, squeezed
from facilitator.messages import Message
from facilitator.messages import questions as m
from facilitator.session.planning.plan import Plan
from facilitator.session.planning.questions import STEPS, Bank, Prompt, Question


def bank_for(plan: Plan) -> Bank:
    """The bank of the plan's audience and theme, with its own wishes. Raises if they cannot be met."""
    bank, wishes = load_bank(plan.audience, plan.theme), plan.questions
    ids = {squeezed(question.id): question.id for question in bank.questions}
    refusals: list[Message] = [
        m.NoSuchQuestion(text, plan.audience, plan.theme, closest(text, ids.values()))
        for text in dict.fromkeys((*wishes.drop, *wishes.pin))
        if squeezed(text) not in ids
    ]
    dropped, pinned = (
        {ids[spelling] for spelling in map(squeezed, texts) if spelling in ids}
        for texts in (wishes.drop, wishes.pin)
    )
    refusals += map(m.DroppedAndPinned, sorted(dropped & pinned))
    for step in STEPS:
        choices = tuple(question.id for question in bank.questions if question.step == step)
        if dropped.issuperset(choices):
            refusals.append(m.StepWithoutQuestion(step, choices))
    if refusals:
        problems = [PlanError(refusal, key="questions") for refusal in refusals]
        raise problems[0] if len(problems) == 1 else Problems(problems)
    own = [
        Question(f"own-{number}", "life", text, pinned=True)
        for number, text in enumerate(dict.fromkeys(filter(None, wishes.add)), 1)
    ]
    kept = [replace(question, pinned=question.id in pinned) for question in bank.questions]
    questions = [question for question in (*own, *kept) if question.id not in dropped]
    return replace(
        bank,
        questions=tuple(sorted(questions, key=lambda question: STEPS.index(question.step))),
        reflection=(*bank.reflection, *(Prompt(text, "lines") for text in wishes.reflection)),
    )

"""The slips' questions and choices, in a player's language. Nothing on the first may hint at the secret."""

from facilitator.session.answers.items import ITEMS, SlipName
from facilitator.wording.catalogue import ENGLISH, N_, Translator

_TITLES = {
    # Translators: heads a short anonymous questionnaire, straight after play.
    "first": N_("How was it for you?"),
    # Translators: heads a short anonymous questionnaire, at the end of the workshop.
    "second": N_("Before you go"),
}
_QUESTIONS = {
    "feeling": N_("How did you feel most of the time?"),
    "explanation": N_("If something surprised you, what did you think at first?"),
    "noticed": N_("When were you first surprised?"),
    "response": N_("What did you do when you were surprised?"),
    # Translators: a habit, rated from "Never" to "Always". An assumption is what one takes for granted.
    "notice": N_("I notice my own assumptions."),
    "ask": N_("I ask before I judge."),
    "explain": N_("I explain unwritten rules to people who are new."),
    # Translators: the session is the whole workshop, with the game and the talk after it.
    "useful": N_("How useful was this session for you?"),
    "comment": N_("What will you remember from today?"),
}
_FOR_CHILDREN = {
    # Translators: for children of 8 to 12; a habit, rated from "Never" to "Always".
    "notice": N_("I notice when I am only guessing about someone."),
    # Translators: for children of 8 to 12.
    "ask": N_("I ask before I say that someone is wrong."),
    # Translators: for children of 8 to 12.
    "explain": N_("I tell new children how we do things."),
}
_CHOICES = {
    # Translators: a feeling. A noun is fine, if an adjective would need a gender.
    "excited": N_("Excited"),
    # Translators: a feeling. A noun is fine, if an adjective would need a gender.
    "calm": N_("Calm"),
    # Translators: a feeling. A noun is fine, if an adjective would need a gender.
    "confused": N_("Confused"),
    # Translators: a feeling. A noun is fine, if an adjective would need a gender.
    "worried": N_("Worried"),
    # Translators: the feeling of being excluded. A noun is fine, if an adjective would need a gender.
    "left-out": N_("Left out"),
    # Translators: a feeling. A noun is fine, if an adjective would need a gender.
    "annoyed": N_("Annoyed"),
    "cheating": N_("Someone is cheating"),
    "their-mistake": N_("Someone has not understood"),
    "my-mistake": N_("I have not understood"),
    # Translators: the player had a thought that is not among the choices.
    "other": N_("Something else"),
    "nothing": N_("Nothing surprised me"),
    "practice": N_("During practice"),
    "round-1": N_("In round 1"),
    "round-2": N_("In round 2"),
    # Translators: in a later round.
    "later": N_("Later"),
    # Translators: the player stood their ground.
    "insisted": N_("I insisted"),
    # Translators: with gestures, since speaking was not allowed.
    "showed": N_("I tried to explain"),
    "watched": N_("I watched and waited"),
    "followed": N_("I went along with the others"),
    "gave-up": N_("I gave up"),
}


def slip_title(slip: SlipName, t: Translator = ENGLISH) -> str:
    return t.gettext(_TITLES[slip])


def question(item: str, t: Translator = ENGLISH, *, children: bool = False) -> str:
    """Of an item, a habit or the comment. A habit's two ratings have the same one."""
    asked = item.partition("_")[0]
    return t.gettext((_QUESTIONS | _FOR_CHILDREN if children else _QUESTIONS)[asked])


def choice_label(item: str, number: int, t: Translator = ENGLISH) -> str:
    """Empty for the middle of a rating, where the slip has only numbers."""
    if choices := ITEMS[item].choices:
        return t.gettext(_CHOICES[choices[number - 1]])
    lowest, highest = scale_ends(item, t)
    return {1: lowest, 5: highest}.get(number, "")


def scale_ends(item: str, t: Translator = ENGLISH) -> tuple[str, str]:
    if item == "useful":
        # Translators: the low end of a scale, for how useful the session was.
        lowest = t.gettext("Not at all")
        # Translators: the high end of a scale, for how useful the session was.
        return lowest, t.gettext("Very useful")
    return t.gettext("Never"), t.gettext("Always")


def then_and_now(t: Translator = ENGLISH) -> tuple[str, str]:
    # Translators: labels a rating of how the person used to act, before this workshop.
    then = t.gettext("Before today")
    # Translators: labels a rating of how the person thinks that they act after this workshop.
    return then, t.gettext("Now")


def felt_not_measured(t: Translator = ENGLISH) -> str:
    """Goes with the count on every page that shows then-and-now ratings."""
    return t.gettext(
        "Both ratings were given at the end. They show a change that people feel, not a measured effect."
    )


def how_many(answers: int, t: Translator = ENGLISH) -> str:
    # Translators: how many players have answered a question.
    return t.ngettext("%(num)s answer", "%(num)s answers", answers)


def first_thought(choice: int, count: int, total: int, t: Translator = ENGLISH) -> str:
    """A headline for one of the first three explanations. It is said just before the reveal."""
    match ITEMS["explanation"].choices[choice - 1]:
        case "cheating":
            return t.ngettext(
                "%(num)s of %(total)s of you thought that someone was cheating.",
                "%(num)s of %(total)s of you thought that someone was cheating.",
                count,
                total=total,
            )
        case "their-mistake":
            return t.ngettext(
                "%(num)s of %(total)s of you thought that someone else had not understood.",
                "%(num)s of %(total)s of you thought that someone else had not understood.",
                count,
                total=total,
            )
    return t.ngettext(
        "%(num)s of %(total)s of you thought that the mistake was your own.",
        "%(num)s of %(total)s of you thought that the mistake was your own.",
        count,
        total=total,
    )


def instruction(t: Translator = ENGLISH) -> str:
    # Translators: on an anonymous questionnaire. "No names": players do not give their own.
    return t.gettext("No names, and no wrong answers. Choose one answer each time.")


def consent(t: Translator = ENGLISH) -> str:
    """Stands with the comment, so that whoever writes one has agreed."""
    return t.gettext("Write a sentence only if we may quote it, without your name.")

"""A plan's keys and values in everyday words. One that is not here goes by its name and description."""

from facilitator.wording.catalogue import N_
from facilitator.wording.voice import Voice

SECTIONS = {
    "pages": (
        N_("The printed pages"),
        ("paper", "title", "languages", "suits", "large_print", "sheets"),
    ),
    "room": (N_("Tables and seats"), ("table_size", "tables", "seating", "circuits", "seed")),
    "game": (
        N_("The game"),
        (
            "play",
            "edition",
            "rounds",
            "round_minutes",
            "movement",
            "movers",
            "ties",
            "partners",
            "order",
            "variants",
        ),
    ),
    "debrief": (N_("The debrief"), ("theme", "answers", "questions", "slides", "step_minutes")),
    "about": (N_("For the report"), ("about",)),
    "other": (N_("Everything else"), ()),
}

_STEPS = {
    "reflection": N_("Private reflection"),
    "explanations": N_("Their own explanations"),
    "reveal": N_("The reveal"),
    "discussion": N_("The whole discussion"),
    "next-steps": N_("Next steps"),
    "feelings": N_("How did it feel?"),
    "happened": N_("What happened?"),
    "learned": N_("What did we learn?"),
    "life": N_("Where is this in real life?"),
    "what-if": N_("What if?"),
    "next": N_("What next?"),
}

_KEYS = {
    "players.name": (N_("Name"), ""),
    "players.group": (N_("Group"), ""),
    "players.language": (N_("Language"), ""),
    # Translators: the table at which this person starts.
    "players.table": (N_("First table"), ""),
    "players.stays": (N_("Never moves"), ""),
    "players.observer": (N_("Only watches"), ""),
    "minutes": (N_("Minutes"), ""),
    "audience": (N_("Who it is for"), ""),
    "language": (N_("Language"), ""),
    "facilitator_language": (N_("Your own language"), N_("For your guide, the console and the report.")),
    "paper": (N_("Paper size"), ""),
    # Translators: the name under which players know the game.
    "title": (N_("The game’s name"), N_("Players see it, so it must not hint at the secret.")),
    "languages": (N_("Further languages"), N_("Each table also gets its rules in these.")),
    "suits": (N_("What they play with"), N_("Shapes and tiles are printed, and cut out.")),
    "large_print": (N_("Large print"), ""),
    "sheets": (N_("Rule sheets"), N_("The kit always has one for each table.")),
    "table_size": (N_("Players at a table"), N_("From 3 to 6.")),
    "tables": (N_("Number of tables"), N_("Leave it blank, and it follows from the players.")),
    "seating": (N_("Who sits together"), ""),
    "circuits": (N_("Parts of a large hall"), N_("Players move only within their own part.")),
    # Translators: the label of a number from which the random seating is drawn.
    "seed": (N_("Shuffle"), N_("Another number draws other seats and lots.")),
    "play": (N_("How they play"), N_("On screens, everyone needs a phone or a laptop, and no cards.")),
    "edition": (N_("Form of the game"), ""),
    "rounds": (N_("Rounds"), N_("Leave it blank for as many as fit.")),
    "round_minutes": (N_("Minutes in a round"), ""),
    "movement": (N_("Who moves after a round"), ""),
    "movers": (N_("Players who move along each arrow"), ""),
    "ties": (N_("A tie is settled by"), ""),
    "partners": (N_("Play in pairs"), N_("Pairs score and move together.")),
    "order": (N_("Which table gets which rules"), ""),
    "variants": (N_("Your own rules for the tables"), ""),
    "theme": (N_("The link to real life"), ""),
    "answers": (N_("Ask the players"), N_("On two short anonymous slips. Their answers go into the report.")),
    "questions": (N_("Questions"), ""),
    "questions.add": (N_("Your own questions"), N_("One on each line.")),
    "questions.drop": (N_("Never ask"), ""),
    "questions.pin": (N_("Always ask"), ""),
    "questions.reflection": (
        N_("Your own prompts for the private page"),
        N_("Players read them before the reveal."),
    ),
    "slides": (N_("Your own slides"), ""),
    "slides.title": (N_("Heading"), ""),
    "slides.lines": (N_("Text"), ""),
    "slides.picture": (N_("Picture"), ""),
    "slides.after": (N_("It comes after"), ""),
    "step_minutes": (
        N_("Your own minutes for each step"),
        N_("The steps that you leave blank share the rest."),
    ),
    **{f"step_minutes.{step}": (label, "") for step, label in _STEPS.items()},
    "about": (N_("The occasion"), N_("Players never see this, and you can fill it in afterwards.")),
    "about.date": (N_("Date"), N_("Such as 2026-07-14.")),
    "about.place": (N_("Place"), ""),
    "about.organisation": (N_("School or organisation"), ""),
    # Translators: the label of the box for the facilitator's name.
    "about.facilitator": (N_("Led by"), ""),
    "about.reference": (N_("Project or course number"), ""),
    "about.aims": (N_("Aims"), N_("One on each line.")),
    "about.outcomes": (N_("What came of it"), N_("One on each line.")),
    "templates": (N_("Your own page designs"), N_("The name of their folder, beside the plan.")),
    "translations": (N_("Your own translations"), N_("The name of their folder, beside the plan.")),
}

_VALUES = {
    "audience": {
        "children": N_("Children"),
        "youth": N_("Young people"),
        "adults": N_("Adults"),
        "workplace": N_("Colleagues"),
    },
    "play": {"cards": N_("At tables, with cards"), "screens": N_("On phones or laptops")},
    "paper": {"a4": N_("A4"), "letter": N_("US Letter")},
    "suits": {"cards": N_("Playing cards"), "shapes": N_("Cards with shapes"), "tiles": N_("Numbered tiles")},
    "sheets": {"per-player": N_("One for each player"), "per-table": N_("One for each table")},
    "seating": {"listed": N_("In the list’s order"), "mixed": N_("Shuffled, groups apart")},
    "edition": {
        "play-by-the-rules": N_("Classroom, from age 8"),
        "four-groups": N_("Youth work, from age 15"),
        "five-tricks": N_("The classic tournament"),
    },
    "movement": {
        # Translators: to the next table.
        "clockwise": N_("Winners move on"),
        "ladder": N_("Up and down a ladder"),
        "two-way": N_("Winners on, losers back"),
        "mix": N_("Everyone, by a set route"),
    },
    "ties": {
        "rock-paper-scissors": N_("Rock, paper, scissors"),
        "alphabetical": N_("The alphabet"),
        "lot": N_("Drawing lots"),
    },
    # Translators: of the sets of rules.
    "order": {"listed": N_("In their listed order"), "contrast": N_("Neighbours differ most")},
    "theme": {
        "culture": N_("Culture"),
        "newcomers": N_("Newcomers"),
        "exchange": N_("Going abroad"),
        "teams": N_("Teams at work"),
        "care": N_("Health and care"),
    },
    "slides.after": _STEPS,
}
_ANSWERS = {"yes": N_("Yes"), "no": N_("No")}

_PHASES = {
    "welcome": N_("Welcome"),
    "practice": N_("Practice"),
    "silence": N_("Silence begins"),
    "move": N_("Players move"),
    **_STEPS,
    "discussion": N_("Discussion"),
}


def label_and_hint(key: str, description: str, t: Voice) -> tuple[str, str]:
    if key not in _KEYS:
        return _spelt_out(key.rpartition(".")[2]), description
    label, hint = _KEYS[key]
    return t.gettext(label), hint and t.gettext(hint)


def value_label(key: str, value: str, t: Voice) -> str:
    label = _VALUES.get(key, {}).get(value) or _ANSWERS.get(value)
    return t.gettext(label) if label else _spelt_out(value)


def phase_title(phase: str, round_: int | None, t: Voice) -> str:
    if phase == "round":
        return t.gettext("Round %(number)s", number=round_)
    return t.gettext(_PHASES[phase]) if phase in _PHASES else _spelt_out(phase)


def _spelt_out(name: str) -> str:
    return name if "." in name else name.replace("_", " ").replace("-", " ").capitalize()

"""The documents, by the names that a teacher would give them."""

from facilitator.wording.catalogue import N_
from facilitator.wording.voice import Voice

_DOCUMENTS = {
    # Translators: one file with all that a short session needs.
    "kit": (N_("The kit"), N_("The whole session in one go.")),
    # Translators: the longer form of the printed materials.
    "pack": (N_("The full pack"), N_("Signs, score cards, and a ticket and a rule sheet for each player.")),
    "guide": (N_("The full guide"), N_("For you alone. It goes with the full pack.")),
    "reflection": (N_("Reflection pages"), N_("One for each player, to hand out after play.")),
    "debrief": (N_("Debrief packets"), N_("One for each table. They are secret after the cover.")),
    "reveal": (N_("Slides for the reveal"), N_("They give the secret away.")),
    "rule-sheets": (N_("Rule sheets"), N_("Also in the full pack.")),
    "score-cards": (N_("Score cards"), N_("Also in the full pack.")),
    "table-signs": (N_("Table signs"), N_("Also in the full pack.")),
    "tickets": (N_("Tickets"), N_("Also in the full pack.")),
    "deck": (N_("Cards or tiles to cut out"), N_("A set for each table. Best on thick paper.")),
    "rule-text": (N_("Rules as plain text"), N_("A file for each table, to send or to read aloud.")),
    "table-sheet": (N_("Rule sheets to send"), N_("A file for each table.")),
    "answer-slips": (N_("Answer slips"), N_("Slip 1 is for straight after play, and slip 2 for the end.")),
    "observer": (N_("A page for observers"), N_("What to watch for, for someone who does not play.")),
    "typing-sheet": (N_("A spreadsheet for the scores"), N_("To type the score cards into afterwards.")),
    "debrief-notes": (N_("Your notes for the debrief"), N_("Timed, and with the tables to call on.")),
    "report": (N_("The report"), N_("What happened, round by round.")),
    "summary": (N_("The summary"), N_("Two pages for a head teacher or a funder, without names.")),
    "compare": (N_("The comparison"), N_("Your groups side by side.")),
}


def title_of(name: str, t: Voice) -> str:
    return t.gettext(_DOCUMENTS[name][0])


def about(name: str, t: Voice) -> str:
    return t.gettext(_DOCUMENTS[name][1])

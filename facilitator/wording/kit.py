"""What players read and hear when the kit is all that there is: no tokens and no tickets."""

from functools import cache

from facilitator.wording.catalogue import N_, Translator
from facilitator.wording.rewording import reworded

TWINS = {
    "Take a token for each trick that you win.": "Mark each trick that you win on the score card.",
    "Take a token for each hand that you win.": "Mark each hand that you win on the score card.",
    "Then go to the table that your ticket shows for the next round.": N_(
        "Then go to the table that is printed beside your number."
    ),
}


@cache
def for_the_kit(t: Translator) -> Translator:
    return reworded(t, TWINS)

"""The comments of a new plan, which show the commonest keys."""

from typing import NamedTuple


class Shown(NamedTuple):
    key: str
    example: str
    comment: str


HEAD = """\
# A session's plan. It is for you alone: players must not see it.
# To use a line that starts with #, delete the # and the space after it.
# After any change, run: facilitator check
"""
GROUPS = (
    (
        Shown("players", "24", "a count, or names: [Ada, Bo, Cy, Dee, Eli, Flo]"),
        Shown("roster", "class.csv", "a list of people, in place of players"),
        Shown("name_column", "", "the roster's column of names"),
        Shown("tables", "6", "3 to 6 players each; about 4 if left out"),
        Shown("circuits", "2", "in a hall: groups of tables, one for each facilitator"),
    ),
    (
        Shown("minutes", "60", "the whole session, debrief included"),
        Shown("rounds", "3", "as many as fit if left out"),
        Shown("audience", "adults", "children, youth, adults or workplace"),
        Shown("theme", "newcomers", "culture, newcomers, exchange, teams or care"),
        Shown("answers", "yes", "two short anonymous slips for the players"),
    ),
    (
        Shown("edition", "play-by-the-rules", "play-by-the-rules, four-groups or five-tricks"),
        Shown("order", "contrast", "makes the weakest clash as strong as it can be"),
        Shown("movement", "mix", "clockwise, ladder, two-way or mix"),
        Shown("ties", "rock-paper-scissors", "rock-paper-scissors, alphabetical or lot"),
    ),
    (
        Shown("title", "Quick Tricks", "the name that players see"),
        Shown("language", "en", "one, or a list: [en, es, ar]"),
        Shown("facilitator_language", "de", "your own: the guide, console and report"),
        Shown("paper", "a4", "a4 or letter"),
        Shown("sheets", "per-table", "per-player, or per-table to save paper"),
        Shown("suits", "tiles", "cards, shapes or tiles: the last two need no playing cards"),
        Shown("large_print", "yes", "type of 16 points or more"),
    ),
)

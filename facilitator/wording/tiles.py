"""The game in terms of numbered tiles, for groups that may not use playing cards.

Each sentence that speaks of cards, in English or in a translation, has a twin here.
"""

from functools import cache
from typing import cast

from facilitator.engine.cards import RANKS
from facilitator.session.planning.plan import Plan
from facilitator.wording.catalogue import N_, Translator
from facilitator.wording.rewording import Speaker, reworded


def ngettext(singular: str, plural: str) -> tuple[str, str]:
    """Mark both forms for the catalogues, as `N_` marks one."""
    return singular, plural


_EACH_GETS = ngettext(
    "Each player gets %(num)s tile; put the rest aside.",
    "Each player gets %(num)s tiles; put the rest aside.",
)

TWINS = {
    # Translators: every sentence of this file is for groups that may not use playing cards. Use no word for
    # card, ace, trump, suit or deck. A tile is a small numbered square, as in a board game, with one of four
    # shapes. This one is the game's name.
    "Quick Tricks": N_("Quick Tiles"),
    "Welcome! We are going to play a little card tournament. It is easy to learn.": N_(
        "Welcome! We are going to play a little tournament with numbered tiles. It is easy to learn."
    ),
    # The rule sheet
    "Deal": N_("Hand out the tiles"),
    "Anyone shuffles and deals.": N_("Anyone mixes the tiles face down and hands them out."),
    "The oldest player shuffles and deals.": N_(
        "The oldest player mixes the tiles face down and hands them out."
    ),
    "Each player gets %(num)s card; put the rest aside.": _EACH_GETS[0],
    "Each player gets %(num)s cards; put the rest aside.": _EACH_GETS[1],
    "Deal all the cards, one at a time; some players may get fewer.": N_(
        "Use all the tiles; some players may get fewer."
    ),
    "Keep your cards hidden.": N_("Keep your tiles hidden."),
    "The player on the dealer’s left starts.": N_("The player to the left of whoever mixed them starts."),
    "The player on the dealer’s right starts.": N_("The player to the right of whoever mixed them starts."),
    "Know the cards": N_("Know the tiles"),
    "Each card has one of four signs, called its suit.": N_("Each tile has a number and one of four shapes."),
    "The ace (A) is the highest card of its suit.": N_("The 1 is the highest tile of its shape."),
    "The ace (A) is the lowest card of its suit.": N_("The 1 is the lowest tile of its shape."),
    "Play a trick": N_("Play your tiles"),
    "A trick is one card from each player, played face up, clockwise.": N_(
        "A trick is one tile from each player, played face up, clockwise."
    ),
    "The first player plays any card.": N_("The first player plays any tile."),
    "Play the first card’s suit, or a trump at any time. Without that suit, play any card.": N_(
        "Play the first tile’s shape, or the strong shape at any time. "
        "Without the first shape, play any tile."
    ),
    "You must play the first card’s suit if you have it. Without that suit, play any card.": N_(
        "You must play the first tile’s shape if you have it. Without that shape, play any tile."
    ),
    "If nobody plays a trump, the highest card of the first card’s suit wins.": N_(
        "If nobody plays the strong shape, the highest tile of the first tile’s shape wins."
    ),
    "The highest card of the first card’s suit wins the trick.": N_(
        "The highest tile of the first tile’s shape wins the trick."
    ),
    # Translators: the strong shape does what a trump does, but must not be called one.
    "Circles are trump.": N_("Circles are strong."),
    "Drops are trump.": N_("Drops are strong."),
    "Houses are trump.": N_("Houses are strong."),
    "Stars are trump.": N_("Stars are strong."),
    "No suit is trump.": N_("No shape is strong."),
    "A trump beats every other suit. The highest trump wins.": N_(
        "They beat every other shape. The highest of them wins."
    ),
    "A card that is not of the first card’s suit never wins.": N_(
        "A tile that is not of the first tile’s shape never wins."
    ),
    "The third player lacks the first suit. The trump wins.": N_(
        "The third player lacks the first shape. The strong shape wins."
    ),
    "The second player lacks the first suit. The %(rank)s wins.": N_(
        "The second player lacks the first shape. The %(rank)s wins."
    ),
    "All the cards are of one suit. The %(rank)s is the highest.": N_(
        "All the tiles have one shape. The %(rank)s is the highest."
    ),
    "The winner takes the cards and starts the next trick.": N_(
        "The winner takes the tiles and starts the next trick."
    ),
    "Skip anyone who has no cards left.": N_("Skip anyone who has no tiles left."),
    "When all cards are played, the hand is over: deal again.": N_(
        "When all tiles are played, the hand is over: mix and start again."
    ),
    "The hand ends after the trick in which someone plays their last card: deal again.": N_(
        "The hand ends after the trick in which someone plays their last tile: mix and start again."
    ),
    "Card 1 was played first. Point to the winner.": N_(
        "The tile in place 1 was played first. Point to the winner."
    ),
    # Translators: read aloud in place of a picture. "Place 2: 7 of stars." is the second tile played.
    "Card %(number)s: %(card)s.": N_("Place %(number)s: %(card)s."),
    "Card %(number)s wins.": N_("Place %(number)s wins."),
    # Scores
    # Translators: the page on which a table writes its scores.
    "Score card": N_("Scoreboard"),
    "Mark each trick that you win on the score card.": N_("Mark each trick that you win on the scoreboard."),
    "Mark each hand that you win on the score card.": N_("Mark each hand that you win on the scoreboard."),
    "The player on the dealer’s right marks each trick won on the score card.": N_(
        "The player to the right of whoever mixed marks each trick won on the scoreboard."
    ),
    "The player on the dealer’s right marks each hand won on the score card.": N_(
        "The player to the right of whoever mixed marks each hand won on the scoreboard."
    ),
    "Stop, please. Write your totals on the score card.": N_(
        "Stop, please. Write your totals on the scoreboard."
    ),
    "Draw the cards in the order of play, with each player’s number below. "
    "Circle the card that took the trick.": N_(
        "Draw the tiles in the order of play, with each player’s number below. "
        "Circle the tile that took the trick."
    ),
    "Who takes the cards after a trick, and does everyone agree?": N_(
        "Who takes the tiles after a trick, and does everyone agree?"
    ),
    # From the reveal on
    "Ace is highest": N_("1 is highest"),
    "Ace is lowest": N_("1 is lowest"),
    # Translators: a label beside a picture of the shape that beats the others.
    "Trump": N_("Strong"),
    "No trump": N_("No strong shape"),
    "Trump at any time": N_("Strong shape at any time"),
    "Was that card allowed?": N_("Was that tile allowed?"),
    # Translators: the number is a place in the order of play, not what stands on the tile.
    "The player of card %(number)s took the trick.": N_("The tile in place %(number)s took the trick."),
    "Card %(number)s is allowed only if you cannot follow suit.": N_(
        "The tile in place %(number)s is allowed only if you lack the first shape."
    ),
    "An example, not a trick from your game": N_("An example, not from your game"),
    "To take home": N_("To keep"),
    "How did your table decide who got the cards?": N_("How did your table decide who got the tiles?"),
    "Where does the comparison with real life break down? What is harder there than at a card table?": N_(
        "Where does the comparison with real life break down? What is harder there than in a game?"
    ),
}


def shown_rank(rank: str, tiles: bool) -> str:
    """What stands on a card or a tile. Tiles count from 1 for the ace to 13 for the king."""
    return str(RANKS.index(rank) + 1) if tiles else rank


def in_terms_of(plan: Plan, t: Speaker) -> Speaker:
    """The same language, speaking of tiles where the plan has them."""
    return cast(Speaker, _in_tiles(t)) if plan.tiles else t


@cache
def _in_tiles(t: Translator) -> Translator:
    return reworded(t, TWINS)

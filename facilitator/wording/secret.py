"""Words that would give the game away, in text that a facilitator writes for players to see."""

import re

from facilitator.errors import InputError
from facilitator.messages.plans import Spoiler
from facilitator.session.names import fold

# Matched against folded text, so without accents. The word for culture is covered in each of our languages.
_SPOILERS = re.compile(
    r"barnga|\bthiag(?:i|arajan)\b"
    r"|\b(?:inter|multi|cross|trans|socio|miedzy|wielo)?[ck]ultur\w*|\w*культур\w*|文化|\w*ثقاف\w*|バーンガ"
    r"|\b[vw]ariant\w*|\bvaryant\w*|\bваріант\w*|\bversion\w*|\bversao\b|\bwersj\w*|\bверсі\w*|版本|バージョン"
    r"|\b(?:high|low)-(?:none|clubs|diamonds|hearts|spades)\b"
    r"|\b(?:different|differing|secret|hidden) rules\b|\brules (?:differ|vary|are different)\b"
)
# A question gives more away than a title can: “Were the rules the same for everyone?”
_RULES = re.compile(r"\brule|regel|\bregl[ae]|\bregr|\bregol|zasad|\bregu[lł]|правил|kural|قواعد|规则|ルール")
_COMPARED = re.compile(
    r"\b(?:dif+er|other|same\b|ander|unterschied|verschieden|gleich|distint|otra|mism|autre|meme|outra|mesm"
    r"|divers|stess|inn[ey]|rozn|інш|різн|однаков|farkl|ayn[iı])\w*|مختلف|不同|一样|違|異な|同じ"
)
_PUBLISHED_NAME = re.compile(r"\b(?:five|5)[ -]tricks\b")


def spoiler(text: str, *, is_title: bool = False) -> str | None:
    """The words in `text` that hint at the secret, or lead to it by a web search."""
    folded = fold(text)
    telling = _SPOILERS.search(folded)
    # A sentence may well count five tricks; only as a name do the words lead to the game.
    if not telling and (is_title or "Five Tricks" in text):
        telling = _PUBLISHED_NAME.search(folded)
    return telling[0] if telling else None


def hint(text: str) -> str | None:
    """As `spoiler`, for what players read in the debrief before the reveal."""
    folded = fold(text)
    compared = _RULES.search(folded) and _COMPARED.search(folded)
    return spoiler(text) or (compared[0] if compared else None)


def keep_secret(text: str, *, is_title: bool = False) -> str:
    """The text itself, or a refusal if players must not see it."""
    if words := spoiler(text, is_title=is_title):
        raise InputError(Spoiler(text, words, is_title))
    return text

"""The parts by which a name can be mentioned, and whether some letters are such a part or a word's."""

import re
import unicodedata

from facilitator.session.names import fold

_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "å": "aa", "ø": "oe"})
_HAN = "[々\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]"
_HANGUL = "[가-힣]"
_HIRAGANA = "[ぁ-ゖ]"
_KATAKANA = "[ァ-ヺー]"
_ARABIC = "[\u0621-\u064a]"
_UNSPACED = re.compile(f"{_HAN}+|{_HANGUL}+|{_HIRAGANA}+|{_KATAKANA}+")
_TITLE_AFTER = re.compile("さん|くん|ちゃん|さま|君|様|氏|先生|老师|老師|同学|同學|女士|小姐|씨|님|선생")
_TITLE_BEFORE = ("小", "老", "阿")
_ARABIC_PARTICLES = re.compile("[وف]?[بلك]?")
"""“And”, “to” and the like, which are written as one word with a name."""
_VERBS = """also always never not now only really still just all ask accept adapt agree be become change check
communicate explain feel find follow get give handle have help imagine judge keep know learn listen look lose
make notice observe pay play remember respect say see show speak stay take talk tell think trust try
understand use wait watch win work"""
_AS_A_VERB = re.compile(
    rf"\b(?:(?i:i|we|they|he|she) (can|will|may) (?:{'|'.join(_VERBS.split())}|do (?:it|this|that|better))"
    r"|(can)['’]t"
    r"|(?i:ich) (will|weiß|weiss),? (?:nicht|jetzt|nun|mehr|öfter|dass|wie))\b"
)


def verbs_in(text: str) -> set[tuple[int, int]]:
    """The spans of words such as “can”, in lower case and where the words on both sides rule out a name."""
    return {match.span(match.lastindex or 0) for match in _AS_A_VERB.finditer(text)}


def parts_of(name: str) -> set[str]:
    """Folded, and with the whole name among them."""
    parts = set()
    for whole in {fold(name), fold(name.lower().translate(_SPELLED_OUT))}:
        # A combining vowel sign is a part of its word, though \w does not say so.
        words = "".join(c if unicodedata.category(c)[0] in "LM" else " " for c in whole).split()
        words += [form for word in re.findall(r"\w+'\w+", whole) for form in (word, word.replace("'", ""))]
        parts |= {whole, *(word for word in words if len(word) > 1)}
    runs = _UNSPACED.findall(unicodedata.normalize("NFKC", name))
    found = {"".join(runs), *(run for run in runs if len(run) > 1 or re.match(_HAN, run))}
    if len(runs) == 1 and re.match(f"{_HAN}|{_HANGUL}", word := runs[0]):
        # Nothing shows where the family name ends, so any cut may be the right one.
        found |= {word[:cut] for cut in range(1, len(word))}
        found |= {word[cut:] for cut in range(1, len(word) - (len(word) != 3))}
    return (parts | set(map(fold, found))) - {""}


def inside_word(before: str, part: str, after: str) -> bool:
    """Whether these letters only happen to spell a part of a name, given the text on either side."""
    edges = (fold(before[-1:])[-1:] + fold(part)[:1], fold(part)[-1:] + fold(after[:1])[:1])
    if any(len(pair) == 2 and (pair.isdecimal() or all(map(str.islower, pair))) for pair in edges):
        return True
    if re.match(_ARABIC, part):
        lead = re.search(f"{_ARABIC}*$", before)
        return bool(re.match(_ARABIC, after)) or not (lead and _ARABIC_PARTICLES.fullmatch(lead[0]))
    if re.fullmatch(f"{_HAN}|{_HANGUL}", part):
        titled = _TITLE_AFTER.match(after) or before.endswith(_TITLE_BEFORE)
        return not titled and bool(re.search(f"{_HAN}|{_HANGUL}", before[-1:] + after[:1]))
    return any(re.fullmatch(_KATAKANA * 2, pair) for pair in (before[-1:] + part[0], part[-1] + after[:1]))

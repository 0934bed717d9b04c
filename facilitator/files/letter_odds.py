"""How unlikely a text is as names in the script of its code page, for the scripts that are not Latin.

Libraries that guess encodings are tuned to prose, and take a few Greek names in capitals for katakana.
"""

import re
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from math import log2
from typing import NamedTuple


class _Alphabet(NamedTuple):
    letters: str
    """From the commonest in names to the rarest."""
    vowels: str = ""
    endings: str = ""
    """What most names end in."""
    misspelt: str = "(?!)"
    """A pattern that no word matches."""


_CYRILLIC = _Alphabet(
    "аониервлксмтідяуйчгбьюпшзхыцєжфщїэёјљњћџђўґъќѓѕ",
    "аоиеіяуюыєїэёъ",
    "авнйяокчрьие",
    "^[ьъы]|[аоиеуяюы][ьыъ]|йй",
)
_GREEK = _Alphabet("αοιηνρτλκεςσπυμγδάίωόήέύχθβώφζξψϊΐϋ", "αοιηευωάίόήέύώϊΐϋ", "ςσαηυάήοωύ", "ς.|[ΐΰ].*[ΐΰ]")
_HEBREW = _Alphabet("יורלאנהמבדשןתקעסחכגפטזצםךףץ", "", "ןיהרלתםאבד", "[ןםךףץ].|[כמנצ]$")
_ARABIC = _Alphabet("اليمرنبدحعوسهةتفیزکكقجشأخصطىإگپضغچثذئآظءؤژ", "", "دينةمرهلبا", "[ةى].|^[ةىءئؤ]")
_THAI = _Alphabet(
    "ารนิัสกวมยงทพ์อลชตุีดเณปจบธศแคภญหข้่ะัโฐูษึไำถ็ืใผฤฒซฉฟฝฎฏฬฮฆฑ๊๋ๆฯฌ",
    misspelt="^[ะ-ฺ็-๎]|[เแโใไ]([ะ-๎]|$)|[ัิ-ู็-๎][ัิ-ู]|[าะำ][ัิ-ู็-๎]|[ิ-ู]า|[ก-ฮ]{5}",
)
_ALPHABETS = {
    "cp1251": _CYRILLIC,
    "cp1253": _GREEK,
    "cp1255": _HEBREW,
    "cp1256": _ARABIC,
    "cp874": _THAI,
    "cp866": _CYRILLIC,
    "koi8_u": _CYRILLIC,
    "mac_cyrillic": _CYRILLIC,
}


class _Signs(NamedTuple):
    everyday: bytes
    """A pattern for the bytes of the characters that the code page's makers ranked as common."""
    in_names: str
    everyday_bits: float = 13


_SIGNS = {
    "cp949": _Signs(
        rb"[\xb0-\xc8][\xa1-\xfe]",
        "김이박최정강조윤장임한오서신권황안송전홍유고문양손배백허남노하민지현준수영은우진연예도아호성주재원희혜경"
        "동승태시채윤소미선름번학류심곽차구나엄천방공변염여추석설마길위표명기반왕금옥육인맹제탁국어편용"
        "철숙순자광범훈빈솔슬래보람다혁규환찬율건욱별샘봄늘상종병창근식열형중대일만복덕말춘애란화향효세"
        "가리린라비새초단담겸결온언완웅익택필헌협흥후휘누루로빛",
        12,
    ),
    "gbk": _Signs(
        rb"[\xa1\xa3\xb0-\xd7][\xa1-\xfe]",
        "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏吕丁任卢姚沈"
        "伟芳娜敏静丽强磊军洋勇艳杰娟涛明超秀霞平刚华文子雨欣宇浩轩涵怡佳思晓小国建志海婷雪梓俊嘉姓名学号性别男女班"
        "钟姜崔谭陆范汪廖石金韦贾夏付方邹熊白孟秦邱侯江尹薛段雷龙黎史陶贺毛郝顾龚邵万钱严武戴莫孔向常汤欧阳一天心"
        "玉红春兰梅英萍玲丹慧琳颖莉倩瑶萌悦琪彤妍璐薇诗梦语若可安乐晨曦辰泽博睿哲昊然凯鹏飞辉峰波斌东亮成新家德永"
        "庆瑞祥云清月美爱思铭航帆锋毅豪翔宁雅依紫",
    ),
    "cp950": _Signs(
        rb"[\xa1\xa4-\xc5][\x40-\xfe]",
        "陳林黃張李王吳劉蔡楊許鄭謝郭洪曾邱廖賴周徐蘇葉莊呂江何蕭羅高梁家志明俊文建雅婷怡君淑美惠芬玲宏偉豪宇欣佳"
        "冠承柏姓名學號座班",
    ),
    "cp932": _Signs(
        rb"[\x81-\x83\x88-\x98][\x40-\xfc]",
        "田藤山野川木井村本中小佐原大松高橋島岡上谷崎鈴渡辺伊加吉林石森宮下子美太郎一花菜翔真結衣陽斗奈愛氏名番号",
    ),
}
PAGES = (*_ALPHABETS, *_SIGNS)
_RARE_PAGES = ("koi8_u", "mac_cyrillic")
_NEUTRAL = "№«»“”„‘’–—•…·\xa0\u200c\u200e\u200f\u3000،؛׳״"
_WORD = re.compile(rf"[^\x00-@\[-`{{-\x7f{_NEUTRAL}]+")
_HALF_WIDTH_KANA = re.compile("[ｦ-ﾟ]")
_STRANGE = 14


def surprise(text: str, page: str) -> float:
    """In bits, so that readings of the same bytes can be compared. The least is the likeliest."""
    judge = _spelling if page in _ALPHABETS else _characters
    words = [word for word in _WORD.findall(text) if not word.isascii()]
    marks = sum(text.count(mark) for mark in _NEUTRAL)
    return sum(judge(word, page) for word in words) + 7 * marks + 8 * (page in _RARE_PAGES)


def _spelling(word: str, page: str) -> float:
    alphabet, lower = _ALPHABETS[page], word.lower()
    bits = sum(map(_letter_bits(alphabet.letters), lower))
    bits += _STRANGE * len(re.findall(alphabet.misspelt, lower))
    if alphabet.endings:
        bits += -1 if lower[-1] in alphabet.endings else 2
    if alphabet.vowels:
        sounds = [letter in alphabet.vowels for letter in lower]
        bits += sum(0.7 if this == that else -0.5 for this, that in pairwise(sounds))
        bits += _STRANGE * sum(this.islower() and that.isupper() for this, that in pairwise(word))
        bits += 0 if word.istitle() else 1 if word.isupper() else 4
        # Greek has an accent in each word, but none in capitals.
        if alphabet is _GREEK:
            accents = sum(letter in "άέήίόύώ" for letter in lower)
            bits += 5 * abs(accents - (not word.isupper())) - 2 * (accents == 1)
    return bits


@cache
def _letter_bits(letters: str) -> Callable[[str], float]:
    """Each letter is taken to be a fixed share rarer than the one before."""
    weights = [0.5 ** (6.5 * rank / len(letters)) for rank in range(len(letters))]
    bits = {letter: log2(sum(weights) / weight) for letter, weight in zip(letters, weights, strict=True)}
    return lambda letter: bits.get(letter, _STRANGE)


def _characters(word: str, page: str) -> float:
    everyday, in_names, everyday_bits = _SIGNS[page]
    bits = 2.0 * max(0, len(word) - 5)
    for character in word:
        if character in in_names or (page == "cp932" and "ぁ" <= character <= "ヶ"):
            bits += 7.5
        elif character.isascii() or _HALF_WIDTH_KANA.match(character):
            bits += 6.5
        else:
            bits += everyday_bits if re.fullmatch(everyday, character.encode(page, "replace")) else 19
    return bits

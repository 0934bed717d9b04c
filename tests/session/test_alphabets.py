from dataclasses import replace

import pytest

from facilitator.session.actions.rotation import rotate
from facilitator.session.actions.scoring import score
from facilitator.session.actions.start import start
from facilitator.session.alphabets import sort_key
from facilitator.session.history.state import State
from facilitator.session.planning.layout import lay_out
from facilitator.session.printed.as_printed import follow_paper, presented
from facilitator.wording.catalogue import ENGLISH
from facilitator.wording.movement import tie_rule
from tests.support import do, make_plan, typed

# ICU's collator puts each list in this order.
IN_ORDER = {
    "en": "Çağla Cem Émile fay Łucja Lucyna Ömer Oya Øyvind Żaneta Zofia",
    "de": "Ada Änne Arne Ömer Otto Weiß Weit",
    "tr": "Cem Çağla Gül Hale Irmak Işık İbrahim İpek Oya Ömer Su Şule Uğur Uhde Ümit Yağız Yıldız Yiğit",
    "pl": "Lucyna Łucja Maja Sylwia Śnieżka Zofia Źdźbło Żaneta",
    "es": "Álvaro Ana Inma Iñigo Nuria Ñusta Óscar",
    "uk": "Гліб Ґанна Дарина Ема Євген Жанна Ия Ірина Їжак Йосип Катя Яна",
    "ru": "Егор Ёлка Ефим Иван Йосиф Катя",
    "sr": "Душан Ђорђе Ева Иван Јован Лука Љубица Нина Његош Тома Ћира Чеда Џаја",
    "ar": "أحمد إيمان باسم ليلى هدى وليد يوسف",
    "fa": "بهار پریا تارا جواد چکاوک زهرا ژاله قاسم کیان گلی لیلا نیما وحید هادی یاسر",
    "ja": "あおい がく かな さくら",
    "sv-FI": "Anna Zara Åsa Ärla Örjan",
    "da": "Zara Ægir Øjvind Åse",
    "cs": "Cyril Čeněk Hugo Chrudoš Ivan Rudolf Řehoř Zuzana Žofie",
    "sk": "Cyril Čeněk Hugo Chrudoš Ivan Svetozár Šimon",
    "hr": "Cvita Čedo Ćiro Dunja Džemal Đuro Luka Ljerka Nuša Njegoš",
    "sl": "Cvetka Črt Suzana Špela Zvone Žiga",
    "ro": "Ana Iulia Împărat Sorin Ștefan Tudor Țepeș",
}


@pytest.mark.parametrize("language", IN_ORDER)
def test_names_go_in_the_order_of_their_alphabet(language):
    names = IN_ORDER[language].split()
    for case in (names, [name.upper() for name in names if "i" not in name]):
        backwards = case[::-1]
        assert sorted(backwards, key=lambda name: sort_key(name, language)) == case


def room(names, **changes):
    return lay_out(make_plan([*names, "Xa", "Xb", "Xc"], "four-groups", **changes))


def goes_up(setup, scores="1=5 2=5 3=0"):
    """Who wins the tie at table 1, and by what."""
    state = State.planned(setup)
    do(state, start)
    do(state, score, 1, typed(scores))
    do(state, score, 2, typed("4=3 5=2 6=1"))
    (move,) = (move for move in do(state, rotate).event.moves if move.player <= 3)
    return move.player, move.why.tie


def test_a_tie_follows_the_plans_alphabet():
    assert goes_up(room(["Cem", "Çağla", "Oya"], languages=("tr", "en"))) == (1, "alphabet")
    assert goes_up(room(["Cem", "Çağla", "Oya"])) == (2, "alphabet")


def test_another_language_for_the_pages_moves_nobody_else():
    setup = room(["Cem", "Çağla", "Oya"], languages=("tr",))
    assert goes_up(presented(setup, replace(setup.plan, languages=("en",)))) == (1, "alphabet")


@pytest.mark.parametrize("third", ["Олена", "凛"])
def test_in_several_scripts_the_signs_and_the_program_both_go_by_number(third):
    setup = room(["Zoe", "Ada", third])
    assert "lower player number" in tie_rule(setup.plan, ENGLISH)
    assert goes_up(setup) == (1, "number")


@pytest.mark.parametrize("printed", ["Olena", "Олена"], ids=["a name was changed", "an earlier version's"])
def test_printed_signs_that_say_the_alphabet_hold(printed):
    paper = room(["Zoe", "Ada", printed])
    paper = replace(paper, plan=replace(paper.plan, ties_by_number=False))
    setup = follow_paper(make_plan(["Zoe", "Ada", "Олена", "Xa", "Xb", "Xc"], "four-groups"), paper)
    assert "alphabet" in tie_rule(setup.plan, ENGLISH)
    assert goes_up(setup) == (2, "alphabet")
    assert goes_up(setup, "1=5 2=5 3=5") == (1, "number")


def test_printed_signs_that_say_the_number_hold():
    plan = make_plan(["Zoe", "Ada", "Olena", "Xa", "Xb", "Xc"], "four-groups")
    assert goes_up(follow_paper(plan, room(["Zoe", "Ada", "Олена"]))) == (1, "number")

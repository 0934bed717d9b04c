import unicodedata

import pytest

from facilitator.report.anonymity import Anonymiser
from facilitator.session.history.events import Entry, Player, Reseated, Undone
from facilitator.session.history.replay import replay
from tests.debrief.small_session import NAMES
from tests.support import planned

STATE = planned([*NAMES, "Anne-Marie B. Strauß", "007", "김민준", "प्रिया शर्मा"])
UNSPACED = planned(["高橋 さくら", "田中 健", "山本ゆい", "渡辺 リン", "王小明", "이서연", "علي حسن"])


@pytest.mark.parametrize(
    ("note", "shown"),
    [
        ("Ada Okafor laughed", "Player 1 laughed"),
        ("OKAFOR, ada's turn", "Player 1's turn"),
        ("jose and NÚÑEZ", "Player 2 and Player 2"),
        (unicodedata.normalize("NFD", "José left"), "Player 2 left"),
        ("lucja wojcik, Ada", "Player 3, Player 1"),
        ("小明笑了, 王小明 too", "Player 4笑了, Player 4 too"),
        ("Mueller or Muller", "Player 5 or Player 5"),
        ("Maria told Maria Rossi", "[a player] told Player 7"),
        ("ask =1+1", "ask Player 8"),
        ("وليلى", "وPlayer 9"),
        ("O’Neil and Bo", "Player 10 and Player 10"),
        ("ОЛЕНА", "Player 11"),
        ("Zed Okoye", "Player 12"),
        ("Marie STRAUSS, plan B", "Player 13, plan B"),
        ("007 won 10070", "Player 14 won 10070"),
        ("민준이", "Player 15이"),
        ("प्रिया", "Player 16"),
        ("Canada is a boat at table 2", "Canada is a boat at table 2"),
    ],
)
def test_names_and_their_parts_become_numbers(note, shown):
    assert Anonymiser(STATE)(note) == shown


def test_someone_whose_joining_was_undone_is_still_hidden():
    log = [Entry(1, "", Reseated("join", 17, (), (Player(17, "Sam Gone"),))), Entry(2, "", Undone(1))]
    assert Anonymiser(replay(STATE.setup, log))("Sam Gone waved") == "[a player] waved"


@pytest.mark.parametrize(
    ("note", "shown"),
    [
        ("田中さん laughed", "Player 2さん laughed"),
        ("さくらが田中健に", "Player 1がPlayer 2に"),
        ("健くんと健が", "Player 2くんとPlayer 2が"),
        ("山本とゆい", "Player 3とPlayer 3"),
        ("リンさん", "Player 4さん"),
        ("王老师和小王", "Player 5老师和小Player 5"),
        ("이 씨와 서연이", "Player 6 씨와 Player 6이"),
        ("قال لعلي", "قال لPlayer 7"),
    ],
)
def test_names_are_found_where_no_space_sets_them_off(note, shown):
    assert Anonymiser(UNSPACED)(note) == shown


@pytest.mark.parametrize(
    "note",
    ["みなさん、ありがとう", "高い田舎の健康ドリンク", "国王明天来", "게임이 재미있다", "السلام عليكم"],
)
def test_words_that_share_letters_with_such_names_are_left_alone(note):
    assert Anonymiser(UNSPACED)(note) == note


WORDS = planned(["Can Demir", "Will Hart", "Lena Weiß", "María García", "Ola Król", "May Lee"])


@pytest.mark.parametrize(
    ("quote", "shown"),
    [
        ("I can ask. Maria helped me", "I can ask. * helped me"),
        ("next time i will listen to will", "next time i will listen to *"),
        ("We can't know, and we may be wrong", "We can't know, and we may be wrong"),
        ("Ich weiß jetzt mehr als weiß", "Ich weiß jetzt mehr als *"),
        ("can was cheating", "* was cheating"),
        ("i told you can was cheating", "i told you * was cheating"),
        ("ola i can do stolika", "* i * do stolika"),
        ("can'tan öğrendim", "*'tan öğrendim"),
        ("thank you will always", "thank you * always"),
    ],
)
def test_a_name_stays_only_where_it_can_be_nothing_but_a_verb(quote, shown):
    assert Anonymiser(WORDS).replacing(quote, any_case=True)[0] == shown.replace("*", "[a participant]")

import sys
from pathlib import Path

import pytest

from facilitator.errors import InputError
from facilitator.files.rosters import read_roster
from facilitator.files.text import MB, decode, read_bytes, read_text
from facilitator.files.uploads import Upload

FILE = Path("list.txt")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n", "\u2028"])
def test_unicode_needs_no_guess(encoding, end):
    assert decode(f"Zoë{end}王芳{end}Ada{end}".encode(encoding), FILE) == ("Zoë\n王芳\nAda\n", None)


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("cp1252", "Søren Lind\nInès D’Arc\nJosé Núñez\nJoão Simões"),
        ("cp1252", "Ada\nÉmile"),
        ("cp1250", "Łukasz Żak\nMichał Dąbrowski"),
        ("cp1250", "Jiří Dvořák\nTomáš Černý"),
        ("cp1250", "Tóth Gergő\nSzűcs Éva"),
        ("cp1250", "Ana Marić\nLuka Babić"),
        ("cp1254", "Ayşe Yılmaz\nİbrahim Doğan"),
        ("cp1257", "Jānis Bērziņš\nEglė Šimkutė"),
        ("cp1251", "Оксана Коваль\nІван Шевченко\nМарія Бондар"),
        ("cp1253", "Μαρία Παππά\nΓιώργος Νικολάου\nΕλένη Δήμου"),
        ("cp1256", "محمد عبد الله\nفاطمة حسن\nأحمد علي"),
        ("cp1255", "שרה כהן\nדוד לוי\nרחל מזרחי"),
        ("gbk", "王芳\n李伟\n张敏\n赵丽华"),
        ("cp932", "佐藤 花子\n高橋 さくら"),
        ("cp949", "김민준\n이서연\n박지훈"),
        ("cp1251", "КОВАЛЬ ОКСАНА\nШЕВЧЕНКО ІВАН\nБОНДАР МАРІЯ"),
        ("cp866", "Иванов Иван\nПетрова Анна\nЖуков Фёдор"),
        ("cp866", "ИВАНОВ ИВАН\nПЕТРОВА АННА\nСМИРНОВ ОЛЕГ"),
        ("koi8_u", "Коваль Оксана\nШевченко Іван\nБондар Марія"),
        ("cp1253", "ΜΑΡΙΑ ΠΑΠΠΑ\nΚΩΣΤΑΣ ΒΛΑΧΟΣ\nΕΛΕΝΗ ΔΗΜΟΥ"),
        ("cp874", "สมชาย ใจดี\nสุดา แก้วมณี\nวิชัย ศรีสุข"),
        ("cp950", "陳怡君\n簡佩珊\n游承翰"),
        ("cp932", "ﾔﾏﾀﾞ ﾀﾛｳ\nｽｽﾞｷ ﾊﾅｺ\nｻﾄｳ ｹﾝ\nﾀﾅｶ ﾐｷ"),
        ("mac_roman", "Jörg Müller\nHélène Côté"),
        ("cp850", "Jörg Müller\nTom Weiß\nKäthe Bär"),
    ],
)
def test_a_few_names_show_their_code_page(page, text):
    decoded = decode(text.encode(page), FILE)
    assert decoded.text == text
    assert decoded.guessed


def test_too_few_letters_to_tell_the_code_page_are_refused():
    with pytest.raises(InputError, match=r"could begin.*“龚珑”"):
        decode("龚珑".encode("gbk"), FILE)


def test_a_line_that_another_program_added_leaves_the_rest_alone():
    data = "Łukasz\nОксана\nZoë\n".encode() + "Jörg\n".encode("cp1252")
    assert decode(data, FILE).text == "Łukasz\nОксана\nZoë\nJörg\n"


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"%PDF-1.7", "a PDF"),
        (b"{\\rtf1 Ada}", "RTF"),
        (b"\xd0\xcf\x11\xe0", "old"),
        (b"Ada\nB\x01o", "line 2"),
    ],
)
def test_other_formats_are_named(data, said):
    with pytest.raises(InputError, match=said):
        decode(data, FILE)


def test_files_that_cannot_be_read(tmp_path):
    (tmp_path / "large").write_bytes(b" " * (MB + 1))
    for name, said in [
        ("none", "no file"),
        ("", "a folder"),
        ("large", "1 MB"),
        ("x" * 300, "no file" if sys.platform == "win32" else "cannot be opened"),
    ]:
        with pytest.raises(InputError, match=said):
            read_bytes(tmp_path / name, MB)


def test_uploaded_bytes_are_read_like_a_file():
    upload = Upload("7b.csv", "Name;Group\r\nZoë;A\r\n".encode("utf-16"))
    assert read_text(upload, MB) == "Name;Group\nZoë;A\n"
    assert [(person.name, person.group) for person in read_roster(upload)] == [("Zoë", "A")]
    with pytest.raises(InputError, match=r"big\.csv: This file is larger"):
        read_text(Upload("big.csv", bytes(MB + 1)), MB)

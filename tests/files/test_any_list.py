"""Names in any script, in any wrapping and encoding, give exactly those people or a refusal."""

import csv
from io import StringIO
from random import Random

import pytest

from facilitator.errors import FacilitatorError
from facilitator.files.rosters import read_roster
from facilitator.files.uploads import Upload

# Each script's code pages, its syllables, a heading for names, and the lines that people put around a list.
SCRIPTS = {
    "western": (
        ["cp1252", "mac_roman"],
        "ma ri an lé sö to ber na vi el kü dor",
        "Name",
        "Klasse 7b|Liste des élèves",
    ),
    "polish": (
        ["cp1250"],
        "ma ła ko wię sz ni ża do ra cy",
        "Imię i nazwisko",
        "Klasa 3a|Wycieczka do muzeum",
    ),
    "cyrillic": (
        ["cp1251", "cp866"],
        "ко ва ле на ми ро са ли то ни ше да",
        "ФИО",
        "Список участников|Группа 12-4",
    ),
    "greek": (["cp1253"], "μα ρι νο κα λη πα δο τε ση γα", "Ονοματεπώνυμο", "Τμήμα Β2|Σχολικό έτος 2026"),
    "hebrew": (["cp1255"], "רו לי בר שי דו אל יה גל נו", "שם מלא", "רשימת תלמידים|כיתה 7"),
    "arabic": (["cp1256"], "مح سا لي عب را نو حس دي ما", "الاسم", "قائمة الطلاب|العام 2026"),
    "thai": (["cp874"], "สม ชาย ใจ ดี นภา ทอง ศรี สุข วิ", "ชื่อ-สกุล", "รายชื่อนักเรียน|ปี 2569"),
    "hindi": ([], "रा मी सु नी ता कु मा र दे वि", "नाम", "छात्र सूची|सत्र 2026"),
    "georgian": ([], "გი ორ ნი ნო ბე რი ძე ლა შვი", "სახელი", "სია 2026|ჯგუფი 3/1"),
    "chinese": (["gbk"], "王 李 张 赵 孙 雨 明 华 子 欣 平 兰 松", "姓名", "学生名单|2026年3月"),
    "japanese": (["cp932"], "山 田 中 川 森 井 花 子 太 美 木", "氏名", "参加者名簿|2026年度"),
    "korean": (["cp949"], "김 이 박 민 서 준 하 윤 도 람 솔", "성명", "참가자 명단|2026학년도"),
}
UNSPACED = ("chinese", "japanese", "korean")
TITLES = [
    "Spring exchange 2026",
    "Teacher: Ms Rivera",
    "Room 12",
    "Participants",
    "Kevätretki 3.5.",
    "Coming on Friday:",
]
FOOTERS = [
    "Total: {count}",
    "Printed on 12/03/2026",
    "Page 1 of 1",
    "Number of students: {count}",
    "Sivu 1/1",
]
# A column's heading in English and in no language, and its cells.
COLUMNS = [
    ("No.", "Zaq", lambda rng, at: str(at + 1)),
    ("ID", "Ulm Kod", lambda rng, at: f"S{4100 + 7 * at}"),
    ("Email", "Vexa", lambda rng, at: f"p{at}@example.org"),
    ("Born", "Drev", lambda rng, at: f"{rng.randint(1, 28)}.{rng.randint(1, 12)}.2011"),
    ("Role", "Plim", lambda rng, at: rng.choice(["Student", "Guest", "Staff"])),
    ("Class", "Orv", lambda rng, at: rng.choice(["7A", "7B"])),
    ("Notes", "Quen", lambda rng, at: rng.choice(["", "", "", "no nuts", "comes late"])),
]


def some_names(rng, script):
    def word(least):
        return "".join(rng.choices(SCRIPTS[script][1].split(), k=rng.randint(least, 3))).capitalize()

    made = (word(3) if script in UNSPACED else f"{word(2)} {word(2)}" for _ in range(rng.randint(7, 25)))
    names = list(dict.fromkeys(made))
    if script == "greek":
        names = [name.upper() for name in names]
    return [name.upper() for name in names] if rng.random() < 0.2 else names


def as_table(rng, script, names):
    extras = rng.sample(COLUMNS, rng.randint(0, 4))
    at = rng.randint(0, len(extras))
    heading = rng.choice(["Name", SCRIPTS[script][2], "Brelk", None])
    rows = [[cell(rng, row) for *_, cell in extras] for row in range(len(names))]
    rows = [[*row[:at], name, *row[at:]] for row, name in zip(rows, names, strict=True)]
    if heading:
        others = [column[heading != "Name"] for column in extras]
        rows.insert(0, [*others[:at], heading, *others[at:]])
    return rows


def a_list(seed):
    rng = Random(seed)
    script = rng.choice(list(SCRIPTS))
    names = some_names(rng, script)
    top = rng.sample([*TITLES, *SCRIPTS[script][3].split("|")], rng.randint(0, 2))
    foot = [line.format(count=len(names)) for line in rng.sample(FOOTERS, rng.randint(0, 2))]
    top, foot = top + [""] * rng.randint(0, 1), [""] * rng.randint(0, 1) + foot
    shape = rng.choice(["table", "table", "table", "bullets", "running"])
    if shape == "table":
        rows, text = as_table(rng, script, names), StringIO()
        padding = [""] * (len(rows[0]) - 1) * rng.randint(0, 1)
        rows = [*([line, *padding] for line in top), *rows, *([line, *padding] for line in foot)]
        csv.writer(text, delimiter=rng.choice(",;\t")).writerows(row if any(row) else [] for row in rows)
        text = text.getvalue()
    else:
        mark, each = rng.choice(["- ", "{}. ", "{}) "]), rng.randint(3, 6)
        marked = [mark.format(at) + name for at, name in enumerate(names, 1)]
        running = ",\n".join(", ".join(names[at : at + each]) for at in range(0, len(names), each))
        text = "\n".join([*top, *(marked if shape == "bullets" else [running]), *foot])
    encoding = rng.choice(["utf-8", "utf-8-sig", "utf-16", *SCRIPTS[script][0] * 2])
    return names, text, encoding


def check(seeds):
    refused = 0
    for seed in seeds:
        names, text, encoding = a_list(seed)
        try:
            people = read_roster(Upload("list.csv", text.encode(encoding, "replace")))
        except FacilitatorError:
            refused += 1
        else:
            assert [person.name for person in people] == names, f"seed {seed}, {encoding}:\n{text}"
    assert refused < len(seeds) / 10


def test_exactly_those_people_or_a_refusal():
    check(range(400))


@pytest.mark.sweep
def test_many_more_lists():
    check(range(400, 10_000))

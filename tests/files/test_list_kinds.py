"""Each kind of list that schools and organisers have, in other shapes and languages than the plainest."""

import pytest

from facilitator.errors import FacilitatorError
from facilitator.files.rosters import examine_roster, read_roster
from facilitator.files.uploads import Upload
from facilitator.messages import rosters as m

# None of these begins with a given name that the reader knows.
RARE = ["Tavi Orlanne", "Brisa Quenby", "Odalys Renwick", "Ngaire Pellam", "Jorvik Sandow", "Ysolde Marrack"]
COMMON = ["Maria Orlanne", "Tom Quenby", "Priya Renwick", "Omar Pellam", "Lena Sandow", "Hugo Marrack"]


def lines(pattern, names=RARE):
    rows = []
    for n, name in enumerate(names, 1):
        first, last = name.rsplit(" ", 1) if " " in name else (name, "")
        cells = {"name": name, "first": first, "last": last, "n": n, "mail": f"p{n}@example.org"}
        rows.append(pattern.format(**cells, group=("North", "South")[n % 2]) + "\n")
    return "".join(rows)


def examine(text, name_column=None, encoding="utf-8"):
    return examine_roster(Upload("list.csv", text.encode(encoding)), name_column)


def names_in(text, name_column=None, encoding="utf-8"):
    return [person.name for person in examine(text, name_column, encoding).people]


def said(roster, kind):
    [message] = [message for message in roster.account if isinstance(message, kind)]
    return message


def halves(top, between, pattern="{name}", bottom=""):
    rows = lines(pattern).splitlines(keepends=True)
    return "".join([top, *rows[:3], between, *rows[3:], bottom])


NOT_PEOPLE = {
    "section labels": halves("Pojat:\n", "\nTytöt:\n"),
    "sections without a colon": halves("Boys\n", "Girls\n"),
    "sections in a table": halves("Name,Age\nGarçons,\n", "Filles,\n", "{name},1{n}"),
    "teams as sections": halves("Team Red\n", "Blue Team\n"),
    "decorated sections": halves("--- Pojat ---\n", "## Tytöt\n", bottom="(end of list)"),
    "sections between bullets": halves("Red Dragons\n", "Blue Whales\n", "- {name}"),
    "a remark that says so": lines("{name}") + "Maria Lind (teacher)\nTom Ash - absent",
    "a class for a title": "7B\n" + lines("{name}"),
    "a signature": "No,Name\n" + lines("{n},{name}") + ",Signature\n,Maria Lind\n",
    "classes as sections": halves("Luokka 5a\n", "\nLuokka 5b\n"),
    "a preamble": "Northmill Primary\nOpettaja: Maija Virta\nRaum 12\n\n" + lines("{name}"),
    "a teacher by title": "Mrs Halloran\n\n" + lines("{name}"),
    "labels and values": "Course:,Biology\nTutor:,Maria Lind\n\nName,Email\n" + lines("{name},{mail}"),
    "footers": "Name;Gruppe\n" + lines("{name};{group}") + "Stand: 12.03.2026;\nSeite 1 von 1;\n",
    "a count in another language": "Nimi,Ikä\n" + lines("{name},1{n}") + "Yhteensä,6\n",
    "a footer in Chinese": "姓名,班级\n" + lines("{name},三班") + "打印日期：2026-03-12,\n",
    "pages": halves("Class list\nName,Form\n", "Page 1 of 2,\nClass list,\nName,Form\n", "{name},7B"),
    "an e-mail": "Hi Jo,\n\nhere is the list for Friday.\n\n"
    + lines("{name}")
    + "\nBest wishes,\nMaria Lind\n",
    "absentees": lines("{name}") + "\nAbsent:\nMaria Lind\nTom Ash\n",
    "staff first": "Teachers:\nMaria Lind\nTom Ash\n\nPupils:\n" + lines("{name}"),
    "a gradebook's rows": "Sukunimi,Etunimi,Sähköposti,Koe\nPäivämäärä,,,3.9.2026\nPisteet,,,100\n"
    "Keskiarvo,,,71\n" + lines("{last},{first},{mail},8{n}"),
    "a gradebook's last rows": "Student,ID,Quiz\n" + lines("{name},410{n},8{n}") + "Mean,,83.5\nMedian,,83\n",
    "a second table": "Name,Group\n" + lines("{name},{group}") + "\nGroup,Count\nNorth,3\nSouth,3\n",
    "a table of staff": "Name,Form\n" + lines("{name},7B") + "\nTeachers\nName,Subject\nMaria Lind,Maths\n",
    "a meeting in Spanish": "1. Resumen\nTítulo de la reunión\tDía de equipo\n"
    "Participantes que asistieron\t6\n"
    "Hora de inicio\t4/3/26, 9:00\n\n2. Participantes\nNombre\tPrimera entrada\tÚltima salida\tCorreo\n"
    + lines("{name}\t4/3/26, 9:0{n}\t4/3/26, 10:00\t{mail}")
    + "\n3. Actividades en la reunión\nNombre\tHora de entrada\tHora de salida\tCorreo\n"
    + lines("{name}\t4/3/26, 9:0{n}\t4/3/26, 9:30\t{mail}", [*RARE, "Maria Lind"]),
    "a meeting in no language": "1. Zumo\nTitlo Kunvena\tTago\nNombro\t6\nKomenco\t9:00\n\n2. Vorto\n"
    "Kiu\tUnua Aliĝo\tLasta Foriro\tRetpoŝto\n"
    + lines("{name}\t9:0{n}\t10:00\t{mail}")
    + "\n3. Agoj\nKiu\tAliĝo\tForiro\tRetpoŝto\n"
    + lines("{name}\t9:0{n}\t9:30\t{mail}") * 2,
    "a note-taking program": "Name,Join Time,Leave Time\n"
    + lines("{name},9:00,10:00", [*RARE, "Otter.ai Notetaker"]),
    "cancelled tickets": "Order #,First Name,Last Name,Attendee Status\n"
    + lines("100{n},{first},{last},Attending")
    + "1009,Maria,Lind,Not Attending\n",
}
HEADINGS = {
    "unknown, over figures": "Nambari,Mwanafunzi,Umri\n" + lines("{n},{name},1{n}"),
    "unknown, over addresses": "Ákonga,Īmēra\n" + lines("{name},{mail}"),
    "unknown, over groups": "Ákonga,Rōpū\n" + lines("{name},{group}"),
    "unknown, beside towns": "Kursist,By,Alder\n" + lines("{name},{last}by,{n}"),
    "unknown, under a title": "Rārangi 2026,,\n,,\nTau,Ákonga,Kōrero\n" + lines("{n},{name},he aha {last}"),
    "unknown, over a pair": "Tau,Ingoa,Whānau\n" + lines("{n},{first},{last}"),
    "unknown, with a word that we know": "Oppilaan nimi\n" + lines("{name}"),
    "a title over a table": "Participants\n" + lines("{mail},{n},{name}"),
    "no headings, and a figure missing": "Tavi Orlanne,n/a\n" + lines("{name},1{n}", RARE[1:]),
    "teachers who play": "Teachers:\n" + lines("{name}"),
    "contacts": "Contact name,Email\n" + lines("{name},{mail}"),
    "dates for headings": "Ákonga,Tau,1/9,2/9\n" + lines("{name},410{n},1,0"),
    "headings in two tiers": "No.,Name,,Group\n,First name,Last name,\n"
    + lines("{n},{first},{last},{group}"),
    "no headings, and roles": lines("{name},Student,Email", RARE[:1])
    + lines("{name},Staff,Phone", RARE[1:3])
    + lines("{name},Student,Email", RARE[3:]),
    "roles that are headings": halves("Name,Type,Contact by\n", "", "{name},Guest,Email"),
    **{
        heading: f"{heading}\n" + lines("{name}")
        for heading in (
            "성명",
            "Họ tên",
            "ชื่อ-สกุล",
            "नाम",
            "שם התלמיד",
            "نام و نام‌خانوادگی",
            "ΟΝΟΜΑ",
            "Nimi",
            "Nama Siswa",
        )
    },
    **{
        pair: f"{pair}\n" + lines("{last},{first}")
        for pair in (
            "Επώνυμο,Όνομα",
            "שם משפחה,שם פרטי",
            "نام خانوادگی,نام",
            "นามสกุล,ชื่อ",
            "उपनाम,नाम",
            "Příjmení,Jméno",
        )
    },
}
NAME_COLUMNS = {
    "a short name": "Name;Langname;Vorname\n" + lines("{last:.4}{first:.2};{last};{first}"),
    "a user name": "name,Student\n" + lines("{first}.{last},{name}"),
    "preferred first name": "Legal First Name,Preferred First Name,Last Name\n"
    + lines("X{n}x,{first},{last}"),
    "preferred name mostly blank": "First name,Last name,Preferred first name\nOctavia,Orlanne,Tavi\n"
    + lines("{first},{last},", RARE[1:]),
    "preferred whole name": "Legal name,Preferred name\n" + lines("Maria {last},{name}"),
    "a nickname": "Name,Preferred name\n" + lines("{name},{first:.3}"),
    "a kind of ticket": "Order name,Ticket name,Attendee\n" + lines("Maria {last},Early Bird,{name}"),
    "legal names beside the usual": "Legal Surname,Surname,Legal Forename,Forename\n"
    + lines("Z{last},{last},Z{first},{first}"),
    "a buyer": "Buyer first name,Buyer last name,Attendee first name,Attendee last name\n"
    + lines("Maria,Lind,{first},{last}"),
    "a ticket holder": "Purchaser Name,Ticket Holder Name\n" + lines("Maria {last},{name}"),
    "a parent": "Name of parent,Name of child\n" + lines("Maria {last},{name}"),
    "asked twice": "ID,Name,Name2\n" + lines("{n},{name},", RARE[:3]) + lines("1{n},,{name}", RARE[3:]),
    "a heading over two columns": "STT,Họ và tên,,Lớp\n" + lines("{n},{first},{last},6A"),
}
RUNNING_TEXT = {
    "a sentence": "Coming on Friday: {0}, {1}, {2}, {3}, {4}, and {5}.",
    "in German": "Klasse 5b\n\n{0}, {1}, {2}, {3}, {4} und {5}",
    "in Spanish": "{0}, {1}, {2}, {3}, {4} y {5}.",
    "wrapped in a name": "{0}, {1}, Odalys\nRenwick, {3}, {4} &\n{5}",
    "wrapped before the last": "{0}, {1}, {2}, {3}, {4},\n{5}",
    "wrapped before and": "{0}, {1}, {2}, {3}, {4}\nand {5}",
    "in two even lines": "{0}, {1}, {2}\n{3}, {4}, {5}",
    "in groups": "Red: {0}, {1}\nBlue: {2} and {3}\nGreen: {4}, {5}\nAbsent: Maria Lind, Tom Ash",
    "slashes": "{0} / {1} / {2} / {3} / {4} / {5}",
    "numbered along the line": "1. {0} 2. {1} 3. {2} 4. {3} 5. {4} 6. {5}",
    "tabs after the labels": "To:\t{0}; {1}; {2}; {3}; {4}\nCc:\t{5} <f@example.org>",
    "semicolons": "{0}; {1}; {2};\n{3}; {4}; {5};",
    "two on a line": "{0}\n{1} and {2}\n{3}\n{4}\n{5}",
    "a mail's head": "From: Maria Lind <m@example.org>\nSent: Monday, March 2, 2026 9:14 AM\n"
    "To: {0} <a@example.org>; '{1}' <b@example.org>; {2}\n"
    "<c@example.org>; {3} <d@example.org>; {4} <e@example.org>\n"
    "Cc: {5} <f@example.org>\nSubject: Friday",
    "a mail in German": "An: {0} <a@example.org>, {1} <b@example.org>, {2} <c@example.org>\n"
    "Kopie: {3} <d@example.org>, {4} <e@example.org>, {5} <f@example.org>\nBetreff: Freitag",
    "under a heading": "Participants\n{0}, {1}, {2}, {3}, {4}, {5}\n\nThanks,\nMaria",
}
KINDS = (
    NOT_PEOPLE | HEADINGS | NAME_COLUMNS | {kind: text.format(*RARE) for kind, text in RUNNING_TEXT.items()}
)


@pytest.mark.parametrize("kind", KINDS)
def test_exactly_these_people(kind):
    assert names_in(KINDS[kind]) == RARE


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("王芳、李伟、张敏、赵丽华和孙雨桐。", ["王芳", "李伟", "张敏", "赵丽华", "孙雨桐"]),
        ("王芳 李伟 张敏 赵丽华", ["王芳", "李伟", "张敏", "赵丽华"]),
        (
            "Ana Gil, Luis Paz, Eva Mur, José Ortega y Gasset",
            ["Ana Gil", "Luis Paz", "Eva Mur", "José Ortega y Gasset"],
        ),
        (
            "Ash, Tom <a@example.org>; Lind, Jo <b@example.org>; "
            "Roe, Al <c@example.org>; Ng, Bo <d@example.org>",
            ["Ash, Tom", "Lind, Jo", "Roe, Al", "Ng, Bo"],
        ),
        ("성,이름\n김,하람\n이,도윤", ["김하람", "이도윤"]),
        ("Họ đệm,Tên\nTrần Quốc,Bửu\nLê Hoàng,Đức", ["Trần Quốc Bửu", "Lê Hoàng Đức"]),
        (lines("{last}\t{first}", COMMON), COMMON),
        ("Tau,Whānau,Ingoa\n" + lines("{n},{last},{first}", COMMON), COMMON),
        ("Tau,Kamupene,Tangata\n" + lines("{n},{last} Works,{name}", COMMON), COMMON),
        ("Adı\nZeynep\nEmre\nDeniz", ["Zeynep", "Emre", "Deniz"]),
    ],
)
def test_names_in_their_own_order_and_script(text, names):
    assert names_in(text) == names


@pytest.mark.parametrize(
    "names",
    [
        ["Adi", "Tavi", "Brisa", "Odalys", "Ngaire", "Jorvik"],
        ["Lang", "Tavi", "Ho", "Nimi", "Ten", "Jorvik"],
        ["Adi", *RARE],
        ["Lang", *RARE],
        [*RARE, "Brisa Ash - vegetarian"],
        ["Ime Udoka", *RARE, "Nama Okoro"],
        [*RARE[:3], "Sukarno", *RARE[3:], "Teller"],
        ["王芳", *RARE, "محمد عبد الله"],
        ["Tavi van der Orlanne", *RARE[1:], "Leyla Aliyeva qızı", "jorvik ash"],
        ["Dr. Tavi Orlanne", *RARE[1:], "Brisa Ash (vegan, 7b)", "Page Date"],
    ],
)
@pytest.mark.parametrize("top", ["", "Name\n"])
def test_people_who_could_be_taken_for_something_else(top, names):
    assert names_in(top + "\n".join(names)) == names


@pytest.mark.parametrize(
    "text",
    [
        "Timestamp,Email,Name\n"
        + lines("1/2/2026 9:0{n},{mail},{name}")
        + "2/2/2026 8:00,P2@example.org,brisa quenby",
        "ID,Email,Name\n" + lines("{n},{mail},{name}") + "7,p2@example.org,Brisa",
        "学号,姓名\n" + lines("S{n},{name}") + "S2,Brisa Quenby",
        "Tuakiri,Ákonga\n" + lines("4100{n},{name}") + "41002,Brisa Quenby",
        "Name,Email,Join Time,Leave Time\n" + lines("{name},,9:00,9:3{n}") + "Brisa Quenby,,9:40,10:00",
        "Name,Email,Join Time,Leave Time\n"
        + lines("{name},{mail},9:00,9:3{n}")
        + "iPad,p2@example.org,9:40,10:00",
        "Nom,Heure d'arrivée,Heure de départ\n" + lines("{name},9:00,9:3{n}") + "Brisa Quenby,9:40,10:00",
        "Full Name\tUser Action\tTimestamp\n" + lines("{name}\tJoined\t9:0{n}") + "Brisa Quenby\tLeft\t9:40",
        "Attendee\n" + lines("{name} <{mail}>") + "Brisa Quenby <p2@example.org>",
    ],
)
def test_one_person_in_two_rows_is_merged_and_said_to_be(text):
    roster = examine(text)
    assert [person.name for person in roster.people] == RARE
    assert said(roster, m.RowsMerged).people == (m.Repeated("Brisa Quenby", (3, 8)),)


@pytest.mark.parametrize(
    "text",
    [
        "Name,Group\n" + lines("{name},North") + "Brisa Quenby,North",
        "Name,Email\n" + lines("{name},{mail}") + "Brisa Quenby,other@example.org",
        "Name,Email\n" + lines("{name},office@example.org") + "Brisa Quenby,office@example.org",
        "Student ID,Name,Born\n" + lines("41{n},{name},2011-01-0{n}") + "419,Brisa Quenby,2011-01-02",
        "Name,Email,Join Time,Leave Time\n"
        + lines("{name},{mail},9:00,9:30")
        + "Brisa Quenby,b@example.org,9:00,9:30",
        "ID,Name,Start time,Completion time\n" + lines("{n},{name},9:00,9:0{n}") + "7,Brisa Quenby,9:10,9:12",
    ],
)
def test_namesakes_stay_two_with_a_note(text):
    roster = examine(text)
    assert [person.name for person in roster.people] == [*RARE, "Brisa Quenby"]
    assert [person.number for person in said(roster, m.Namesakes).people] == [2, 7]


def test_a_title_does_not_head_a_column_of_occasional_remarks():
    rows = [f"{'no nuts' if at < 3 else ''};{name}\n" for at, name in enumerate(COMMON + RARE)]
    assert names_in("Participants;\n" + "".join(rows)) == COMMON + RARE


def test_twins_with_one_address_are_two_and_a_second_answer_replaces_the_first():
    text = "Name,Email,Language\nAda Ash,a@example.org,de\nBo Ash,a@example.org,de\nCy Roe,c@example.org,de\n"
    text += lines("{name},{mail},de") + "Cy Roe,c@example.org,fr\n"
    people = examine(text).people
    assert [(person.name, person.language) for person in people[:3]] == [
        ("Ada Ash", "de"),
        ("Bo Ash", "de"),
        ("Cy Roe", "fr"),
    ]
    assert len(people) == 9


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("Country\n" + lines("{group}"), "not clear which column"),
        ("Name,Type,Contact by\n" + lines(",Staff,{group}"), "not clear which column"),
        ("Class 5b\n\nIngoa\n" + lines("{name}"), "line 3: It is not clear whether “Ingoa”"),
        ("Adno,Surname,Forename,Form", "nobody"),
        ("Spring exchange\n\nNo.,Full name", "nobody"),
        ("Ingoa\n" + lines("{name}"), "line 1: It is not clear whether “Ingoa” is a person"),
        (halves("Name,Age\n", "Kōtiro,\n", "{name},1{n}"), "line 5: It is not clear whether “Kōtiro”"),
        ("Ákonga,Mātua,Tau\n" + lines("{name},Tuve {last},{n}"), "B  “Mātua”: Tuve Orlanne, Tuve Quenby"),
        ("Name,Form\n" + lines("{name},7B") + "\nName,Age\n" + lines("{name},{n}", COMMON), "two lists"),
        ("Those who come are {}, {}, {}, {}, {} and {}".format(*RARE), "whether “Those who come are Tavi"),
        ("{}, {}, {}, {}, {} and 3 others".format(*RARE), "whether “3 others”"),
    ],
)
def test_real_doubt_is_refused(text, refusal):
    with pytest.raises(FacilitatorError, match=refusal):
        examine(text)


def test_a_name_added_by_hand_is_seated_with_a_note():
    roster = examine("First name,Last name,Email\n" + lines("{first},{last},{mail}") + "Sukarno,,")
    assert said(roster, m.SeatedThoughUnusual).people == roster.people[6:]
    assert roster.people[6].name == "Sukarno"


def test_a_heading_vouches_for_names_that_look_like_codes():
    text = "Participants,\nFirst name,Last name\n" + lines("P{n}x,Sample")
    assert names_in(text) == [f"P{n}x Sample" for n in range(1, 7)]


def test_choosing_the_column_settles_a_row_in_doubt():
    text = "Ingoa\n" + lines("{name}")
    assert names_in(text, "A") == ["Ingoa", *RARE]
    assert names_in(text, "Ingoa") == RARE


def test_languages_by_their_names_elsewhere_and_countries_as_groups():
    spoken = ["Türkisch", "Inglés", "ukraiński", "chinois", "Англійська", "Swahili"]
    text = "Nom;Nationalité;Langue\n" + "".join(
        f"{name};Peru;{said}\n" for name, said in zip(RARE, spoken, strict=True)
    )
    roster = examine(text)
    assert [person.language for person in roster.people] == ["tr", "en", "uk", "zh", "en", "Swahili"]
    assert {person.group for person in roster.people} == {"Peru"}
    assert said(roster, m.NoTranslation).languages == ("Swahili",)


def test_a_group_beats_a_country_and_the_account_names_what_was_not_read():
    roster = examine("Class 5b,,\nName,Country,Team\n" + lines("{name},Peru,{group}"))
    assert roster.account == (
        m.PeopleRead(6, "list.csv", None, (m.Column("A", "Name"),), by_content=False),
        m.DetailRead("group", m.Column("C", "Team")),
        m.ColumnsNotRead((m.Column("B", "Country"),)),
        m.RowsPassedOver((m.Excerpt(1, "Class 5b"),)),
    )


def test_new_gives_the_same_account_as_roster(cli):
    text = "Name,Phone,Email\n" + lines("{name},555,{mail}") + "Brisa Quenby,555,p2@example.org\nTotal: 7,,"
    (cli.folder / "class.csv").write_text(text, encoding="utf-8")
    for command in ("roster class.csv", "new --roster class.csv"):
        shown = cli.ok(command)
        for sentence in ("Read 6 people from class.csv", "Not read: “Phone”", "(rows 3 and 8)", "“Total: 7”"):
            assert sentence in shown, command


WEB_PAGES = [
    "<!DOCTYPE html><html><head><style>td {{ color: red }}</style></head><body><table><tr><td><table>"
    "<tr><th colspan=2>Class 7b</th><tr><th>Name<th>Group"
    "<tr><td><a href=x>{0}</a><td rowspan=3>North<tr><td>Brisa&nbsp;Quenby<tr><td>Odalys<br>Renwick"
    '<tr style="display: none"><td>Maria Lind<td>South'
    "<tr><td>{3}<td rowspan=3>South<tr><td>{4}<tr><td>{5}</table></td></tr></table>",
    '<?xml version="1.0"?><Workbook xmlns:ss="urn:x"><Worksheet><Table>'
    '<Row><Cell ss:Index="2"><Data>Name</Data></Cell><Cell><Data>Group</Data></Cell></Row>'
    + "".join(
        f'<Row><Cell ss:Index="2"><Data>{{{n}}}</Data></Cell>'
        + ("" if n % 3 else f'<Cell ss:MergeDown="2"><Data>{("North", "South")[n // 3]}</Data></Cell>')
        + "</Row>"
        for n in range(6)
    )
    + "</Table></Worksheet></Workbook>",
]


@pytest.mark.parametrize("page", WEB_PAGES)
def test_web_pages_and_old_xml_that_are_called_xls(page):
    people = read_roster(Upload("export.xls", page.format(*RARE).encode()))
    assert [(person.name, person.group) for person in people] == list(
        zip(RARE, ["North"] * 3 + ["South"] * 3, strict=True)
    )

"""What a roster's column holds, going by its heading in any of our languages."""

import re
from functools import lru_cache

from facilitator.files.values import squeezed
from facilitator.session.names import fold

_HEADINGS = {
    "full": """full name, complete name, display name, name and surname, first and last name,
        name surname, nombre completo, nombre y apellido, nombre y apellidos, apellidos y nombre,
        apellidos y nombres, nom complet, nom et prénom, prénom et nom, vollständiger name,
        vor- und nachname, vor- und zuname, name und vorname, anzeigename, nome completo,
        nome e sobrenome, nome e cognome, cognome e nome, nominativo, imię i nazwisko, nazwisko i imię,
        піб, повне ім'я, прізвище та ім'я, ім'я та прізвище, прізвище ім'я по батькові, фио, ad soyad,
        adı soyadı, ad ve soyad, adınız soyadınız, tam ad, الاسم الكامل, الاسم الثلاثي, الاسم واللقب,
        اسم الطالب, اسم المشارك, 姓名, 学生姓名, 全名, 氏名, お名前, フルネーム, wie heißt du,
        wie heißen sie, cómo te llamas, come ti chiami""",
    # Alone these are the whole name. Beside a first name they are the last, and beside a last the first.
    "name": """name, names, namen, nombre, nombres, nom, noms, nome, nomes, nomi, isim, الاسم, اسم,
        الأسماء, 名字, 名前, naam, navn, namn""",
    "first": """first name, first names, first, given name, given names, forename, forenames, fname,
        christian name, name first, vorname, vornamen, rufname, prénom, prénoms, primer nombre,
        nombre de pila, primeiro nome, nome próprio, imię, imiona, ім'я, имя, ad, adı, adınız,
        الاسم الأول, 名, voornaam""",
    "last": """last name, last names, last, surname, surnames, family name, lname, name last, nachname,
        familienname, zuname, nom de famille, apellido, apellidos, primer apellido, segundo apellido,
        apellido paterno, apellido materno, apellido 1, apellido 2, sobrenome, apelido, último nome,
        cognome, nazwisko, прізвище, фамилия, soyad, soyadı, soyadınız, soyisim, اسم العائلة,
        الاسم الأخير, اللقب, 姓, 姓氏, 苗字, achternaam""",
    "person": """student, students, pupil, pupils, participant, participants, player, players, attendee,
        attendees, learner, learners, member, members, person, people, employee, delegate, delegates,
        guest, child, children, who, nickname, preferred name, alumno, alumna, alumno/a, alumnos,
        estudiante, estudiantes, participante, participantes, jugador, élève, élèves, étudiant,
        étudiants, joueur, teilnehmer, teilnehmerin, teilnehmer/in, teilnehmer/innen, teilnehmende,
        schüler, schüler/in, schüler/innen, spieler, aluno, aluna, alunos, estudante, jogador, studente,
        studenti, alunno, alunni, partecipante, partecipanti, giocatore, uczeń, uczniowie, uczestnik,
        uczestnicy, gracz, учень, учні, учасник, учасники, студент, гравець, öğrenci, öğrenciler,
        katılımcı, katılımcılar, oyuncu, الطالب, المشارك, 学生, 学员, 参与者, 参加者, 生徒, 受講者""",
    "group": """group, groups, group name, delegation, department, dept, team, team name, grupo,
        delegación, departamento, equipo, groupe, département, équipe, gruppe, abteilung, delegação,
        equipa, gruppo, delegazione, reparto, dipartimento, squadra, grupa, delegacja, dział, zespół,
        група, делегація, відділ, команда, grup, delegasyon, bölüm, takım, المجموعة, مجموعة, الوفد,
        القسم, 组, 组别, 小组, 分组, 部门, 代表团, グループ, 班, 部署, チーム""",
    "language": """language, languages, lang, preferred language, native language, first language,
        mother tongue, language code, locale, idioma, lengua, langue, sprache, muttersprache, língua,
        lingua, język, мова, dil, اللغة, لغة, 语言, 言語""",
    "table": """table, table number, table no, mesa, tisch, tavolo, stół, stolik, стіл, masa, الطاولة,
        桌, 桌号, テーブル""",
    "stays": """stays, stay, stays put, se queda, reste, bleibt, fica, resta, zostaje, залишається,
        kalır, يبقى""",
    "observer": """observer, observers, observes, observador, observateur, beobachter, beobachter/in,
        osservatore, obserwator, спостерігач, gözlemci, مراقب, 观察员, オブザーバー""",
    # Never read, but they show which row has the headings.
    "other": """id, nr, number, email, email address, mail, timestamp, username, phone, section, class,
        date, age, gender, notes, role, country, city, school, company, organisation, organization,
        address""",
}
NAME_ROLES = ("full", "name", "first", "last", "person")

_ROLES = {squeezed(text): role for role, texts in _HEADINGS.items() for text in texts.split(",")}
# What forms and course exports put around a heading, as in “What is your name?” or “Student first name”.
_PADDING = re.compile(
    r"^(q?\d+[.):]? )|'s\b|\b(what|is|please|enter|type|write|your|legal|preferred|of|the|student|pupil|child"
    r"|participant|player|attendee|learner|member|employee|delegate|guest|dein|ihr|des|der|schulers"
    r"|teilnehmers|votre|ton|quel|est|de|du|l|eleve|tu|su|cual|es|del|alumno|estudiante|participante|seu|qual"
    r"|o|do|aluno|il|tuo|twoje|ucznia|uczestnika|ваше|учня|учасника|ogrenci|ogrencinin|katilimci)\b"
)


def role_of(heading: str) -> str | None:
    """One of the keys of `_HEADINGS`, or None for a cell that is no heading that we know."""
    return _role(fold(heading)) if 0 < len(heading) <= 100 else None


@lru_cache(maxsize=4096)
def _role(heading: str) -> str | None:
    bare = re.sub(r"\(.*?\)|\[.*?\]", "", heading)
    for text in (heading, bare, _PADDING.sub("", bare)):
        if role := _ROLES.get(squeezed(text)):
            return role
    # “Last name, First name”, or one heading in two languages.
    for between in (r"[/,&+|]| - ", r"\s"):
        roles = {_ROLES.get(squeezed(part)) for part in re.split(between, bare) if part.strip()}
        if len(roles) == 1 and None not in roles:
            return roles.pop()
        if len(roles) > 1 and roles <= {"full", "name", "first", "last"}:
            return "full"
    return None

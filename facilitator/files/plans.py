"""From a plan file to a Plan, with its edition and roster read and its room known to work."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from os.path import isdir, lexists
from pathlib import Path

from facilitator.errors import InputError, PlanError
from facilitator.files.editions import DEFAULT_EDITION, load_edition
from facilitator.files.findings import Findings
from facilitator.files.keys import Given, read_keys
from facilitator.files.plan_keys import PLAN_KEYS, unnamed
from facilitator.files.questions import bank_for
from facilitator.files.slide_pictures import picture_in
from facilitator.files.text import beside, decode, read_bytes
from facilitator.files.uploads import Source, Upload
from facilitator.files.values import closest, squeezed
from facilitator.files.yaml_nodes import MAX_BYTES, Node, parse_yaml
from facilitator.messages import plans as m
from facilitator.session.limits import MAX_ON_SCREENS, MAX_PLAYERS, PARTNER_SEATS
from facilitator.session.names import fold
from facilitator.session.planning.languages import (
    LANGUAGES,
    TRADITIONAL_CHINESE,
    language_code,
    main_language,
    names_chinese_loosely,
)
from facilitator.session.planning.layout import lay_out
from facilitator.session.planning.plan import Person, Plan
from facilitator.wording.catalogue import FACILITATORS, own_languages

_FROM_EDITION = ("variants", "movement", "ties", "round_minutes")
_NOT_FIELDS = ("players", "roster", "name_column", "language")


def load_plan(path: Path) -> Plan:
    return read_plan(decode(plan_content(path), path).text, path)


def plan_content(path: Path) -> bytes:
    if not lexists(path):
        raise InputError(m.NoPlan(str(path)))
    return read_bytes(path, MAX_BYTES)


def read_plan(
    text: str, path: Path, uploads: Mapping[str, Upload] | None = None, *, new_list: bool = False
) -> Plan:
    """The plan that `text` would be if it were saved at `path`, with the uploads beside it by these names.

    A roster with a name in doubt is refused if it is a `new_list`. Otherwise the plan notes who that is.
    """
    findings = Findings()

    def source(written: str) -> Source:
        return (uploads or {}).get(written) or beside(path.parent, written)

    return _plan(parse_yaml(text, path, findings), path, findings, source, new_list)


def _plan(
    root: Node, path: Path, findings: Findings, source: Callable[[str], Source], new_list: bool
) -> Plan:
    given = read_keys(root, PLAN_KEYS, findings)
    values = {key: value for key, value in given.values.items() if key not in _NOT_FIELDS}

    def place(*keys: str) -> str:
        return next((given.places[key] for key in keys if key in given.places), root.place)

    with findings.at(place("edition"), "edition"):
        edition = values["edition"] = load_edition(values.get("edition", DEFAULT_EDITION), path.parent)
        values = {key: getattr(edition, key) for key in _FROM_EDITION} | values
    for key in ("templates", "translations"):
        # Path.is_dir raises on a name that is too long.
        if key in values and not isdir(path.parent / values[key]):  # noqa: PTH112
            findings.add(m.NoFolder(values.pop(key), key), place(key), key)
    for number, slide in enumerate(values.get("slides", ()), 1):
        if slide.picture:
            with findings.at(place("slides"), f"slides.{number}.picture"):
                picture_in(source(slide.picture), slide.picture)
    own, hers = (
        {squeezed(code): code for code in own_languages(path.parent, values.get("translations"), part)}
        for part in ("", FACILITATORS)
    )
    if written := values.pop("facilitator_language", None):
        with findings.at(place("facilitator_language"), "facilitator_language"):
            values["facilitator_language"] = _facilitators_language(written, hers)
    with findings.at(place("language"), "language"):
        values["languages"] = _languages(given.values.get("language", ()), own)
    who = next((key for key in ("roster", "name_column", "tables") if key in given.places), "players")
    with findings.at(place("roster", "name_column", "tables"), who):
        listed, values["in_doubt"] = _people(given, source, findings, new_list)
        people = values["people"] = _settled(listed, own)
        values.setdefault("seating", "mixed" if any(person.group for person in people) else "listed")

    # The room can be judged beside a misspelt paper size, but not without a value that shapes it.
    unread = given.places.keys() - given.values.keys()
    shaping = {"players", "roster", "tables", "table_size", "movement", "movers", "partners", "edition"}
    if not values.get("people") or "variants" not in values or isinstance(values["edition"], str):
        raise findings.refusal()
    plan = Plan(**values, seating_stated="seating" in given.values)
    if plan.on_screens and "ties" not in given.values:
        plan = replace(plan, ties="lot")
    if plan.on_screens and len(plan.people) > MAX_ON_SCREENS:
        findings.add(m.TooManyOnScreens(len(plan.people), MAX_ON_SCREENS), place("play"), "play")
    if "questions" in values:
        with findings.at(place("questions")):
            bank_for(plan)
    if not unread & shaping:
        try:
            lay_out(replace(plan, order="listed"))
        except PlanError as error:
            findings.keep(error, place(error.key, "roster", "players", "tables"))
    findings.refuse_if_any()
    return plan


def _people(
    given: Given, source: Callable[[str], Source], findings: Findings, new_list: bool
) -> tuple[tuple[Person, ...], tuple[Person, ...]]:
    """Everyone, and those of them who may be no people."""
    values, places = given
    if "players" in places and "roster" in places:
        raise InputError(m.PlayersAndRoster())
    if "name_column" in places and "roster" not in places:
        raise InputError(m.ColumnWithoutRoster())
    if "roster" in values:
        from facilitator.files.rosters import examine_roster

        roster = examine_roster(source(values["roster"]), values.get("name_column"), stored=not new_list)
        return roster.people, roster.in_doubt
    if values.get("players"):
        return tuple(values["players"]), ()
    if "tables" in values and "players" not in places:
        count = values["tables"] * (PARTNER_SEATS if values.get("partners") else values.get("table_size", 4))
        if count > MAX_PLAYERS:
            raise InputError(m.TooManySeats(count, MAX_PLAYERS))
        return unnamed(count), ()
    if findings.problems:  # One of them is likely to be the reason.
        return (), ()
    raise InputError(m.NobodyPlays())


def _code(text: str, own: dict[str, str]) -> str | None:
    """`own` has the codes of the user's catalogues, under their loose spellings."""
    if code := own.get(squeezed(text)) or language_code(text):
        return code
    kinds = [code for code in own.values() if main_language(code) == main_language(text)]
    return kinds[0] if len(kinds) == 1 else own.get(squeezed(text.split("-")[0]))


def _languages(written: tuple[str, ...], own: dict[str, str]) -> tuple[str, ...]:
    codes = {text: _code(text, own) for text in written}
    # Stored plans have these names, and must go on opening. They get Simplified, with a warning.
    loose = [text for text, code in codes.items() if code is None and names_chinese_loosely(text)]
    codes |= dict.fromkeys(loose, "zh")
    if unknown := [text for text, code in codes.items() if code is None]:
        raise _no_translation(unknown, own)
    known = [*filter(None, codes.values()), *([TRADITIONAL_CHINESE] if loose else [])]
    return tuple(dict.fromkeys(known)) or ("en",)


def _facilitators_language(written: str, own: dict[str, str]) -> str:
    if code := _code(written, own):
        return code
    raise _no_translation([written], own)


def _no_translation(unknown: list[str], own: dict[str, str]) -> InputError:
    names = [language.english for language in LANGUAGES.values()]
    return InputError(m.NoTranslation(tuple(unknown), tuple(LANGUAGES | own), closest(unknown[0], names)))


def _settled(people: tuple[Person, ...], own: dict[str, str]) -> tuple[Person, ...]:
    """Each language as its code, and each group under one spelling."""
    code = cache(lambda text: _code(text, own) or text)
    groups: dict[str, str] = {}
    return tuple(
        replace(
            person,
            language=person.language and code(person.language),
            group=person.group and groups.setdefault(fold(person.group), person.group),
        )
        if person.language or person.group
        else person
        for person in people
    )

"""Every key of a plan, and how its value is read."""

from functools import partial
from typing import Any, get_args

from facilitator.errors import InputError
from facilitator.files.debrief_keys import DEBRIEF_KEYS
from facilitator.files.keys import (
    TEXT,
    Key,
    choice_key,
    keys_schema,
    list_key,
    minutes_key,
    number_key,
    read_list,
    read_nested,
    text_key,
    text_of,
    yes_no_key,
)
from facilitator.files.people import DETAILS, MAX_TABLES, person_name, too_many_people
from facilitator.files.play_keys import PLAY_KEYS
from facilitator.files.values import duration, whole_number
from facilitator.files.yaml_nodes import Node
from facilitator.messages import plans as m
from facilitator.session.limits import MAX_PLAYERS, MAX_ROUNDS, MAX_SEATS, MIN_PLAYERS, MIN_SEATS
from facilitator.session.planning.languages import LANGUAGES
from facilitator.session.planning.plan import Audience, Person, PlayedWith, Suits
from facilitator.wording.secret import keep_secret

MAX_TITLE = 80

_TIME = {"type": ["number", "string"]}

_PERSON_KEYS = {
    "name": text_key("As printed on the ticket. Two people may share one.", read=person_name),
    "group": text_key(
        "A delegation or department, to spread over the tables.", read=DETAILS["group"]
    )._replace(schema={"type": ["string", "integer"]}),
    "language": text_key("The language of this person's own pages.", read=DETAILS["language"]),
    "table": Key(
        "The table at which this person starts.",
        lambda node: DETAILS["table"](text_of(node)),
        {"type": "integer", "minimum": 1, "maximum": MAX_TABLES},
    ),
    "stays": yes_no_key("Never sent to another table."),
    "observer": yes_no_key("Watches, and has no seat."),
}


def _players(node: Node) -> tuple[Person, ...]:
    if node.kind == "text" and ("," not in node.text or not any(map(str.isalpha, node.text))):
        return unnamed(_headcount(text_of(node)))
    if len(node.items) > MAX_PLAYERS:
        raise too_many_people()
    details = read_list(node, _person, ",")
    if len(details) > MAX_PLAYERS:
        raise too_many_people()
    return tuple(Person(number, **person) for number, person in enumerate(details, 1))


def _headcount(text: str) -> int:
    try:
        return whole_number(text, MIN_PLAYERS, MAX_PLAYERS, "players")
    except InputError:
        if text.lower().endswith((".csv", ".tsv", ".txt", ".xlsx", ".ods")):
            raise InputError(m.FileAsHeadcount(text)) from None
        raise InputError(m.NotAHeadcount(text, MIN_PLAYERS, MAX_PLAYERS)) from None


def unnamed(count: int) -> tuple[Person, ...]:
    return tuple(Person(number) for number in range(1, count + 1))


def _person(node: Node) -> dict[str, Any]:
    if node.kind == "keys":
        return read_nested(node, _PERSON_KEYS)
    return {"name": person_name(text_of(node)) or None}


PLAN_KEYS = {
    "title": text_key(
        "The cover name that players see. It must not hint at the secret.",
        MAX_TITLE,
        partial(keep_secret, is_title=True),
    ),
    "edition": text_key(
        "play-by-the-rules (the default), four-groups, five-tricks, or the path of your own."
    ),
    "players": Key(
        "A count, a list of names, or a list of people with their details.",
        _players,
        {
            "anyOf": [
                {"type": "integer", "minimum": MIN_PLAYERS, "maximum": MAX_PLAYERS},
                {
                    "type": "array",
                    "maxItems": MAX_PLAYERS,
                    "items": {"anyOf": [TEXT, keys_schema(_PERSON_KEYS)]},
                },
            ]
        },
    ),
    "roster": text_key("A file that lists the people, in place of players. Relative to the plan."),
    "name_column": text_key(
        "The roster's column of names, by heading, letter or number. B+A joins two."
    )._replace(schema={"type": ["string", "integer"]}),
    "tables": number_key("How many tables. Default: from table_size.", "tables", 2, MAX_TABLES),
    "table_size": number_key("The players at a table.", "table-size", MIN_SEATS, MAX_SEATS),
    **PLAY_KEYS,
    "order": choice_key("contrast makes the weakest clash as strong as it can be.", ("listed", "contrast")),
    "seating": choice_key(
        "mixed shuffles, and spreads each group. Default: mixed if anyone has a group.", ("listed", "mixed")
    ),
    "round_minutes": Key(
        "The length of a round, up to 60, such as 5 or 4:30.",
        lambda node: duration(text_of(node), 0.5, 60),
        _TIME,
    ),
    "partners": yes_no_key("Whether pairs play and move together. It needs 8 players, and clockwise or mix."),
    "circuits": number_key("Groups of tables that rotate on their own.", "circuits", 1, MAX_TABLES // 2),
    "minutes": minutes_key(
        "The whole session, from 10 to 1,440, such as 90 or 1:30.", 10, 1440, clock_hours=9
    ),
    "rounds": number_key("Default: what fits. A guide, not a cap.", "rounds", 1, MAX_ROUNDS),
    "audience": choice_key(
        "Who the timings and questions are for.",
        get_args(Audience),
        {
            "child": "children",
            "kids": "children",
            "teens": "youth",
            "teenagers": "youth",
            "work": "workplace",
        },
    ),
    "language": list_key(
        "One language or several. Shared pages use the first.",
        text_of,
        ",;/",
        TEXT | {"examples": list(LANGUAGES)},
    ),
    "facilitator_language": Key(
        "The language of the guide, notes, report, console and planner.",
        text_of,
        TEXT | {"examples": list(LANGUAGES)},
    ),
    "paper": choice_key("The paper size.", ("a4", "letter"), {"us letter": "letter", "din a4": "a4"}),
    "sheets": choice_key("How many rule sheets are printed.", ("per-player", "per-table")),
    "large_print": yes_no_key("Type of 16 points or more."),
    "suits": choice_key(
        "shapes puts neutral shapes in place of the four suits. tiles has numbered tiles in place of cards.",
        get_args(Suits),
    ),
    "play": choice_key(
        "screens lets everyone play on a phone or a laptop.",
        get_args(PlayedWith),
        {"screen": "screens", "phones": "screens", "online": "screens", "paper": "cards"},
    ),
    **DEBRIEF_KEYS,
    "templates": text_key("A folder of your own templates. Relative to the plan."),
    "translations": text_key("A folder of your own .po catalogues. Relative to the plan."),
    "seed": number_key("Another number draws other seats, routes and lots.", "seed", 0, 2**53 - 1),
}

"""The keys that an edition sets and a plan may override."""

from typing import get_args

from facilitator.engine.cards import Suit
from facilitator.engine.rules import VARIANTS, Ace, Variant, parse_variant
from facilitator.errors import InputError
from facilitator.files.keys import (
    Key,
    choice_key,
    keys_schema,
    list_schema,
    number_key,
    read_list,
    read_nested,
    text_of,
    yes_no_key,
)
from facilitator.files.values import choice, closest, squeezed
from facilitator.files.yaml_nodes import Node
from facilitator.messages import editions as m
from facilitator.messages.values import Suggestion
from facilitator.session.limits import MAX_SEATS
from facilitator.session.planning.plan import Movement, Ties

_NAMES = [variant.name for variant in VARIANTS]
_TRUMPS = [*(suit.value for suit in Suit), "none"]


def _trump(node: Node) -> str:
    text = text_of(node)
    try:
        return str(parse_variant(f"high {text}").trump or "none")
    except InputError:
        return choice(text, _TRUMPS, dict.fromkeys(("false", "off", "null", "-"), "none"))


_VARIANT_KEYS = {
    "ace": choice_key(
        "Where the ace ranks.", [ace.value for ace in Ace], {"highest": "high", "lowest": "low"}
    ),
    "trump": Key("The trump suit.", _trump, {"enum": [*_TRUMPS, "no", False]}),
    "anytime": yes_no_key("Whether a player who could follow suit may play a trump."),
}


def _variant(node: Node) -> Variant:
    if node.kind == "keys":
        given = read_nested(node, _VARIANT_KEYS)
        if "ace" not in given or not any(squeezed(key.text) == "trump" for key, _ in node.pairs):
            raise InputError(m.HalfAVariant())
        timing = "-anytime" if given.get("anytime") else ""
        return parse_variant(f"{given['ace']}-{given.get('trump', 'none')}{timing}")
    text = text_of(node, 100)
    try:
        return parse_variant(text)
    except InputError as error:
        if close := closest(text, _NAMES):
            raise InputError(Suggestion(close), *error.messages) from None
        raise


def _variants(node: Node) -> tuple[Variant, ...]:
    # A comma parts names, but belongs to a sentence such as “Ace high, no trump”.
    names = all("-" in part for part in node.text.split(",") if part.strip())
    variants = read_list(node, _variant, ",;\n" if names else ";\n")
    if not variants:
        raise InputError(m.NoVariants())
    return variants


PLAY_KEYS = {
    "variants": Key(
        "The rules of table 1, table 2 and so on.",
        _variants,
        list_schema(
            {
                "anyOf": [
                    {"type": "string", "examples": _NAMES},
                    keys_schema(_VARIANT_KEYS) | {"required": ["ace", "trump"]},
                ]
            }
        ),
    ),
    "movement": choice_key("Who goes where after a round.", get_args(Movement), {"2-way": "two-way"}),
    "movers": number_key("How many players follow each arrow.", "movers", 1, MAX_SEATS - 1),
    "ties": choice_key(
        "How a tie that decides who moves is settled.",
        get_args(Ties),
        {"rps": "rock-paper-scissors", "alphabetic": "alphabetical", "alphabet": "alphabetical"},
    ),
}

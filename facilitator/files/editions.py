"""Editions: the built-in ones, and users' own, which extend them."""

import re
from os.path import isfile
from pathlib import Path
from typing import Any

from facilitator.engine.cards import ACE, RANKS, Deck, parse_deck, parse_rank
from facilitator.engine.hands import Deal
from facilitator.errors import InputError
from facilitator.files.findings import Findings
from facilitator.files.keys import Given, Key, choice_key, number_key, read_keys, read_list, text_key, text_of
from facilitator.files.play_keys import PLAY_KEYS
from facilitator.files.text import beside
from facilitator.files.values import closest, duration, squeezed, whole_number
from facilitator.files.yaml_nodes import Node, load_yaml
from facilitator.messages import editions as m
from facilitator.messages.values import Quantity
from facilitator.resources import RULESETS
from facilitator.session.limits import MAX_SEATS
from facilitator.session.planning.plan import Edition
from facilitator.wording.secret import keep_secret

DEFAULT_EDITION = "play-by-the-rules"
MIN_RANKS = 5
MAX_HOUSE_RULE = 300
_MAX_CHAIN = 10
_RANKS_SCHEMA = {"type": "array", "items": {"enum": [*RANKS, *range(2, 11)]}, "uniqueItems": True}


def _ranks(node: Node) -> tuple[str, ...]:
    ranks = read_list(node, lambda item: parse_rank(text_of(item, 20)), ",;< ")
    if twice := next((rank for rank in RANKS if ranks.count(rank) > 1), None):
        raise InputError(m.RankTwice(twice))
    return ranks


def _deck(node: Node) -> Deck:
    if node.kind == "text" and len(re.findall(r"\w+", node.text)) < 4:
        return parse_deck(text_of(node, 60))
    ranks = _ranks(node)
    if ACE not in ranks:
        raise InputError(m.NoAce())
    if len(ranks) < MIN_RANKS:
        raise InputError(m.TooFewRanks(len(ranks), MIN_RANKS))
    return Deck(tuple(rank for rank in RANKS[1:] if rank in ranks))


def _rank_order(node: Node) -> tuple[str, ...]:
    ranks = _ranks(node)
    if ACE in ranks[1:-1]:
        raise InputError(m.AceInRankOrder())
    return tuple(rank for rank in ranks if rank != ACE)


def _count_key(about: str, quantity: Quantity, high: int, words: tuple[str, ...]) -> Key:
    """A number, or a word that stands for no fixed number."""

    def read(node: Node) -> int | None:
        text = text_of(node)
        try:
            return None if squeezed(text) in words else whole_number(text, 1, high, quantity)
        except InputError:
            raise InputError(m.NotACount(quantity, text, high, words[0])) from None

    return Key(
        about, read, {"anyOf": [{"type": "integer", "minimum": 1, "maximum": high}, {"const": words[0]}]}
    )


def _round_minutes(node: Node) -> int:
    return whole_number(str(duration(text_of(node), 1, 60)), 1, 60, "edition-minutes")


EDITION_KEYS = {
    "extends": text_key("The edition that gives every key left out here: a built-in name, or a file."),
    "name": text_key("What the facilitator's pages call the edition. Default: the file's name.", 60),
    "summary": text_key("One line for the facilitator.", 300),
    "credit": text_key("Where the rules come from, for the guide.", 300),
    "deck": Key(
        "A run from the ace such as A-7, or full, or a list of the ace and four ranks or more.",
        _deck,
        {"anyOf": [{"type": "string", "examples": ["A-7", "A-10", "full"]}, _RANKS_SCHEMA]},
    ),
    "rank_order": Key(
        "The deck's ranks, lowest first, without the ace. A new deck resets it.", _rank_order, _RANKS_SCHEMA
    ),
    "deal": _count_key(
        "The cards that each player gets. The deck must serve a table of six.", "deal", 13, ("all",)
    ),
    "dealer": choice_key("Who deals first.", ("anyone", "oldest")),
    "first_lead": choice_key(
        "Which neighbour of the dealer leads.",
        ("left", "right"),
        {"dealer's left": "left", "dealer's right": "right"},
    ),
    "hand_ends": choice_key("When a hand is over.", ("all-played", "first-out")),
    "scorer": choice_key("Who keeps the score.", ("tokens", "dealers-right", "each-player")),
    "scoring": choice_key("What a round's score counts.", ("tricks", "hands")),
    "round_hands": _count_key(
        "The hands in a round, or none to play until the bell.", "hands", 20, ("none", "no")
    ),
    "round_minutes": Key(
        "The minutes in a round.", _round_minutes, number_key("", "edition-minutes", 1, 60).schema
    ),
    "practice": choice_key("Whether players may talk in practice.", ("talking", "silent")),
    "house_rule": text_key(
        "Printed on every sheet, and never translated or judged.", MAX_HOUSE_RULE, keep_secret
    ),
    **PLAY_KEYS,
}


def built_in_editions() -> list[str]:
    """Their names, the default first."""
    names = (path.stem for path in RULESETS.glob("*.yaml"))
    return sorted(names, key=lambda name: (name != DEFAULT_EDITION, name))


def load_edition(name_or_path: str, folder: Path) -> Edition:
    """A built-in edition by name, or a user's own by its path from `folder`."""
    values = _read(_find(name_or_path, folder), ())
    deal = Deal(values.pop("deal"), values.pop("first_lead"), values.pop("hand_ends"))
    return Edition(deal=deal, **values)


def _find(name: str, folder: Path) -> Path:
    names = built_in_editions()
    for built_in in names:
        if squeezed(name) == squeezed(built_in):
            return RULESETS / f"{built_in}.yaml"
    for path in (beside(folder, name + suffix) for suffix in ("", ".yaml", ".yml")):
        if isfile(path):  # noqa: PTH113 - Path.is_file raises on a name that is too long
            return path
    raise InputError(m.NoEdition(name, tuple(names), closest(name, names)))


def _read(path: Path, extending: tuple[Path, ...]) -> dict[str, Any]:
    """Every value of the edition at `path`, its own over those that it inherits."""
    findings = Findings()
    root = load_yaml(path, findings)
    given = read_keys(root, EDITION_KEYS, findings)
    if not root.items:
        findings.add(m.EmptyEdition(DEFAULT_EDITION), root.place)
    values: dict[str, Any] = {"round_hands": None}
    if path.parent != RULESETS:
        with findings.at(given.places.get("extends", root.place)):
            values = _inherited(given.values.pop("extends", None), path, extending)
    values |= {"name": path.stem, **given.values}
    _check_playable(values, given, findings)
    findings.refuse_if_any()
    if order := values.pop("rank_order", None):
        values["deck"] = Deck(order)
    return values


def _inherited(extends: str | None, path: Path, extending: tuple[Path, ...]) -> dict[str, Any]:
    base = _find(extends or DEFAULT_EDITION, path.parent)
    chain = (*extending, path.resolve())
    if base.resolve() in chain or len(chain) > _MAX_CHAIN:
        raise InputError(m.EditionCircle(_MAX_CHAIN))
    values = _read(base, chain)
    return values | {"summary": f"Based on {values['name']}.", "credit": values["credit"] if extends else ""}


def _check_playable(values: dict[str, Any], given: Given, findings: Findings) -> None:
    if "variants" in given.values and len(set(values["variants"])) < 2:
        findings.add(
            m.OneVariant(),
            given.places["variants"],
        )
    unread = given.places.keys() - given.values.keys()
    if "deck" not in values or "deck" in unread:
        return
    deck: Deck = values["deck"]
    if "rank_order" in values and set(values["rank_order"]) != set(deck.ranks):
        findings.add(
            m.RanksDiffer(deck.name, deck.ranks),
            given.places["rank_order"],
        )
    most = len(deck.cards) // MAX_SEATS
    if "deal" not in unread and (values.get("deal") or 0) > most:
        findings.add(
            m.DealTooLarge(MAX_SEATS, values["deal"], len(deck.cards), most),
            given.places.get("deal") or given.places["deck"],
        )

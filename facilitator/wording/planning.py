"""An edition and a room in plain English, for the facilitator."""

from collections.abc import Collection

from facilitator.engine.rules import Rules
from facilitator.session.planning.languages import LANGUAGES
from facilitator.session.planning.plan import Edition, Movement, Plan, Ties
from facilitator.session.planning.setup import Setup
from facilitator.wording.phrases import counted, listed
from facilitator.wording.rulings import Words

_NUMBERS = ("no", "one", "two", "three", "four", "five")

TIE_RULES: dict[Ties, str] = {
    "rock-paper-scissors": "A tie that decides who moves is settled by rock, paper, scissors.",
    "alphabetical": "In a tie, the earlier name in the alphabet ranks higher, or else the lower number.",
    "lot": "A tie that decides who moves is settled by lot.",
}
_SCORERS = {
    "tokens": "Each player, with tokens",
    "dealers-right": "The player on the dealer's right",
    "each-player": "Each player",
}


def edition_facts(edition: Edition, round_minutes: float, tiles: bool = False) -> list[tuple[str, str]]:
    """What all tables share, as labels and short answers."""
    deal, deck, piece = edition.deal, edition.deck, "tile" if tiles else "card"
    ends = f"When every {piece} is played"
    if deal.hand_ends == "first-out" and not deal.cards_each:
        ends = f"After the trick in which someone plays their last {piece}"
    length = f"{round_minutes:g} minutes"
    if edition.round_hands:
        length = counted(edition.round_hands, "hand")
    facts = [
        ("Set", f"{len(deck.cards)} tiles") if tiles else ("Deck", f"{deck.name}, {len(deck.cards)} cards"),
        ("Dealer", "The oldest player" if edition.dealer == "oldest" else "Anyone"),
        (
            "Deal",
            f"{deal.cards_each} {piece}s each"
            if deal.cards_each
            else f"Every {piece}; some may get one fewer",
        ),
        ("First lead", f"The player on the dealer's {deal.first_lead}"),
        ("A hand ends", ends),
        ("A round", f"{length}; the score is {edition.scoring} won"),
        ("Scorer", _SCORERS[edition.scorer]),
        ("Practice", "Silent" if edition.practice == "silent" else "Talking allowed"),
    ]
    if edition.house_rule:
        facts.append(("House rule", edition.house_rule))
    return facts


def variant_facts(rules: Rules, words: Words) -> list[tuple[str, str]]:
    """What decides a trick at one table."""
    trump = rules.variant.trump
    must = "Play the first shape if you can" if words.tiles else "Follow suit if you can"
    led = "highest tile of the first shape" if words.tiles else "highest card of the suit led"
    follow, wins = f"{must}; otherwise play any {words.piece}", f"The {led}"
    if trump:
        wins = f"The highest {words.suit(trump)[:-1]}; without one, the {led}"
    if trump and rules.variant.anytime:
        follow = f"{must}, but you may always play a {words.suit(trump)[:-1]}"
    return [
        ("Low to high", " ".join(map(words.rank, rules.rank_order))),
        ("To play", follow),
        ("Who wins", wins),
    ]


def room_summary(setup: Setup) -> str:
    """Such as `23 players at 5 tables of 4 or 5`."""
    sizes = [len(table.players) for table in setup.tables]
    text = f"{sum(sizes):,} players at {len(sizes)} tables of {listed(sorted(set(sizes)), 'or')}"
    if len(setup.circuits) > 1:
        text += f" in {len(setup.circuits)} circuits"
    if setup.observers:
        text += f", and {counted(len(setup.observers), 'observer')}"
    return text


def movement_rule(movement: Movement, counts: Collection[int], *, partners: bool = False) -> str:
    """Who goes where after a round. `counts` are the numbers that follow an arrow."""
    if movement == "mix":
        return "Everyone follows the route on their ticket, whatever the scores."
    many = listed((_NUMBERS[count] for count in sorted(set(counts))), "or")
    top, bottom = f"top {many} go", f"bottom {many} go"
    if many == "one":
        top, bottom = "top scorer goes", "lowest scorer goes"
    if movement == "clockwise":
        top = "winning pair goes" if partners else top
        return f"The {top} on to the next table, and the last table feeds the first."
    if movement == "two-way":
        return f"The {top} on to the next table and the {bottom} back to the one before, round a ring."
    return f"The {top} up one table and the {bottom} down one. Where the ladder ends, they stay."


def room_movement(setup: Setup) -> str:
    plan = setup.plan
    return movement_rule(plan.movement, [link.count for link in setup.links], partners=plan.partners)


def language_name(code: str) -> str:
    return LANGUAGES[code].english if code in LANGUAGES else code


def plans_tie_rule(plan: Plan) -> str:
    """As the signs give it."""
    if plan.ties == "alphabetical" and not plan.ties_by_name:
        return "In a tie, the lower player number ranks higher."
    return TIE_RULES[plan.ties]

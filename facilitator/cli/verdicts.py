"""How `judge` shows a ruling, for people and for scripts."""

from facilitator.cli.output import columns, heading, next_step, print_json, say
from facilitator.engine.cards import SYMBOLS
from facilitator.engine.tricks import Verdict
from facilitator.wording.changes import Narrator
from facilitator.wording.rulings import Words
from facilitator.workshop.judge import Judged


def _verdict_data(verdict: Verdict, words: Words) -> dict[str, object]:
    return verdict.as_json() | {"card": str(verdict.card), "reason": words.reason(verdict)}


def _show_verdict(
    verdict: Verdict, words: Words, title: str, players: dict[int, str], taken: int | None
) -> None:
    heading(f"{title}: {words.variant(verdict.rules.variant)}")
    rows = []
    for at, card in enumerate(verdict.cards, 1):
        marks = {
            "WINS": at == verdict.winner,
            "illegal": at in verdict.illegal,
            "unverified": at in verdict.unverified,
            "took the trick": at == taken,
        }
        face = words.card(card) if words.shapes else f"{card!s:>3} {SYMBOLS[card.suit]}"
        rows.append(
            (
                f"{at}.",
                face,
                *([players.get(at, "?")] if players else []),
                ", ".join(mark for mark in marks if marks[mark]),
            )
        )
    columns(rows)
    say("\n".join([words.reason(verdict), *words.legality(verdict)]))


def show_ruling(verdict: Verdict, taken: int | None, as_json: bool) -> None:
    """By a variant, away from any table."""
    if as_json:
        print_json(_verdict_data(verdict, Words()) | {"views": []})
    else:
        _show_verdict(verdict, Words(), "Rules", {}, taken)
    next_step("in a session, --table N also shows how each player there sees it.", as_json=as_json)


def show_hearing(judged: Judged, as_json: bool) -> None:
    dispute, hearing = judged.dispute, judged.hearing
    words, narrator = Words.of(judged.state.setup.plan), Narrator(judged.state)
    verdict = hearing.verdict
    if as_json:
        views = [v.verdict.as_json() | {"players": v.players, "causes": v.causes} for v in hearing.views]
        print_json(_verdict_data(verdict, words) | {"views": views, "recorded": judged.recorded})
        return
    players = {at: narrator.who(player) for at, player in dispute.players_by_position.items()}
    _show_verdict(verdict, words, f"Table {dispute.table}", players, dispute.taken)
    heading("\nBy each player's home rules")
    for view in hearing.views:
        theirs = view.verdict
        say(f"  {narrator.people(view.players)}: {words.variant(theirs.rules.variant)}")
        agreed = "also " if theirs.winner == verdict.winner and theirs.rules != verdict.rules else ""
        split = (
            f" {words.split(verdict.rules.variant, theirs.rules.variant, view.causes)}" if view.causes else ""
        )
        place = words.place(theirs.winner).capitalize()
        say(f"    {place}, the {words.card(theirs.card)}, {agreed}wins.{split}")
        for line in words.legality(theirs):
            if line not in words.legality(verdict):
                say(f"    {line}")
    if hearing.without_rules:
        say(f"  {narrator.people(hearing.without_rules)}: no home rules")

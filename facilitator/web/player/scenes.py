"""What a player's page shows at each point of the session. Only practice and the reveal are given rules."""

from functools import partial

from markupsafe import Markup

from facilitator.engine.cards import ACE, Card
from facilitator.engine.rules import Variant
from facilitator.engine.tricks import Reason, rule_on
from facilitator.printing.drawing import pictures
from facilitator.session.planning.plan import Plan
from facilitator.session.screens.course import has_ended
from facilitator.session.screens.game import Game
from facilitator.session.screens.view import table_view
from facilitator.web.hall import hall
from facilitator.web.pages import render
from facilitator.web.player.afterwards import afterwards
from facilitator.web.player.drawings import drawings
from facilitator.web.player.gate import languages
from facilitator.web.player.table_parts import TableParts
from facilitator.web.snapshot import Snapshot
from facilitator.web.tickets import Ticket
from facilitator.wording.catalogue import Translator
from facilitator.wording.examples import examples
from facilitator.wording.sheet import cover_title, sentences, why
from facilitator.workshop.screens.dealer import Tables

Model = dict[str, object]


class Visit:
    """One player at one moment. No `cached_property`: before Python 3.12, all threads queue for its lock."""

    def __init__(
        self, now: Snapshot, tables: Tables, player: int, t: Translator, watched: int | None, alone: bool
    ) -> None:
        """`watched` is the table that an observer has turned to."""
        self.now, self.player, self.t, self.alone = now, player, t, alone
        self.seat = now.seats.get(player)
        observes = self.seat is None and player in now.state.observers()
        # Nobody watches practice, where a table's rules are told.
        self.to_watch = [n for n, game in tables.games.items() if not game.practice] if observes else []
        turned_to = watched if watched in self.to_watch else next(iter(self.to_watch), None)
        self.table = self.seat or turned_to or 0
        setup = now.state.setup
        printed = self.table or setup.seats().get(player) or 1
        self.stage = stage = now.stages(setup.table(printed).circuit)[0]
        # For a moment, the tables may not yet have heard what the console has called.
        game, due = tables.games.get(self.table), 0 if stage.step == "practice" else stage.round
        self.game = game if game and stage.step != "reflection" and game.key.round == due else None
        self.conditions = tables.conditions.get(self.table)
        self.ended = bool(self.game and self.conditions and has_ended(self.game, self.conditions))
        # Slides that are up before the first round are the facilitator's rehearsal.
        revealed = now.controls.slide is not None and stage.step in ("moving", "round")
        self.afterwards = revealed or stage.step == "reflection"

    @property
    def sources(self) -> tuple[object, ...]:
        """While these are equal, so is the page. So a note or another table's result redraws no table."""
        if self.afterwards or self.game is None:
            return self.t, id(self.now), self.now
        return self.t, self.game, self.ended, self.stage, self.to_watch, self.now.state.setup.plan


def scene(seen: Visit) -> tuple[str, Model]:
    """A template's name, and its model."""
    state, t, stage, game = seen.now.state, seen.t, seen.stage, seen.game
    plan = state.setup.plan
    shared: Model = {
        "title": plan.title or cover_title(t),
        "me": Ticket(seen.player, state.players[seen.player].name),
        "languages": languages(seen.now),
        "alone": seen.alone,
        "tiles": plan.tiles,
    }
    if seen.afterwards:
        return "afterwards", shared | afterwards(seen.now, seen.player, t)
    if game is None:
        at_the_door = stage.step == "door" and not seen.seat
        return "waiting", shared | {
            "at_the_door": at_the_door,
            "between_games": bool(seen.table),
            "observer": state.players[seen.player].observer,
        }
    shared |= {"table": seen.table, "round": game.key.round, "draw": drawings(t, plan.shapes, plan.tiles)}
    if game.practice and seen.player not in game.ready:
        return "learning", shared | _sheet(seen)
    return "table", shared | _table(seen, game) | (
        _sheet(seen) | _coaching(seen, game) if game.practice else {}
    )


def _table(seen: Visit, game: Game) -> Model:
    state, stage = seen.now.state, seen.stage
    plan = state.setup.plan
    rounds, waiting = (
        state.rounds[stage.circuits[0]],
        not (game.practice or (stage.timer and stage.timer.begun)),
    )
    before = rounds[-2].seats().get(seen.player) if waiting and rounds[1:] else None
    view = table_view(game, plan.edition, seen.player)
    names = {who.player: state.players[who.player].name for who in game.seats if who.player > 0}
    return {
        "view": view,
        "parts": TableParts(view, seen.player, names, plan, seen.t),
        "timed": stage.timer is not None and not seen.alone,
        "ended": seen.ended,
        "waiting": waiting,
        # A table also stands still for a moment after the timer starts, or after "Try it".
        "paused": not game.practice and not (stage.timer and stage.timer.ends),
        "moved": before not in (None, seen.table) and seen.seat is not None,
        "idle": seen.player in game.idle,
        "to_watch": seen.to_watch,
    }


def _variant(seen: Visit) -> Variant:
    return seen.now.state.setup.table(seen.table).variant


def _sheet(seen: Visit) -> Model:
    plan, t, variant = seen.now.state.setup.plan, seen.t, _variant(seen)
    return {
        "sheet": hall().once(
            seen.now, (variant, t), lambda: Markup(render("player/sheet.html", t, _rules(plan, variant, t)))
        )
    }


def _rules(plan: Plan, variant: Variant, t: Translator) -> Model:
    """One table's rules as sentences and cards, as on paper."""
    rules = plan.edition.rules(variant)
    shown = examples(rules)
    return {
        "say": sentences(plan, variant, t),
        "draw": drawings(t, plan.shapes, plan.tiles),
        "house_rule": plan.edition.house_rule,
        "trump": variant.trump,
        "rank_order": [Card(rank, shown.ace.card.suit) for rank in rules.rank_order],
        "worked": [
            (trick.cards, trick.winner, why(trick, t, plan.tiles)) for trick in (shown.ace, shown.trump)
        ],
        "cards": partial(pictures.cards, shapes=plan.shapes, t=t, tiles=plan.tiles),
        "trick": partial(pictures.trick, shapes=plan.shapes, t=t, tiles=plan.tiles),
        "partners": plan.partners,
    }


def _coaching(seen: Visit, game: Game) -> Model:
    """Why the last trick went where it did, in the sheet's own sentences."""
    if game.last is None or game.step not in ("taken", "over"):
        return {}
    plan, variant = seen.now.state.setup.plan, _variant(seen)
    say, verdict = sentences(plan, variant, seen.t), rule_on(game.last.cards, plan.edition.rules(variant))
    rivals = [card.rank for card in verdict.cards if card.suit is verdict.card.suit]
    reason = [say.winning] if verdict.reason is Reason.HIGHEST_LED else [say.trump, say.trump_effect]
    return {"reason": [*reason, say.ace] if ACE in rivals and rivals[1:] else reason}

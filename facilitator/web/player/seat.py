"""A player's own page, and their taps. A poll is answered as soon as there is something new to see."""

import time
from dataclasses import replace
from typing import get_args

from flask import Response, abort, jsonify, request
from markupsafe import Markup

from facilitator.session.screens.course import seconds_for
from facilitator.session.screens.lineup import Lineup
from facilitator.session.screens.taps import Tap, TapKind
from facilitator.web import forms
from facilitator.web.hall import hall
from facilitator.web.own_language import words_in
from facilitator.web.pages import compile_all, render
from facilitator.web.player.gate import blueprint, digest, languages
from facilitator.web.player.scenes import Visit, scene
from facilitator.web.site import site
from facilitator.wording.sheet import cover_title, sentences

_HELD_SECONDS = 5
_AGAIN_MS = 400
"""For a poll that found no place to wait."""
_KINDS: dict[str, TapKind] = {kind: kind for kind in get_args(TapKind)}


def visit(secret: str) -> Visit:
    now = site().room.at_once()
    tables = hall().tables(now)
    player = tables.lineup.player_with(digest(secret), now.state) or abort(404)
    t = words_in(now, tables.lineup.phones[player].language)
    return Visit(now, tables, player, t, forms.optional_number("table"), hall().alone)


def _shown(seen: Visit) -> tuple[str, str]:
    def make() -> str:
        hall().once(seen.now, ("compiled", seen.t), lambda: compile_all("player", seen.t))
        name, model = scene(seen)
        return render(f"player/{name}.html", seen.t, model)

    return hall().page_of(seen.player, seen.sources, make)


@blueprint.get("/seat/<secret>")
def show(secret: str) -> Response:
    seen = visit(secret)
    hall().dealer.hear_from(seen.player)
    if "seen" in request.args:
        return _poll(secret, seen, request.args["seen"])
    title = seen.now.state.setup.plan.title or cover_title(seen.t)
    model = {"title": title, "content": Markup(_shown(seen)[0]), "script": "seat"}
    return Response(render("player/shell.html", seen.t, model))


def _poll(secret: str, seen: Visit, known: str) -> Response:
    until = time.monotonic() + _HELD_SECONDS
    with hall().place_to_wait(seen.player) as may_wait:
        while True:
            news = hall().news_of(seen.table)
            seen = visit(secret)
            html, mark = _shown(seen)
            if mark != known or not may_wait or not news.wait(until - time.monotonic()) or hall().is_closed:
                break
    moment = site().room.clock()
    timer, game = seen.stage.timer, seen.game
    seconds = seconds_for(game, seen.conditions) if game and seen.conditions else None
    return jsonify(
        mark=mark,
        html=None if mark == known else html,
        again=0 if may_wait or mark != known else _AGAIN_MS,
        clocks={"round": {"left": timer.left_at(moment), "total": timer.total, "run": timer.ends}}
        if timer
        else {},
        wait={"left": game.since + seconds - moment, "total": seconds} if game and seconds else None,
    )


@blueprint.post("/seat/<secret>")
def tap(secret: str) -> Response:
    seen, form = visit(secret), request.form
    kind = _KINDS.get(form.get("kind", "")) or abort(400)
    hall().dealer.hear_from(seen.player)
    answer = hall().dealer.tap(seen.player, Tap(kind, form.get("value", ""), form.get("moment", "")))
    if answer == "forbidden":
        setup = seen.now.state.setup
        return forms.refused(sentences(setup.plan, setup.table(seen.table).variant, seen.t).follow)
    return forms.done() if answer == "done" else forms.refused("")


@blueprint.post("/seat/<secret>/language")
def change_language(secret: str) -> Response:
    seen, code = visit(secret), request.form.get("language", "")
    if code not in languages(seen.now):
        abort(400)

    def adjust(lineup: Lineup) -> Lineup:
        phone = lineup.phones.get(seen.player)
        return (
            replace(lineup, phones=lineup.phones | {seen.player: replace(phone, language=code)})
            if phone
            else lineup
        )

    hall().dealer.arrange(adjust)
    return forms.done(go=f"/seat/{secret}")


@blueprint.post("/seat/<secret>/leave")
def give_back(secret: str) -> Response:
    """For a wrong pick. Only at the door: later it would be a way to another table's sheet."""
    seen = visit(secret)
    if seen.stage.step != "door" or seen.player in seen.now.state.seats():
        return forms.refused("")
    hall().dealer.arrange(lambda lineup: lineup.without_phone(seen.player))
    return forms.done(go=site().join_path)

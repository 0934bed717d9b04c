"""The console's changes to the session. Each is the action that the command line uses."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from flask import Response, request

from facilitator.errors import SessionError
from facilitator.messages.live import AlreadyClosed, MovesChanged, OtherResultCame, ResultChanged
from facilitator.session.actions import disputes, people, rotation, scoring
from facilitator.session.actions.start import start as start_play
from facilitator.session.history.events import Contested, Decision
from facilitator.session.history.state import State
from facilitator.web import forms
from facilitator.web.console.addresses import address
from facilitator.web.console.fingerprints import moves_mark, result_mark, shows_the_scores
from facilitator.web.console.gate import blueprint, change, report
from facilitator.web.score_form import typed_scores
from facilitator.web.site import site
from facilitator.workshop import rounds


@blueprint.post("/start")
def start() -> Response:
    absent, circuit = request.form.getlist("absent"), forms.optional_number("only")
    begin = partial(start_play, absent=absent, circuit=circuit, close_empty="close_empty" in request.form)
    return change(begin, as_printed="as_printed" in request.form)


@blueprint.post("/score/<int:table>/<int:round_number>")
def score(table: int, round_number: int) -> Response:
    typed, shown = typed_scores(), request.form.get("shown", "")

    def decide(state: State) -> Decision:
        sitting = state.sitting(table, round_number)
        seen = sitting.scores if shows_the_scores(shown, sitting) else None
        decision = scoring.submit(state, table, round_number, typed.scores, seen, cleared=typed.cleared)
        if isinstance(decision.event, Contested):
            return replace(decision, warnings=(OtherResultCame(table, round_number),))
        return decision

    return change(decide, address())


@blueprint.post("/tie/<int:table>/<int:round_number>")
def settle_tie(table: int, round_number: int) -> Response:
    winner, shown = forms.number("winner"), request.form.get("shown")

    def decide(state: State) -> Decision:
        sitting = state.sitting(table, round_number)
        if sitting.rivals or shown != result_mark(sitting):
            raise SessionError(ResultChanged(table, round_number))
        return scoring.score(state, table, (), round_number, [str(winner)])

    return change(decide)


@blueprint.post("/rotate")
def rotate() -> Response:
    circuit, closes = forms.optional_number("only"), forms.number("round")
    shown, force = request.form.get("shown"), "force" in request.form

    def decide(state: State) -> Decision:
        closing = rotation.due(state, circuit)
        if closing and closing[0].number > closes:
            return Decision(None, (AlreadyClosed(closes),))
        if shown != moves_mark(rotation.outlook_of(state, closing)):
            raise SessionError(MovesChanged())
        return rotation.rotate(state, circuit, force=force, closes=closes)

    return change(decide, address())


@blueprint.post("/finish")
def finish() -> Response:
    keep = "keep" in request.form
    return report(rounds.finish(site().room.workshop, keep_round=keep, request=forms.request_id()), address())


def _reseat(decide: Callable[[State], Decision]) -> Response:
    """`home=0` says that they learned at no table, even if the sheets are out."""
    practising = [] if forms.optional_number("home") == 0 else site().room.latest().practising
    return change(
        lambda state: people.learning_where_seated(state, decide(state), practising), address("people")
    )


@blueprint.post("/join")
def join() -> Response:
    """A newcomer by name, or someone on the list by name or number."""
    known, table = forms.optional_number("player"), forms.optional_number("table")
    name = request.form.get("name", "") if known is None else str(known)
    home, circuit = forms.optional_number("home") or None, forms.optional_number("circuit")
    join_as = partial(people.join, new=True) if "new" in request.form else people.join_by_name
    return _reseat(lambda state: join_as(state, name, table, home, circuit=circuit))


@blueprint.post("/people/<int:player>/move")
def move(player: int) -> Response:
    table, home = forms.number("table"), forms.optional_number("home") or None
    round_number = forms.optional_number("round")
    return _reseat(lambda state: people.move(state, str(player), table, home, round_number))


@blueprint.post("/people/<int:player>/leave")
def leave(player: int) -> Response:
    round_number = forms.optional_number("round")
    return _reseat(lambda state: people.leave(state, str(player), round_number))


@blueprint.post("/people/<int:player>/observe")
def observe(player: int) -> Response:
    return _reseat(lambda state: people.observe(state, str(player)))


@blueprint.post("/people/<int:player>/stay")
def stay(player: int) -> Response:
    stays = "stays" in request.form
    return change(lambda state: people.stay(state, str(player), stays=stays))


@blueprint.post("/close/<int:table>")
def close(table: int) -> Response:
    return _reseat(lambda state: people.close(state, table))


@blueprint.post("/note")
def note() -> Response:
    text, table = request.form.get("text", ""), forms.optional_number("table")
    round_number = forms.optional_number("round")
    return change(lambda state: disputes.note(state, text, table, round_number))


@blueprint.post("/undo/<int:number>")
def undo(number: int) -> Response:
    return report(site().room.workshop.undo(number, forms.request_id()), None)

"""The console's changes to the session. Each is the action that the command line uses."""

from dataclasses import replace

from flask import Response, request

from facilitator.errors import SessionError
from facilitator.session.actions import disputes, people, rotation, scoring
from facilitator.session.actions.start import start as start_play
from facilitator.session.history.events import Contested, Decision
from facilitator.session.history.state import State
from facilitator.web import forms
from facilitator.web.console.fingerprints import moves_mark, result_mark
from facilitator.web.console.gate import address, blueprint, change, report
from facilitator.web.site import site


@blueprint.post("/start")
def start() -> Response:
    absent, circuit = request.form.getlist("absent"), forms.optional_number("only")
    return change(lambda state: start_play(state, absent, circuit), as_printed="as_printed" in request.form)


@blueprint.post("/score/<int:table>/<int:round_number>")
def score(table: int, round_number: int) -> Response:
    scores = forms.typed_scores()

    def decide(state: State) -> Decision:
        sitting = state.sitting(table, round_number)
        informed = request.form.get("shown") == result_mark(sitting)
        decision = scoring.submit(state, table, round_number, scores, sitting.scores if informed else None)
        if isinstance(decision.event, Contested):
            return replace(decision, warnings=("Someone else sent another result. Choose the right one.",))
        return decision

    return change(decide, address())


@blueprint.post("/tie/<int:table>/<int:round_number>")
def settle_tie(table: int, round_number: int) -> Response:
    winner = forms.number("winner")

    def decide(state: State) -> Decision:
        sitting = state.sitting(table, round_number)
        if sitting.rivals or request.form.get("shown") != result_mark(sitting):
            raise SessionError(f"Someone else has just changed the result of table {table}. Look again.")
        return scoring.score(state, table, (), round_number, [*map(str, sitting.tiebreak), str(winner)])

    return change(decide)


@blueprint.post("/rotate")
def rotate() -> Response:
    circuit, closes = forms.optional_number("only"), forms.number("round")

    def decide(state: State) -> Decision:
        closing = rotation.due(state, circuit)
        if closing and closing[0].number > closes:
            return Decision(None, (f"Round {closes} has already been closed.",))
        if request.form.get("shown") != moves_mark(rotation.outlook_of(state, closing)):
            raise SessionError("The moves have just changed. Look at them again, then confirm.")
        return rotation.rotate(state, circuit, force="force" in request.form, closes=closes)

    return change(decide, address())


@blueprint.post("/finish")
def finish() -> Response:
    return change(lambda state: rotation.finish(state, keep_round="keep" in request.form), address())


@blueprint.post("/join")
def join() -> Response:
    """A newcomer by name, or someone on the list by number."""
    known, table = forms.optional_number("player"), forms.optional_number("table")
    name = request.form.get("name") if known is None else str(known)
    home, circuit = forms.optional_number("home"), forms.optional_number("circuit")
    return change(
        lambda state: people.join(state, name, table, home, circuit=circuit, new=known is None),
        address("people"),
    )


@blueprint.post("/people/<int:player>/move")
def move(player: int) -> Response:
    table, home = forms.number("table"), forms.optional_number("home")
    return change(lambda state: people.move(state, str(player), table, home), address("people"))


@blueprint.post("/people/<int:player>/leave")
def leave(player: int) -> Response:
    return change(lambda state: people.leave(state, str(player)), address("people"))


@blueprint.post("/people/<int:player>/observe")
def observe(player: int) -> Response:
    return change(lambda state: people.observe(state, str(player)), address("people"))


@blueprint.post("/people/<int:player>/stay")
def stay(player: int) -> Response:
    return change(lambda state: people.stay(state, str(player), stays="stays" in request.form))


@blueprint.post("/close/<int:table>")
def close(table: int) -> Response:
    return change(lambda state: people.close(state, table), address("people"))


@blueprint.post("/note")
def note() -> Response:
    text, table = request.form.get("text", ""), forms.optional_number("table")
    return change(lambda state: disputes.note(state, text, table))


@blueprint.post("/undo/<int:number>")
def undo(number: int) -> Response:
    return report(site().room.workshop.undo(number, forms.request_id()), None)

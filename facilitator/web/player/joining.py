"""From the room's code to a seat. Nothing here looks at where a request comes from."""

from dataclasses import replace

from flask import Response, abort, request
from markupsafe import Markup

from facilitator.session.screens.lineup import Lineup, Phone
from facilitator.web import forms
from facilitator.web.access import same
from facilitator.web.hall import hall
from facilitator.web.own_language import words_in
from facilitator.web.pages import render
from facilitator.web.player.gate import blueprint, digest, languages
from facilitator.web.site import site
from facilitator.web.snapshot import Snapshot
from facilitator.web.tickets import name_order, tickets
from facilitator.wording.catalogue import Translator
from facilitator.wording.sheet import cover_title

_COOKIE = "seat"
_COOKIE_SECONDS = 24 * 3600


class _Taken(Exception):
    pass


def _chosen(now: Snapshot) -> str | None:
    wanted = request.args.get("language")
    return wanted if wanted in languages(now) else None


def _words(now: Snapshot) -> Translator:
    spoken = now.state.setup.plan.languages
    return words_in(now, _chosen(now) or request.accept_languages.best_match(spoken) or spoken[0])


def _page(now: Snapshot, name: str, model: dict[str, object]) -> Response:
    t = _words(now)
    shared = {"title": now.state.setup.plan.title or cover_title(t), "languages": languages(now)}
    content = Markup(render(f"player/{name}.html", t, shared | model))
    return Response(render("player/shell.html", t, shared | {"content": content, "script": "join"}))


def _admit(now: Snapshot, code: str | None) -> None:
    """On the internet, whoever has come this far has shown the room's key."""
    if not (site().public if code is None else same(code, now.keys.room_code)):
        abort(404)


def _own_seat(now: Snapshot) -> tuple[int | None, str]:
    """The player that this browser picked last, if it still has that seat, and the seat's address."""
    kept = request.cookies.get(_COOKIE, "")
    return hall().tables(now).lineup.player_with(digest(kept), now.state), f"/seat/{kept}"


@blueprint.get("/play")
@blueprint.get("/play/<code>")
def names(code: str | None = None) -> Response:
    now = site().room.at_once()
    if code is None and not site().public:
        return _page(now, "code", {})
    _admit(now, code)
    state, lineup = now.state, hall().tables(now).lineup
    listed = sorted(
        tickets(state, state.players),
        key=lambda who: name_order(who, state.setup.plan.languages[0]),
    )
    own, address = _own_seat(now)
    return _page(
        now,
        "names",
        {
            "people": [
                (who, who.number != own and bool(lineup.phone_of(who.number, state))) for who in listed
            ],
            "own": own and (tickets(state, [own])[0], address),
        },
    )


@blueprint.post("/play")
@blueprint.post("/play/<code>")
def pick(code: str | None = None) -> Response:
    now = site().room.at_once()
    if code is None and not site().public:
        return _take_code(now)
    _admit(now, code)
    state, t = now.state, _words(now)
    player = state.players.get(forms.number("player")) or abort(400)
    own, address = _own_seat(now)
    if own == player.number:
        return forms.done(go=address)
    person = state.setup.people.get(player.number)
    listed = person.language if person and person.language in languages(now) else None
    secret = now.keys.seat_secret(player.number, forms.request_id())
    phone = Phone(digest(secret), player.name, _chosen(now) or listed or t.code)

    def adjust(lineup: Lineup) -> Lineup:
        if (other := lineup.phone_of(player.number, state)) and other.key != phone.key:
            raise _Taken
        return replace(lineup, phones=lineup.phones | {player.number: phone})

    try:
        hall().dealer.arrange(adjust)
    except _Taken:
        # Translators: a player has tapped a name or number in the list, but another phone already has it.
        return forms.refused(t.gettext("Someone has already picked this. If it is yours, ask for help."))
    hall().dealer.hear_from(player.number)
    response = forms.done(go=f"/seat/{secret}")
    secure = bool(site().public)
    response.set_cookie(
        _COOKIE, secret, _COOKIE_SECONDS, path="/play", secure=secure, httponly=True, samesite="Lax"
    )
    return response


def _take_code(now: Snapshot) -> Response:
    """The code is too long to guess, so there is no limit that one person could use up for the room."""
    code = forms.typed_code()
    if not same(code, now.keys.room_code):
        return forms.refused(_words(now).gettext("That code is not right."), 403)
    language = _chosen(now)
    return forms.done(go=f"/play/{code}" + (f"?language={language}" if language else ""))

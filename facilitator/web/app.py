"""The application of the live pages."""

from collections.abc import Iterable

from flask import Flask, Response, jsonify, redirect, request, url_for
from werkzeug.exceptions import HTTPException
from werkzeug.wrappers import Response as AnyResponse

from facilitator.web import assets, console, player, visitors
from facilitator.web.access import Doorkeeper
from facilitator.web.answers import views as answers
from facilitator.web.guards import HEADERS, check_request
from facilitator.web.hall import Hall
from facilitator.web.network import LOOPBACK
from facilitator.web.pages import dead_end, shut_door
from facilitator.web.projector import reveal, room
from facilitator.web.public_address import PublicAddress
from facilitator.web.site import Site, site
from facilitator.web.snapshot import Room
from facilitator.web.table import views

MAX_REQUEST = 64 * 1024


def site_for(
    room: Room,
    port: int,
    address: str = LOOPBACK,
    others: Iterable[str] = (),
    public: PublicAddress | None = None,
) -> Site:
    """`address` goes into links. The pages also answer at the `others`, and on loopback."""
    hosts = frozenset({"localhost", LOOPBACK, address, *others})
    return Site(room, Doorkeeper(room.clock, limits_the_room=not public), address, port, hosts, public)


def create_app(where: Site) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = MAX_REQUEST
    app.extensions["site"] = where
    app.extensions["hall"] = Hall(where.room)
    app.before_request(lambda: check_request(where.hosts, where.public))
    app.after_request(_conclude)
    if where.public:
        visitors.guard(app)
    app.register_error_handler(HTTPException, _refuse)
    app.add_url_rule("/", "home", _home)
    for part in (assets, room, reveal, views, answers, console, player):
        app.register_blueprint(part.blueprint)
    return app


def _home() -> AnyResponse:
    on_screens = site().room.snapshot().state.setup.plan.on_screens
    return redirect(
        url_for(
            "player.names" if on_screens else "table.ask_for_code",
            key=request.args.get("key") if site().public else None,
        )
    )


def _conclude(response: Response) -> Response:
    # A player's tap changes nothing that a snapshot holds, and they come by the dozen each second.
    if request.method == "POST" and request.blueprint != player.blueprint.name:
        site().room.note_change()
    response.headers.update(HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def _refuse(error: HTTPException) -> tuple[AnyResponse, int]:
    """The same few words for every fault, since a player may be reading."""
    status = error.code or 500
    if request.method == "POST" or "seen" in request.args or status == 400:
        return jsonify(), status
    return (shut_door() if visitors.is_stranger() else dead_end()), status

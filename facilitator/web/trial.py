"""The server for someone who plays alone. Its session lives in a folder that is removed afterwards."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from random import SystemRandom
from tempfile import TemporaryDirectory

from flask import Flask

from facilitator.web.app import create_app, site_for
from facilitator.web.hall import hall_of
from facilitator.web.network import listen
from facilitator.web.server import running, server_for
from facilitator.web.site import Site
from facilitator.web.snapshot import Room
from facilitator.workshop.screens import trial


def trial_app(site: Site) -> tuple[Flask, str]:
    """With the address at which the one player sits down."""
    app = create_app(site)
    hall_of(app).alone = True
    hall_of(app).dealer.pace = trial.PACE
    return app, site.link(f"/alone/{site.room.snapshot().keys.room_code}")


@contextmanager
def trial_pages(port: int) -> Iterator[str]:
    with (
        closing(listen(port, lan=False)) as listening,
        TemporaryDirectory(ignore_cleanup_errors=True) as folder,
    ):
        room = Room(trial.begin_trial(Path(folder), SystemRandom()))
        app, link = trial_app(site_for(room, listening.getsockname()[1]))
        with running(server_for(app, listening)):
            yield link

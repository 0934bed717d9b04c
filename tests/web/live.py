"""A session with its pages, through Flask's test client or on a real port of loopback."""

import html
import http.client
import re
import secrets
import threading
from contextlib import closing

from waitress import wasyncore

from facilitator.session.actions import scoring
from facilitator.session.actions.start import start as start_play
from facilitator.web.app import create_app, site_for
from facilitator.web.network import listen
from facilitator.web.server import server_for
from facilitator.web.snapshot import Room
from facilitator.workshop import Workshop


def ask(port, method, path, body=None, **headers):
    form = {"X-Request-Id": secrets.token_hex(8), "Content-Type": "application/x-www-form-urlencoded"}
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=30)) as web:
        web.request(method, path, body, form | headers)
        reply = web.getresponse()
        return reply.status, reply.read().decode()


class Clock:
    def __init__(self):
        self.now = 1_000_000.0

    def __call__(self):
        return self.now


class Live:
    def __init__(self, folder, plan="players: 24", **where):
        self.path = folder / "plan.yaml"
        self.path.write_text(plan, encoding="utf-8")
        # A workshop of its own, as the command line has.
        self.workshop = Workshop(self.path)
        self.clock = Clock()
        self._where = where
        self._server = None
        self.restart()

    def restart(self, port=8765, **options):
        self.site = site_for(Room(Workshop(self.path), self.clock, **options), port, **self._where)
        self.app = create_app(self.site)
        self.client = self.app.test_client()
        self.console = f"/console/{self.site.room.link}/"

    def serve(self, port=0):
        listening = listen(port, lan=False)
        self.restart(listening.getsockname()[1])
        self.root = f"http://127.0.0.1:{self.site.port}"
        self._server = server_for(self.app, listening)
        self._thread = threading.Thread(target=self._server.run, daemon=True)
        self._thread.start()
        return self

    def stop(self):
        if server := self._server:
            server.task_dispatcher.shutdown()
            server.trigger.pull_trigger(lambda: wasyncore.close_all(server._map))
            self._thread.join()
            self._server = None

    @property
    def state(self):
        return self.workshop.state()

    def events(self, kind):
        return [entry.event for entry in self.workshop.entries() if isinstance(entry.event, kind)]

    def do(self, action, *arguments, **options):
        return self.workshop.change(lambda state: action(state, *arguments, **options))

    def start(self):
        self.do(start_play)
        return self

    def score_round(self, tables=None):
        """With no ties: the lowest number wins."""
        for round_ in self.state.current():
            for sitting in round_.open:
                if tables is None or sitting.table in tables:
                    typed = [(str(player), 9 - at) for at, player in enumerate(sitting.players)]
                    self.do(scoring.score, sitting.table, typed)

    def get(self, path):
        reply = self.client.get(path)
        assert reply.status_code == 200, reply.text
        return reply.text

    def text(self, path):
        """What a page says, without its markup."""
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", self.get(path))).split())

    def post(self, path, data=None, request=None, **options):
        headers = {"X-Request-Id": request or secrets.token_hex(8)} | options.pop("headers", {})
        return self.client.post(path, data=data, headers=headers, **options)

    def act(self, path, request=None, **data):
        """A change from the console that must succeed."""
        reply = self.post(self.console + path, data, request)
        assert reply.status_code == 200, reply.text
        return reply.json

    def shown(self, path):
        """What the last form on a console page says that it showed."""
        return re.findall(r'name="shown" value="([^"]*)"', self.get(self.console + path))[-1]

    def timer(self, action, only="", request=None):
        page = self.get(f"{self.console}?circuit={only}")
        shown = re.search(r'name="shown" value="([^"]*)"', page)[1]
        return self.act("timer", request, do=action, only=only, shown=shown)

    def phone(self, table):
        """The address that a table's code leads to."""
        return self.post("/table", {"code": self.state.setup.table(table).code}).json["go"]


def result(players, *points, **fields):
    return {f"score-{player}": n for player, n in zip(players, points, strict=True)} | fields

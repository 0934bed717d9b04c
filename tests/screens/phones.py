"""A session on screens through Flask's test client, on a clock that the test turns."""

import re

from facilitator.web.hall import hall_of
from tests.web.live import Live


class Phone:
    def __init__(self, room, player, language=None):
        self.room, self.player, self.received = room, player, []
        reply = room.post(room.join + (f"?language={language}" if language else ""), {"player": player})
        assert reply.status_code == 200, reply.text
        self.address = self._keep(reply).json["go"]

    def _keep(self, reply):
        self.received.append(f"{reply.status}\n{reply.headers}\n{reply.text}")
        return reply

    def get(self, path):
        return self._keep(self.room.client.get(path))

    def look(self):
        return self.get(f"{self.address}?seen=").json["html"]

    def tap(self, kind, value="", moment=None):
        moment = moment or "".join(re.findall(r'data-moment="([^"]*)"', self.look()))
        return self._keep(self.room.post(self.address, {"kind": kind, "value": value, "moment": moment}))

    @property
    def hand(self):
        return re.findall(r'id="held-(\w+)"', self.look())


class Room(Live):
    def __init__(self, folder, plan="players: 8"):
        self.phones = {}
        super().__init__(folder, f"play: screens\n{plan}")

    @property
    def dealer(self):
        return hall_of(self.app).dealer

    @property
    def join(self):
        return self.site.join_path

    def game(self, table=1):
        return self.dealer.tables.games[table]

    def seat(self, *players):
        self.phones |= {player: Phone(self, player) for player in players}
        return self

    def wait(self, seconds=0):
        """The phones in `phones` stay in touch meanwhile."""
        self.site.room.note_change()
        for step in range(int(seconds) + 1):
            self.clock.now += bool(step)
            for player in self.phones:
                self.dealer.hear_from(player)
            self.dealer.tick()
        assert not self.dealer.trouble
        return self

    def begin(self):
        """From the door to the first card of round 1."""
        self.act("start")
        self.timer("ready")
        self.timer("start")
        return self.wait()

    def lay(self, table=1):
        """Everyone plays their first card."""
        while (player := self.game(table).on_turn) is not None:
            if phone := self.phones.get(player):
                assert phone.tap("card", phone.hand[0]).status_code == 200
            else:
                self.wait(1)
        return self

    def point(self, *positions, table=1):
        for player, position in zip(self.game(table).order, positions, strict=True):
            assert self.phones[player].tap("point", position).status_code == 200
        return self.wait(1)

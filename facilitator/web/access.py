"""Who may do what: the console's link, the tables' passes, and the limit on guessing codes."""

import base64
import hmac
import secrets
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from threading import Lock

from facilitator.session.history.events import Scores
from facilitator.session.planning.setup import Setup, Table

_WINDOW_SECONDS = 60
_MISSES_OF_ONE = 5
_MISSES_OF_ALL = 60
_MISSES_KEPT = 2000


def new_link() -> str:
    return secrets.token_urlsafe(16)


def same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())


@dataclass(frozen=True)
class Keys:
    link: str
    session: str
    """Differs after `again`, so that the last group's phones cannot score for the next."""

    @property
    def room(self) -> str:
        """What opens the players' pages on the internet: 80 bits, in letters that can be typed."""
        return base64.b32encode(self._signed(f"{self.session}/room")[:10]).decode().lower()

    @property
    def room_code(self) -> str:
        """What players on screens type to join. Twelve digits cannot be guessed, so they need no limit."""
        digest = self._signed(f"{self.session}/code")
        return f"{int.from_bytes(digest) % 10**12:012}"

    def pass_for(self, table: Table) -> str:
        """What a phone gets for the right code. It is too long to guess, so using it needs no limit."""
        return self._signed(f"{self.session}/{table.number}/{table.code}").hex()[:32]

    def receipt_for(self, table: int, round_number: int, scores: Scores) -> str:
        """What the phone that sent a result gets, to show later that the result is its own."""
        subject = f"{self.session}/receipt/{table}/{round_number}/{sorted(scores.items())}"
        return self._signed(subject).hex()[:32]

    def seat_secret(self, player: int, request: str) -> str:
        """The same for a request that is sent again, so that a lost answer does not lose the seat."""
        return self._signed(f"seat/{self.session}/{player}/{request}").hex()[:32]

    def _signed(self, subject: str) -> bytes:
        return hmac.digest(self.link.encode(), subject.encode(), "sha256")


class TooManyGuesses(Exception):
    pass


class Doorkeeper:
    """Looks up table codes, and stops looking for a device, or a room, that keeps getting them wrong."""

    def __init__(self, clock: Callable[[], float], *, limits_the_room: bool = True) -> None:
        """Where one person can pass for many devices, a limit for the room would let them shut it."""
        self._clock = clock
        self._limits_the_room = limits_the_room
        self._lock = Lock()
        self._misses: deque[tuple[float, str]] = deque(maxlen=_MISSES_KEPT)

    def table_for(self, code: str, setup: Setup, device: str) -> Table | None:
        with self._lock:
            now = self._clock()
            while self._misses and not 0 <= now - self._misses[0][0] < _WINDOW_SECONDS:
                self._misses.popleft()
            own = sum(who == device for _, who in self._misses)
            if own >= _MISSES_OF_ONE or (self._limits_the_room and len(self._misses) >= _MISSES_OF_ALL):
                raise TooManyGuesses
            meant = next((table for table in setup.tables if table.code and same(code, table.code)), None)
            if meant is None:
                self._misses.append((now, device))
            return meant

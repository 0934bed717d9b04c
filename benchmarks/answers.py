"""200 phones open the second slip and send it, over ten seconds and then all at once.

    python -m benchmarks.answers

It starts a real `facilitator serve` on loopback, and afterwards checks the record itself.
"""

import json
import re
import secrets
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from statistics import median, quantiles
from urllib.parse import urlencode, urlsplit

from facilitator import Session

PHONES = 200
_ASSETS = ("/assets/base.css", "/assets/slip.css", "/assets/slip.js")
_PATIENCE_SECONDS = 120


def answer_together(port: int, phones: int, seconds: float) -> list[float]:
    """How long each phone waited for its slip to be acknowledged. Every tenth sends it twice."""
    began = time.perf_counter()

    def answer(phone: int) -> float:
        time.sleep(max(began + seconds * phone / phones - time.perf_counter(), 0))
        with closing(HTTPConnection("127.0.0.1", port, timeout=_PATIENCE_SECONDS)) as connection:

            def ask(path: str, form: str | None = None, **headers: str) -> tuple[str, str]:
                connection.request("POST" if form else "GET", path, form, headers)
                reply = connection.getresponse()
                if reply.status != 200:
                    raise RuntimeError(f"{path} answered {reply.status}")
                return reply.read().decode(), reply.getheader("Set-Cookie", "").partition(";")[0]

            page, cookie = ask("/answer")
            for asset in _ASSETS:
                ask(asset)
            box = re.findall(r'name="box" value="(\w+)"', page)[0]
            form = urlencode({"box": box, "useful": 1 + phone % 5, "comment": f"Sentence {phone}"})
            headers = {
                "Cookie": cookie,
                "Content-Type": "application/x-www-form-urlencoded",
                "X-Request-Id": secrets.token_hex(8),
            }
            sent = time.perf_counter()
            ask("/answer/second", form, **headers)
            waited = time.perf_counter() - sent
            if phone % 10 == 0:
                ask("/answer/second", form, **headers)
            return waited

    with ThreadPoolExecutor(phones) as room:
        return list(room.map(answer, range(phones)))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        plan = Path(folder) / "plan.yaml"
        plan.write_text(f"players: {PHONES}\nanswers: yes", encoding="utf-8")
        line = [sys.executable, "-m", "facilitator", "serve", "--port", "0", "--json", "--plan", str(plan)]
        with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            try:
                assert server.stdout
                port = urlsplit(json.loads(server.stdout.readline())["tables"]).port or 80
                for seconds in (10, 0):
                    _measure(Session(plan), port, seconds)
            finally:
                server.terminate()


def _measure(session: Session, port: int, seconds: float) -> None:
    session.answers(erase=True, open="second")
    time.sleep(0.5)
    began = time.perf_counter()
    waits = answer_together(port, PHONES, seconds)
    took, kept = time.perf_counter() - began, session.answers(close=True)
    print(
        f"{PHONES} phones {f'over {seconds} s' if seconds else 'at once'}: {kept.slips['second']} counted in "
        f"{took:.1f} s; median wait {1000 * median(waits):.0f} ms, "
        f"95th percentile {1000 * quantiles(waits, n=20)[-1]:.0f} ms"
    )
    if not kept.slips["second"] == len(kept.sentences) == PHONES:
        raise SystemExit("An answer was lost or doubled.")


if __name__ == "__main__":
    main()

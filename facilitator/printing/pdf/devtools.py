"""A headless browser in a throwaway profile, spoken to in the DevTools protocol.

It listens on a pair of pipes and not on a port, so that no other program can steer it, and it ends with us.
"""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from threading import Thread
from typing import IO, Any

from facilitator.messages.pdf import BrowserStopped, BrowserTooSlow
from facilitator.printing.pdf.maker import MakerFailed

PATIENCE = 45
"""Seconds for an answer, where the request names no other limit."""
_SECONDS_TO_CLOSE = 5
_FLAGS = (
    "--headless",
    "--remote-debugging-pipe",
    "--disable-gpu",
    "--no-first-run",
    "--no-default-browser-check",
    "--disable-extensions",
    # Else text is measured in whole pixels, and lines break elsewhere than on other systems.
    "--font-render-hinting=none",
    # No network.
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # No question about the user's keyring.
    "--password-store=basic",
    "--use-mock-keychain",
    # On Windows it may otherwise start itself anew, without our pipes.
    "--do-not-de-elevate",
    "--edge-skip-compat-layer-relaunch",
)


class Browser:
    def __init__(self, program: str, requests: int, answers: int, log: Path) -> None:
        self.program = program
        self.answering = True
        self._log = log
        self._numbers = count(1)
        self._to_send: SimpleQueue[bytes] = SimpleQueue()
        self._answers: SimpleQueue[dict[str, Any] | None] = SimpleQueue()
        # Threads, since Windows cannot wait on a pipe with a time limit, and a full pipe blocks its writer.
        Thread(target=self._send, args=[requests], daemon=True).start()
        Thread(target=self._listen, args=[answers], daemon=True).start()

    def ask(
        self, method: str, tab: str | None = None, seconds: int | None = None, /, **params: object
    ) -> Any:
        number, seconds = next(self._numbers), seconds or PATIENCE
        request = {"id": number, "method": method, "params": params, **({"sessionId": tab} if tab else {})}
        self._to_send.put(json.dumps(request).encode() + b"\0")
        self.answering = False
        try:
            answer = self._answers.get(timeout=seconds)
        except Empty:
            raise MakerFailed(BrowserTooSlow(self.program, seconds)) from None
        if answer is None:
            last_lines = self._log.read_text("utf-8", "replace").strip().splitlines()[-1:]
            raise MakerFailed(BrowserStopped(self.program, "".join(last_lines)[:300]))
        self.answering = True
        if "error" in answer:
            raise MakerFailed(BrowserStopped(self.program, str(answer["error"].get("message"))))
        return answer["result"]

    def hang_up(self) -> None:
        """A browser closes when its pipe does."""
        self._to_send.put(b"")

    def _send(self, pipe: int) -> None:
        with suppress(OSError), os.fdopen(pipe, "wb") as requests:
            while request := self._to_send.get():
                requests.write(request)
                requests.flush()

    def _listen(self, pipe: int) -> None:
        pending = bytearray()
        with suppress(OSError, ValueError), os.fdopen(pipe, "rb", buffering=0) as answers:
            while chunk := answers.read(1 << 16):
                *ends, rest = chunk.split(b"\0")
                for end in ends:
                    message = json.loads(pending + end)
                    pending.clear()
                    if message.get("method") == "Inspector.targetCrashed":
                        self._answers.put(None)
                    elif "id" in message:
                        self._answers.put(message)
                pending += rest
        self._answers.put(None)


@contextmanager
def started(program: str) -> Iterator[Browser]:
    with TemporaryDirectory(prefix="facilitator-", ignore_cleanup_errors=True) as folder:
        log = Path(folder, "log.txt")
        line = [program, *_FLAGS, f"--user-data-dir={Path(folder, 'profile')}"]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            line.append("--no-sandbox")  # It will not start as root otherwise.
        (its_requests, requests), (answers, its_answers) = os.pipe(), os.pipe()
        browser = Browser(program, requests, answers, log)
        try:
            with log.open("wb") as output:
                process = _spawn(line, its_requests, its_answers, output)
        except OSError as error:
            browser.hang_up()
            raise MakerFailed(BrowserStopped(program, error.strerror or str(error))) from error
        finally:
            os.close(its_requests)
            os.close(its_answers)
        try:
            browser.ask("Browser.getVersion")
            yield browser
        finally:
            browser.hang_up()
            with suppress(subprocess.TimeoutExpired):
                process.wait(_SECONDS_TO_CLOSE if browser.answering else 0)
            _end(process)


def _spawn(line: list[str], requests: int, answers: int, log: IO[bytes]) -> "subprocess.Popen[bytes]":
    if sys.platform == "win32":
        import msvcrt

        handles = [msvcrt.get_osfhandle(pipe) for pipe in (requests, answers)]
        for handle in handles:
            os.set_handle_inheritable(handle, True)
        return subprocess.Popen(
            [*line, f"--remote-debugging-io-pipes={handles[0]},{handles[1]}", "about:blank"],
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            startupinfo=subprocess.STARTUPINFO(lpAttributeList={"handle_list": handles}),
        )
    # The pipes must be its descriptors 3 and 4, which Popen cannot arrange safely beside threads.
    shell = ["/bin/sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >&2', "sh"]
    return subprocess.Popen(
        [*shell, *line, "about:blank"], stdin=requests, stdout=answers, stderr=log, start_new_session=True
    )


def _end(process: "subprocess.Popen[bytes]") -> None:
    """With its helpers, which would go on writing to the profile."""
    if sys.platform == "win32":
        process.kill()
    else:
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()

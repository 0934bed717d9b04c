"""Runs inside Pyodide: hands the page's requests to the planner, as a web server would."""

import lzma
import os
import pickle
from collections.abc import Callable
from pathlib import Path

from werkzeug.test import EnvironBuilder, run_wsgi_app

from facilitator.web.planner import Host, create_planner


def host(progress: Callable[[str, float, str], None] = lambda request, share, text: None) -> Host:
    return Host(pdf=False, live=None, portable=True, progress=progress)


def unpack(archive: str) -> None:
    """Put its files beside it."""
    for name, content in pickle.loads(lzma.decompress(Path(archive).read_bytes())).items():
        path = Path(archive).parent / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


class Bridge:
    def __init__(self, folder: str, progress: Callable[[str, float, str], None]) -> None:
        os.chdir(folder)
        self._planner = create_planner(Path(folder), host(progress))

    def answer(
        self, method: str, path: str, headers: list[tuple[str, str]], body: bytes
    ) -> tuple[int, list[tuple[str, str]], bytes]:
        """The status, headers and body of the response. Like `fetch`, it follows a redirection."""
        request = EnvironBuilder(f"/{path.lstrip('/')}", method=method, headers=headers, data=bytes(body))
        chunks, status, sent = run_wsgi_app(self._planner, request.get_environ(), buffered=True)
        code = int(status.split()[0])
        if code in (302, 303):
            return self.answer("GET", sent["Location"], [], b"")
        return code, sent.to_wsgi_list(), b"".join(chunks)

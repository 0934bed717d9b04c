import os
import signal

import pytest
from hypothesis import HealthCheck, settings

from tests.support import Terminal, needs

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# `new` takes the computer's language, and the tests expect English on any computer.
os.environ["LANGUAGE"] = "en"

# A shell's background job ignores Ctrl-C, and so would every server that a test starts and must stop.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def pdf_maker():
    """The name of what makes PDFs here. Under Wine, nothing does."""
    from facilitator.printing.pdf.makers import first_that_works

    with first_that_works() as (maker, _):
        return maker.name if maker else needs("Pango or a browser, to make PDFs")


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """The command line, run in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("FACILITATOR_PLAN", raising=False)
    return Terminal(tmp_path)


@pytest.fixture
def pseudo(monkeypatch):
    """The code of a language that is, for this test, the pseudo-language."""
    from tests import pseudo

    pseudo.install(monkeypatch)
    yield pseudo.CODE
    pseudo.forget()

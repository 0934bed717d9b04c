import pytest
from hypothesis import HealthCheck, settings

from tests.support import Terminal

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """The command line, run in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("FACILITATOR_PLAN", raising=False)
    return Terminal(tmp_path)

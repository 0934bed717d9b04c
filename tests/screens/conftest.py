import pytest

from tests.screens.phones import Room
from tests.web.conftest import browser, browser_path, device  # noqa: F401


@pytest.fixture
def screens(tmp_path):
    """Makes a session on screens from the rest of a plan."""
    made = []

    def make(*plan):
        folder = tmp_path / str(len(made))
        folder.mkdir()
        made.append(Room(folder, *plan))
        return made[-1]

    yield make
    for room in made:
        room.stop()

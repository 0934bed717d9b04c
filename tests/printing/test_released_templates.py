"""A user may have copied any template or stylesheet of the first release, which the archive holds."""

from pathlib import Path
from zipfile import ZipFile

import pytest

from facilitator.workshop import Workshop
from facilitator.workshop.rehearsal import rehearse
from tests.printing.paper import write

RELEASED = ("pack", "guide", "reflection", "debrief", "reveal", "deck", "observer", "debrief-notes", "report")
SHARED = {"base", "browser", "macros", "guide-macros", "comparison", "report-parts", "print"}
COPIES = {
    "all": lambda name: True,
    "only the shared files": lambda name: name in SHARED,
    "all but the shared files": lambda name: name not in SHARED,
}


@pytest.fixture(scope="module")
def states(tmp_path_factory):
    """A hall in two languages that is only planned, and a room that has played."""

    def workshop(text):
        path = tmp_path_factory.mktemp("plan") / "plan.yaml"
        (path.parent / "templates").mkdir()
        path.write_text(f"templates: templates\n{text}", "utf-8")
        return Workshop(path)

    hall = workshop(
        "players: 17\ncircuits: 2\nmovement: mix\npartners: yes\nlanguage: [de, en]\nsuits: shapes"
    )
    room = workshop("players: [Ada, Ben, Cy, Dee, Eli, Flo, Gus, Hal]")
    rehearse(room, 2)
    return hall.state(), room.state()


@pytest.mark.parametrize("copied", COPIES)
def test_copies_of_the_released_templates_still_render(tmp_path, states, copied):
    with ZipFile(Path(__file__).with_name("released-templates.zip")) as archive:
        archive.extractall(tmp_path, [name for name in archive.namelist() if COPIES[copied](Path(name).stem)])
    documents = [*RELEASED, "kit"]
    for state in states:
        written = write(tmp_path, state, *documents, forms=["html"])
        assert {file.document for file in written.files} == set(documents)
        assert all("<section" in file.path.read_text("utf-8") for file in written.files)

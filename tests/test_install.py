"""The program as users get it: in a new environment, away from the checkout."""

import json
import subprocess
import sys

import pytest

from facilitator.printing.registry import KINDS
from tests.support import ROOT
from tests.web.planner.test_served import fetch


@pytest.mark.sweep
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_runs_demo_open_and_try(tmp_path, source):
    def run(*line):
        subprocess.run(line, cwd=tmp_path, check=True)

    run(sys.executable, "-m", "venv", "env")
    pip = (tmp_path / "env/bin/python", "-m", "pip", "--quiet", "--disable-pip-version-check")
    if source == "wheel":
        run(*pip, "wheel", "--no-deps", ROOT)
        run(*pip, "install", "--constraint", ROOT / "constraints.txt", *tmp_path.glob("*.whl"))
    else:
        run(*pip, "install", "--constraint", ROOT / "constraints.txt", f"git+{ROOT.as_uri()}")
    program = tmp_path / "env/bin/facilitator"
    run(program, "demo")
    documents = {path.stem.rstrip("-0123456789") for path in (tmp_path / "output/demo").iterdir()}
    assert documents == KINDS.keys()
    run(program, "translate", "de")
    assert "msgstr" in (tmp_path / "translations/de.po").read_text("utf-8")
    for command, address, mark in (("open --port 0", "planner", "<script"), ("try", "play", 'id="learning"')):
        line = [program, *command.split(), "--no-browser", "--json"]
        with subprocess.Popen(line, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert mark in fetch(json.loads(server.stdout.readline())[address])
            finally:
                server.terminate()

"""The manual is run, and is complete."""

import doctest
import re

import pytest
import typer

from facilitator.cli.app import COMMANDS, build_app
from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text("utf-8"))


@pytest.mark.parametrize("page", ["README.md", "docs/running.md"])
def test_the_commands_on_a_page_work_in_order(cli, page):
    lines = [line for block in blocks(ROOT / page, "sh") for line in block.splitlines()]
    commands = [line.partition("  #")[0] for line in lines if line.startswith("facilitator ")]
    for line in commands:
        cli.ok(line.removeprefix("facilitator "))
    assert {"pack.pdf", "guide.pdf", "report.pdf"} <= {path.name for path in cli.folder.glob("output/plan/*")}


def test_the_python_examples_are_true(cli):
    result = doctest.testfile(str(ROOT / "docs/library.md"), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_and_option_is_in_the_manual(name):
    rows = " ".join(re.findall(rf"(?m)^\| `{name}\b.*", (ROOT / "docs/commands.md").read_text("utf-8")))
    command = typer.main.get_command(build_app([name])).commands[name]
    options = {flag for option in command.params for flag in option.opts if flag.startswith("--")}
    assert rows
    assert options - {"--plan"} == set(re.findall(r"--[a-z-]+", rows))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_the_readme_leads_to_every_page(page):
    for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8")):
        assert (page.parent / target).exists(), target
    assert page == PAGES[0] or f"docs/{page.name}" in PAGES[0].read_text("utf-8")

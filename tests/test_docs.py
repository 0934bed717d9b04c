"""The manual is run, is complete, and stays short."""

import doctest
import re

import pytest
import typer

from facilitator.cli.app import COMMANDS, build_app
from scripts import manual
from tests.support import ROOT

README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").rglob("*.md"))]
REFERENCE = ROOT / "docs" / "reference"
MOST_WORDS = 14_600


def text(page):
    return page.read_text("utf-8")


def links(page):
    """Each as the path that it leads to, and its anchor."""
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text(page)):
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", text(page))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize(
    ("page", "written"),
    [(README, {"kit.pdf"}), (REFERENCE / "commands.md", {"kit.pdf", "debrief-notes.pdf", "report.pdf"})],
    ids=["README", "commands"],
)
def test_the_commands_on_a_page_work_in_order(cli, page, written):
    for block in re.findall(r"(?ms)^```sh\n(.*?)^```", text(page)):
        for line in re.findall(r"(?m)^facilitator (.*)", block):
            cli.ok(line.partition("  #")[0])
    assert written <= {path.name for path in cli.folder.glob("output/plan/*")}


def test_the_python_examples_are_true(cli):
    result = doctest.testfile(str(REFERENCE / "library.md"), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


def test_the_generated_tables_are_in_step_with_the_code():
    assert [page.name for page, due in manual.pages().items() if text(page) != due] == [], "Run: make manual"


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_and_option_is_in_the_manual(name):
    [usage] = re.findall(rf"(?m)^\| `{name}\b[^`]*", text(REFERENCE / "commands.md"))
    command = typer.main.get_command(build_app([name])).commands[name]
    options = {flag for option in command.params for flag in option.opts if flag.startswith("--")}
    assert options - {"--plan"} == set(re.findall(r"--[a-z-]+", usage))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_the_readme_leads_to_every_page(page):
    for path, anchor in links(page):
        assert path.exists()
        assert not anchor or anchor in anchors(path)
    assert page == README or page in dict(links(README))


def test_every_picture_is_shown():
    assert set((ROOT / "docs" / "images").iterdir()) <= {path for page in PAGES for path, _ in links(page)}


def test_the_pages_that_the_source_names_exist():
    folders = ["facilitator", "rulesets", "scripts", "benchmarks", "examples", "tests", ".github"]
    files = [path for name in folders for path in (ROOT / name).rglob("*")]
    sources = [path for path in files if path.suffix in {".py", ".yaml", ".yml"}]
    named = {page for path in sources for page in re.findall(rb"docs/[\w/-]+\.md", path.read_bytes())}
    assert named
    assert [page for page in named if not (ROOT / page.decode()).exists()] == []


def test_the_manual_stays_short():
    assert sum(len(text(page).split()) for page in PAGES) <= MOST_WORDS

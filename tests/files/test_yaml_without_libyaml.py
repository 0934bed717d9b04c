"""The planner as one file has only PyYAML's Python scanner, and must read a plan as libyaml does."""

from pathlib import Path

import pytest

from facilitator.files import yaml_nodes
from facilitator.files.findings import Findings


def values(node):
    return node.text if node.kind == "text" else [values(item) for item in node.items]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ask: [Why?, Who won? And how?]\n", ["ask", ["Why?", "Who won? And how?"]]),
        ("- {name: Sam?, language: de}\n", [["name", "Sam?", "language", "de"]]),
        ("players:\t24\t# or so\nminutes: 60\t\n", ["players", "24", "minutes", "60"]),
        ("title: A\tB\nnote: 'C\tD'\n", ["title", "A\tB", "note", "C\tD"]),
        ("players: [Ana,\tBen]\n", ["players", ["Ana", "Ben"]]),
    ],
)
def test_question_marks_and_tabs_are_read_alike_by_both_scanners(monkeypatch, text, expected):
    usual = yaml_nodes.parse_yaml(text, Path("plan.yaml"), Findings())
    monkeypatch.setattr(yaml_nodes, "_LOADER", yaml_nodes._PythonLoader)
    assert yaml_nodes.parse_yaml(text, Path("plan.yaml"), Findings()) == usual
    assert values(usual) == expected

"""Builds the planner as one file, and the ready kits beside it."""

from pathlib import Path

from jinja2 import Environment, StrictUndefined

ROOT = Path(__file__).parents[2]
ASSETS = Path(__file__).parent / "assets"


def render(template: str, **values: object) -> bytes:
    jinja = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    return jinja.from_string((ASSETS / template).read_text("utf-8")).render(values).encode()

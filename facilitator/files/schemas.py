"""The JSON Schemas of plans and editions. `python -m facilitator.files.schemas` writes them to schemas/."""

import json
from pathlib import Path

from facilitator.files.editions import EDITION_KEYS
from facilitator.files.keys import keys_schema
from facilitator.files.plan_keys import PLAN_KEYS

_DIALECT = {"$schema": "http://json-schema.org/draft-07/schema#"}
_WHO_PLAYS = {
    "anyOf": [{"required": [key]} for key in ("players", "roster", "tables")],
    "not": {"required": ["players", "roster"]},
    "dependencies": {"name_column": ["roster"]},
}


def schema_files() -> dict[str, str]:
    """Each file's name and text."""
    schemas = {
        "plan": {"title": "A session's plan", **keys_schema(PLAN_KEYS), **_WHO_PLAYS},
        "edition": {"title": "An edition of the game", **keys_schema(EDITION_KEYS), "minProperties": 1},
    }
    return {
        f"{name}.schema.json": json.dumps(_DIALECT | schema, indent=2) + "\n"
        for name, schema in schemas.items()
    }


if __name__ == "__main__":
    for name, text in schema_files().items():
        Path("schemas", name).write_text(text, encoding="utf-8")

import json

import pytest
import yaml
from jsonschema import Draft7Validator

from facilitator.files.editions import EDITION_KEYS, built_in_editions
from facilitator.files.plan_keys import PLAN_KEYS
from facilitator.files.plans import read_plan
from facilitator.files.schemas import schema_files
from tests.support import ROOT


def validator(kind):
    schema = json.loads((ROOT / "schemas" / f"{kind}.schema.json").read_text(encoding="utf-8"))
    Draft7Validator.check_schema(schema)
    return Draft7Validator(schema)


def page(name):
    return (ROOT / "docs" / "reference" / name).read_text(encoding="utf-8")


def test_the_schemas_are_those_of_the_readers():
    saved = {path.name: path.read_text(encoding="utf-8") for path in (ROOT / "schemas").glob("*.json")}
    assert saved == schema_files(), "Run: python -m facilitator.files.schemas"


def test_our_own_files_fit_them():
    editions = [ROOT / "rulesets" / f"{name}.yaml" for name in built_in_editions()]
    for path in [*editions, ROOT / "examples" / "own-edition.yaml"]:
        validator("edition").validate(yaml.safe_load(path.read_bytes()))
    validator("plan").validate(yaml.safe_load((ROOT / "examples" / "own-edition-plan.yaml").read_bytes()))


def test_the_manual_s_plans_fit_both_schema_and_reader(tmp_path):
    plans = [block.partition("```")[0] for block in page("plan.md").split("```yaml\n")[1:]]
    assert plans
    for text in plans:
        # An editor reads YAML 1.2, in which a date is text.
        validator("plan").validate(json.loads(json.dumps(yaml.safe_load(text), default=str)))
        assert read_plan(text, tmp_path / "plan.yaml").people


@pytest.mark.parametrize(
    "plan", [{}, {"players": 5}, {"players": 8, "roster": "a"}, {"tables": 2, "paper": "a5"}, {"tabels": 2}]
)
def test_the_schema_refuses_what_the_reader_does(plan):
    assert not validator("plan").is_valid(plan)


@pytest.mark.parametrize(("name", "keys"), [("plan.md", PLAN_KEYS), ("editions.md", EDITION_KEYS)])
def test_every_key_is_in_the_manual(name, keys):
    assert [key for key in keys if f"| `{key}` |" not in page(name)] == []

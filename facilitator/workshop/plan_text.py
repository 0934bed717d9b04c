"""The text of a new plan: the choices made, and the commonest other keys as comments."""

from facilitator.files.yaml_edits import Example, with_comment
from facilitator.files.yaml_text import Data, entry_lines, mapping_lines
from facilitator.wording.new_plan import GROUPS, HEAD, Shown

_ALWAYS_SET = {"minutes", "audience", "edition", "language", "paper"}

EXAMPLES = {
    key: Example(with_comment(f"# {key}: {example}", f"# {comment}"), f"# {comment}")
    for group in GROUPS
    for key, example, comment in group
    if example
}


def plan_text(choices: dict[str, Data]) -> str:
    groups = [[line for shown in group for line in _lines(shown, choices)] for group in GROUPS]
    shown_keys = {shown.key for group in GROUPS for shown in group}
    groups.append(mapping_lines({key: value for key, value in choices.items() if key not in shown_keys}))
    return "\n".join([HEAD, *("\n".join(lines) + "\n" for lines in groups if lines)])


def _lines(shown: Shown, choices: dict[str, Data]) -> list[str]:
    if shown.key in choices or shown.key in _ALWAYS_SET:
        first, *rest = entry_lines(shown.key, choices.get(shown.key, shown.example))
        return [with_comment(first, f"# {shown.comment}"), *rest]
    if not shown.example or (shown.key == "players" and "roster" in choices):
        return []
    return [EXAMPLES[shown.key].line]

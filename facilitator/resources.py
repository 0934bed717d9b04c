"""Where the templates and rulesets that come with the install are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries both folders inside the package; a checkout has them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "rulesets").is_dir() else _PACKAGE.parent

TEMPLATES = _ROOT / "templates"
RULESETS = _ROOT / "rulesets"

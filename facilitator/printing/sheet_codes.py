"""The small print in a rule sheet's corner, which only the guide decodes."""

from facilitator.engine.rules import VARIANTS, Variant

# They look like a printer's stock codes, share no pattern with the rules, and hold no digit that could pass
# for a table's number. They stay fixed, so that any guide decodes any sheet.
_MARKS = (
    "kr",
    "dm",
    "tw",
    "bx",
    "nf",
    "ze",
    "gu",
    "pk",
    "wa",
    "fy",
    "rb",
    "mz",
    "xt",
    "ej",
    "uv",
    "yg",
    "vp",
    "qn",
)
_BY_VARIANT = dict(zip(VARIANTS, _MARKS, strict=True))


def mark(variant: Variant) -> str:
    return _BY_VARIANT[variant]

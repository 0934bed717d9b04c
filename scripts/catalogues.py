"""`make catalogues`: gather every translatable sentence, and bring each language's catalogue into step."""

import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, pofile
from babel.messages.extract import extract_from_dir

from facilitator.wording.catalogue import FACILITATORS, LOCALES, TEMPLATE
from scripts.bank_texts import advice_texts, bank_texts

_ROOT = Path(__file__).parent.parent
_SOURCES = {
    "facilitator": ("**.py", "python"),
    "templates": ("**.html", "jinja2"),
    "scripts/site/assets": ("**.html", "jinja2"),
}
_FOR_PLAYERS = re.compile(
    r"""facilitator/(
        debrief/(answer_slides|captions|discussion|examples|own_story|reveal|trick_captions)
        | printing/documents/(debrief(_story)?|deck|kit_tables|pack|reflection|rule_text|score_cards|tickets)
        | printing/documents/typing_sheet
        | web/(player/.*|table/.*|score_form)
        | wording/(answers|kit|movement|pictures|script|sheet|tiles)
    )\.py
    | templates/(
        print/debrief-(cards|cover|questions|room|story|tricks)
        | print/(kit-table|observer|reflection|reveal|rule-sheet|score-card|table-sign|tickets)
        | web/((answers|player|projector|table)/.*|parts|shell)
    )\.html""",
    re.VERBOSE,
)
"""The files whose sentences players read or hear. Any other sentence is the facilitator's."""
_JINJA_OPTIONS = {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}
_Marked = tuple[str, str | tuple[str, ...], list[str], str | None]


def gather() -> dict[Path, Catalog]:
    """The players' template and the facilitator's, by their folders. What both read is only in the first."""
    players = _empty("# What players read and hear.")
    hers = _empty("# What only the facilitator reads.")
    marked = list(_marked())
    for place, message, comments, context in marked:
        if _FOR_PLAYERS.fullmatch(place):
            players.add(message, locations=[(place, None)], auto_comments=comments, context=context)  # type: ignore[list-item]
    for text, comment in bank_texts():
        players.add(text, locations=[("rulesets/questions", None)], auto_comments=[comment])  # type: ignore[list-item]
    for place, message, comments, context in [*marked, *_from_data()]:
        theirs = players.get(message, context)
        if not theirs or theirs.id != message:
            hers.add(message, locations=[(place, None)], auto_comments=comments, context=context)  # type: ignore[list-item]
    return {LOCALES: players, LOCALES / FACILITATORS: hers}


def _empty(heading: str) -> Catalog:
    return Catalog(project="facilitator", version="1", header_comment=heading, fuzzy=False)


def _marked() -> Iterator[_Marked]:
    for folder, (pattern, method) in _SOURCES.items():
        for name, _, message, comments, context in extract_from_dir(
            _ROOT / folder,
            [(pattern, method)],
            {"**.html": _JINJA_OPTIONS},
            comment_tags=["Translators:"],
            strip_comment_tags=True,
        ):
            yield f"{folder}/{name}", message, comments, context


def _from_data() -> Iterator[_Marked]:
    """The facilitator's sentences that stand in `rulesets/`."""
    for text, comment in advice_texts():
        yield "rulesets/questions", text, [comment], None


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def write(catalogue: Catalog, path: Path) -> None:
    """Without dates or placeholders in the header, so that the file changes only when a sentence does."""
    text = BytesIO()
    pofile.write_po(text, catalogue, width=0, include_lineno=False, ignore_obsolete=True)
    dropped = (
        '"POT-',
        '"PO-Revision',
        '"Last-Translator',
        '"Language-Team',
        '"Report-Msgid',
        '"Generated-By',
    )
    lines = text.getvalue().decode().splitlines()
    path.write_text("\n".join(line for line in lines if not line.startswith(dropped)).strip() + "\n", "utf-8")


def main() -> None:
    for folder, template in gather().items():
        write(template, folder / TEMPLATE.name)
        for path in sorted(folder.glob("*.po")):
            catalogue = read(path)
            catalogue.update(template, no_fuzzy_matching=True)
            write(catalogue, path)
            left = sum(not message.string for message in catalogue if message.id)
            print(f"{path.relative_to(LOCALES)}: {left} to translate")


if __name__ == "__main__":
    main()

"""`make catalogues`: gather every translatable sentence, and bring each language's catalogue into step."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, pofile
from babel.messages.extract import extract_from_dir

from facilitator.files.questions import bank_texts
from facilitator.wording.catalogue import LOCALES, TEMPLATE

_ROOT = Path(__file__).parent.parent
_SOURCES = {"facilitator": ("**.py", "python"), "templates": ("**.html", "jinja2")}
_FOR_THE_FACILITATOR = (
    "facilitator/wording/messages/",
    "facilitator/report/",
    "facilitator/wording/planner/",
    "facilitator/web/planner/",
    "templates/web/planner/",
)
_JINJA_OPTIONS = {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}


def gather() -> Catalog:
    catalogue = Catalog(
        project="facilitator", version="1", header_comment="# What players read and hear.", fuzzy=False
    )
    for place, message, comments, context in _marked():
        catalogue.add(message, locations=[(place, None)], auto_comments=comments, context=context)  # type: ignore[list-item]
    for text, comment in bank_texts():
        catalogue.add(text, locations=[("rulesets/questions", None)], auto_comments=[comment])  # type: ignore[list-item]
    return catalogue


def _marked() -> Iterator[tuple[str, str | tuple[str, ...], list[str], str | None]]:
    for folder, (pattern, method) in _SOURCES.items():
        for name, _, message, comments, context in extract_from_dir(
            _ROOT / folder,
            [(pattern, method)],
            {"**.html": _JINJA_OPTIONS},
            comment_tags=["Translators:"],
            strip_comment_tags=True,
        ):
            if not f"{folder}/{name}".startswith(_FOR_THE_FACILITATOR):
                yield f"{folder}/{name}", message, comments, context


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
    template = gather()
    write(template, TEMPLATE)
    for path in sorted(LOCALES.glob("*.po")):
        catalogue = read(path)
        catalogue.update(template, no_fuzzy_matching=True)
        write(catalogue, path)
        print(f"{path.name}: {sum(not message.string for message in catalogue if message.id)} to translate")


if __name__ == "__main__":
    main()

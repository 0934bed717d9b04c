"""Write `language_names.py`: what other languages call ours. The names are Unicode's CLDR, through Babel.

They are kept as a table because loading all of these locales takes longer than a live command may.
"""

from collections import defaultdict
from pathlib import Path
from textwrap import wrap

from babel import Locale

from facilitator.session.names import fold
from facilitator.session.planning.languages import LANGUAGES

TABLE = Path(__file__).parent.parent / "facilitator/session/planning/language_names.py"
_LOCALES = """af am ar az be bg bn bs ca cs cy da de el en es et eu fa fi fil fr ga gl he hi hr hu hy id is
    it ja ka kk ko lt lv mk mn ms nb ne nl pl pt pt_PT ro ru sk sl so sq sr sr_Latn sv sw ta th tr uk ur uz
    vi zh zh_Hant"""


def names_by_code() -> dict[str, list[str]]:
    """Folded. A name that means two languages in different places is left out."""
    meanings = defaultdict(set)
    for locale in _LOCALES.split():
        for code, name in Locale.parse(locale).languages.items():
            meanings[fold(name)].add(code)
    return {code: sorted(name for name, codes in meanings.items() if codes == {code}) for code in LANGUAGES}


def main() -> None:
    lines = [
        '"""What other languages call ours, folded. Written by scripts/language_names.py."""',
        "",
        "NAMES = {",
    ]
    for code, names in names_by_code().items():
        text = " ".join(name.replace(" ", "_") for name in names)
        rows = [" " * 8 + row.replace(" ", "|") for row in wrap(text, 80, break_on_hyphens=False)]
        lines += [f'    "{code}": """', *rows, '    """,']
    TABLE.write_text("\n".join([*lines, "}", ""]), encoding="utf-8")


if __name__ == "__main__":
    main()

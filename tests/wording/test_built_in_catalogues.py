import subprocess
import sys

import pytest

from facilitator.wording.catalogue import LOCALES
from facilitator.wording.po_files import read_built_in, read_catalogue

AWKWARD = r"""msgid ""
msgstr ""
"Language: pl\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && "
"(n%100<10 || n%100>=20) ? 1 : 2);\n"
"Content-Type: text/plain; charset=utf-8\n"

#. msgid "A comment"
msgctxt "a \"list\""
msgid ""
"Two\n"
"lines"
msgstr ""
"\"Dwie\"\t\\\n"
"linie\\"

#, fuzzy, python-format
msgid "Doubtful %(num)s"
msgstr "Wątpliwe %(num)s"

msgid "Not yet"
msgstr ""

msgid "A card"
msgid_plural "Cards"
msgstr[0] "Karta"
msgstr[1] ""
msgstr[2] "Kart"

#~ msgid "Gone"
#~ msgstr "Nie ma"
"""


def assert_read_alike(path):
    def content(catalogue):
        sentences = {key: text for key, text in catalogue._catalog.items() if key}
        return sentences, [catalogue.plural(count) for count in range(200)]

    assert content(read_built_in(path)) == content(read_catalogue(path))


@pytest.mark.parametrize(
    "name", sorted(path.relative_to(LOCALES).as_posix() for path in LOCALES.rglob("*.po"))
)
def test_the_quick_reader_reads_ours_as_the_careful_one_does(name):
    assert_read_alike(LOCALES / name)


def test_so_it_does_escapes_wrapped_lines_and_what_is_not_translated(tmp_path):
    (path := tmp_path / "pl.po").write_text(AWKWARD, "utf-8")
    assert_read_alike(path)
    polish = read_built_in(path)
    assert polish.pgettext('a "list"', "Two\nlines") == '"Dwie"\t\\\nlinie\\'
    assert [polish.ngettext("A card", "Cards", count) for count in (1, 2, 5)] == ["Karta", "Cards", "Kart"]
    assert [polish.gettext(text) for text in ("Not yet", "Gone")] == ["Not yet", "Gone"]


def test_english_opens_no_catalogue_and_german_needs_no_babel():
    script = """
import sys
from facilitator.wording.catalogue import translator
from facilitator.wording.voice import voice
opened = []
sys.addaudithook(lambda event, at: event == "open" and str(at[0]).endswith(".po") and opened.append(at))
voice("en").gettext("Ace is highest"), translator("en").gettext("Ace is highest")
assert not opened
assert voice("de").gettext("Ace is highest") != "Ace is highest" and opened
assert "babel" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)

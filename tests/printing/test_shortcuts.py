"""WeasyPrint's pages with our shortcuts, against the same without them."""

import pickle
import subprocess
import sys

import pytest
import weasyprint

from facilitator.printing.pdf import shortcuts
from tests.printing.paper import looks, write
from tests.support import ROOT, planned

WITHOUT = """
import pickle, sys
from facilitator.printing.pdf import shortcuts
from facilitator.printing.write import write_documents
shortcuts.replacements = list
state, documents, folder = pickle.load(sys.stdin.buffer)
write_documents(state, documents, folder, folder=folder)
"""
AWKWARD = """
<p>Same <u>Same</u> <b>Same</b> <i lang="tr">fi</i> fi <span style="color: red">Same</span> 王 Same</p>
<p style="text-align: justify; width: 9em">Same words in a narrow place, same words in a narrow place</p>
<p dir="rtl" style="margin-inline-start: 3em; opacity: .5; letter-spacing: 1px">Same طاولة</p>
<div style="float: left; width: 95%; height: 2em"></div><p>Unbreakable beside a float</p><p>Below it</p>
<p style="visibility: hidden">Same</p>
{% for colour in ("red", "blue") %}
<svg viewBox="0 0 9 9" width="40" fill="{{ colour }}"><rect width="50%" height="3"/>
<text y="8">&amp;</text></svg>
<svg viewBox="0 0 20 9" width="40" opacity=".5"><rect width="50%" height="3"/><text y="8">&nbsp;A</text></svg>
<svg viewBox="0 0 9 9" width="40"><linearGradient id="g"><stop stop-color="{{ colour }}"/><stop offset="1"/>
</linearGradient><rect width="9" height="9" fill="url(#g)"/><g opacity=".4"><text y="8">A</text></g></svg>
{% endfor %}
"""


def assert_alike_without_shortcuts(folder, state, *documents):
    (plain := folder / "plain").mkdir()
    sent = pickle.dumps((state, documents, plain))
    subprocess.run([sys.executable, "-c", WITHOUT], input=sent, cwd=ROOT, check=True)
    for file in write(folder, state, *documents).files:
        assert looks(file.path) == looks(plain / file.path.name), file.path.name


def test_they_are_taken_in_the_release_that_we_install_and_in_no_other(monkeypatch):
    assert shortcuts.replacements()
    monkeypatch.setattr(weasyprint, "__version__", "71.0")
    assert not shortcuts.replacements()


def test_sheets_and_a_users_awkward_page_look_the_same(tmp_path):
    (own := tmp_path / "own" / "print").mkdir(parents=True)
    (own / "observer.html").write_text(AWKWARD, "utf-8")
    state = planned(6, languages=("en", "ar"), templates=str(own.parent))
    assert_alike_without_shortcuts(tmp_path, state, "rule-sheets", "observer")


@pytest.mark.sweep
@pytest.mark.parametrize("language", ["en", "de", "ar", "ja"])
def test_every_usual_document_looks_the_same(tmp_path, language):
    state = planned(8, languages=(language,), facilitator_language=language)
    assert_alike_without_shortcuts(tmp_path, state, "kit", "pack", "guide", "reflection", "debrief", "reveal")

import re

from markupsafe import Markup

from facilitator import judge
from facilitator.engine.rules import VARIANTS
from facilitator.wording.secret import spoiler
from tests.printing.paper import pieces, write
from tests.printing.test_secrecy import SPOILERS
from tests.support import planned, with_people


def read(folder, name):
    return (folder / "rule-text" / name).read_text("utf-8-sig")


def test_each_table_has_its_sheet_in_words_and_nothing_more(tmp_path):
    state = planned(72, variants=VARIANTS, sheets="per-table")
    write(tmp_path, state, "rule-text")
    for table, sheet in zip(state.setup.tables, pieces(state, "rule-sheets"), strict=True):
        text = read(tmp_path, f"table-{table.number}.txt")
        paragraphs = [
            Markup(html).striptags() for html in re.findall(r"<p>(.*?)</p>", sheet.layout.body)[:-1]
        ]
        sentences = [sentence.strip() for sentence in re.findall(r"[^.]+\.", " ".join(paragraphs))]
        assert len(sentences) > 12
        assert [sentence for sentence in sentences if sentence not in text] == []
        tricks = [line for line in text.splitlines() if "Card 1:" in line]
        told = [re.findall(r"Card (\d) wins", line) for line in tricks]
        winners = [judge(re.findall(r"Card \d: ([^.]+)", line), table.variant.name).winner for line in tricks]
        assert told == [[str(winners[0])], [str(winners[1])], [], []]
        assert not re.search(r"[♣♦♥♠<]|[Tt]able \d", text)
        assert not (spoiler(text) or SPOILERS.search(text))


def test_further_languages_have_files_of_their_own_until_nobody_reads_them(tmp_path):
    write(tmp_path, with_people({5: {"language": "de"}}), "rule-text")
    assert "Karten geben" in read(tmp_path, "table-2-de.txt")
    assert "From lowest to highest: ace, 2, 3" in read(tmp_path, "table-2.txt")
    write(tmp_path, planned(8), "rule-text")
    assert sorted(path.name for path in (tmp_path / "rule-text").iterdir()) == ["table-1.txt", "table-2.txt"]

from facilitator.printing.pdf.maker import Maker
from facilitator.workshop import Workshop
from tests.printing.paper import needs_pdfs, texts


@needs_pdfs
def test_print_records_the_codes_that_are_on_the_signs(cli):
    cli.plan("players: 6")
    assert "table-signs.pdf  2 pages" in cli.ok("print --only table-signs")
    signs = texts(cli.folder / "output/plan/table-signs.pdf")
    cli.ok("start")
    for table, sign in zip(Workshop(cli.folder / "plan.yaml").state().setup.tables, signs, strict=True):
        assert len(table.code) == 6
        assert table.code in sign


def test_paper_wins_unless_the_room_is_laid_out_afresh(cli):
    cli.plan("players: [Ada, Ben, Cy, Di, Ed, Flo]")
    cli.ok("print --only pack --html")
    cli.plan("players: [Zoe, Ada, Ben, Cy, Di, Ed, Flo]\nedition: four-groups")
    tickets = cli.folder / "output/plan/pack.html"
    assert "--as-printed" in cli.refused("print --only deck --html")
    cli.ok("print --only pack --html --as-printed")
    assert 'data-stamp="name-0"><bdi>Zoe' not in tickets.read_text("utf-8")
    assert "oldest" not in tickets.read_text("utf-8")
    cli.ok("print --only pack --html --fresh")
    assert 'data-stamp="name-0"><bdi>Zoe' in tickets.read_text("utf-8")
    assert "oldest" in tickets.read_text("utf-8")


def test_a_refusal_leaves_no_record(cli):
    cli.plan("players: 6")
    assert "rule-sheets" in cli.refused("print --only sheets")
    assert "facilitator report" in cli.refused("print --only report")
    assert "in the way" in cli.refused("print --only tickets --html --out plan.yaml")
    assert cli.run("print --fresh --as-printed").exit_code == 2
    assert [path.name for path in cli.folder.iterdir()] == ["plan.yaml"]


@needs_pdfs
def test_doctor_names_the_languages_and_people_that_need_a_font(cli, monkeypatch):
    monkeypatch.setattr(Maker, "unprintable", lambda _, text: [c for c in text if "一" <= c <= "龥"])
    cli.plan("players: [王小明, Ben, Cy, Di, Ed, Flo]")
    said = cli.ok("doctor")
    assert "can make PDFs, in the font that comes with the program" in said
    assert [line.split()[0] for line in said.splitlines() if "NO:" in line] == ["Chinese", "Japanese"]
    assert "王小明 (1)" in said
    assert said.count("Noto Sans CJK") == 1


def test_print_leads_with_the_kit_and_adds_a_deck_where_none_can_be_bought(cli):
    cli.plan("players: 6")
    said = cli.ok("print --html")
    assert said.splitlines()[1].split()[0] == "kit.html"
    assert "Next: print the kit" in said
    assert "deluxe" in said
    assert not (cli.folder / "output/plan/deck.html").exists()
    cli.plan("players: 6\nsuits: tiles")
    said = cli.ok("print --html")
    assert "deck.html" in said
    assert "For the tiles, print the deck" in said
    assert "print --only deck" in cli.ok("print --html --only kit")

"""23 nine-year-olds, 50 minutes, US Letter: no names, no editing, nothing typed during play."""

from tests.printing.paper import pages, texts


def test_a_class_on_paper_alone(cli):
    cli.ok("new --players 23 --minutes 50 --audience children --paper letter")
    plan = cli.json("check")
    assert [len(table["players"]) for table in plan["tables"]] == [5, 5, 5, 4, 4]
    assert sum(item["minutes"] for item in plan["agenda"]) == 50
    assert 3 * sum(item["minutes"] for item in plan["agenda"] if item["debrief"]) >= 50

    cli.ok("print")
    out = cli.folder / "output" / "plan"
    assert {page.size for page in pages(out / "guide.pdf")} == {(612, 792)}
    assert sum("Know the cards" in text for text in texts(out / "pack.pdf")) == 23
    assert ["Circle a face" in text for text in texts(out / "reflection.pdf")] == [True] * 23

    assert "describes the plan" in cli.ok("report")
    assert "23" in texts(out / "report.pdf")[0]
    assert cli.json("report").items() >= {"players": 23, "rounds": 0, "moves": 0}.items()

"""31 people from a spreadsheet, in four languages and five delegations, with all that goes wrong on a day."""

from collections import Counter

from openpyxl import Workbook

from facilitator.wording.catalogue import translator
from tests.printing.paper import texts, whole_text

DELEGATIONS = {"Spain": "Spanish", "Poland": "Polski", "Austria": "de", "Germany": "German", "Ireland": "en"}


def test_an_exchange_that_does_not_go_to_plan(cli):
    book = Workbook()
    book.active.append(["Participants"])
    book.active.append(["First name", "Last name", "E-mail", "Delegation", "Language"])
    for at in range(31):
        country = list(DELEGATIONS)[at % 5]
        book.active.append([f"Name{at + 1}x", "Sample", f"p{at}@example.org", country, DELEGATIONS[country]])
    book.save(cli.folder / "people.xlsx")
    cli.ok("new --roster people.xlsx --minutes 90 --edition four-groups --audience youth")
    for table in cli.json("check")["tables"]:
        assert len({(player - 1) % 5 for player in table["players"]}) == len(table["players"])
    cli.ok("print")
    out = cli.folder / "output" / "plan"
    headings = {code: translator(code).gettext("Know the cards") for code in ("es", "pl", "de", "en")}
    sheets = Counter(code for text in texts(out / "pack.pdf") for code in headings if headings[code] in text)
    assert sheets == {"es": 7, "pl": 6, "de": 12, "en": 6}

    def seated():
        return {table["number"]: table["players"] for table in cli.json("status")["tables"]}

    cli.ok("start --absent name4x --absent 11,20 --observer Name7x")
    first = seated()
    assert sorted(map(len, first.values())) == [3, 4, 4, 4, 4, 4, 4]
    cli.score_round()
    walker = next(move["player"] for move in cli.json("rotate")["moves"] if move["from"] == 1)
    cli.ok("join name4x")
    # Table 1 sent its second player, and not its winner.
    assert "facilitator move" in cli.refused(f"score 1 {walker}=1")
    cli.ok(f"move {walker} 1")
    cli.ok(f"move {first[1][1]} 2")
    cli.ok("judge 7H AH 2D 5C --table 2 --taken 2")
    cli.score_round()
    cli.ok("rotate")
    third, total = seated(), cli.json("status")["players"][walker - 1]["total"]
    cli.ok("score 1 --round 1 " + " ".join(f"{player}=2" for player in first[1]))
    assert (seated(), cli.json("status")["players"][walker - 1]["total"]) == (third, total - 7)
    cli.ok("judge 3S AS 2H --table 3")
    cli.ok("note 'Name9x kept drawing aces' --table 3")
    cli.score_round()
    for line in ("finish", "debrief", "report", "export"):
        cli.ok(line)

    figures = {"players": 28, "rounds": 3, "moves": 24, "disputes": 2, "missing": []}
    assert cli.json("report").items() >= figures.items()
    report = whole_text(out / "report.pdf")
    assert "kept drawing aces" in report
    assert "Name9x" not in report
    assert b"example.org" not in (cli.folder / "plan.session").read_bytes()

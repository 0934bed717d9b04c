"""180 people in three circuits; 171 turn up. One circuit uses phones, and two hand in paper cards."""

import pytest

from tests.printing.paper import texts
from tests.web.live import Live, result

ABSENT = {1: [2, 9, 30], 2: [61, 70, 99], 3: [125, 140, 177]}


def paper_cards(tables, absent):
    """Three rounds up and down a ladder, worked out here. Gives the rows, and the number of moves."""
    seats = [[player for player in table["players"] if player not in absent] for table in tables]
    rows = []
    for number in (1, 2, 3):
        for table, players in zip(tables, seats, strict=True):
            rows += [f"{number};{table['number']};{player};{3 - at}" for at, player in enumerate(players)]
        before = [list(players) for players in seats]
        for low in range(len(seats) - 1):
            seats[low][0], seats[low + 1][-1] = before[low + 1][-1], before[low][0]
    return "Round;Table;Player;Score\n" + "\n".join(reversed(rows)), 2 * 2 * (len(seats) - 1)


@pytest.mark.sweep
def test_a_hall_with_phones_and_paper_gives_one_report(cli):
    hall = Live(cli.folder, "players: 180\ncircuits: 3\nedition: five-tricks\nminutes: 75")
    tables = cli.json("check")["tables"]
    cli.ok("print")
    out = cli.folder / "output" / "plan"
    for circuit in (1, 2, 3):
        assert sum("Know the cards" in text for text in texts(out / f"pack-circuit-{circuit}.pdf")) == 60
    signs = texts(out / "table-signs.pdf")

    cli.ok(f"start --circuit 1 --absent {','.join(map(str, ABSENT[1]))}")
    moves = 0
    for number in (1, 2, 3):
        if number > 1:
            moves += len(cli.json("rotate --circuit 1")["moves"])
        for sitting in hall.state.current()[0].open:
            assert hall.state.setup.table(sitting.table).code in signs[sitting.table - 1]
            form = result(sitting.players, *range(len(sitting.players)), round=number)
            assert hall.post(hall.phone(sitting.table), form).status_code == 200
    cli.ok("finish")

    for circuit in (3, 2):
        cards, walked = paper_cards(
            [table for table in tables if table["circuit"] == circuit], ABSENT[circuit]
        )
        cli.plan(cards, f"circuit-{circuit}.csv")
        cli.ok(f"score --from circuit-{circuit}.csv")
        moves += walked
    cli.ok("report")
    assert cli.json("report").items() >= {"players": 171, "rounds": 3, "moves": moves, "missing": []}.items()
    absent = [player["number"] for player in cli.json("status")["players"] if player["table"] is None]
    assert absent == [player for players in ABSENT.values() for player in players]
    assert "171" in texts(out / "report.pdf")[0]

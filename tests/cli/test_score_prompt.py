import pytest


@pytest.fixture
def terminal(cli, monkeypatch):
    monkeypatch.setattr("facilitator.cli.scores.on_terminal", lambda: True)
    cli.plan("players: 8")
    cli.ok("start")
    return cli


def answers(*lines):
    return "".join(f"{line}\n" for line in lines)


def test_it_asks_for_missing_tables_then_ties_and_offers_to_rotate(terminal):
    output = terminal.ok("score", input=answers(4, "x", 3, 2, 1, 2, 2, 2, 0, 8, 7, 5, "y"))
    assert "whole number" in output
    assert "Choose among" in output
    assert [table["players"] for table in terminal.json("status")["tables"]] == [[3, 4, 5, 7], [1, 2, 6, 8]]


def test_stopping_keeps_the_tables_that_were_completed(terminal):
    assert "is kept" in terminal.ok("score", input=answers(4, 3, 2, 1, 5))
    assert [table["scores"] is None for table in terminal.json("status")["tables"]] == [False, True]


def test_it_asks_who_sat_where_seats_are_guesses(terminal):
    terminal.ok("rotate --force")
    terminal.ok("score", input=answers("1,2,7,8", 4, 3, 2, 1, "", ""))
    assert [table["players"] for table in terminal.json("status")["tables"]] == [[1, 2, 7, 8], [3, 4, 5, 6]]


def test_an_unlikely_total_can_be_typed_again_at_once(terminal):
    terminal.ok("score", input=answers(4, 333, 2, 1, "y", 4, 3, 2, 1, ""))
    assert terminal.json("status")["tables"][0]["scores"]["2"] == 3

import pytest

from facilitator.errors import FacilitatorError
from facilitator.workshop import Workshop

NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kim"]
EVERYTHING = ["rule-sheets", "score-cards", "table-signs", "tickets", "pack", "guide"]


def plan_of(names, extra=""):
    return f"players: [{', '.join(names)}]\n{extra}"


def printed(cli, documents=EVERYTHING, **options):
    with Workshop(cli.folder / "plan.yaml").printing(documents, **options) as state:
        return state.setup


def seats(cli):
    return {player["name"]: (player["number"], player["table"]) for player in cli.json("status")["players"]}


def test_a_name_added_after_printing_takes_a_spare_ticket_and_moves_nobody(cli):
    cli.plan(plan_of(NAMES))
    setup = printed(cli)
    before = seats(cli)
    cli.plan(plan_of(["Aaron", *NAMES]))
    assert "spare ticket 12" in cli.ok("start")
    assert seats(cli) == before | {"Aaron": (12, 2)}
    frozen = Workshop(cli.folder / "plan.yaml").state().setup
    assert [table.code for table in frozen.tables] == [table.code for table in setup.tables]


def test_a_removed_or_respelled_name_renumbers_nobody(cli):
    cli.plan(plan_of(NAMES))
    printed(cli)
    before = seats(cli)
    cli.plan(plan_of(["Adah", *NAMES[1:4], *NAMES[5:]]))
    output = cli.ok("start")
    assert "write Adah" in output
    assert "Ed (5)" in output
    assert seats(cli) == {name: before[name] for name in NAMES[1:] if name != "Ed"} | {"Adah": (1, 1)}


@pytest.mark.parametrize(
    ("change", "document"),
    [
        ("variants: [low-clubs, high-hearts]", "rule-sheets"),
        ("edition: four-groups", "rule-sheets"),
        ("tables: 3", "tickets"),
        ("movers: 1", "table-signs"),
        ("seating: mixed", "tickets"),
        ("suits: shapes", "rule-sheets"),
    ],
)
def test_a_plan_that_contradicts_the_paper_says_what_to_reprint(cli, change, document):
    cli.plan(plan_of(NAMES))
    setup = printed(cli)
    cli.plan(plan_of(NAMES, change))
    assert any(document in warning for warning in cli.json("check")["warnings"])
    message = cli.refused("start")
    assert document in message
    assert "--as-printed" in message
    assert cli.json("judge 7H AH --table 1")["rules"] == "high-none"
    cli.ok("start --as-printed")
    assert Workshop(cli.folder / "plan.yaml").state().setup == setup


def test_printing_again_makes_the_changed_plan_the_paper(cli):
    cli.plan("players: 8")
    printed(cli)
    cli.plan("players: 8\nvariants: [low-clubs, high-hearts]")
    with pytest.raises(FacilitatorError, match="rule-sheets"):
        printed(cli, ["tickets"])
    assert printed(cli, ["tickets"], as_printed=True).table(1).variant.name == "high-none"
    printed(cli, ["rule-sheets"])
    assert "pack and guide" in cli.ok("start")
    assert cli.json("judge 7H AH --table 1")["rules"] == "low-clubs"


def test_a_print_that_fails_is_not_recorded(cli):
    cli.plan("players: 8")
    with pytest.raises(OSError, match="full"), Workshop(cli.folder / "plan.yaml").printing(EVERYTHING):
        raise OSError("full")
    assert not (cli.folder / "plan.session").exists()


def test_fresh_forgets_the_printed_numbers(cli):
    cli.plan(plan_of(NAMES))
    printed(cli)
    cli.plan(plan_of(["Aaron", *NAMES]))
    setup = printed(cli, fresh=True)
    assert (setup.people[1].name, len(setup.tables)) == ("Aaron", 3)


def test_after_the_start_no_file_can_change_a_ruling(cli):
    cli.plan("extends: four-groups\nvariants: [low-clubs, high-none]", "ours.yaml")
    cli.plan("players: 8\nedition: ours.yaml")
    cli.ok("start")
    before = cli.json("judge 7H AH --table 1 --dry-run")
    cli.plan("extends: four-groups\nvariants: [high-none, low-clubs]", "ours.yaml")
    assert "do not count" in cli.ok("check")
    assert printed(cli).table(1).variant.name == "low-clubs"
    cli.plan("players: [broken")
    assert cli.json("judge 7H AH --table 1 --dry-run") == before


def test_paper_printed_during_play_binds_the_next_session(cli):
    cli.plan("players: 8")
    cli.ok("start")
    setup = printed(cli)
    cli.ok("again")
    cli.plan("players: 8\nvariants: [low-clubs, high-hearts]")
    cli.refused("start")
    cli.ok("start --as-printed")
    assert Workshop(cli.folder / "plan.yaml").state().setup == setup


def test_of_two_namesakes_the_one_who_was_removed_loses_the_ticket(cli):
    cli.plan(plan_of(["Sam", *NAMES[:7], "Sam", *NAMES[7:]]))
    printed(cli)
    cli.plan(plan_of([*NAMES[:7], "Sam", *NAMES[7:]]))
    assert seats(cli)["Sam"] == (9, 2)


def test_the_kit_alone_is_paper_too_and_printing_it_again_is_enough(cli):
    cli.plan("players: 8\nsuits: tiles")
    printed(cli, ["kit", "deck"])
    cli.plan("players: 8")
    assert "kit" in cli.refused("start")
    with pytest.raises(FacilitatorError, match="kit"):
        printed(cli, ["guide"])
    printed(cli, [*EVERYTHING, "kit", "deck"])
    cli.plan("players: 8\nvariants: [low-clubs, high-hearts]")
    printed(cli, ["kit"])
    assert "rule-sheets, pack and guide" in cli.ok("start")

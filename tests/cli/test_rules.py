import re


def test_json_lists_editions_and_variants_without_a_plan(cli):
    found = cli.json("rules")
    assert {edition["name"] for edition in found["editions"]} == {
        "play-by-the-rules",
        "four-groups",
        "five-tricks",
    }
    assert len(found["variants"]) == 18
    assert cli.json("rules --edition four-groups")["variants"][:2] == ["low-diamonds", "high-clubs"]


def test_a_variant_is_shown_with_its_editions_deck(cli):
    found = cli.json("rules 'Ace low, clubs trump' --edition five-tricks")
    assert (found["rules"], found["trump"], found["rank_order"]) == ("low-clubs", "clubs", list("A234567"))
    assert "you may always play a spade" in cli.ok("rules high-spades-anytime")
    assert "always" not in cli.ok("rules high-spades")


def test_a_number_is_a_table_of_the_plan(cli):
    cli.plan("players: 24\nsuits: shapes")
    assert cli.json("rules 2")["rules"] == "low-diamonds"
    assert "drops trump" in cli.ok("rules 2")
    assert "1 to 6" in cli.refused("rules 7")


def test_each_next_step_can_be_typed_as_it_stands(cli):
    line, shown = "rules --edition four-groups", ""
    for _ in range(2):
        shown += cli.ok(line)
        line = re.findall(r"`facilitator (.*)`", shown)[-1]
    assert "The oldest player" in shown
    assert cli.json(line)["rules"] == "high-clubs"


def test_unknown_names_are_refused(cli):
    assert "not a variant" in cli.refused("rules middle-cups")
    assert "five-tricks" in cli.refused("rules --edition five-trick-game")

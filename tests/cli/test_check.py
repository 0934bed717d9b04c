import pytest


def test_json_has_the_room_the_forecast_and_the_agenda(cli):
    cli.plan("players: 24")
    found = cli.json("check")
    assert (found["edition"], found["players"]) == ("play-by-the-rules", 24)
    assert found["tables"][0] == {"number": 1, "circuit": 1, "rules": "high-none", "players": [1, 2, 3, 4]}
    assert [(clash["from"], clash["to"]) for clash in found["clashes"]][-1] == (6, 1)
    assert sum(item["minutes"] for item in found["agenda"]) == 60
    assert sum(item["minutes"] for item in found["agenda"] if item["debrief"]) >= 20
    assert "weak link" in found["warnings"][0]
    assert [file.name for file in cli.folder.iterdir()] == ["plan.yaml"]


def test_it_shows_names_as_they_are_and_says_what_is_next(cli):
    cli.plan('players: ["[bold]Ada", Bo, Cy, Dee, Eli, Flo, {name: Gus, observer: yes}]', "class.yaml")
    shown = cli.ok("check -p class.yaml")
    for expected in ("[bold]Ada (1)", "ace low, diamonds trump", "Observing: Gus (7)", "2 decks", "Round 3"):
        assert expected in shown
    assert "facilitator print -p class.yaml" in shown


def test_rounds_that_do_not_fit_are_a_warning(cli):
    cli.plan("players: 24\nrounds: 9\norder: contrast")
    found = cli.json("check")
    assert found["rounds"] == 4
    assert ["9 rounds do not fit" in warning for warning in found["warnings"]] == [True]


def test_five_hundred_tables_fit_two_screens(cli):
    cli.plan("players: 2000\ncircuits: 100")
    assert len(cli.ok("check").splitlines()) < 60
    assert len(cli.json("check")["tables"]) == 500


def test_it_names_who_gets_no_translation_and_says_who_translated(cli):
    cli.plan("players: [{name: Anu, language: Finnish}, {name: Bo, language: de}, C, D, E, F]\nlanguage: es")
    missing, translated = cli.json("check")["warnings"]
    assert all(words in missing for words in ("Finnish", "Anu (1)", "Spanish"))
    assert "Spanish and German are model-translated" in translated
    assert "not been checked by native speakers" in translated


def test_a_users_own_catalogue_is_no_missing_language(cli):
    (cli.folder / "po").mkdir()
    (cli.folder / "po" / "nl.po").touch()
    cli.plan("players: [{name: Anu, language: nl}, B, C, D, E, F]\ntranslations: po")
    assert cli.json("check")["warnings"] == []


def test_a_plan_changed_during_play_is_warned_of(cli):
    cli.plan("players: 8")
    cli.ok("start")
    cli.plan("players: 8\nvariants: [low-clubs, high-spades]")
    assert cli.json("check")["tables"][0]["rules"] == "high-none"
    shown = cli.ok("check")
    assert "earlier plan" in shown
    assert "facilitator status" in shown


def test_a_broken_plan_is_refused_with_its_line(cli):
    cli.plan("players: 24\nmovment: ladder")
    assert "line 2" in cli.refused("check --json")


@pytest.mark.parametrize(("name", "warned"), [("Émile", False), ("Софія", True)])
def test_alphabetical_ties_need_one_alphabet(cli, name, warned):
    cli.plan(f"edition: four-groups\nplayers: [Ada, Bo, Cy, Di, Ed, {name}]")
    assert any("no one alphabet" in warning for warning in cli.json("check")["warnings"]) == warned


def test_it_says_who_gets_the_shared_language_without_having_asked_for_it(cli):
    cli.plan("players: [Ada" + ", {name: Bo, language: de}" * 5 + "]")
    warnings = " ".join(cli.json("check")["warnings"])
    assert "No language is listed for Ada (1)" in warnings
    assert "English, which nobody on the roster lists" in warnings

import os

from facilitator import Session, Upload
from facilitator.workshop import Workshop
from facilitator.workshop.groups import groups_of, name_of

PLAN = "players: 8\nmovement: mix\n"


def play(cli, note):
    cli.ok("start")
    cli.score_round()
    cli.ok(f"note {note}")


def test_the_next_groups_report_does_not_replace_the_last_ones(cli):
    cli.plan(PLAN)
    own = cli.folder / "output/plan"
    for group, options in (("Zebra", "--name Monday"), ("Yak", "")):
        play(cli, group)
        Session("plan.yaml").write("report", html=True)
        (own / "summary.docx").write_text(group)
        cli.ok(f"again {options}")
        assert group in (own / "report.html").read_text("utf-8")
        assert not (own / "summary.docx").exists()
    play(cli, "Gnu")
    cli.ok("again")
    monday, second, third = groups_of(Workshop(cli.folder / "plan.yaml"))
    assert monday.output.name.endswith("-Monday")
    for group, word in ((monday, "Zebra"), (second, "Yak")):
        assert word in (group.output / "report.html").read_text("utf-8")
        assert (group.output / "summary.docx").read_text() == word
    assert not third.output.exists()


def test_groups_are_in_order_under_any_names(cli):
    cli.plan(PLAN)
    cli.plan(PLAN, "plan-2020-01-01.yaml")
    cli.ok("start -p plan-2020-01-01.yaml")
    names = ["Zulu", "2", "", "a/b: <c>?.", "Zulu", "الاثنين"]
    for name in names:
        cli.ok("start")
        assert Session("plan.yaml").again(name).parent.samefile(cli.folder)
    shop = Workshop(cli.folder / "plan.yaml")
    assert [name_of(group) for group in groups_of(shop)] == names
    cli.ok("start")
    assert groups_of(shop)[6:] == [shop]


def test_a_group_on_paper_is_put_away_with_its_answers_closed_and_its_plan_as_it_was(cli):
    cli.plan(PLAN + "answers: yes\nabout: {place: Ghent}")
    session = Session("plan.yaml")
    session.answers(Upload("s.csv", b"useful\n1\n2\n3\n4\n5"), open="second")
    [slides] = session.write("reveal", html=True)
    kept = session.again("Monday")
    assert not slides.exists() and (Workshop(kept).output / slides.name).exists()
    cli.plan(PLAN + "about: {place: Lille}")
    assert Session(kept).answers().items["useful"].mean == 3
    assert Workshop(kept).presented().setup.plan.about.place == "Ghent"
    assert cli.json("answers")["items"] == {}
    assert b"useful" not in (cli.folder / "plan.session").read_bytes()
    assert kept.name in cli.ok("answers --erase")
    cli.ok(f"answers --erase -p {kept}")
    assert b"useful" not in kept.read_bytes()


def test_what_was_added_to_the_plan_after_the_start_goes_with_the_group(cli):
    cli.plan(PLAN)
    cli.ok("start")
    cli.plan(PLAN + "about: {place: Ghent}")
    assert Workshop(Session("plan.yaml").again()).presented().setup.plan.about.place == "Ghent"


def test_documents_that_cannot_be_kept_are_mentioned_and_left(cli, monkeypatch):
    cli.plan(PLAN)
    play(cli, "Zebra")
    cli.ok("export")

    def refuse(descriptor):
        raise PermissionError

    monkeypatch.setattr(os, "fsync", refuse)
    assert "Copy them out of" in cli.ok("again")
    assert (cli.folder / "output/plan/scores.csv").exists()

from tests.printing.paper import needs_pdfs, whole_text


def test_without_a_record_it_writes_the_general_documents_and_leaves_no_record(cli):
    cli.plan("players: 8")
    assert "No play is on record" in cli.ok("debrief --html --out here")
    names = {path.name for path in (cli.folder / "here").iterdir()}
    assert names == {"reflection.html", "debrief.html", "reveal.html", "debrief-notes.html"}
    assert not (cli.folder / "plan.session").exists()


@needs_pdfs
def test_with_a_record_it_tells_the_session_in_the_time_that_is_left(cli):
    cli.plan("players: [Ada, Bo, Cy, Di, Eli, Fay, Gus, Hal]")
    cli.ok("start")
    cli.score_round()
    cli.ok("rotate")
    cli.ok("judge 7H AH 2D 5H --table 2")
    said = cli.ok("debrief --minutes 12")
    assert "2 questions for 12 minutes" in said
    assert "Ask 1 and 3." in said
    out = cli.folder / "output" / "plan"
    assert "New in round 2: Ada, Bo" in whole_text(out / "debrief.pdf")
    assert "Played at table 2 in round 2" in whole_text(out / "reveal.pdf")
    assert "It takes 12 minutes. It has 2 questions" in whole_text(out / "debrief-notes.pdf")


def test_the_list_shows_ids_and_numbers_and_writes_nothing(cli):
    cli.plan("players: 8\nquestions: {pin: [stakes]}")
    rows = [line.split()[:2] for line in cli.ok("debrief --list").splitlines()]
    assert ["1", "one-word"] in rows
    assert ["4", "stakes"] in rows
    assert ["could-talk", "What"] in rows
    assert not (cli.folder / "output").exists()


def test_an_unknown_id_is_refused_at_its_line(cli):
    cli.plan("players: 8\nquestions: {pin: [steaks]}")
    for line in ("check", "debrief"):
        message = cli.refused(line)
        assert "plan.yaml, line 2" in message
        assert "Did you mean “stakes”?" in message
    assert not (cli.folder / "output").exists()

"""What the files and the outputs give away."""

import csv
import shutil
import subprocess
import sys
import time
from random import Random

import pytest

from facilitator import Session, Upload
from facilitator.session.answers.items import ITEMS, Slip
from facilitator.wording.answers import question
from facilitator.workshop import Workshop
from facilitator.workshop.answers import answer_by_phone, type_slip
from tests.answers.phones import Phone
from tests.printing.paper import needs_pdfs, texts
from tests.web.live import Live

PLAN = "players: 8\nanswers: yes\nmovement: mix\n"
QUOTES = ["=1+1", '<img src="x"> & <b>bold</b>', "@sum(1)", "{{ 7 * 7 }} 100%s"]


def slips_file(comments):
    rows = [",".join(["1"] * len(ITEMS) + ['"{}"'.format(text.replace('"', '""'))]) for text in comments]
    return Upload("slips.csv", "\n".join([",".join([*ITEMS, "comment"]), *rows]).encode())


def every_byte(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


def every_slide(session):
    session.act("reveal")
    count = int(session.text("/projector").partition("1 / ")[2].split()[0])
    for slide in range(count):
        session.act("slide", slide=slide)
        yield session.get("/projector")


def all_outputs(session):
    """By name. Pages are written as HTML, which holds the same words and takes less time."""
    library = Session(session.path)
    paths = [*library.write("reveal", "debrief-notes", "report", html=True), *library.export()]
    return {path.name: path.read_text("utf-8-sig") for path in paths if path.suffix != ".pdf"} | {
        "projector": " ".join(every_slide(session)),
        "console": session.get(session.console + "answers"),
    }


@pytest.mark.parametrize(("slips", "shown"), [(4, False), (5, True)])
def test_with_four_answers_nothing_is_shown_anywhere(cli, slips, shown):
    session = Live(cli.folder, PLAN)
    library = Session(session.path)
    result = library.answers(slips_file([f"Zebra {n}" for n in range(slips)]))
    if shown:
        library.answers(quote="Zebra 1")
    else:
        assert "no sentence 1" in cli.refused("answers --quote 1")
        assert session.post(session.console + "answers/quotes", {"quote": "Zebra 1"}).status_code == 409
    outputs = all_outputs(session) | {"terminal": cli.ok("answers") + cli.ok("answers --comments")}
    telling = ("Zebra", "cheating", "Excited", question("notice"))
    showing = {
        name for name, text in outputs.items() if any(w in text.rpartition("</style>")[2] for w in telling)
    }
    expected = {"reveal.html", "debrief-notes.html", "answers.csv", "projector", "console", "terminal"}
    if shown:
        assert showing >= expected
    else:
        assert not {name for name in showing if name != "debrief-notes.html"}
        assert "From the room’s answers" not in outputs["debrief-notes.html"]
    assert cli.json("answers")["items"] == {
        item: {"n": slips, "counts": {"1": 5} if shown else None} for item in ITEMS
    }
    assert bool(result.shown) == bool(result.sentences) == shown


def test_the_rule_of_five_holds_for_each_item(cli):
    cli.plan(PLAN)
    (cli.folder / "s.csv").write_text("feeling,noticed,comment\n1,2,Zebra\n1,2,\n1,2,\n1,2,\n2,,\n")
    assert cli.json("answers --from s.csv")["items"] == {
        "feeling": {"n": 5, "counts": {"1": 4, "2": 1}},
        "noticed": {"n": 4, "counts": None},
    }
    cli.ok("export")
    exported = (cli.folder / "output/plan/answers.csv").read_text("utf-8")
    assert "feeling" in exported and "noticed" not in exported and "Zebra" not in exported


@needs_pdfs
def test_only_picked_sentences_are_shown_and_they_stay_text(cli):
    session = Live(cli.folder, PLAN)
    library = Session(session.path)
    library.answers(slips_file([*QUOTES, "Unpicked"]))
    library.answers(quote=QUOTES)
    outputs = all_outputs(session)
    for name, text in outputs.items():
        assert ("Unpicked" in text) == (name == "console"), name
        assert name.endswith((".csv", ".json")) or ('<img src="x">' not in text and "<b>bold" not in text), (
            name
        )
    for name in ("reveal.html", "projector", "console"):
        assert "&lt;b&gt;bold" in outputs[name] and QUOTES[3] in outputs[name]
    rows = csv.DictReader(outputs["answers.csv"].splitlines())
    labels = {row["label"] for row in rows if row["item"] == "comment"}
    assert labels == {"'=1+1", QUOTES[1], "'@sum(1)", QUOTES[3]}
    assert set(cli.json("answers")["quotes"]) == set(QUOTES)
    [slides] = library.write("reveal")
    printed = " ".join(texts(slides))
    assert all(quote in printed for quote in QUOTES)


def test_the_records_bytes_are_the_same_whoever_said_what_and_in_whatever_order(tmp_path):
    """Each room gives the same totals, but from other phones, in another order, and in other combinations."""
    (tmp_path / "plan.yaml").write_text(PLAN)
    Session(tmp_path / "plan.yaml").answers(open="second")
    columns = {"useful": [1, 2, 2, 3, 5, 5, 5, 4] * 2, "ask_now": [4, 4, 1, 2, 3, 3, 5, 5] * 2}
    comments = [f"{'long ' * n}sentence" for n in range(16)]
    records = set()
    for seed in range(3):
        rng, folder = Random(seed), tmp_path / str(seed)
        folder.mkdir()
        for name in ("plan.yaml", "plan.session"):
            shutil.copy(tmp_path / name, folder)
        shop = Workshop(folder / "plan.yaml")
        mixed = [rng.sample(values, 16) for values in (range(16), comments, *columns.values())]
        for phone, comment, *choices in zip(*mixed, strict=True):
            slip = Slip("second", dict(zip(columns, choices, strict=True)), comment)
            answer_by_phone(shop, slip, f"phone-{phone}", shop.box().mark)
        assert {path.name for path in folder.iterdir()} == {"plan.yaml", "plan.session"}
        records.add(shop.record.path.read_bytes())
    assert len(records) == 1


def test_no_token_request_event_or_earlier_total_is_kept(tmp_path):
    session = Live(tmp_path, PLAN)
    session.act("answers/open", slip="second")
    secrets = ["a-typists-request"]
    session.act("answers/type/second", secrets[0], useful=1)
    for n in range(30):
        phone = Phone(session)
        phone.look()
        secrets += [phone.token, phone.request]
        phone.send(useful=2, comment=f"Zebra {n:02} {'x' * 400}")
    kept = every_byte(tmp_path)
    assert not [secret for secret in secrets if secret.encode() in kept]
    assert kept.count(b'"counts"') == 1
    assert max(kept.count(b"Zebra %02d" % n) for n in range(30)) == 1
    assert session.workshop.entries() == []


def test_undo_leaves_answers_alone_and_no_backup_holds_any(cli):
    cli.plan(PLAN)
    cli.ok("start")
    for n in range(2):
        type_slip(
            Workshop(cli.folder / "plan.yaml"), Slip("second", {"useful": 3}, f"Zebra {n} " * 50), f"r{n}"
        )
        cli.ok("rotate")
    for _ in range(3):
        cli.ok("undo")
    assert cli.json("answers")["slips"]["second"] == 2
    backups = every_byte(cli.folder / "plan.backups")
    assert backups.count(b"SQLite format 3") == 2
    assert b"Zebra" not in backups and b"useful" not in backups


def test_erasing_leaves_no_byte_in_the_record_its_copies_or_the_export(cli):
    cli.plan(PLAN)
    cli.ok("start")
    cli.ok("rotate")
    library, record = Session("plan.yaml"), cli.folder / "plan.session"
    sentences = library.answers(slips_file([f"Zebra {n} " * 40 for n in range(40)])).sentences
    library.answers(quote=sentences[0])
    cli.ok("export")
    shutil.copy(record, cli.folder / "plan.backups/0009-my-own.session")
    shutil.copy(record, cli.folder / ".plan-2026-01-01.0123abcd.partial")
    status = cli.json("status")
    assert "80 slips are erased" in cli.ok("answers --erase")
    kept = every_byte(cli.folder)
    assert b"Zebra" not in kept and b"useful" not in kept and b"receipts" not in kept
    assert cli.json("answers")["items"] == {}
    assert cli.json("status") == cli.json("status -p plan.backups/0009-my-own.session") == status


def test_altered_answers_are_not_taken_for_true(cli):
    cli.plan(PLAN)
    Session("plan.yaml").answers(slips_file("abcde"))
    record = cli.folder / "plan.session"
    record.write_bytes(record.read_bytes().replace(b'"useful":{"1":5}', b'"useful":{"5":5}'))
    assert "damaged" in cli.refused("answers")
    cli.ok("answers --erase")
    assert cli.json("answers")["items"] == {}


_PHONES = """
import itertools, sys
from pathlib import Path
from facilitator.session.answers.items import Slip
from facilitator.workshop import Workshop
from facilitator.workshop.answers import answer_by_phone

shop = Workshop(Path("plan.yaml"))
mark = shop.box().mark
for phone in itertools.count(int(sys.argv[1])):
    answer_by_phone(shop, Slip("second", {"useful": 1}, f"{phone:04}"), str(phone), mark)
    print(phone, flush=True)
"""


def test_a_kill_loses_no_acknowledged_answer_and_the_retry_doubles_none(cli):
    cli.plan(PLAN)
    cli.ok("answers --open second")
    rng, acknowledged = Random(1), 0
    for _ in range(5):
        line = [sys.executable, "-c", _PHONES, str(acknowledged)]
        with subprocess.Popen(line, stdout=subprocess.PIPE, text=True) as server:
            said = server.stdout.readline()
            time.sleep(rng.uniform(0, 0.05))
            server.kill()
            acknowledged += (said + server.stdout.read()).count("\n")
        box = Workshop(cli.folder / "plan.yaml").box()
        assert acknowledged <= box.slips <= acknowledged + 1
        assert box.comments == tuple(f"{phone:04}" for phone in range(box.slips))
    assert acknowledged >= 5
    cli.ok("answers --erase")
    assert b"useful" not in every_byte(cli.folder)

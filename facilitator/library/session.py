"""A session for other programs. Like a command, each method only translates to and from `workshop/`."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

from facilitator.engine.cards import parse_cards
from facilitator.files.uploads import Upload
from facilitator.library import results
from facilitator.library.rulings import ruling_fields
from facilitator.messages import Message
from facilitator.printing.pdf.makers import MakerName
from facilitator.printing.write import Written
from facilitator.session.actions import disputes, people, scoring
from facilitator.session.actions.start import start
from facilitator.session.answers.items import SlipName
from facilitator.session.history.events import Decision, Reseated
from facilitator.session.history.state import State
from facilitator.wording.messages import said
from facilitator.wording.messages.reasons import reason_for
from facilitator.wording.rulings import Words
from facilitator.wording.terminal import as_notes
from facilitator.workshop import Outcome, Workshop, answers, rounds, write
from facilitator.workshop.cards import read_cards
from facilitator.workshop.check import check_plan
from facilitator.workshop.compare import read_groups, write_comparison
from facilitator.workshop.export import export_session
from facilitator.workshop.groups import put_away
from facilitator.workshop.judge import Trick, judge_at_table
from facilitator.workshop.log import LogEntry, line_for, log_of
from facilitator.workshop.new import write_new_plan
from facilitator.workshop.plan_draft import Changes, Value
from facilitator.workshop.plan_edit import edit_plan, preview_edit, roster_account
from facilitator.workshop.status import Status, status_of

Who = int | str
"""A player's number, or their name or the start of it."""
Place = str | PathLike[str]


class Session:
    """A plan and its record. A method that refuses raises `FacilitatorError`, and has changed nothing."""

    def __init__(self, plan: Place = "plan.yaml") -> None:
        self._shop = Workshop(Path(plan))

    def __repr__(self) -> str:
        return f"Session({self._shop.plan_path.as_posix()!r})"

    @classmethod
    def new(cls, plan: Place = "plan.yaml", **keys: Value) -> "Session":
        """Write a plan with these keys, never over a file. `roster` is a path or an `Upload`."""
        write_new_plan(Path(plan), _with_paths(keys))
        return cls(plan)

    def edit(
        self,
        changes: Changes | None = None,
        *,
        dry_run: bool = False,
        revision: str | None = None,
        **keys: Value,
    ) -> results.Edit:
        """Set the plan's keys; None removes one. In `changes`, a key may be a part, as `about.date` is."""
        edit = preview_edit if dry_run else edit_plan
        edited = edit(self._shop.plan_path, _with_paths({**(changes or {}), **keys}), revision)
        return results.Edit(edited.changed, edited.text, edited.revision)

    def roster(self) -> tuple[str, ...]:
        """How the plan's roster is read: how many people, from which column, and what is passed over."""
        return _notes(roster_account(self._shop.plan_path))

    def check(self) -> results.Check:
        checked = check_plan(self._shop)
        setup, course = checked.setup, checked.agenda
        return results.Check(
            players=len(setup.people),
            minutes=setup.plan.minutes,
            rounds=course.rounds,
            tables=tuple(
                results.Table(table.number, table.circuit, table.variant.name, tuple(sorted(table.players)))
                for table in setup.tables
            ),
            agenda=tuple(
                results.Step(item.phase, item.round, item.start, item.minutes) for item in course.items
            ),
            clashes={(clash.source, clash.target): clash.rate for clash in checked.clashes},
            warnings=_notes(checked.warnings),
        )

    def write(
        self,
        *documents: str,
        out: Place | None = None,
        names: bool = False,
        html: bool = False,
        pdf_with: MakerName | None = None,
        tagged: bool = False,
    ) -> results.Files:
        """Any documents by name; with none, those of `print`. After play, the debrief's cite the record."""
        return _files(
            write.write_named(self._shop, documents, _output(out, html, pdf_with, tagged), names=names)
        )

    def print(
        self,
        *only: str,
        out: Place | None = None,
        html: bool = False,
        pdf_with: MakerName | None = None,
        tagged: bool = False,
        fresh: bool = False,
        as_printed: bool = False,
    ) -> results.Files:
        output = _output(out, html, pdf_with, tagged)
        return _files(write.print_documents(self._shop, only, output, fresh=fresh, as_printed=as_printed))

    def start(
        self,
        absent: Who | Iterable[Who] = (),
        *,
        observers: Who | Iterable[Who] = (),
        circuit: int | None = None,
        as_printed: bool = False,
    ) -> results.Change:
        away, watching = _several(absent), _several(observers)
        outcome = self._shop.change(
            lambda state: start(state, away, circuit, watching), as_printed=as_printed
        )
        return self._told(outcome)

    def status(self, round: int | None = None, *, circuit: int | None = None) -> Status:
        return status_of(self._shop.state(), round, circuit)

    def score(
        self,
        table: int,
        scores: Mapping[int, int | None] | Mapping[str, int | None] | Mapping[Who, int | None] | None = None,
        *,
        round: int | None = None,
        tiebreak: Who | Iterable[Who] = (),
        remove: Who | Iterable[Who] = (),
    ) -> results.Change:
        """A table's whole result; None is an unknown score. `tiebreak` or `remove` can come alone."""
        typed, winners = [(str(who), points) for who, points in (scores or {}).items()], _several(tiebreak)
        return self._change(
            lambda state: scoring.score(state, table, typed, round, winners, _several(remove))
        )

    def score_from(self, *files: Place | Upload, trust_cards: bool = False) -> results.Change:
        sources = [file if isinstance(file, Upload) else Path(file) for file in files]
        account, outcome = read_cards(self._shop, sources, trust=trust_cards)
        return results.Change(outcome.number, said(account).text, _notes(outcome.warnings))

    def rotate(
        self, *, circuit: int | None = None, force: bool = False, dry_run: bool = False
    ) -> results.Rotation:
        done = rounds.rotate(self._shop, circuit, force=force, dry_run=dry_run)
        moves = tuple(
            results.Move(move.player, move.source, move.target, reason_for(move, done.state), move.assumed)
            for move in done.event.moves
        )
        return results.Rotation(done.round, tuple(done.event.opens), moves, _notes(done.warnings))

    def judge(
        self,
        cards: str | Iterable[str],
        table: int,
        *,
        round: int | None = None,
        by: Iterable[Who | None] = (),
        holding: Mapping[int, str | Iterable[str]] | None = None,
        taken: int | None = None,
        dry_run: bool = False,
    ) -> results.TableRuling:
        tiles = self._shop.state().setup.plan.tiles
        held = {
            position: parse_cards(_several(hand), tiles=tiles) for position, hand in (holding or {}).items()
        }
        players = _several(by if isinstance(by, str) else [disputes.UNKNOWN if p is None else p for p in by])
        trick = Trick(table, parse_cards(_several(cards), tiles=tiles), round, players, held, taken)
        judged = judge_at_table(self._shop, trick, dry_run=dry_run)
        words = Words.of(judged.state.setup.plan)
        views = tuple(
            results.View(*ruling_fields(view.verdict, words), view.players, tuple(map(str, view.causes)))
            for view in judged.hearing.views
        )
        fields = ruling_fields(judged.hearing.verdict, words)
        return results.TableRuling(*fields, views, judged.recorded, _notes(judged.warnings))

    def note(self, text: str, table: int | None = None, *, round: int | None = None) -> results.Change:
        return self._change(lambda state: disputes.note(state, text, table, round))

    def join(
        self,
        name: Who | None = None,
        *,
        table: int | None = None,
        home: int | None = None,
        circuit: int | None = None,
        new: bool = False,
        observer: bool = False,
        stays: bool = False,
    ) -> results.Joined:
        who = None if name is None else str(name)
        outcome = self._shop.change(
            lambda state: people.join(
                state, who, table, home, circuit=circuit, new=new, observer=observer, stays=stays
            )
        )
        assert isinstance(outcome.event, Reseated)
        player = outcome.event.who
        return results.Joined(
            **vars(self._told(outcome)), player=player, table=outcome.state.seats().get(player)
        )

    def leave(self, who: Who, *, round: int | None = None) -> results.Change:
        return self._change(lambda state: people.leave(state, str(who), round))

    def move(
        self, who: Who, table: int, *, home: int | None = None, round: int | None = None
    ) -> results.Change:
        return self._change(lambda state: people.move(state, str(who), table, home, round))

    def observe(self, who: Who) -> results.Change:
        return self._change(lambda state: people.observe(state, str(who)))

    def stay(self, who: Who, *, off: bool = False) -> results.Change:
        return self._change(lambda state: people.stay(state, str(who), stays=not off))

    def close(self, table: int) -> results.Change:
        return self._change(lambda state: people.close(state, table))

    def log(self) -> tuple[LogEntry, ...]:
        return log_of(self._shop)

    def undo(self, event: int | None = None) -> results.Change:
        return self._told(self._shop.undo(event))

    @contextmanager
    def serve(
        self, port: int = 8765, *, lan: bool = False, new_link: bool = False, public_url: str | None = None
    ) -> Iterator[results.Links]:
        """The live pages, for as long as the block lasts. Port 0 takes any that is free."""
        from facilitator.web.network import LOOPBACK, reachable_addresses
        from facilitator.web.server import running, site_and_server

        addresses = [address.number for address in reachable_addresses()] if lan else [LOOPBACK]
        with (
            site_and_server(self._shop, port, addresses, new_link=new_link, public_url=public_url) as (
                site,
                server,
            ),
            running(server),
        ):
            yield results.Links(**site.links)

    def finish(self, *, keep_round: bool = False) -> results.Change:
        return self._told(rounds.finish(self._shop, keep_round=keep_round))

    def debrief(
        self,
        *,
        out: Place | None = None,
        minutes: int | None = None,
        html: bool = False,
        pdf_with: MakerName | None = None,
        tagged: bool = False,
    ) -> results.Files:
        return _files(write.write_debrief(self._shop, _output(out, html, pdf_with, tagged), minutes))

    def report(
        self,
        *,
        out: Place | None = None,
        names: bool = False,
        summary: bool = False,
        pdf_with: MakerName | None = None,
        tagged: bool = False,
    ) -> results.Files:
        """The `summary` is written in its place, and never has names."""
        output = _output(out, False, pdf_with, tagged)
        if summary:
            return _files(write.write_summary(self._shop, output))
        return _files(write.write_report(self._shop, output, names=names))

    def compare(
        self,
        *records: Place,
        out: Place | None = None,
        html: bool = False,
        pdf_with: MakerName | None = None,
        tagged: bool = False,
    ) -> results.Files:
        """These records side by side; with none, all of this plan's."""
        read = read_groups(self._shop, [Path(record) for record in records])
        return _files(write_comparison(self._shop, read, _output(out, html, pdf_with, tagged)))

    def export(self, *, out: Place | None = None) -> results.Files:
        exported = export_session(self._shop, Path(out) if out else None)
        return results.Files.of(list(exported.files), _notes(exported.warnings))

    def answers(
        self,
        *files: Place | Upload,
        erase: bool = False,
        close: bool = False,
        open: SlipName | None = None,
        quote: str | Iterable[str] = (),
        unquote: str | Iterable[str] = (),
    ) -> results.Answers:
        """The tallies, after any change that is asked for. A quote is named by its text in `sentences`."""
        sources = [file if isinstance(file, Upload) else Path(file) for file in files]
        request = answers.Request(erase, sources, close, open, _several(quote), _several(unquote))
        done = answers.carry_out(self._shop, request)
        return results.Answers(
            **vars(done.tallies),
            sentences=tuple(answers.comments(self._shop)),
            text=" ".join(said(account).text for account in done.accounts),
            warnings=_notes(done.warnings),
        )

    def again(self, name: str = "") -> Path:
        """Put this group's record and documents away, for the next group. Gives the record that is kept."""
        return put_away(self._shop, name).record

    def _change(self, decide: Callable[[State], Decision]) -> results.Change:
        return self._told(self._shop.change(decide))

    def _told(self, outcome: Outcome) -> results.Change:
        return results.Change(outcome.number, line_for(self._shop, outcome), _notes(outcome.warnings))


def _with_paths(keys: Changes) -> Changes:
    """A roster is found from where the program runs, as it is by the command."""
    roster = keys.get("roster")
    return {**keys, "roster": Path(roster)} if roster and isinstance(roster, str) else keys


def _several(given: Who | Iterable[Who]) -> list[str]:
    """One name is one player, not one for each of its letters."""
    return [str(given)] if isinstance(given, int | str) else [str(who) for who in given]


def _output(
    out: Place | None, html: bool = False, pdf_with: MakerName | None = None, tagged: bool = False
) -> write.Output:
    return write.Output(Path(out) if out else None, html, pdf_with=pdf_with, tagged=tagged)


def _notes(warnings: Iterable[Message]) -> tuple[str, ...]:
    return tuple(as_notes(warnings))


def _files(written: Written) -> results.Files:
    return results.Files.of([file.path for file in written.files], _notes(written.warnings))

"""An action as a command line that can be copied as it stands."""

import re
import shlex
import sys
from collections.abc import Iterable

from facilitator.messages import Action
from facilitator.messages import actions as a


def command_line(action: Action, plan: str | None = None) -> str:
    """`plan` is the plan's path, where it is not the one that a command would take."""
    if isinstance(action, a.WriteElsewhere):
        return "facilitator … --out DIR"
    return typed(*_words(action), *_option("-p", None if isinstance(action, a.ReadList) else plan))


def typed(*words: object) -> str:
    return " ".join(["facilitator", *(quoted(str(word)) for word in words)])


def quoted(word: str, *, windows: bool = sys.platform == "win32") -> str:
    """Double quotes mean the same in every shell, so they are used wherever they are enough."""
    # zsh refuses a bare question mark, and PowerShell takes a comma or a leading @ for its own.
    if re.fullmatch(r"[\w.:/\\=+-]+" if windows else r"[\w.:/+-][\w.:/=+,@%-]*", word):
        return word
    if windows:
        return '"' + word.replace('"', '""') + '"'
    return shlex.quote(word) if re.search(r'["$`\\!]', word) else f'"{word}"'


def _option(flag: str, value: object) -> list[object]:
    return [] if value is None or value is False else [flag] if value is True else [flag, value]


def _each(flag: str, values: Iterable[object]) -> list[object]:
    return [word for value in values for word in (flag, value)]


_BARE: dict[type[Action], str] = {
    a.ShowStatus: "status",
    a.ShowLog: "log",
    a.NewPlan: "new",
    a.Check: "check",
    a.Finish: "finish",
    a.WriteDebrief: "debrief",
    a.Again: "again",
    a.Compare: "compare",
}


def _words(action: Action) -> list[object]:
    """What the user is to fill in stands in capitals."""
    match action:
        case a.ReadList(file, name_column):
            return ["roster", file, *_option("--name-column", name_column)]
        case a.Print(only, fresh, as_printed):
            paper = [*_option("--fresh", fresh), *_option("--as-printed", as_printed)]
            return ["print", *_each("--only", only), *paper]
        case a.Start(circuit, as_printed):
            return ["start", *_option("--circuit", circuit), *_option("--as-printed", as_printed)]
        case a.EnterScores(table, round_, known, blank):
            scores = {player: "?" if points is None else points for player, points in known}
            pairs = [f"{who}={n}" for who, n in sorted((scores | dict.fromkeys(blank, "N")).items())]
            return ["score", table, *(pairs or ["WHO=N"]), *_option("--round", round_)]
        case a.RemoveScore(table, round_, player):
            return ["score", table, "--remove", player, *_option("--round", round_)]
        case a.ScoreRound(round_):
            return ["score", *_option("--round", round_)]
        case a.SettleTie(table):
            return ["score", table, "--tiebreak", "WHO"]
        case a.ReadCards(files, trust):
            return ["score", *_each("--from", files or ["FILE"]), *_option("--trust-cards", trust)]
        case a.Rotate(circuit, force):
            return ["rotate", *_option("--circuit", circuit), *_option("--force", force)]
        case a.Join(player, name, table):
            who = [player] if player else [name, "--new"] if name else []
            return ["join", *who, *_option("--table", table)]
        case a.Leave(player, round_):
            return ["leave", player, *_option("--round", round_)]
        case a.Reseat(player, table, round_, home):
            return ["move", player, table or "TABLE", *_option("--home", home), *_option("--round", round_)]
        case a.ListQuestions():
            return ["debrief", "--list"]
        case a.CloseTable(table):
            return ["close", table]
        case a.WriteReport(names, summary):
            return ["report", *_option("--names", names), *_option("--summary", summary)]
        case a.EraseAnswers():
            return ["answers", "--erase"]
        case a.CloseSlips():
            return ["answers", "--close"]
        case a.Serve(port):
            return ["serve", "--port", port]
        case a.Undo(change):
            return ["undo", change] if change else ["undo"]
    return [_BARE[type(action)]]

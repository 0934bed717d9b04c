"""Messages on the console: their sentences, and each action as a button to the page where it is done."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from facilitator.errors import FacilitatorError, each_refusal
from facilitator.messages import Action, Message
from facilitator.messages import actions as a
from facilitator.session.history.state import State
from facilitator.web.console.addresses import address
from facilitator.wording.commands import command_line
from facilitator.wording.messages import said
from facilitator.wording.messages.buttons import at_the_computer, label_of
from facilitator.wording.places import placed
from facilitator.wording.spacing import run_on
from facilitator.wording.voice import Voice


class Button(NamedTuple):
    label: str
    href: str


@dataclass
class Told:
    lines: list[str] = field(default_factory=list)
    buttons: list[Button] = field(default_factory=list)


def told(messages: Iterable[Message], state: State, t: Voice) -> Told:
    """What only a terminal can do, such as printing, is given as a command, unless a button also leads on."""
    pages = {message: message.action and _page_for(message.action, state) for message in messages}
    result = Told()
    for message, href in pages.items():
        text, advice = said(message, t)
        if message.action and href:
            result.buttons.append(Button(label_of(message.action, t), href))
        elif message.action:
            command = at_the_computer(command_line(message.action), t)
            advice = "" if any(pages.values()) else run_on([advice, command])
        if line := run_on([text, advice]):
            result.lines.append(line)
    return Told(result.lines, list(dict.fromkeys(result.buttons)))


def told_refusal(error: FacilitatorError, state: State, t: Voice) -> Told:
    result = Told()
    for part in each_refusal(error):
        words = told(part.messages, state, t)
        if words.lines:
            words.lines[0] = placed(part.place, words.lines[0], t)
        result.lines += words.lines
        result.buttons += words.buttons
    return result


def _page_for(action: Action, state: State) -> str | None:
    match action:
        case a.ShowStatus() | a.SettleTie():
            return address()
        case a.Start(circuit):
            return address(circuit=circuit) if circuit else address()
        case a.EnterScores(table, round_) | a.RemoveScore(table, round_):
            return address(f"score/{table}/{round_ or state.round_at(table).number}")
        case a.Rotate(circuit):
            number = state.rounds[circuit][-1].number if circuit else state.round
            return address(f"rotate/{number}", only=circuit)
        case a.Join(player) if player in state.players:
            return address(f"people/{player}")
        case a.Join() | a.CloseTable():
            return address("people")
        case a.Leave(player, round_) | a.Reseat(player, _, round_):
            return address(f"people/{player}", round=round_)
        case a.ShowLog() | a.Undo():
            return address("log")
        case a.Finish() | a.ScoreRound():
            return address("more")
        case a.WriteDebrief():
            return address("reveal")
    return None

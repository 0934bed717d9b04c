"""An action as the label of a button."""

from facilitator.messages import Action
from facilitator.messages import actions as a
from facilitator.wording.catalogue import N_
from facilitator.wording.voice import ENGLISH_VOICE, Voice

_LABELS: dict[type[Action], str] = {
    a.ShowStatus: N_("See the round"),
    a.ShowLog: N_("See the log"),
    a.Start: N_("Go to the start"),
    a.ScoreRound: N_("Enter a result"),
    a.SettleTie: N_("Settle the tie"),
    a.Rotate: N_("See the moves"),
    a.Join: N_("Seat them"),
    a.Leave: N_("Record that they left"),
    a.Reseat: N_("Change their seat"),
    a.Undo: N_("Undo in the log"),
    a.Finish: N_("Finish play"),
    a.WriteDebrief: N_("Go to the reveal"),
}


def label_of(action: Action, t: Voice = ENGLISH_VOICE) -> str:
    match action:
        case a.EnterScores(table, None) | a.RemoveScore(table, None):
            return t.gettext("Enter table %(table)s", table=table)
        case a.EnterScores(table, round_) | a.RemoveScore(table, round_):
            return t.gettext("Enter table %(table)s, round %(round)s", table=table, round=round_)
        case a.CloseTable(table):
            return t.gettext("Close table %(table)s", table=table)
    return t.gettext(_LABELS[type(action)])


def at_the_computer(command: str, t: Voice = ENGLISH_VOICE) -> str:
    return t.gettext("On the computer, type: %(command)s", command=command)

"""Messages on the planner: each beside the part of the page that it is about, with its action as a button."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from facilitator.errors import FacilitatorError, each_refusal
from facilitator.messages import Action, Message
from facilitator.messages import actions as a
from facilitator.messages.summary import NothingAbout
from facilitator.web.planner.pages import desk, place, voice
from facilitator.wording.places import placed
from facilitator.wording.planner.documents import title_of
from facilitator.wording.planner.on_a_form import offers, said_on_a_form
from facilitator.wording.spacing import run_on

Kind = Literal["good", "warn", "bad"]
_MOST_SHOWN = 12


class Way(NamedTuple):
    label: str
    kind: Literal["page", "do", "post"]
    """It leads to a page, sends the form with this action, or sends to this address."""
    target: str


@dataclass
class Note:
    kind: Kind
    text: str
    ways: list[Way] = field(default_factory=list)


class Notes(dict[str, list[Note]]):
    """By the part of the page. `page` is the one that they will be shown on."""

    def __init__(self, page: str) -> None:
        super().__init__()
        self.page = page

    def say(self, anchor: str, text: str, kind: Kind = "good") -> None:
        self.setdefault(anchor, []).append(Note(kind, text))

    def tell(self, anchor: str, messages: Iterable[Message], kind: Kind = "warn", where: str = "") -> None:
        """A message that is only advice goes on from the one before it."""
        notes, t = list[Note](), voice()
        for message in messages:
            text, advice = said_on_a_form(message, t)
            if text or not notes:
                notes.append(Note(kind, ""))
            notes[-1].text = run_on((notes[-1].text, text, advice))
            notes[-1].ways += [way for way in self._ways(message) if way not in notes[-1].ways]
        if notes:
            notes[0].text = placed(where, notes[0].text, t)
        for note in notes:
            if note not in (shown := self.setdefault(anchor, [])) and len(shown) < _MOST_SHOWN:
                shown.append(note)

    def refuse(
        self,
        anchor: str,
        error: FacilitatorError,
        field_of: Callable[[FacilitatorError], str | None] | None = None,
        at_field: Callable[[Message], Message] = lambda message: message,
    ) -> None:
        """A problem that has a field goes there, through `at_field`. Any other goes to `anchor`."""
        for problem in each_refusal(error):
            if field_of and (own := field_of(problem)):
                self.tell(own, map(at_field, problem.messages), "bad")
            else:
                self.tell(anchor, problem.messages, "bad", _short(problem.place))

    @property
    def faults(self) -> list[str]:
        return [anchor for anchor, notes in self.items() if any(note.kind == "bad" for note in notes)]

    @property
    def focus(self) -> str | None:
        """A selector for the first thing that is wrong."""
        return "[aria-invalid], .told:has(.bad)" if self.faults else None

    def _ways(self, message: Message) -> Iterator[Way]:
        for offer in offers(message, voice()):
            if self.page == "plan":
                yield Way(offer.label, "do", f"set:{offer.key}:{offer.value}")
            else:
                yield Way(voice().gettext("Change the plan"), "page", place("plan"))
        if isinstance(message, NothingAbout):
            yield Way(voice().gettext("Go to the plan"), "page", place("plan", at="about"))
        if message.action and (way := way_for(message.action, self.page)):
            yield way


def way_for(action: Action, page: str) -> Way | None:
    """None where the sentence says all that can be done here."""
    t = voice()
    match action:
        case a.ReadList(_, column) if page == "plan":
            return Way(t.gettext("Read column %(letter)s", letter=column), "do", f"reread:{column}")
        case a.Print() if page != "print":
            return Way(t.gettext("Go to printing"), "page", place("print"))
        case a.Print(only, fresh, as_printed):
            document = only[0] if only else "kit"
            target = place(
                "make", document=document, how="print", on=page, fresh=fresh, as_printed=as_printed
            )
            if as_printed:
                return Way(t.gettext("Print it to match my paper"), "post", target)
            if fresh:
                return Way(t.gettext("Print the kit with a new room"), "post", target)
            return Way(t.gettext("Print again: %(document)s", document=title_of(document, t)), "post", target)
        case a.Start() if page != "run":
            return Way(t.gettext("Go on with my paper"), "page", place("run"))
        case a.ReadCards(trust=True):
            return Way(t.gettext("The cards are right"), "do", "trust-file" if action.files else "trust")
        case a.ReadCards() | a.ScoreRound() | a.EnterScores() | a.RemoveScore():
            return Way(t.gettext("Go to the cards"), "page", place("cards")) if page != "cards" else None
        case a.ShowLog() | a.Undo():
            return Way(t.gettext("See all that was entered"), "page", place("afterwards", log="yes"))
        case a.Finish():
            return Way(t.gettext("Play is over"), "post", place("finish"))
        case a.EraseAnswers():
            return Way(t.gettext("Go to the slips"), "page", place("slips")) if page != "slips" else None
        case a.CloseSlips():
            return Way(t.gettext("All slips are in"), "post", place("slips/close"))
        case a.Again() | a.WriteDebrief() | a.WriteReport() | a.Compare():
            return (
                Way(t.gettext("Go to “Afterwards”"), "page", place("afterwards"))
                if page != "afterwards"
                else None
            )
        case a.Check() | a.ListQuestions() | a.ReadList():
            return Way(t.gettext("Go to the plan"), "page", place("plan")) if page != "plan" else None
        case a.NewPlan():
            return Way(t.gettext("Plan a new session"), "page", "plan")
        case a.WriteElsewhere() | a.Serve() | a.Start():
            return None
    return Way(t.gettext("Go to the console"), "page", place("run")) if desk().host.live else None


def _short(where: str) -> str:
    """Without the planner's folder, which says nothing that she needs."""
    return (
        where.removeprefix(str(desk().folder)).lstrip("/\\")
        if where.startswith(str(desk().folder))
        else where
    )

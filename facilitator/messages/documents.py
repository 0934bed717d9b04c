"""Writing documents: which there are, their languages, and a user's own templates."""

from facilitator.messages import Action, Message, People
from facilitator.messages.actions import Compare, WriteDebrief, WriteReport
from facilitator.messages.pdf import Font


class NotPrintable(Message, frozen=True):
    name: str
    choices: tuple[str, ...]


class WrittenAfterwards(Message, frozen=True):
    name: str

    @property
    def action(self) -> Action | None:
        return {
            "debrief-notes": WriteDebrief(),
            "report": WriteReport(),
            "summary": WriteReport(summary=True),
            "compare": Compare(),
        }.get(self.name)


class OldPdfs(Message, frozen=True):
    pass


class LanguageReplaced(Message, frozen=True):
    """`font` is the one that it lacks; without it, it has no translation."""

    language: str
    instead: str
    people: People
    font: Font | None


class PageRunsOver(Message, frozen=True):
    template: str


class SpoilerOnPage(Message, frozen=True):
    words: str
    template: str


class NoTemplateFolder(Message, frozen=True):
    pass


class BrokenTemplate(Message, frozen=True):
    error: str


class MissingTemplate(Message, frozen=True):
    name: str


class UnreadableStylesheet(Message, frozen=True):
    error: str


class MisplacedTemplate(Message, frozen=True):
    path: str
    right_path: str

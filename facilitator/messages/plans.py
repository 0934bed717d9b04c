"""What is wrong with a plan."""

from facilitator.messages import Action, Message
from facilitator.messages.actions import NewPlan


class HintBeforeReveal(Message, frozen=True):
    text: str
    words: str


class TooManyPrompts(Message, frozen=True):
    count: int
    most: int


class EmptySlide(Message, frozen=True):
    pass


class TooManySlides(Message, frozen=True):
    count: int
    most: int


class TooManySlideLines(Message, frozen=True):
    count: int
    most: int


class NoPicture(Message, frozen=True):
    name: str


class NotAPicture(Message, frozen=True):
    name: str


class NoSuchDay(Message, frozen=True):
    text: str


class NoPlan(Message, frozen=True):
    path: str

    @property
    def action(self) -> Action:
        return NewPlan()


class NobodyPlays(Message, frozen=True):
    pass


class PlayersAndRoster(Message, frozen=True):
    pass


class ColumnWithoutRoster(Message, frozen=True):
    pass


class NotAHeadcount(Message, frozen=True):
    text: str
    fewest: int
    most: int


class FileAsHeadcount(Message, frozen=True):
    text: str


class TooManySeats(Message, frozen=True):
    count: int
    most: int


class TooManyOnScreens(Message, frozen=True):
    count: int
    most: int


class NoFolder(Message, frozen=True):
    name: str
    key: str


class NoTranslation(Message, frozen=True):
    languages: tuple[str, ...]
    codes: tuple[str, ...]
    close: str | None


class Spoiler(Message, frozen=True):
    text: str
    words: str
    is_title: bool

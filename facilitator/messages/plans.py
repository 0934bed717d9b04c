"""What is wrong with a plan."""

from facilitator.messages import Message


class NotWholeMinutes(Message, frozen=True):
    text: str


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

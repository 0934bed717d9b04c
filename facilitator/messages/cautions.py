"""A plan that works, but less well than it could."""

from facilitator.messages import Message, People

Routes = tuple[tuple[int, int], ...]
"""Each from one table to another."""


class NobodyCanMove(Message, frozen=True):
    pass


class SameRules(Message, frozen=True):
    routes: Routes


class OnlyTimingDiffers(Message, frozen=True):
    routes: Routes


class WeakLink(Message, frozen=True):
    routes: Routes
    rate: float


class UseContrast(Message, frozen=True):
    rate: float


class ListOtherVariants(Message, frozen=True):
    pass


class NoOneAlphabet(Message, frozen=True):
    pass


class TiesByNumber(Message, frozen=True):
    pass


class NoTranslation(Message, frozen=True):
    """`language` is as the roster has it, and `shared` is the code of the one that stands in."""

    language: str
    people: People
    shared: str


class SimplifiedInstead(Message, frozen=True):
    pass


class NoOtherTranslations(Message, frozen=True):
    people: People


class NoLanguageListed(Message, frozen=True):
    people: People
    shared: str


class NobodyReadsShared(Message, frozen=True):
    shared: str


class ModelTranslated(Message, frozen=True):
    codes: tuple[str, ...]

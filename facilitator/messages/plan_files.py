"""Why a plan is not written or changed."""

from facilitator.messages import Message


class NameTaken(Message, frozen=True):
    path: str
    is_plan: bool


class NameOfARecord(Message, frozen=True):
    pass


class PlanNotSaved(Message, frozen=True):
    reason: str


class PlanLocked(Message, frozen=True):
    pass


class PlanTooLarge(Message, frozen=True):
    most_bytes: int


class ChangedMeanwhile(Message, frozen=True):
    pass


class CannotEdit(Message, frozen=True):
    pass


class NoSuchPart(Message, frozen=True):
    key: str

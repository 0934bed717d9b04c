"""The account of a list that was read. A form carries it as values, to be worded in any language."""

from collections.abc import Iterable

import msgspec
from flask import abort

from facilitator.messages import Message, People, rosters
from facilitator.session.planning.plan import Person

Packed = tuple[str, dict[str, object]]
_KINDS = {
    name: kind for name, kind in vars(rosters).items() if isinstance(kind, type) and issubclass(kind, Message)
}


def packed(message: Message) -> Packed:
    return type(message).__name__, msgspec.to_builtins(message)


def unpacked(account: Iterable[Packed]) -> list[Message]:
    try:
        return [_message(_KINDS[name], facts) for name, facts in account]
    except (KeyError, msgspec.ValidationError):
        abort(400)


def _message(kind: type[Message], facts: dict[str, object]) -> Message:
    return kind(
        *(
            msgspec.convert(facts[field.name], tuple[Person, ...] if field.type == People else field.type)
            for field in msgspec.structs.fields(kind)
        )
    )

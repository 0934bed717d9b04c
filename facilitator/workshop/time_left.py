"""The time that is really left for the debrief, kept with the record so that the projector follows it.

A debrief without minutes, a new print of the reveal, or the next group returns to the plan's time.
"""

from facilitator.workshop.session import Workshop

_SETTING = "debrief-minutes"


def time_left(shop: Workshop) -> int | None:
    """None where the debrief is as planned."""
    return int(shop.setting(_SETTING) or 0) or None


def keep_time_left(shop: Workshop, minutes: int | None) -> None:
    """Makes no record just to say that nothing has changed."""
    if minutes != time_left(shop):
        shop.update_setting(_SETTING, lambda _: str(minutes or ""))

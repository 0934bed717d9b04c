"""The reveal as the console shows it: in her language, and in the players' for reading aloud."""

from facilitator.web.projector.reveal import deck
from facilitator.web.snapshot import Snapshot


def slides_model(now: Snapshot, place: int | None = None) -> dict[str, object]:
    """At the slide that is on the projector, unless a `place` is given."""
    shown, on_show = deck(now, now.voice)
    slides = [slide for slide, _ in shown]
    at = on_show if place is None else min(place, len(slides) - 1)
    theirs = now.translator
    aloud = slides[at] if theirs.code == now.voice.code else deck(now, theirs)[0][at][0]
    return {"slides": slides, "at": at, "theirs": theirs, "aloud": None if aloud == slides[at] else aloud}

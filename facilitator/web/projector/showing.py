"""Which slide is on show. The deck can grow meanwhile, so a slide is known by its name and not its place."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from facilitator.debrief.reveal import Slide
from facilitator.session.history.state import State
from facilitator.web.controls import Controls
from facilitator.web.snapshot import Snapshot


def state_on_show(now: Snapshot) -> State:
    """While the tricks are on show, a new dispute waits: it might take the place of one of them."""
    if now.controls.slide is None or now.controls.disputes_shown is None:
        return now.state
    return replace(now.state, disputes=now.state.disputes[: now.controls.disputes_shown])


def place_on_show(now: Snapshot, slides: Sequence[Slide]) -> int:
    names = _names(slides)
    if now.controls.slide is not None and now.controls.slide_name in names:
        return names.index(now.controls.slide_name)
    # A slip that is opened again takes its slides away, and the next in line may be the rules.
    gone = (now.controls.slide_name or "").startswith("answers")
    return min(max((now.controls.slide or 0) - gone, 0), len(slides) - 1)


def turning(now: Snapshot, slides: Sequence[Slide], place: int) -> Callable[[Controls], Controls]:
    place = min(place, len(slides) - 1)
    disputes = len(state_on_show(now).disputes) if slides[place].trick else None
    return lambda controls: controls.turned_to(place, _names(slides)[place], disputes)


def _names(slides: Sequence[Slide]) -> list[str]:
    """The same in every language, such as `trick 2`."""
    seen: Counter[str] = Counter()
    names = []
    for slide in slides:
        seen[slide.kind] += 1
        names.append(f"{slide.kind} {slide.chart.topic if slide.chart else seen[slide.kind]}")
    return names

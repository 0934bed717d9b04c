"""The tricks for the slides and phones: read when the session moves on, and not for each page."""

from collections.abc import Sequence
from typing import NamedTuple

from flask import current_app

from facilitator.debrief.trick_story import NO_TRICKS, TrickStory, trick_story
from facilitator.session.screens.tricks import PlayedTrick
from facilitator.web.hall import hall
from facilitator.web.site import site
from facilitator.web.snapshot import Snapshot
from facilitator.workshop.screens import trial
from facilitator.workshop.screens.tricks import tricks_played


class KeptTricks(NamedTuple):
    tricks: Sequence[PlayedTrick] = ()
    story: TrickStory = NO_TRICKS
    read_at: object = None


def kept_tricks(now: Snapshot) -> KeptTricks:
    kept: KeptTricks = current_app.extensions.get("tricks", KeptTricks())
    if not now.state.setup.plan.on_screens:
        return KeptTricks()
    moment = now.keys.session, len(now.entries), now.controls.slide is None
    if kept.read_at != moment:
        tricks = tricks_played(site().room.workshop)
        if hall().alone:  # There are no other people, so the trick that is replayed is one with stand-ins.
            tricks = [trick.as_by_people() for trick in tricks if trial.was_played(trick)]
        kept = current_app.extensions["tricks"] = KeptTricks(tricks, trick_story(now.state, tricks), moment)
    return kept

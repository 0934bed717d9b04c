"""The story of a session's tricks."""

from facilitator.debrief.trick_story import NO_TRICKS, TrickStory, trick_story
from facilitator.workshop.screens.tricks import tricks_played
from facilitator.workshop.session import Workshop


def story_of(shop: Workshop) -> TrickStory:
    tricks = tricks_played(shop)
    return trick_story(shop.state(), tricks) if tricks else NO_TRICKS

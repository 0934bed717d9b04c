"""A player's own language, which need not be the room's."""

from facilitator.web.site import site
from facilitator.web.snapshot import Snapshot
from facilitator.wording.catalogue import Translator, own_folder, translator
from facilitator.wording.tiles import in_terms_of


def words_in(now: Snapshot, code: str) -> Translator:
    plan = now.state.setup.plan
    return in_terms_of(plan, translator(code, own_folder(site().room.workshop.folder, plan.translations)))

"""A plan that works, but less well than it could."""

from facilitator.messages import Message
from facilitator.messages import cautions as m
from facilitator.wording.voice import Said, Voice

_NAMED = 10
_ROUTES_NAMED = 4


def say(message: Message, t: Voice) -> Said | None:
    match message:
        case m.NobodyCanMove():
            return Said(
                t.gettext("Nobody can change tables, so nobody meets other rules."),
                t.gettext("Mark fewer people as “stays”."),
            )
        case m.SameRules(routes):
            return Said(
                t.ngettext(
                    "Neighbours have the same rules on route %(routes)s, so those players meet no clash.",
                    "Neighbours have the same rules on routes %(routes)s, so those players meet no clash.",
                    len(routes),
                    routes=_routes(routes, t),
                )
            )
        case m.OnlyTimingDiffers(routes):
            return Said(
                t.ngettext(
                    "Neighbours differ only in when a trump may be played on route %(routes)s. "
                    "They may doubt a card, but will always agree on the winner.",
                    "Neighbours differ only in when a trump may be played on routes %(routes)s. "
                    "They may doubt a card, but will always agree on the winner.",
                    len(routes),
                    routes=_routes(routes, t),
                )
            )
        case m.WeakLink(routes, rate):
            return Said(
                t.ngettext(
                    "There is a weak link on route %(routes)s: as few as %(rate)s of tricks clash, "
                    "so a whole hand can pass without one.",
                    "There is a weak link on routes %(routes)s: as few as %(rate)s of tricks clash, "
                    "so a whole hand can pass without one.",
                    len(routes),
                    routes=_routes(routes, t),
                    rate=t.percent(rate),
                )
            )
        case m.UseContrast(rate):
            return Said(
                "",
                t.gettext(
                    "Write “order: contrast” in the plan, and the weakest link rises to %(rate)s.",
                    rate=t.percent(rate),
                ),
            )
        case m.ListOtherVariants():
            return Said(
                "", t.gettext("Under “variants”, list rules that differ in both the ace and the trump.")
            )
        case m.TiesByNumber():
            return Said(
                t.gettext(
                    "These names have no one alphabet, so in a tie the lower player number ranks higher."
                )
            )
        case m.NoOneAlphabet():
            return Said(
                t.gettext(
                    "Ties go by the alphabet, but these names have no one alphabet, "
                    "so tables cannot settle them."
                ),
                t.gettext("Write “ties: rock-paper-scissors” in the plan."),
            )
        case m.NoTranslation(language, people, shared):
            return Said(
                t.gettext(
                    "There is no translation into “%(language)s”, "
                    "so %(people)s will get pages in %(shared)s.",
                    language=language,
                    people=t.people(people, _NAMED),
                    shared=t.language(shared),
                )
            )
        case m.SimplifiedInstead():
            return Said(
                t.gettext(
                    "There is no translation into Traditional Chinese, so the pages are in Simplified."
                ),
                t.gettext("You can add a translation of your own."),
            )
        case m.NoOtherTranslations(people):
            return Said(
                t.gettext(
                    "Nor is there one into the languages of %(people)s.", people=t.people(people, _NAMED)
                )
            )
        case m.NoLanguageListed(people, shared):
            return Said(
                t.gettext(
                    "No language is listed for %(people)s: their pages are in %(shared)s.",
                    people=t.people(people, _NAMED),
                    shared=t.language(shared),
                )
            )
        case m.NobodyReadsShared(shared):
            return Said(
                t.gettext(
                    "Signs, score cards and slides are in %(shared)s, which nobody on the roster lists.",
                    shared=t.language(shared),
                ),
                t.gettext("If the group shares another language, put that first under “language”."),
            )
        case m.ModelTranslated(codes):
            return Said(
                t.gettext(
                    "The pages in %(languages)s are model-translated, and have not been checked by native "
                    "speakers.",
                    languages=t.listed(map(t.language, codes)),
                ),
                t.gettext("The guide has the English sheet beside each, so that a speaker can compare them."),
            )
    return None


def _routes(routes: m.Routes, t: Voice) -> str:
    # Translators: from one table to another. Turn the arrow round if you write from right to left.
    each = (t.gettext("%(source)s → %(target)s", source=source, target=target) for source, target in routes)
    return t.listed(each, _ROUTES_NAMED)

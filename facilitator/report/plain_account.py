"""Who took part and what happened, with none of the game's own terms."""

from collections.abc import Sequence

from facilitator.report.blocks import Numbers
from facilitator.report.countries import head_counts
from facilitator.report.figures import Figures
from facilitator.session.answers.tallies import FEWEST_SHOWN
from facilitator.session.names import fold
from facilitator.session.planning.agenda import agenda
from facilitator.session.planning.languages import LANGUAGES
from facilitator.session.planning.plan import Person, Plan
from facilitator.wording.naming import MOST_LISTED
from facilitator.wording.spacing import run_on
from facilitator.wording.voice import Voice


def participants(figures: Figures) -> int:
    """Observers take part too."""
    return (
        len({*figures.journeys.players, *figures.journeys.observers}) if figures.recorded else figures.players
    )


def rounds_of(figures: Figures) -> int:
    return figures.rounds or agenda(figures.state.setup).rounds


def key_numbers(figures: Figures, t: Voice) -> Numbers:
    people, tables, minutes = participants(figures), len(figures.tables), figures.state.setup.plan.minutes
    who = t.ngettext("participant", "participants", people)
    if not figures.recorded:
        who = t.ngettext("participant planned", "participants planned", people)
    more = "+" if figures.recorded and figures.maybe_more else ""
    return Numbers(
        [
            (t.number(people) + more, who),
            (str(minutes), t.ngettext("minute planned", "minutes planned", minutes)),
            (str(tables), t.ngettext("table", "tables", tables)),
            (str(rounds_of(figures)), t.ngettext("round of play", "rounds of play", rounds_of(figures))),
        ]
    )


def who_took_part(figures: Figures, t: Voice) -> list[str]:
    """Languages are counted and not named, since a rare one can point to a person."""
    setup = figures.state.setup
    present = {*figures.journeys.players, *figures.journeys.observers} if figures.recorded else setup.people
    people = [person for person in map(setup.people.get, present) if person]
    return [*head_count(figures, t), designed_for(setup.plan, t), *backgrounds(people, t)]


def head_count(figures: Figures, t: Voice) -> list[str]:
    setup, count = figures.state.setup, participants(figures)
    if not figures.recorded:
        first = _places(count, t)
    elif figures.maybe_more:
        first = t.ngettext("At least %(num)s person took part.", "At least %(num)s people took part.", count)
    else:
        first = t.ngettext("%(num)s person took part.", "%(num)s people took part.", count)
    sentences = [first]
    if watching := count - figures.players if figures.recorded else len(setup.observers):
        sentences.append(
            t.ngettext("That includes %(num)s observer.", "That includes %(num)s observers.", watching)
        )
    if figures.recorded and figures.maybe_more and count < (places := len(setup.people)):
        sentences.append(_places(places, t))
    return sentences


def _places(count: int, t: Voice) -> str:
    return t.ngettext(
        "Places were planned for %(num)s person.", "Places were planned for %(num)s people.", count
    )


def designed_for(plan: Plan, t: Voice) -> str:
    return {
        "children": t.gettext("The session was designed for children."),
        "youth": t.gettext("The session was designed for young people."),
        "adults": t.gettext("The session was designed for adults."),
        "workplace": t.gettext("The session was designed for people at work."),
    }[plan.audience]


def _origins(groups: Sequence[str], t: Voice) -> str:
    """A small group's name can point to a person, so only countries are named, and only if none is small."""
    countries = head_counts(groups)
    if len(countries) < 2:
        return t.ngettext(
            "Participants came from %(num)s group.",
            "Participants came from %(num)s different groups.",
            len(set(groups)),
        )
    if min(countries.values()) < FEWEST_SHOWN or len(countries) > MOST_LISTED:
        return t.ngettext(
            "Participants came from %(num)s country.",
            "Participants came from %(num)s countries.",
            len(countries),
        )
    return t.ngettext(
        "Participants came from %(num)s country: %(countries)s.",
        "Participants came from %(num)s countries: %(countries)s.",
        len(countries),
        countries=t.listed(sorted(countries, key=fold), most=len(countries)),
    )


def backgrounds(people: Sequence[Person], t: Voice, *, name_languages: bool = False) -> list[str]:
    groups = [person.group for person in people if person.group]
    sentences = [_origins(groups, t)] if len(set(groups)) > 1 else []
    codes = {person.language for person in people if person.language}
    known = sorted(t.language(code) for code in codes if code in LANGUAGES) if name_languages else []
    if len(codes) > 1 and known:
        sentences.append(
            t.ngettext(
                "Between them they have %(num)s language: %(languages)s.",
                "Between them they have %(num)s languages: %(languages)s.",
                len(codes),
                languages=t.listed([*known, *codes.difference(LANGUAGES)], most=len(known)),
            )
        )
    elif len(codes) > 1:
        sentences.append(
            t.ngettext(
                "Between them they have %(num)s language.",
                "Between them they have %(num)s languages.",
                len(codes),
            )
        )
    return sentences


def what_happened(figures: Figures, t: Voice) -> tuple[str, str, str]:
    """Without a record, what the plan provides for."""
    rule_sets = len(figures.variants)
    if not figures.recorded:
        return (
            t.ngettext(
                "All tables learn %(num)s set of rules.",
                "Between them, the tables learn %(num)s different sets of rules.",
                rule_sets,
            ),
            t.ngettext(
                "They play %(num)s round in silence.",
                "They play %(num)s rounds in silence, and some people change tables between rounds.",
                rounds_of(figures),
            ),
            t.gettext("Those who meet other rules must choose whether to insist, to explain or to fit in.")
            if rule_sets > 1
            else t.gettext("Any disagreement must be settled without words."),
        )
    learned = t.ngettext(
        "The tables learned %(num)s set of rules, and then played in silence.",
        "The tables learned %(num)s different sets of rules, and then played in silence.",
        rule_sets,
    )
    return learned, who_moved(figures, t), _on_screens(figures, t) or _meeting(figures, t)


def who_moved(figures: Figures, t: Voice) -> str:
    moved = len(figures.journeys.visitors)
    if not moved:
        return t.gettext("No change of tables was recorded.")
    if figures.maybe_more or figures.assumed:
        return t.ngettext(
            "At least %(num)s person played at a table other than the one where they had learned the game.",
            "At least %(num)s people played at a table other than the one where they had learned the game.",
            moved,
        )
    return t.ngettext(
        "%(num)s of the %(all)s players joined a table other than the one where they had learned the game.",
        "%(num)s of the %(all)s players joined a table other than the one where they had learned the game.",
        moved,
        all=figures.players,
    )


def _on_screens(figures: Figures, t: Voice) -> str:
    total = figures.tricks.total
    if not total.tricks:
        return ""
    sentences = [
        t.ngettext(
            "People disagreed over who had won in %(splits)s of %(num)s turn of play (%(share)s).",
            "People disagreed over who had won in %(splits)s of %(num)s turns of play (%(share)s).",
            total.tricks,
            splits=total.splits,
            share=t.percent(total.share),
        )
    ]
    if total.hosts.splits:
        sentences.append(
            t.gettext(
                "Against newcomers, those at their own table prevailed in %(hosts)s of %(all)s.",
                hosts=total.hosts.side,
                all=total.hosts.splits,
            )
        )
    if total.majority.splits:
        sentences.append(
            t.gettext(
                "A majority prevailed in %(majority)s of %(all)s.",
                majority=total.majority.side,
                all=total.majority.splits,
            )
        )
    return run_on(sentences)


def _meeting(figures: Figures, t: Voice) -> str:
    if split := sum(len(case.winners) > 1 for case in figures.cases):
        return t.ngettext(
            "In %(num)s recorded disagreement over who had won, people were following different rules.",
            "In %(num)s recorded disagreements over who had won, people were following different rules.",
            split,
        )
    if (most := max(map(len, figures.mixes.values()), default=0)) > 1:
        return t.ngettext(
            "People with %(num)s set of rules had to play together at one table.",
            "People with as many as %(num)s different sets of rules had to play together at one table.",
            most,
        )
    return t.gettext("No meeting of different rules at one table was recorded.")

"""What to know about a report, a summary or a comparison of groups."""

from facilitator.messages import Message
from facilitator.messages import summary as m
from facilitator.wording.messages import said
from facilitator.wording.voice import Said, Voice

_MOST_WORDS = 8


def group_name(label: str | int, t: Voice) -> str:
    return t.gettext("Group %(number)s", number=label) if isinstance(label, int) else label


def say(message: Message, t: Voice) -> Said | None:
    match message:
        case m.StillPlaying(number):
            return Said(
                t.gettext("Play was still in round %(round)s when this report was written.", round=number)
            )
        case m.ResultsUnknown(_, 1):
            return Said(t.gettext("The only table result is unknown or incomplete."))
        case m.ResultsUnknown(unknown, results):
            return Said(
                t.ngettext(
                    "Of %(results)s table results, %(num)s is unknown or incomplete.",
                    "Of %(results)s table results, %(num)s are unknown or incomplete.",
                    unknown,
                    results=results,
                )
            )
        case m.CircuitsUnrecorded(circuits):
            return Said(
                t.ngettext(
                    "Nothing was recorded in circuit %(circuits)s.",
                    "Nothing was recorded in circuits %(circuits)s.",
                    len(circuits),
                    circuits=t.numbers(circuits),
                )
            )
        case m.NoPlayForSummary():
            return Said(
                t.gettext("No play is recorded, so the summary gives the plan's numbers, and says so.")
            )
        case m.NothingAbout():
            return Said(
                t.gettext("The summary names no place or organisation."),
                t.gettext("You can add them under “about” in the plan, with your own aims and outcomes."),
            )
        case m.DidNotFit(part):
            texts = {
                "about": t.gettext(
                    "The details of the occasion were shortened to fit the summary's two pages."
                ),
                "aims": t.gettext("Your aims were shortened to fit the summary's two pages."),
                "quotes": t.gettext("Not all of the chosen quotations fit on the summary's two pages."),
                "outcomes": t.gettext("Your outcomes were shortened to fit the summary's two pages."),
            }
            return Said(texts[part], t.gettext("The full report has every word."))
        case m.NamesTakenOut(words):
            return Said(
                t.ngettext(
                    "%(words)s is a player's name, so it was taken out of quotations, aims and outcomes.",
                    "%(words)s are players' names, so they were taken out of quotations, aims and outcomes.",
                    len(words),
                    words=t.listed((t.quoted(word) for word in words), _MOST_WORDS),
                ),
                t.gettext("Read them over before you send this."),
            )
        case m.NoWordFile():
            return Said(t.gettext("The Word file cannot be made here, since python-docx is not installed."))
        case m.NothingToCompare():
            return Said(
                t.gettext("This plan has no group with recorded play or answers yet."),
                t.gettext("Run it with a group first, or name the records that you want to compare."),
            )
        case m.OnlyOneGroup():
            return Said(t.gettext("There is only one group so far, so it is shown alone."))
        case m.AboutGroup(group, caution):
            text, advice = said(caution, t)
            return Said(t.gettext("%(place)s: %(text)s", place=group_name(group, t), text=text), advice)
        case m.NotARecord():
            return Said(
                t.gettext("This is not a session's record."),
                t.gettext("A record's name ends in .session, and it lies beside its plan."),
            )
        case m.NoSuchRecord():
            return Said(
                t.gettext("There is no record of this name."),
                t.gettext("A record's name ends in .session, and it lies beside its plan."),
            )
        case m.NoGroupInRecord():
            return Said(
                t.gettext("This record has neither play nor answers."),
                t.gettext("Compare the others without it."),
            )
    return None

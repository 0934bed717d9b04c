"""The group that a run of printing is about."""

from facilitator.debrief.trick_story import NO_TRICKS, TrickStory
from facilitator.messages.summary import NamesTakenOut
from facilitator.printing.job import Job
from facilitator.report.group import Group, GroupName, group_of
from facilitator.session.answers.tallies import Tallies
from facilitator.wording.voice import Voice


def group_in(job: Job, t: Voice, *, names: bool = False) -> Group:
    name = job.fact(GroupName) or GroupName("")
    group = group_of(
        job.state,
        job.fact(Tallies) or Tallies(),
        t,
        name=name.text,
        day=job.day,
        names=names,
        tricks=job.fact(TrickStory) or NO_TRICKS,
    )
    if group.hidden:
        job.warn(NamesTakenOut(group.hidden))
    return group

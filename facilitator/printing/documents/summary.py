"""The summary: two pages to send, and the same in Word to change first."""

from facilitator.files.questions import bank_for
from facilitator.messages.summary import DidNotFit, NoWordFile
from facilitator.printing.document import Document, Piece
from facilitator.printing.documents.report_group import group_in
from facilitator.printing.job import PAPERS, Job
from facilitator.report.two_pages import Summary, summary_of
from facilitator.wording.voice import Voice

_WORD_FILE = "summary.docx"


def build(job: Job) -> Document:
    t, bank = job.voice, bank_for(job.plan)
    summary = summary_of(group_in(job, t), bank, t)
    for part in summary.cut:
        job.warn(DidNotFit(part))
    pieces = [
        Piece(job.lay_out("summary", t, styles=["blocks"], most_pages=1, summary=summary, number=number))
        for number in (1, 2)
    ]
    about = {_WORD_FILE: "the same in Word, to change before you send it"}
    return Document(summary.title, pieces, single_sided=False, files=_in_word(job, summary, t), about=about)


def _in_word(job: Job, summary: Summary, t: Voice) -> dict[str, bytes]:
    try:
        from facilitator.printing.word.document import word_file
    except ModuleNotFoundError as missing:
        if missing.name not in ("docx", "lxml"):
            raise
        # It needs lxml, which a Python inside a browser may lack. The pages are still worth having.
        job.warn(NoWordFile())
        return {}
    return {_WORD_FILE: word_file(summary, PAPERS[job.plan.paper], t)}

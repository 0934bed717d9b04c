"""Leaving no file of an earlier run to be taken for a new one."""

import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from facilitator.messages.documents import OldPdfs
from facilitator.printing.job import Job
from facilitator.printing.registry import KINDS
from facilitator.saving import discard
from facilitator.session.planning.languages import LANGUAGES
from facilitator.wording.catalogue import own_languages


def clear_away(job: Job, name: str, out: Path, written: Collection[Path]) -> None:
    """Remove the parts of a document that this run did not write, in the forms that it did write."""
    languages = (*LANGUAGES, *own_languages(job.folder, job.plan.translations))
    forms = {path.suffix for path in written} & {".pdf", ".html"}
    for part in KINDS[name].parts:
        for suffix in [""] if Path(part).suffix else forms:
            for path in _named_like(out, part + suffix, languages):
                if path not in written:
                    discard(path)
    if forms == {".html"} and any(path.with_suffix(".pdf").exists() for path in written):
        job.warn(OldPdfs())


def _named_like(out: Path, part: str, languages: Iterable[str]) -> Iterator[Path]:
    """Exactly such names, so that a user's own `pack-circuit-2 copy.pdf` is spared."""
    pattern = re.escape(part).replace(r"\{number\}", "[0-9]+")
    pattern = pattern.replace(r"\{language\}", f"(?:{'|'.join(map(re.escape, languages))})")
    for path in list(out.glob(part.format(number="*", language="*"))):
        if re.fullmatch(pattern, path.relative_to(out).as_posix()):
            yield path

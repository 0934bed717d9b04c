"""Making a document for a preview, a printer or a download."""

from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

from flask import Response, abort, jsonify, request

from facilitator.errors import FacilitatorError
from facilitator.files.values import duration
from facilitator.messages.documents import OldPdfs
from facilitator.messages.summary import NothingAbout
from facilitator.printing.registry import KINDS, PRINTABLE
from facilitator.printing.write import Written
from facilitator.web.forms import request_id
from facilitator.web.planner.groups import group_asked_for
from facilitator.web.planner.notes import Notes
from facilitator.web.planner.pages import blueprint, desk, place, voice, workshop
from facilitator.wording.planner.documents import about, title_of
from facilitator.wording.spacing import run_on
from facilitator.workshop import Workshop
from facilitator.workshop.compare import read_groups, write_comparison
from facilitator.workshop.groups import name_group
from facilitator.workshop.outlook import Glancing
from facilitator.workshop.write import DEBRIEF, Output, print_documents, write_debrief, write_named

_TYPES = {".pdf": "application/pdf", ".html": "text/html"}
_LONGEST_DEBRIEF = 1440
_MAKING = Lock()
"""WeasyPrint is not made for two tabs at once."""


@dataclass(frozen=True)
class Listed:
    name: str
    title: str
    about: str
    pages: bool


@dataclass(frozen=True)
class Made:
    document: str
    files: list[str]
    """From the plan's output folder."""


def listed(*names: str) -> list[Listed]:
    t = voice()
    return [Listed(name, title_of(name, t), about(name, t), KINDS[name].pages) for name in names]


def _asked_for() -> str:
    name = request.args.get("document", "")
    return name if name in KINDS else abort(400)


def _write(shop: Workshop, name: str, output: Output) -> Written:
    asked = request.args
    if name == "compare":
        return write_comparison(shop, read_groups(shop), output)
    if name in DEBRIEF and "minutes" in request.form:
        left = request.form["minutes"].strip()
        return write_debrief(
            shop, output, round(duration(left, 1, _LONGEST_DEBRIEF)) if left else None, [name]
        )
    if name in PRINTABLE and ("fresh" in asked or "as_printed" in asked):
        return print_documents(shop, [name], output, fresh="fresh" in asked, as_printed="as_printed" in asked)
    return write_named(shop, [name], output, names=bool(request.form.get("names")))


def _main_file(written: Written, name: str) -> Path | None:
    """The document as a whole, as a PDF where there is one. Some are only a file for each table."""
    paths = [file.path for file in written.files]
    whole = [path for suffix in _TYPES for path in paths if path.name == name + suffix]
    return whole[0] if whole else paths[0] if len(paths) == 1 else None


def make(shop: Workshop, notes: Notes) -> tuple[Made | None, dict[str, object]]:
    """What was made, and what the script is to do with it."""
    name, host, t, asker = _asked_for(), desk().host, voice(), request_id()
    group = group_asked_for(shop)
    shop, anchor = group.shop, "earlier" if group.earlier else name
    printing = request.args.get("how") == "print"
    text = t.gettext("%(document)s: one moment…", document=title_of(name, t))
    output = Output(
        html=not host.pdf or printing,
        terminal=False,
        progress=lambda _, share: host.progress(asker, share, text),
    )
    try:
        if name == "compare" and "group" in request.form:
            name_group(shop, request.form["group"])
        with _MAKING:
            written = _write(shop, name, output)
    except FacilitatorError as error:
        notes.refuse(anchor, error)
        return None, {"focus": notes.focus}
    # She is handed the new file, so an old one cannot mislead her. An earlier group's plan cannot be changed.
    idle = (OldPdfs, NothingAbout) if group.earlier else (OldPdfs,)
    notes.tell(anchor, [warning for warning in written.warnings if not isinstance(warning, idle)])
    made = Made(name, [file.path.relative_to(shop.output).as_posix() for file in written.files])
    if not (main := _main_file(written, name)):
        return made, {"say": t.gettext("There is a file for each table. Click one to download it.")}
    how = "print" if printing and main.suffix == ".html" else "save"
    if how == "save" and main.suffix == ".html":
        notes.say(
            anchor,
            t.gettext("The file opens in any browser. For a PDF, choose Print, and then “Save as PDF”."),
        )
    path = place("file", name=main.relative_to(shop.output).as_posix(), group=group.number)
    return None if group.earlier else made, {"file": {"path": path, "name": main.name, "how": how}}


@blueprint.get("/file")
def file() -> Response:
    folder, name = group_asked_for(workshop()).shop.output, request.args.get("name")
    path = next((path for path in folder.rglob("*") if path.relative_to(folder).as_posix() == name), None)
    if path is None or not path.is_file():
        abort(410)
    kind = _TYPES.get(path.suffix, "application/octet-stream")
    return Response(path.read_bytes(), mimetype=kind, headers={"Content-Disposition": "attachment"})


@blueprint.post("/preview")
def preview() -> Response:
    name, notes = _asked_for(), Notes("preview")
    title = title_of(name, voice())
    with TemporaryDirectory() as folder:
        try:
            output = Output(Path(folder), html=True, terminal=False)
            written = _write(Glancing(workshop().plan_path), name, output)
        except FacilitatorError as error:
            notes.refuse(name, error)
            return jsonify(title=title, say=run_on(note.text for note in notes[name]))
        shown = _main_file(written, name) or written.files[0].path
        return jsonify(
            title=title, document=shown.read_text("utf-8") if shown.suffix == ".html" else "", say=""
        )

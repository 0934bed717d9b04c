"""What runs in the browser: Pyodide, its standard library, and our package with all that it imports."""

import hashlib
import json
import lzma
import pickle
import re
import subprocess
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from facilitator.resources import RULESETS, TEMPLATES
from facilitator.session.planning.languages import LANGUAGES
from facilitator.wording.catalogue import LOCALES
from scripts.site import ASSETS, ROOT
from scripts.site.downloads import is_for_pyodide, program

Files = dict[str, bytes]

_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_UNUSED_STDLIB = re.compile(
    r"(_pyrepl|multiprocessing|unittest|xmlrpc|bdb|pdb|doctest|pydoc|pickletools|mailbox|imaplib|smtplib"
    r"|ftplib|poplib|optparse|wave|plistlib|profile|cProfile|pstats|trace|tabnanny|modulefinder)(/|\.py)"
)
_UNUSED_IN_WHEELS = re.compile(
    r".*\.(dist-info|data)/|.*\.(pyi|pyx|c|typed)$|werkzeug/debug/|uharfbuzz/_harfbuzz_test"
    r"|pymupdf_fonts/(?!__init__|FiraGO_(Regular|Bold)\.py)"
)
_UNUSED_OF_OURS = re.compile(r"facilitator/(cli/|__main__)|facilitator/wording/locales/|.*/(__pycache__/|\.)")
_LOCALE = re.compile(r"babel/locale-data/(\w+)\.dat")
_FOR_DATES = ("root", "en", "en_001", "en_GB", "en_US")
_OF_ANY_LOCALE = (
    "locale_id",
    "plural_form",
    "number_symbols",
    "default_numbering_system",
    "list_patterns",
    "decimal_formats",
    "percent_formats",
    "date_formats",
    "months",
    "eras",
)


def payload(pyodide: Path, wheels: list[Path]) -> Files:
    """By the names under which worker.js asks for them."""
    with ZipFile(pyodide / "python_stdlib.zip") as archive:
        stdlib = {name: content for name, content in _files_in(archive) if not _UNUSED_STDLIB.match(name)}
    packages = {name: content for wheel in wheels for name, content in _library(wheel)} | dict(_ours())
    archives = _compiled({"python_stdlib.zip": stdlib, "packages.zip": packages}, pyodide)
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    runtime = {name: (pyodide / name).read_bytes() for name in _RUNTIME}
    return runtime | archives | {"pyodide-lock.json": json.dumps(lock).encode()}


def _files_in(archive: ZipFile) -> Iterator[tuple[str, bytes]]:
    return ((part.filename, archive.read(part)) for part in archive.infolist() if not part.is_dir())


def _library(wheel: Path) -> Iterator[tuple[str, bytes]]:
    with ZipFile(wheel) as archive:
        for name, content in _files_in(archive):
            if _UNUSED_IN_WHEELS.match(name) or (name.endswith(".so") and not is_for_pyodide(wheel)):
                continue
            if not (locale := _LOCALE.fullmatch(name)) or locale[1] in _FOR_DATES:
                yield name, content
            elif "_" not in locale[1]:
                yield name, cut_down(content)


def cut_down(locale: bytes) -> bytes:
    """All that a translation, a Voice and a report ask of Babel, also in a language of the user's own."""
    data = pickle.loads(locale)
    kept = {key: data[key] for key in _OF_ANY_LOCALE if key in data}
    kept["languages"] = {code: name for code, name in data.get("languages", {}).items() if code in LANGUAGES}
    if data.get("locale_id") in LANGUAGES:
        kept["territories"] = data["territories"]
    return pickle.dumps(kept, protocol=4)


def _ours() -> Iterator[tuple[str, bytes]]:
    """Laid out as in our wheel."""
    yield "bridge.py", (ASSETS / "bridge.py").read_bytes()
    yield "catalogues.xz", catalogues()
    for folder in (ROOT / "facilitator", TEMPLATES, RULESETS):
        inside = Path("facilitator", "" if folder.name == "facilitator" else folder.name)
        for path in sorted(folder.rglob("*")):
            name = (inside / path.relative_to(folder)).as_posix()
            if path.is_file() and not _UNUSED_OF_OURS.match(name):
                yield name, path.read_bytes()


def catalogues() -> bytes:
    """For `bridge.unpack`. Each repeats the English, too far apart for gzip to see but not for xz."""
    files = {
        path.relative_to(ROOT).as_posix(): re.sub(rb"(?m)^#[.:].*\n", b"", path.read_bytes())
        for path in sorted(LOCALES.rglob("*.po"))
    }
    return lzma.compress(pickle.dumps(files, protocol=4))


def _compiled(archives: dict[str, Files], pyodide: Path) -> Files:
    """Each as a zip with bytecode in place of source. Only Pyodide's own Python can make that."""
    kept = pyodide / "bytecode"
    kept.mkdir(exist_ok=True)
    compiler = ASSETS / "compile.mjs"
    how = compiler.read_bytes()

    def bytecode(name: str, source: bytes) -> Path:
        return kept / hashlib.sha256(how + name.encode() + b"\0" + source).hexdigest()

    wanted = {
        f"{bytecode(name, source).name}/{name}": source
        for files in archives.values()
        for name, source in files.items()
        if name.endswith(".py") and not bytecode(name, source).exists()
    }
    if wanted:
        with TemporaryDirectory(dir=kept) as scratch:
            Path(scratch, "sources.zip").write_bytes(_zipped(wanted))
            subprocess.run([program("node"), compiler, pyodide, scratch], check=True)
            for made in Path(scratch).glob("*.pyc"):
                made.replace(kept / made.stem)
    return {
        archive: _zipped(
            dict(
                (f"{name}c", bytecode(name, content).read_bytes())
                if name.endswith(".py")
                else (name, content)
                for name, content in files.items()
            )
        )
        for archive, files in archives.items()
    }


def _zipped(files: Files) -> bytes:
    """Not compressed, which worker.js relies on. The page compresses it as a whole."""
    content = BytesIO()
    with ZipFile(content, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name])
    return content.getvalue()

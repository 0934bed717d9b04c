"""index.html: the planner's own first page, styles and scripts, with Python packed in behind them."""

import gzip
import re
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from pathlib import Path

from markupsafe import Markup

from facilitator.printing.html_form import font_faces
from facilitator.resources import TEMPLATES
from facilitator.session.planning.languages import LANGUAGES
from facilitator.web.planner import SCRIPTS, STYLES, first_page
from facilitator.wording.voice import voice
from scripts.site import ASSETS, downloads, render
from scripts.site.assets.bridge import host
from scripts.site.notices import notices
from scripts.site.payload import payload

MOST_BYTES = 20_000_000

# No source here is an address. The previews inherit this policy, and they have inline scripts.
POLICY = (
    "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src blob:; "
    "style-src 'unsafe-inline'; img-src data: blob:; font-src data:; form-action 'none'; base-uri 'none'"
)
_SCRIPTS = (range(0x20, 0x180), range(0x400, 0x492), range(0x60C, 0x653), range(0x2010, 0x2027))
_LETTERS = "".join(map(chr, [*chain(*_SCRIPTS), 0x2192, 0x2212]))
"""The page needs its font at once: Latin, Cyrillic and Arabic. Other scripts are in one of the system's."""


def one_file() -> bytes:
    wheels = downloads.wheels()
    files = payload(downloads.pyodide(), wheels)
    with ThreadPoolExecutor() as threads:
        packed = dict(zip(files, threads.map(_packed, files.values()), strict=True))
    styles = [path for path in STYLES if path.name != "fonts.css"]
    after = 1 + [path.name for path in SCRIPTS].index("transport.js")
    own = [ASSETS / name for name in ("languages.js", "store.js", "transport.js")]
    scripts = [*SCRIPTS[:after], *own, *SCRIPTS[after:]]
    icon = (TEMPLATES / "web/public/icon.svg").read_bytes()
    content = render(
        "index.html",
        policy=POLICY,
        icon=f"data:image/svg+xml;base64,{b64encode(icon).decode()}",
        styles=Markup(font_faces(_LETTERS)) + Markup().join(map(_inline, [*styles, ASSETS / "host.css"])),
        first_pages={code: Markup(first_page(host(), code)) for code in LANGUAGES},
        voices=[voice(code) for code in LANGUAGES],
        notices=notices(wheels),
        scripts=map(_inline, scripts),
        worker=_inline(ASSETS / "worker.js"),
        packed=packed,
    )
    if len(content) > MOST_BYTES:
        raise SystemExit(f"The planner has grown to {len(content):,} bytes, and may have {MOST_BYTES:,}.")
    return content


def _packed(content: bytes) -> Markup:
    return Markup(b64encode(gzip.compress(content, compresslevel=6, mtime=0)).decode())


def _inline(path: Path) -> Markup:
    text = path.read_text("utf-8")
    if ending := re.search("</style" if path.suffix == ".css" else "</script|<!--", text, re.IGNORECASE):
        raise SystemExit(f"{path} cannot stand inside a page, since it has {ending[0]!r} in it.")
    return Markup(text)

"""Builds the planner as one file, and the ready kits beside it.

`downloads` fetches Pyodide and the wheels, `payload` compiles them to bytecode, and `page` packs that
behind the planner's own first page in each language. In `assets/`, `languages.js` puts one of those up,
`transport.js` lines requests up while Python loads, `worker.js` and `bridge.py` call the same WSGI
application that `facilitator open` serves, and `store.js` keeps the folder in IndexedDB. A change is stored
before the page shows it. If two tabs change the work at once, the later request is made again on top of the
earlier. Where storage is forbidden or full, the tab goes on in memory and says so.

The page's content security policy names no host, not even its own, so the browser refuses all that has an
address. It cannot forbid following a link; the planner has none that leads out, and its previews are
sandboxed. There is no Word summary, since pip has no lxml for Pyodide.
"""

from pathlib import Path

from jinja2 import Environment, StrictUndefined

ROOT = Path(__file__).parents[2]
ASSETS = Path(__file__).parent / "assets"


def render(template: str, **values: object) -> bytes:
    jinja = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    return jinja.from_string((ASSETS / template).read_text("utf-8")).render(values).encode()

"""Answering for a page: whole when it is opened, and after that only when it has changed.

A page polls its own address with `?seen=<mark>`, and gets new HTML only when the mark differs, which
`patch.js` works into the page in place. There is no front-end build. Everything in `templates/web/public/`
reaches players, comments included.
"""

import hashlib
from collections.abc import Callable, Mapping
from functools import cache, lru_cache, partial
from typing import Any, cast

from flask import Response, jsonify, request
from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup

from facilitator.printing.templates import install_gettext
from facilitator.resources import TEMPLATES
from facilitator.web.controls import Timer
from facilitator.web.pictures import icon
from facilitator.web.site import site
from facilitator.web.snapshot import Snapshot
from facilitator.wording.catalogue import Translator
from facilitator.wording.sheet import cover_title

_PAGES_KEPT = 2000
_SENTENCES_KEPT = 5000


@cache
def _environment(t: Translator) -> Environment:
    environment = Environment(
        loader=FileSystemLoader([TEMPLATES / "web", TEMPLATES]),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    install_gettext(environment, lambda: t)
    remembering = {name: _remembering(environment, name) for name in ("_", "gettext", "ngettext", "pgettext")}
    environment.globals.update(remembering, t=t, icon=icon)
    return environment


def _remembering(environment: Environment, name: str) -> Callable[..., object]:
    """A hall's page says `Table 12` and the like many hundred times, and escaping each anew is slow."""
    call = partial(environment.from_string("").new_context().call, cast(Any, environment.globals[name]))
    return lru_cache(_SENTENCES_KEPT, typed=True)(call)


def mark_of(text: str) -> str:
    return hashlib.blake2b(text.encode(), digest_size=8).hexdigest()


def snapshot() -> Snapshot:
    """A poll can do with one that is a moment old. A page that has just sent a form must see its change."""
    room, seen = site().room, request.args.get("seen")
    if seen is None:
        return room.latest()
    return room.snapshot() if seen else room.with_own_changes()


def page(
    name: str,
    now: Snapshot,
    model: Callable[[], Mapping[str, object]],
    *,
    varies: object = None,
    keep: bool = True,
) -> Response:
    """A poll sends the mark of what it shows as `seen`. `varies` is what else the page hangs on.

    Without `keep` it is made afresh each time, for a page that shows more than the snapshot holds.
    """
    key = (request.path, tuple(pair for pair in request.args.items(multi=True) if pair[0] != "seen"), varies)
    made = now.rendered.get(key)
    if made is None or not keep:
        html = _render(name, now, model())
        if len(now.rendered) >= _PAGES_KEPT:
            now.rendered.clear()
        made = now.rendered[key] = html, mark_of(html)
    html, mark = made
    if "seen" not in request.args:
        return _whole(name, now, html, mark)
    clocks = {} if name.startswith("table/") else _clocks(now)
    t = _translator(name, now)
    return jsonify(
        mark=mark,
        html=None if request.args["seen"] == mark else html,
        clocks=clocks,
        language={"lang": t.code, "dir": t.direction},
    )


def dead_end() -> Response:
    now = site().room.snapshot()
    return _whole("table/lost.html", now, _render("table/lost.html", now, {}), "")


def shut_door() -> Response:
    t = site().room.snapshot().translator
    return Response(render("table/shut.html", t, {"title": cover_title(t)}))


def _translator(name: str, now: Snapshot) -> Translator:
    return now.voice if name.startswith("console/") else now.translator


def render(name: str, t: Translator, model: Mapping[str, object]) -> str:
    return _environment(t).get_template(name).render(model)


@cache
def compile_all(folder: str, t: Translator) -> None:
    """Otherwise a roomful of phones that all need a template at once would each compile it."""
    for path in (TEMPLATES / "web" / folder).rglob("*.html"):
        _environment(t).get_template(path.relative_to(TEMPLATES / "web").as_posix())


def _render(name: str, now: Snapshot, model: Mapping[str, object]) -> str:
    t = _translator(name, now)
    return render(name, t, {**model, "title": now.state.setup.plan.title or cover_title(t)})


def _whole(name: str, now: Snapshot, html: str, mark: str) -> Response:
    kind = name.partition("/")[0]
    shell: dict[str, object] = {"content": Markup(html), "mark": mark}
    if kind == "console":
        shell["assets"] = f"/console/{now.keys.link}/assets"
    return Response(_render(f"{kind}/shell.html", now, shell))


def _clocks(now: Snapshot) -> dict[str, dict[str, float | None]]:
    """`run` names one run of a timer, so that its bell rings once."""
    moment = site().room.clock()
    return {
        stage.keys[0]: {"left": timer.left_at(moment), "total": timer.total, "run": timer.ends}
        for circuit in now.state.setup.circuits
        for stage in now.stages(circuit)
        if stage.keys and (timer := stage.timer or Timer(stage.seconds, stage.seconds))
    }

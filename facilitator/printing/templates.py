"""Templates and stylesheets: the user's own first, then ours. All run in Jinja's sandbox."""

import re
import traceback
from collections.abc import Callable, Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup, escape

from facilitator.errors import FacilitatorError, InputError
from facilitator.messages import Message
from facilitator.messages import documents as m
from facilitator.printing.stamping import stamp
from facilitator.resources import TEMPLATES
from facilitator.wording.catalogue import ENGLISH, Translator
from facilitator.wording.direction import direction_of
from facilitator.wording.spacing import run_on, spaced

_KINDS = ("print/*.html", "styles/*.css")
_BOLD = re.compile(r"\*\*(.+?)\*\*")


def own_text(text: str, classes: str = "") -> Markup:
    """A name or other text of the user's, which keeps its own direction inside a sentence."""
    return Markup('<bdi class="{}" dir="{}">{}</bdi>').format(classes, direction_of(text) or "ltr", text)


def _as_html(sentence: str) -> Markup:
    """A sentence's only markup is `**bold**`, which is set before any placeholder is filled."""
    return Markup(_BOLD.sub(r"<b>\1</b>", str(escape(sentence))))


def install_gettext(jinja: Environment, speaking: Callable[[], Translator]) -> None:
    """Jinja takes a translation for markup. A user's catalogue is text, so it is escaped."""

    def escaped(method: str) -> Callable[..., str]:
        return lambda *words: _as_html(getattr(speaking().catalogue, method)(*words))

    jinja.filters.update(spaced=spaced, run_on=run_on)
    jinja.add_extension("jinja2.ext.i18n")
    jinja.policies["ext.i18n.trimmed"] = True
    methods = {name: escaped(name) for name in ("gettext", "ngettext", "pgettext", "npgettext")}
    jinja.install_gettext_callables(**methods, newstyle=True)  # type: ignore[attr-defined]


class Templates:
    def __init__(self, own: Path | None, pictures: Mapping[str, object]) -> None:
        if own and not own.is_dir():
            raise InputError(m.NoTemplateFolder(), place=str(own))
        self._own = own.resolve() if own else None
        self._folders = [self._own, TEMPLATES] if self._own else [TEMPLATES]
        self.speaking = ENGLISH
        self._jinja = ImmutableSandboxedEnvironment(
            loader=FileSystemLoader(self._folders, encoding="utf-8-sig"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            optimized=False,  # Most templates are filled in once, so folding their constants only costs time.
        )
        self._jinja.globals.update(pictures, stamp=stamp, own=own_text)
        install_gettext(self._jinja, lambda: self.speaking)

    def render(self, name: str, t: Translator, values: Mapping[str, object]) -> str:
        """`print/<name>.html`, filled in."""
        self.speaking = t
        try:
            return self._jinja.get_template(f"print/{name}.html").render(values)
        except FacilitatorError:
            raise
        except Exception as error:
            if place := self._blame(error):
                fault = m.MissingTemplate if isinstance(error, TemplateNotFound) else m.BrokenTemplate
                raise InputError(fault(str(error)), place=place) from error
            raise

    def _blame(self, error: Exception) -> str | None:
        """The last line of a user's template on the way to the error. Without one, the bug is ours."""
        if not self._own:
            return None
        lines = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
        if isinstance(error, TemplateSyntaxError):
            lines.append((error.filename or "", error.lineno))
        for file, line in reversed(lines):
            if Path(file).is_relative_to(self._own):
                return f"{file}, line {line}"
        # One of ours may have tripped over one of theirs, as over a macro that is gone.
        theirs = self._own / "print"
        return str(theirs) if any(theirs.glob("*.html")) else None

    def misplaced(self) -> Iterator[Message]:
        """A warning for each of the user's files that looks like an override and is none."""
        if not self._own:
            return
        ours = {path.name: path.relative_to(TEMPLATES) for kind in _KINDS for path in TEMPLATES.glob(kind)}
        ours["custom.css"] = Path("styles/custom.css")
        for path in sorted((*self._own.glob("*.html"), *self._own.glob("*.css"))):
            for name in get_close_matches(path.name, ours, n=1):
                yield m.MisplacedTemplate(str(path), str(self._own / ours[name]))

    def stylesheet(self, name: str) -> str:
        """`styles/<name>.css` without its comments, or nothing where there is none."""
        for path in (folder / "styles" / f"{name}.css" for folder in self._folders):
            if path.is_file():
                try:
                    return re.sub(r"(?s)/\*.*?\*/\s*", "", path.read_text("utf-8-sig"))
                except (OSError, UnicodeError) as error:
                    raise InputError(m.UnreadableStylesheet(str(error)), place=str(path)) from error
        return ""

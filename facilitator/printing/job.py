"""One run of printing: the session, its languages, and the means to fill in a template."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property, partial
from pathlib import Path
from typing import TypeVar, cast

from markupsafe import Markup

from facilitator.messages import Message
from facilitator.messages.documents import LanguageReplaced
from facilitator.messages.pdf import Font
from facilitator.printing.document import Layout
from facilitator.printing.drawing import pictures
from facilitator.printing.fonts import font_with
from facilitator.printing.templates import Templates
from facilitator.session.history.state import State
from facilitator.session.planning.languages import LANGUAGES
from facilitator.session.planning.setup import Table
from facilitator.wording.catalogue import ENGLISH, Translator, own_folder, own_languages, translator
from facilitator.wording.sheet import cover_title
from facilitator.wording.tiles import in_terms_of
from facilitator.wording.voice import ENGLISH_VOICE, Voice, voice

# Width and height of the paper in millimetres, and the margin that print.css gives it.
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
MARGIN = 15
_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Page:
    """What every template may know."""

    title: str
    language: str
    direction: str
    large_print: bool
    shapes: bool
    paper: str
    tiles: bool


class Job:
    """`names` lets a report show names, and `day` dates it.

    `facts` are what a document needs beyond the state, each of a class of its own.
    `unprintable` gives the characters that no font here has.
    """

    def __init__(
        self,
        state: State,
        folder: Path,
        *,
        names: bool = False,
        day: date | None = None,
        facts: Sequence[object] = (),
        unprintable: Callable[[str], Sequence[str]] = lambda text: (),
    ) -> None:
        self.state = state
        self.setup = state.setup
        self.plan = state.setup.plan
        self.folder = folder
        self.names = names
        self.day = day
        self.shapes = self.plan.shapes
        self.warnings: list[Message] = []
        self._facts = facts
        self._unprintable = unprintable
        self._translators: dict[str, Translator | None] = {}
        self._done: dict[Hashable, object] = {}
        self._own_translations = own_folder(folder, self.plan.translations)
        self._roster_has_languages = any(person.language for person in self.plan.people)
        drawn = {
            "suit": self._spoken(pictures.suit, shapes=self.shapes),
            "cards": self._spoken(pictures.cards, shapes=self.shapes, tiles=self.plan.tiles),
            "trick": self._spoken(
                pictures.trick, shapes=self.shapes, tiles=self.plan.tiles, large_print=self.plan.large_print
            ),
            "icon": partial(pictures.icon, tiles=self.plan.tiles),
        }
        own = folder / self.plan.templates if self.plan.templates else None
        self.templates = Templates(own, drawn)
        self.warnings += self.templates.misplaced()

    def _spoken(self, picture: Callable[..., Markup], **look: object) -> Callable[..., Markup]:
        """A picture for the templates, with its text alternative in the language of the page."""
        return lambda *shown, **more: picture(*shown, **{**look, "t": self.templates.speaking, **more})

    def warn(self, warning: Message) -> None:
        if warning not in self.warnings:
            self.warnings.append(warning)

    def fact(self, kind: type[_Result]) -> _Result | None:
        """The fact of this class, if the run was given one."""
        return next((fact for fact in self._facts if isinstance(fact, kind)), None)

    def once(self, work: Callable[..., _Result], *arguments: Hashable) -> _Result:
        """`work(job, *arguments)`, worked out once in a run, such as a layout that many tables share."""
        key = (work, arguments)
        if key not in self._done:
            self._done[key] = work(self, *arguments)
        return cast(_Result, self._done[key])

    @property
    def t(self) -> Translator:
        """The language of shared pages: the plan's first that can be printed."""
        return next(filter(None, map(self._usable, self.plan.languages)), in_terms_of(self.plan, ENGLISH))

    @cached_property
    def voice(self) -> Voice:
        """The language of the facilitator's own pages, or English where no font here can print it."""
        code = self.plan.facilitator_language
        hers = voice(code, self._own_translations)
        if lacking := self._unprintable(sample(hers)):
            self.warn(LanguageReplaced(code, "en", (), font_with(lacking[0])))
            hers = ENGLISH_VOICE
        return in_terms_of(self.plan, hers)

    def title(self, t: Translator | None = None) -> str:
        """The game's cover name."""
        return self.plan.title or cover_title(t or self.t)

    def translator(self, code: str | None) -> Translator:
        """That language, or the shared one where it is unknown or cannot be printed."""
        return (self._usable(code) if code else None) or self.t

    def translator_for(self, player: int) -> Translator:
        """A player's own language."""
        person = self.setup.people.get(player)
        return self.translator(person.language if person else None)

    def translators_at(self, table: Table) -> list[Translator]:
        """The language of each copy that a table needs of a page that is one for each player.

        With several languages in the plan and none on the roster, everyone has a copy in the first, and
        the table one in each of the others.
        """
        copies = [self.translator_for(player) for player in table.players]
        if not self._roster_has_languages:
            copies += [t for t in dict.fromkeys(map(self.translator, self.plan.languages)) if t is not self.t]
        return copies

    def _usable(self, code: str) -> Translator | None:
        if code not in self._translators:
            self._translators[code], font = self._load(code)
            if not self._translators[code]:
                people = tuple(person for person in self.plan.people if person.language == code)
                self.warn(LanguageReplaced(code, self.t.code, people, font))
        return self._translators[code]

    def _load(self, code: str) -> tuple[Translator | None, Font | None]:
        """A language, or else the font that it lacks, if that is why."""
        if code not in LANGUAGES and code not in own_languages(self.folder, self.plan.translations):
            return None, None
        t = in_terms_of(self.plan, translator(code, self._own_translations))
        if lacking := self._unprintable(sample(t)):
            return None, font_with(lacking[0])
        return t, None

    def lay_out(
        self,
        template: str,
        t: Translator | None = None,
        /,
        *,
        landscape: bool = False,
        styles: Sequence[str] = (),
        most_pages: int | None = None,
        part_of: str | None = None,
        **values: object,
    ) -> Layout:
        """Fill in `print/<template>.html`, in the shared language unless `t` is given.

        It is styled by `styles/print.css`, any further `styles`, and `styles/<template>.css`.
        A part of a document with a look of its own names it in `part_of`, and gets its class and stylesheet.
        """
        t = in_terms_of(self.plan, t or self.t)
        page = Page(
            self.title(t),
            t.code,
            t.direction,
            self.plan.large_print,
            self.shapes,
            self.plan.paper,
            self.plan.tiles,
        )
        body = self.templates.render(template, t, {"page": page, **values})
        stylesheets = (part_of, *styles, template) if part_of else (*styles, template)
        return Layout(template, body, t.code, t.direction, landscape, stylesheets, most_pages, part_of)

    def paper_css(self) -> str:
        """The paper's size, and the room inside its margins as `--width` and `--height`."""
        width, height = PAPERS[self.plan.paper]
        short, long = width - 2 * MARGIN, height - 2 * MARGIN - 0.5
        return (
            f"@page {{ size: {width}mm {height}mm; margin: {MARGIN}mm }}\n"
            f"@page landscape {{ size: {height}mm {width}mm }}\n"
            f"section {{ --width: {short:g}mm; --height: {long:g}mm }}\n"
            f"section.landscape {{ page: landscape; --width: {long:g}mm; --height: {short - 0.5:g}mm }}\n"
            # Not in print.css, of which a user may have an older copy.
            "svg.room-map { display: block; width: 100% }\n"
        )

    def wrap(self, title: str, sections: Sequence[tuple[Layout, str]], head: str = "") -> str:
        """A whole HTML page around layouts, each with the body to show for it."""
        values = {
            "title": title,
            "language": sections[0][0].language,
            "large_print": self.plan.large_print,
            "paper": self.plan.paper,
            "head": Markup(head),
            "sections": [(layout, Markup(body)) for layout, body in sections],
        }
        return self.templates.render("base", self.t, values)


def sample(t: Translator) -> str:
    """Enough of a language's script to tell whether there is a font for it."""
    return cover_title(t) + (LANGUAGES[t.code].native if t.code in LANGUAGES else "")

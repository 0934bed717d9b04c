"""Every message has whole sentences, every action a command, and the core has neither."""

import ast
import pickle
import pkgutil
import re
import shlex
import shutil
import subprocess
from importlib import import_module

import pytest
import typer
from babel.messages.extract import extract_from_file
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from msgspec.structs import fields

from facilitator import FacilitatorError, messages
from facilitator.cli.app import build_app
from facilitator.errors import InputError, Problems
from facilitator.messages import Action, Message, Named, actions
from facilitator.messages.cards import CardsRead
from facilitator.messages.general import Verbatim
from facilitator.messages.people import Underfull
from facilitator.messages.room import NoSuchTable
from facilitator.session.history.events import Player
from facilitator.wording.commands import command_line, quoted
from facilitator.wording.messages import said
from facilitator.wording.terminal import as_text
from facilitator.wording.voice import voice
from tests.pseudo import faults
from tests.support import ROOT, needs

PACKAGE = ROOT / "facilitator"
TO_TYPE = re.compile(r"\bfacilitator (?!\()[a-z]+\b.*(`|$)|`|(?<![\w-])--[a-z]")

for topic in pkgutil.iter_modules(messages.__path__):
    import_module(f"facilitator.messages.{topic.name}")


def kinds_of(base):
    kinds = [kind for child in base.__subclasses__() for kind in (child, *kinds_of(child))]
    return sorted(set(kinds), key=lambda kind: (kind.__module__, kind.__name__))


def values(annotation):
    """Values of a field's type, such as the program makes: no empty lists, and numbers from 1."""
    origin, parts = getattr(annotation, "__origin__", None), getattr(annotation, "__args__", ())
    simple = {
        int: st.integers(1, 12),
        float: st.just(0.25),
        str: st.just("de"),
        Named: st.sampled_from([Player(3), Player(4, "Ada")]),
        Action: st.just(actions.Check()),
        Message: st.just(NoSuchTable(9, 6)),
    }
    if annotation in simple:
        return simple[annotation]
    if origin is tuple and parts[-1] is ...:
        return st.lists(values(parts[0]), min_size=1, max_size=3).map(tuple)
    if origin is tuple:
        return st.tuples(*map(values, parts))
    if type(annotation).__name__ in ("UnionType", "_UnionGenericAlias", "Union"):
        return st.one_of(*map(values, parts))
    if hasattr(annotation, "__struct_fields__"):
        return st.builds(annotation, **{f.name: values(f.type) for f in fields(annotation)})
    return st.from_type(annotation)


TOPICS = sorted({kind.__module__ for kind in kinds_of(Message)} - {Verbatim.__module__})


def kinds_in(topic):
    return [kind for kind in kinds_of(Message) if kind.__module__ == topic and not kind.__subclasses__()]


@pytest.mark.parametrize("topic", TOPICS)
@settings(max_examples=8, phases=[Phase.generate])
@given(data=st.data())
def test_every_message_is_worded_without_a_command(topic, data):
    for kind in kinds_in(topic):
        message = data.draw(values(kind))
        words = " ".join(said(message)).strip()
        assert words, message
        assert not re.search(r"%\(|\bNone\b", words), words
        assert not TO_TYPE.search(words), words
        assert words in as_text(message)


@pytest.mark.parametrize("topic", TOPICS)
@settings(max_examples=5, phases=[Phase.generate])
@given(data=st.data())
def test_every_message_is_whole_in_the_facilitators_language(topic, data, pseudo):
    for kind in kinds_in(topic):
        message = data.draw(values(kind))
        own = re.findall(r"\w+", " ".join(re.findall(r"'[^']*'", repr(message))))
        assert faults("\n".join(said(message, voice(pseudo))), own) == []


@pytest.mark.parametrize(
    "path", sorted((PACKAGE / "wording/messages").glob("*.py")), ids=lambda path: path.stem
)
def test_gettext_can_extract_every_sentence(path):
    extracted = set()
    for _, message, _, _ in extract_from_file("python", path):
        extracted.update([message] if isinstance(message, str) else message)
    assert [text for text in strings_in(path) if is_prose(text) and text not in extracted] == []


def strings_in(path):
    """Those that are not docstrings. Each field of an f-string stands as X."""
    tree = ast.parse(path.read_text("utf-8"))
    skipped = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Raise) and "NotImplementedError" in ast.unparse(node):
            skipped.update(ast.walk(node))
        elif node in skipped:
            continue
        elif isinstance(node, ast.JoinedStr):
            skipped.update(node.values)
            yield "".join(part.value if isinstance(part, ast.Constant) else "X" for part in node.values)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value


def is_prose(text):
    """Three words in a row, or a capital and a full stop."""
    return bool(re.search(r"[A-Za-z]{3,},? [a-z]+,? [a-z]{2,}|^[A-Z][a-z]+ .*[.?]$", text))


@pytest.mark.parametrize(
    "text", ["Run facilitator start", "add --force", "Table X is full.", "who sits where"]
)
def test_the_search_for_words_finds_them(text):
    assert is_prose(text) or TO_TYPE.search(text)


def test_the_core_has_no_sentence_command_or_flag():
    paths = [
        path for folder in ("session", "engine", "messages") for path in (PACKAGE / folder).rglob("*.py")
    ]
    worded = [
        (path.name, text)
        for path in paths
        for text in strings_in(path)
        if is_prose(text) or TO_TYPE.search(text)
    ]
    assert len(paths) > 50
    assert worded == []


@settings(max_examples=10, phases=[Phase.generate])
@given(data=st.data())
def test_every_action_is_a_command_that_exists_with_its_flags(data, commands):
    for kind in set(kinds_of(Action)) - {actions.WriteElsewhere}:
        _, name, *words = shlex.split(command_line(data.draw(values(kind)), "my class.yaml"))
        flags = {flag for option in commands[name].params for flag in option.opts}
        assert {word for word in words if word.startswith("-")} <= flags
        assert (words[-2:] == ["-p", "my class.yaml"]) == ("-p" in flags)


@pytest.fixture(scope="module")
def commands():
    return typer.main.get_command(build_app()).commands


WORDS = [
    "4=?",
    "Class list (1).xlsx",
    "O'Neil",
    'say "hi"',
    "$HOME",
    "a`b`",
    "Łucja",
    "=x",
    "~",
    "a\\b",
    "Hi!",
]


def test_a_quoted_word_reaches_the_program_as_it_was():
    if not (shell := shutil.which("sh")):
        needs("a POSIX shell")
    line = "printf '%s\\n' " + " ".join(quoted(word, windows=False) for word in WORDS)
    assert subprocess.check_output([shell, "-c", line], encoding="utf-8").splitlines() == WORDS


@pytest.mark.parametrize(
    ("word", "typed"),
    [("C:\\Class\\7b.yaml", "C:\\Class\\7b.yaml"), ("O'Neil", '"O\'Neil"'), ("3,7", '"3,7"')],
)
def test_windows_gets_double_quotes_alone(word, typed):
    assert quoted(word, windows=True) == typed


def test_counts_have_real_plurals():
    assert said(CardsRead("c.csv", 1, 1, 0)).text == "Read 1 row from c.csv. That is 1 result."
    assert said(CardsRead("c.csv", 8, 2, 1)).text.endswith("2 results. 1 of the rows was known already.")


def test_an_error_still_takes_and_gives_sentences():
    error = FacilitatorError("It is wrong.", "Mend it.", place="plan.yaml, line 2")
    assert str(error) == "plan.yaml, line 2: It is wrong.\nMend it."
    assert (error.cause, error.remedy, error.place) == ("It is wrong.", "Mend it.", "plan.yaml, line 2")


def test_an_error_can_cross_to_another_process():
    error = Problems([InputError(NoSuchTable(9, 6), place="c.csv")], Underfull(1, 2))
    assert str(pickle.loads(pickle.dumps(error))) == str(error)
    assert str(error).endswith("close the table.\n  facilitator close 1")

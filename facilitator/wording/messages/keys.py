"""A file of keys and values whose YAML, or whose keys, cannot be read."""

from facilitator.messages import Message
from facilitator.messages import keys as m
from facilitator.wording.messages.values import cut, suggesting
from facilitator.wording.voice import Said, Voice


def say(message: Message, t: Voice) -> Said | None:
    match message:
        case m.NotText():
            return Said(
                t.gettext("This file holds characters that are not text."),
                t.gettext("Save it as plain text."),
            )
        case m.TabIndent():
            return Said(
                t.gettext("This line is indented with a tab, which YAML does not allow."),
                t.gettext("Indent it with spaces."),
            )
        case m.TooManyEntries(most):
            return Said(
                t.gettext(
                    "This file has more than %(most)s entries, far more than 2,000 players need.",
                    most=t.number(most),
                ),
                t.gettext("Check that it is the right file."),
            )
        case m.SecondDocument():
            return Said(
                t.gettext("A second document starts here."), t.gettext("Remove the “---” above this line.")
            )
        case m.TooDeep(most):
            return Said(
                t.gettext("This is nested more than %(most)s deep, which is the limit.", most=most),
                t.gettext("Check the brackets and the indentation."),
            )
        case m.Alias(name):
            return Said(
                t.gettext(
                    "YAML takes “*%(name)s” for an alias, which repeats a value. These are not allowed.",
                    name=name,
                ),
                _write_out(t, "*"),
            )
        case m.Anchor(name):
            return Said(
                t.gettext(
                    "YAML takes “&%(name)s” for an alias's anchor, which repeats a value. These are not "
                    "allowed.",
                    name=name,
                ),
                _write_out(t, "&"),
            )
        case m.Tag():
            return Said(
                t.gettext("YAML takes a value that starts with “!” for a tag. These are not allowed."),
                t.gettext("Remove it, or put the text in quotes."),
            )
        case m.NotYaml(line, fault):
            return Said(t.gettext("“%(line)s” cannot be read as YAML.", line=line), _mend(t, fault))
        case m.NotKeys(kind, text, keys):
            return Said(
                t.gettext("A list stands where keys and values belong.")
                if kind == "list"
                else t.gettext("“%(text)s” stands where keys and values belong.", text=cut(text)),
                t.gettext(
                    "Write a key, a colon and its value on each line. The keys are %(keys)s.",
                    keys=t.listed(keys),
                ),
            )
        case m.UnknownKey(kind, text, keys, close):
            return Said(
                _no_key(t, kind, text),
                suggesting(t, close) or t.gettext("The keys here are %(keys)s.", keys=t.listed(keys)),
            )
        case m.KeyTwice(key, first_line):
            return Said(
                t.gettext("“%(key)s” is given twice: here and on line %(line)s.", key=key, line=first_line),
                t.gettext("Keep one of the two."),
            )
        case m.NotOneValue(kind):
            return Said(
                t.gettext("A list stands where a single value belongs.")
                if kind == "list"
                else t.gettext("A key with a colon stands where a single value belongs."),
                t.gettext("Give one value. Put it in quotes if it holds a colon or starts with a bracket."),
            )
    return None


def _write_out(t: Voice, sign: str) -> str:
    return t.gettext(
        "Write the value out in full. If the “%(sign)s” is part of your text, put the text in quotes.",
        sign=sign,
    )


def _no_key(t: Voice, kind: m.Kind, text: str) -> str:
    return {
        "text": t.gettext("“%(text)s” is not a key.", text=cut(text)),
        "list": t.gettext("A list is not a key."),
        "keys": t.gettext("A key with a colon is not a key."),
    }[kind]


def _mend(t: Voice, fault: m.Fault) -> str:
    return {
        "backslash": t.gettext(
            "Between double quotes a backslash has a meaning. Use single quotes, or / in a path."
        ),
        "open-quote": t.gettext("Close the quotation mark that opens here."),
        "open-bracket": t.gettext("Close the bracket that opens here, and put commas between items."),
        "no-colon": t.gettext("Write a key, a colon, a space and the value, as in “players: 24”."),
        "tab": t.gettext("Use spaces in place of the tab."),
        "other": t.gettext(
            "Write one “key: value” a line, with keys and dashes lined up under each other. "
            "Put a value in quotes if it holds a colon or starts with a sign."
        ),
    }[fault]

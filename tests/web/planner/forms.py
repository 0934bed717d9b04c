"""A tab of the planner without a browser: it sends back what a page's form holds, as the script does."""

from html.parser import HTMLParser
from io import BytesIO

from markupsafe import Markup
from werkzeug.datastructures import MultiDict

from facilitator.web.planner import Host, create_planner


class _Form(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.fields, self.names, self.post, self.buttons, self.draft = MultiDict(), set(), None, {}, None
        self._within = self._button = None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        self.names.add(name := given.get("name"))
        if tag == "form":
            self.post, self.draft = given["data-post"], given.get("data-draft")
        elif tag == "input" and name:
            if given["type"] not in ("radio", "checkbox") or "checked" in given:
                self.fields.add(name, given["value"])
        elif tag in ("select", "textarea"):
            self._within, self._earlier = name, self.fields.getlist(name)
        elif tag == "option" and self._within:
            if "selected" in given or self.fields.getlist(self._within) == self._earlier:
                self.fields.setlist(self._within, [*self._earlier, given["value"]])
        elif tag in ("button", "a"):
            self._button = given

    def handle_data(self, data):
        if self.lasttag == "textarea" and self._within:
            self.fields[self._within] = data.removeprefix("\n")
        if self._button and data.strip():
            self.buttons.setdefault(data.strip(), self._button)

    def handle_endtag(self, tag):
        self._within = None if tag in ("select", "textarea") else self._within
        self._button = None if tag in ("button", "a") else self._button


def cells(cards):
    return {
        f"{column}.{table}-{round_}-{line}": str(value)
        for (table, round_), totals in cards.items()
        for line, pair in enumerate(totals.items(), 1)
        for column, value in zip(("player", "total"), pair, strict=True)
    }


class Tab:
    def __init__(self, folder, place="start", host=None, browser=""):
        app = create_planner(folder, host or Host(pdf=False))
        app.testing = True
        self.client, self.browser = app.test_client(), browser
        self.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = browser
        self.open(place)

    def speak(self, code):
        """Use the switch."""
        self.client.environ_base["HTTP_X_LANGUAGE"] = code
        return self.send() if self.form.post else self.open(self.place)

    def open(self, place):
        return self._follow(self.client.get(f"/{place}"))

    def _follow(self, response):
        assert response.status_code == 200
        self.reply = response.json
        if "go" in self.reply:
            return self.open(self.reply["go"])
        self.html, self.place = self.reply["html"], self.reply["place"]
        self.form = _Form(self.html)
        return self

    def send(self, do="look", typed=(), file=None, to=None):
        fields = self.form.fields.copy()
        for name, value in dict(typed).items():
            assert name in self.form.names
            fields.setlist(name, value if isinstance(value, list) else [value])
        fields["do"] = do
        if file:
            fields["file"] = (BytesIO(file[1]), file[0])
        return self._follow(self.client.post(f"/{to or self.form.post}", data=fields))

    def click(self, label, file=None):
        button = self.form.buttons[label]
        if "href" in button:
            return self.open(button["href"][1:])
        return self.send(button.get("data-do", ""), file=file, to=button.get("data-post"))

    def __getitem__(self, name):
        return self.form.fields[name]

    @property
    def text(self):
        return Markup(self.html.replace("><", "> <")).striptags()

    def told(self, anchor):
        """What stands beside one part of the page."""
        _, marked, rest = self.html.partition(f'id="told-{anchor}" tabindex="-1">')
        depth, end = 1, 0
        for end, piece in enumerate(pieces := rest.split("<")):
            depth += piece.startswith("div") - piece.startswith("/div")
            if not depth:
                return Markup("<".join(pieces[:end])).striptags()
        assert not marked
        return ""

    def delivered(self):
        return self.client.get(f"/{self.reply['file']['path']}").data

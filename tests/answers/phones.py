"""A player's phone, with cookies of its own."""

import re
import secrets


class Phone:
    def __init__(self, live, **options):
        self.client = live.app.test_client(**options)
        self.request = secrets.token_hex(8)

    def look(self, query="", **options):
        page = self.client.get(f"/answer{query}", **options).text
        if form := re.search(r'action="([^"]*)".*?name="box" value="([^"]*)"', page, re.DOTALL):
            self.address, self.box = form.groups()
        return page

    def send(self, **fields):
        form, headers = {"box": self.box} | fields, {"X-Request-Id": self.request}
        return self.client.post(self.address, data=form, headers=headers).status_code

    def answer(self, **fields):
        self.look()
        assert self.send(**fields) == 200
        return self

    @property
    def token(self):
        return self.client.get_cookie(f"answer-{self.address.rpartition('/')[2]}", path="/answer").value

"""Reading a slip that a phone or the console has sent."""

from flask import abort, request

from facilitator.session.answers.items import COMMENT, MAX_COMMENT, Slip, SlipName, items_on
from facilitator.session.names import as_number, tidy


def sent_slip(name: SlipName, *, children: bool) -> Slip:
    """A field that is empty was left out."""
    choices = {}
    for item in items_on(name):
        if text := request.form.get(item.id):
            number = as_number(text)
            choices[item.id] = number if number and number in item.numbers else abort(400)
    comment = tidy(request.form.get(COMMENT, "")) if name == "second" and not children else ""
    if len(comment) > MAX_COMMENT:
        abort(400)
    return Slip(name, choices, comment)

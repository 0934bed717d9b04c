"""The projector while phones may answer a slip: its QR code, and how many have answered."""

from flask import Response

from facilitator.web.pages import page
from facilitator.web.pictures import qr_code
from facilitator.web.site import site
from facilitator.web.snapshot import Snapshot
from facilitator.wording.answers import how_many, slip_title


def invitation_page(now: Snapshot) -> Response | None:
    if (slip := now.asking) is None:
        return None
    t, link = now.translator, site().answer_link
    return page(
        "projector/invitation.html",
        now,
        lambda: {
            "heading": slip_title(slip, t),
            "count": how_many(now.answers.pile(slip).slips, t),
            "link": link,
            "qr": qr_code(link),
        },
    )

"""The address at which an HTTPS proxy offers the pages."""

import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from facilitator.errors import InputError
from facilitator.messages.internet import MoreThanAHost, NotAnAddress, NotEncrypted

_HOST_NAME = re.compile(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*")


@dataclass(frozen=True)
class PublicAddress:
    host: str
    """As a browser sends it in `Host`: in lower-case ASCII, and with a port unless that is 443."""

    @property
    def origin(self) -> str:
        return f"https://{self.host}"


def read_public_address(given: str) -> PublicAddress:
    text = given.strip()
    try:
        parts = urlsplit(text if "://" in text else f"//{text}")
        name, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError as error:
        raise InputError(NotAnAddress(given)) from error
    if not _HOST_NAME.fullmatch(name) or port == 0:
        raise InputError(NotAnAddress(given))
    address = PublicAddress(name if port in (None, 443) else f"{name}:{port}")
    if parts.scheme != "https":
        raise InputError(NotEncrypted(given, address.origin))
    if parts.path.strip("/") or parts.query or parts.fragment or "@" in parts.netloc:
        raise InputError(MoreThanAHost(given, address.origin))
    return address

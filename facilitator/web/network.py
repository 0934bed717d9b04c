"""This computer's own addresses, and the port to listen on. Nothing here sends a packet."""

import errno
import socket
import struct
import sys
from contextlib import suppress
from ipaddress import IPv4Address
from typing import NamedTuple

from facilitator.errors import InputError

LOOPBACK = "127.0.0.1"
_MADE_BY_SOFTWARE = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "utun",
    "tun",
    "tap",
    "wg",
    "tailscale",
)


class Address(NamedTuple):
    number: str
    interface: str = ""


def own_addresses() -> list[Address]:
    """The IPv4 addresses that a phone could reach, the likeliest first."""
    found = [address for address in _interfaces() if not IPv4Address(address.number).is_loopback]
    return sorted(
        set(found),
        key=lambda address: (
            address.interface.startswith(_MADE_BY_SOFTWARE),
            IPv4Address(address.number).is_link_local,
            not address.number.startswith("192.168."),
            address,
        ),
    )


def _interfaces() -> list[Address]:
    found = []
    if sys.platform == "win32":
        # Windows answers for its own name from its list of adapters. Other systems would ask a name server.
        with suppress(OSError):
            found = [Address(number) for number in socket.gethostbyname_ex(socket.gethostname())[2]]
    else:
        import fcntl

        get_address = 0x8915 if sys.platform == "linux" else 0xC0206921  # SIOCGIFADDR
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
            for _, name in socket.if_nameindex():
                with suppress(OSError):  # An interface without an address.
                    answer = fcntl.ioctl(handle, get_address, struct.pack("256s", name.encode()))
                    found.append(Address(socket.inet_ntoa(answer[20:24]), name))
    return found


def listen(port: int, *, lan: bool) -> socket.socket:
    try:
        return socket.create_server(("" if lan else LOOPBACK, port))
    except OSError as error:
        other = f"Choose another, such as: --port {port + 1 if 1024 <= port < 65535 else 8765}"
        if error.errno == errno.EADDRINUSE:
            raise InputError(
                f"Port {port} is in use, perhaps by `facilitator serve` in another window.", other
            ) from error
        raise InputError(f"This computer does not let the pages use port {port}.", other) from error

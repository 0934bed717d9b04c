"""This computer's own addresses, and the port to listen on. Nothing here sends a packet."""

import errno
import re
import socket
from ipaddress import IPv4Address
from typing import NamedTuple

from facilitator.errors import InputError
from facilitator.messages.live import NoNetwork, PortInUse, PortRefused

LOOPBACK = "127.0.0.1"
# Unix gives a short name, and Windows a description. Its own hotspot is a "Wi-Fi Direct Virtual Adapter".
_MADE_BY_SOFTWARE = re.compile(
    r"^(docker|br-|bridge\d|veth|virbr|vmnet|vbox|utun|tun|tap|wg|zt|ppp|ipsec)"
    r"|virtualbox|vmware|hyper-v|parallels|tailscale|wireguard|wintun|zerotier|hamachi|vpn|anyconnect|loopback",
    re.IGNORECASE,
)


class Address(NamedTuple):
    number: str
    interface: str = ""

    @property
    def doubtful(self) -> bool:
        """It belongs to a virtual machine or a tunnel, or no network has handed it out."""
        return bool(_MADE_BY_SOFTWARE.search(self.interface)) or IPv4Address(self.number).is_link_local


def own_addresses() -> list[Address]:
    """The IPv4 addresses that a phone could reach, the likeliest first."""
    addresses = [address for address in _interfaces() if not IPv4Address(address.number).is_loopback]
    return sorted(
        set(addresses),
        key=lambda address: (
            address.doubtful,
            IPv4Address(address.number).is_link_local,
            not address.number.startswith("192.168."),
            address,
        ),
    )


def reachable_addresses() -> list[Address]:
    """As `own_addresses`, but a refusal where there is none."""
    if addresses := own_addresses():
        return addresses
    raise InputError(NoNetwork())


def _interfaces() -> list[Address]:
    # An IPv6 address comes as a tuple.
    import ifaddr  # Not at the top: the planner also runs in a browser, which has no adapters.

    adapters = ifaddr.get_adapters()
    return [
        Address(ip.ip, adapter.nice_name)
        for adapter in adapters
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]


def listen(port: int, *, lan: bool) -> socket.socket:
    try:
        return socket.create_server(("" if lan else LOOPBACK, port))
    except OSError as error:
        other = port + 1 if 1024 <= port < 65535 else 8765
        if error.errno == errno.EADDRINUSE:
            raise InputError(PortInUse(port, other)) from error
        raise InputError(PortRefused(port, other)) from error

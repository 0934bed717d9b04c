"""`serve`: the console, the projector and the tables' phones."""

import io
import sys
from typing import Annotated

import typer

from facilitator.cli.options import DEFAULT_PLAN, AsJson, PlanFile
from facilitator.cli.output import command, next_step, on_terminal, print_json, remark, say, warn
from facilitator.errors import InputError
from facilitator.messages.internet import PublicAndLocal

Port = Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="The port; 0 takes any that is free.")]
Lan = Annotated[bool, typer.Option("--lan", help="Let phones on the same network in. Unencrypted.")]
OwnAddress = Annotated[
    str | None, typer.Option(metavar="IP", help="With --lan: which of this computer's addresses phones use.")
]
NewLink = Annotated[
    bool, typer.Option("--new-link", help="Make a new console link; the old one stops working.")
]
PublicUrl = Annotated[
    str | None,
    typer.Option(metavar="URL", help="Run on the internet, behind the HTTPS proxy at this address."),
]

_PUBLIC = (
    "Your proxy must pass {origin} on to {local}. Whoever has a link above can see the players' names, "
    "so send them to this group alone."
)
_UNENCRYPTED = (
    "These pages are open to everyone on this network, over unencrypted HTTP. Someone who listens in can "
    "read the names and the console's link. Use a network that you trust, such as a router of your own."
)


def serve(
    plan: PlanFile = DEFAULT_PLAN,
    port: Port = 8765,
    lan: Lan = False,
    address: OwnAddress = None,
    new_link: NewLink = False,
    as_json: AsJson = False,
    public_url: PublicUrl = None,
) -> None:
    """Run the session from a phone and a projector."""
    from facilitator.web.network import LOOPBACK
    from facilitator.web.server import site_and_server
    from facilitator.workshop import Workshop

    if address and not lan:
        raise InputError("--address is for phones on the network.", "Add --lan, or leave --address out.")
    if lan and public_url is not None:
        raise InputError(PublicAndLocal())
    addresses = _choose_address(address, ask=on_terminal() and not as_json) if lan else [LOOPBACK]
    serving = site_and_server(Workshop(plan), port, addresses, new_link=new_link, public_url=public_url)
    with serving as (site, server):
        if as_json:
            print_json(site.links)
        tell = remark if as_json else say
        if lan:
            tell(f"Scan this with your own phone, out of the players' sight:\n{_qr(site.links['console'])}")
        tell(f"Console    {site.links['console']}  (for facilitators only)")
        tell(f"Projector  {site.links['projector']}")
        if lan:
            # A browser keeps the screen awake only for an address that it trusts.
            tell(f"           http://{LOOPBACK}:{site.port}/projector  (here: keeps the screen awake)")
        if (circuits := len(site.room.snapshot().state.setup.circuits)) > 1:
            tell(f"           {site.link('/projector', circuit=1)}  (one circuit alone: 1 to {circuits})")
        if not site.room.snapshot().state.setup.plan.on_screens:
            tell(f"Tables     {site.links['tables']}")
        if "join" in site.links:
            tell(f"Players    {site.links['join']}")
        if site.public:
            warn([_PUBLIC.format(origin=site.public.origin, local=f"{LOOPBACK}:{site.port}")])
        elif lan:
            warn([_UNENCRYPTED])
        else:
            warn([f"Only this computer can open these. For phones: {command('serve --lan', plan)}"])
        next_step("open the console, and leave this window open. Ctrl-C stops the pages.", as_json=as_json)
        server.run()
    remark("The pages are stopped. Everything is saved, and a running timer runs on.")


def _choose_address(wanted: str | None, *, ask: bool) -> list[str]:
    """This computer's addresses, the chosen one first."""
    from facilitator.web.network import reachable_addresses

    reachable = reachable_addresses()
    numbers = [address.number for address in reachable]
    if wanted and wanted not in numbers:
        raise InputError(f"{wanted} is not an address of this computer.", f"It has: {', '.join(numbers)}")
    remark("This computer's addresses:")
    for at, address in enumerate(reachable, 1):
        remark(f"  {at}. {address.number}  {address.interface}".rstrip())
    if all(address.doubtful for address in reachable):
        warn(["None of these looks like a network that phones can join. Check that the wifi is connected."])
    if numbers[1:] and not wanted and ask:
        by_place = {str(at): number for at, number in enumerate(numbers, 1)}
        while wanted not in numbers:
            answer = typer.prompt("Which is on the phones' network", default="1", err=True).strip()
            wanted = by_place.get(answer, answer)
    elif numbers[1:] and not wanted:
        remark(f"Using {numbers[0]}. To choose another, add: --address {numbers[1]}")
    return sorted(numbers, key=lambda number: number != wanted)


def _qr(link: str) -> str:
    import segno

    # Half blocks make it small enough for any window, but not every terminal has them.
    compact = (sys.stdout.encoding or "").lower().startswith("utf")
    drawn = io.StringIO()
    segno.make_qr(link, error="l").terminal(drawn, border=2, compact=compact)
    if not compact:
        return drawn.getvalue()
    # The blocks are the light parts, whatever the terminal's own colours are.
    return "\n".join(
        typer.style(line, fg="bright_white", bg="black") for line in drawn.getvalue().splitlines()
    )

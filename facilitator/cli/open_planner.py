"""`open`: the planner, in a browser."""

import os
from pathlib import Path
from threading import Thread
from typing import Annotated

import typer

from facilitator.cli.options import AsJson
from facilitator.cli.output import next_step, print_json, remark, say
from facilitator.errors import InputError
from facilitator.messages.live import PortInUse, PortRefused


def open_planner(
    folder: Annotated[
        Path,
        typer.Argument(
            metavar="[FOLDER]", help="Where your plans are kept. Default: here.", show_default=False
        ),
    ] = Path(),
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help="Default: 8764, or any that is free.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only show the address.")] = False,
    as_json: AsJson = False,
) -> None:
    """Plan, print, run and report in your browser."""
    import webbrowser

    from facilitator.web.planner.served import planner_server

    if os.path.lexists(folder) and not folder.is_dir():
        if folder.suffix.lower() not in (".yaml", ".yml", ".session"):
            raise InputError(
                f"{folder} is not a folder.", "Leave it out, and drop the file onto the planner."
            )
        folder = folder.parent
    try:
        with planner_server(folder, port) as (address, server):
            if as_json:
                print_json({"planner": address})
            (remark if as_json else say)(f"Planner  {address}  (for you alone, on this computer)")
            next_step("plan in your browser, and leave this window open. Ctrl-C stops it.", as_json=as_json)
            if not no_browser:
                # Some browsers do not return until they are closed.
                Thread(target=webbrowser.open, args=[address], daemon=True).start()
            server.run()
    except InputError as error:
        if isinstance(error.messages[0], PortInUse | PortRefused):
            raise InputError(error.cause, "Leave --port out, and a free one is taken.") from error
        raise
    remark("The planner is stopped. What you saved is in the folder, and drafts are in your browser.")

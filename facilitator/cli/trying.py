"""`try`: play alone among computer players."""

from typing import Annotated

import typer

from facilitator.cli.options import AsJson
from facilitator.cli.output import next_step, print_json, remark, say


def try_alone(
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="Default: any that is free.")] = 0,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only show the address.")] = False,
    as_json: AsJson = False,
) -> None:
    """Play alone among computer players, for five minutes.

    You learn the game, change tables, and meet what your players will meet. Nothing is saved.
    """
    import webbrowser
    from contextlib import suppress
    from threading import Event

    from facilitator.web.trial import trial_pages

    with trial_pages(port) as link:
        if as_json:
            print_json({"play": link})
        (remark if as_json else say)(f"Play here: {link}\nLeave this window open. Ctrl-C stops the game.")
        with suppress(KeyboardInterrupt):
            if not no_browser:
                webbrowser.open(link)
            # On Windows, Ctrl-C cannot break an endless wait.
            while not Event().wait(0.5):
                pass
    next_step("plan a session of your own with `facilitator new`.", as_json=as_json)

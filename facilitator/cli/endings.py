"""How a command ends. Exit 1 always means that nothing changed."""

import traceback
from collections.abc import Callable
from contextlib import nullcontext
from functools import wraps
from pathlib import Path

import typer

from facilitator.cli.interrupts import INTERRUPTED, insisting
from facilitator.cli.options import DEFAULT_PLAN
from facilitator.cli.output import refuse, remark, warn
from facilitator.cli.streams import lost_output
from facilitator.effects import changes_made
from facilitator.errors import FacilitatorError, OutputError

REFUSED, PARTLY_DONE = 1, 3


def with_exit_codes(command: Callable[..., None], *, stops_by_ctrl_c: bool) -> Callable[..., None]:
    @wraps(command)
    def run(**arguments: object) -> None:
        given, before = arguments.get("plan"), changes_made()
        plan = given if isinstance(given, Path) else DEFAULT_PLAN
        try:
            with nullcontext() if stops_by_ctrl_c else insisting():
                command(**arguments)
        except KeyboardInterrupt:
            remark("Stopped.")
            raise typer.Exit(INTERRUPTED) from None
        except FacilitatorError as error:
            refuse(error, plan)
        except OSError as error:
            cause = f"This computer refused: {error.strerror or error}."
            remedy = "Check that the folder is there, that you may use it, and that the disk has room."
            refuse(OutputError(cause, remedy, place=str(error.filename or "")), plan)
        except typer.Abort:
            remark("Stopped.")
        except typer.Exit:
            raise
        except Exception:  # Wrong usage, or a bug, for which Python's own exit code is 1.
            if changes_made() == before:
                raise
            traceback.print_exc()
        else:
            if changes_made() > before and (fault := lost_output()):
                warn([f"This was done, but its output could not be written: {fault.strerror}."])
            return
        if changes_made() == before:
            raise typer.Exit(REFUSED)
        warn(["What was done before this is kept."])
        raise typer.Exit(PARTLY_DONE)

    return run


def refuse_if_output_was_lost() -> None:
    """For a process that has otherwise ended well, and whose output is all that it made."""
    if not changes_made() and (fault := lost_output()):
        cause = f"The output could not be written: {fault.strerror}."
        refuse(OutputError(cause, "Send it to a disk that has room."), DEFAULT_PLAN)
        raise SystemExit(REFUSED)

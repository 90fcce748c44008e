"""The command line. Commands import what they need when they run, so that --help and status start fast."""

import io
import sys

import typer

from reportlib.cli import approve, data, evaluate, model, operate, run
from reportlib.cli.common import errors
from reportlib.errors import Exit, InputError, RunError

app = typer.Typer(
    help="Each factory's weekly operations report.\n\nExample: reportlib demo",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they print local variables, which may hold a secret
    rich_markup_mode=None,
)
for commands in (run, data, approve, model, evaluate, operate):
    app.add_typer(commands.app)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console that lacks Chinese must not stop a report. A POSIX locale says ASCII only for want of a name.
            stream.reconfigure(encoding="utf-8" if stream.encoding == "ascii" else None, errors="backslashreplace")
    try:
        app()
    except InputError as error:
        errors.print(str(error))
        sys.exit(Exit.BAD_INPUT)
    except (RunError, OSError) as error:
        errors.print(str(error))
        sys.exit(Exit.FAILED)

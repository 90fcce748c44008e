"""The command line. Commands import what they need when they run, so that --help and status start fast."""

import io
import os
import sys

import typer

from reportlib import startup
from reportlib.cli import approve, data, evaluate, model, operate, review, run
from reportlib.cli.common import errors
from reportlib.errors import Exit, InputError, RunError

app = typer.Typer(
    help="Each factory's weekly operations report.\n\nExample: reportlib demo",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they print local variables, which may hold a secret
    rich_markup_mode=None,
)
for commands in (run, data, review, approve, model, evaluate, operate):
    app.add_typer(commands.app)


def main() -> None:
    if sys.getfilesystemencoding() == "ascii" and os.environ.get("PYTHONUTF8") != "1":
        # A bare POSIX locale cannot name a Chinese file, and only a new interpreter can change that.
        os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], os.environ | {"PYTHONUTF8": "1"})
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a console that lacks Chinese must not stop a report
    startup.collect_garbage_less_often()
    startup.use_one_blas_thread()
    try:
        app()
    except InputError as error:
        errors.print(str(error))
        sys.exit(Exit.BAD_INPUT)
    except (RunError, OSError) as error:
        errors.print(str(error))
        sys.exit(Exit.FAILED)

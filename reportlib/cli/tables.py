"""Tables, progress and options that several commands share."""

import getpass
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from reportlib.cli.common import console, errors
from reportlib.errors import InputError

T = TypeVar("T")

ConfigOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="A candidate: a YAML file with the blocks of site.yaml to try.")
]


def print_rows(rows: Sequence[Sequence[str]]) -> None:
    """The first row is the header. Nothing is cut short, so that a name can be copied."""
    from rich.cells import cell_len, set_cell_size

    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for number, row in enumerate(rows):
        console.print("  ".join(map(set_cell_size, row, widths)).rstrip(), style=None if number else "bold")


def with_progress(items: Sequence[T]) -> Iterable[T]:
    from rich.progress import track

    return track(items, "Working", console=errors, transient=True, disable=not errors.is_terminal)


def person(given: str | None) -> str:
    """The name given with --by, or else the logged-in user's."""
    try:
        name = " ".join((getpass.getuser() if given is None else given).split())
    except (KeyError, OSError):  # a user with no name, as in some containers
        name = ""
    if not name:
        raise InputError("Say who you are: --by NAME.")
    return name

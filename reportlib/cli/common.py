"""Options and output that the commands share."""

from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

ProjectOption = Annotated[Path, typer.Option("--project", metavar="DIR", help="The project folder.")]
WeekOption = Annotated[
    str | None, typer.Option("--week", help="An ISO week such as 2026-W33. Default: the last finished one.")
]
FactoryOption = Annotated[str | None, typer.Option("--factory", metavar="ID", help="A factory's id. Default: all.")]

# Names and notes are users' text, so nothing printed is read as markup.
console = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
errors = Console(markup=False, emoji=False, highlight=False, soft_wrap=True, stderr=True)

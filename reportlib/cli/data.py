"""`init` and `check`."""

from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from reportlib.cli.common import ProjectOption, console, errors
from reportlib.errors import Exit, InputError

app = typer.Typer()


@app.command()
def init(
    folder: Annotated[
        Path | None, typer.Argument(metavar="[DIR]", help="The project folder. Default: this one.")
    ] = None,
    project: Annotated[Path, typer.Option("--project", hidden=True)] = Path(),
) -> None:
    """Start a project, with settings proposed from the exports in DIR/data. Nothing is overwritten.

    Example: reportlib init my-plant
    """
    from reportlib.notebook.template import install_notebook
    from reportlib.settings.project import SITE_FILE
    from reportlib.sources.proposal import propose
    from reportlib.storage import write_whole

    folder = folder or project
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file. Give a folder, with the exports in its data/ folder.")
    (folder / "data").mkdir(parents=True, exist_ok=True)
    with errors.status("Looking at the files in data/"):
        proposal = propose(folder.resolve())
    for table, path in proposal.sources.items():
        console.print(f"Found {table}: {path}")

    site = folder / SITE_FILE
    files = {folder / ".gitignore": ".env\n"}
    if not site.exists():
        files[site] = proposal.site
    elif proposal.sources and site.read_bytes() != proposal.site.encode():
        names = (site.with_name(f"site.proposal-{n}.txt") for n in count(1))
        aside = next(path for path in names if not path.exists() or path.read_bytes() == proposal.site.encode())
        files[aside] = proposal.site
        console.print(f"Kept {site}. Copy what you want into it from {aside.name}.")
    if not set(site.parent.glob("*.yaml")) - {site}:
        files |= {site.with_name(f"factory-{n}.yaml"): text for n, text in enumerate(proposal.factories.values(), 1)}
    for file, text in files.items():
        if not file.exists():
            write_whole(file, text)
            console.print(f"Wrote {file}")
    install_notebook(folder)

    for question in proposal.doubts:
        console.print(f"Check: {question}")
    if proposal.sources:
        console.print(f"Next: look over {site}, then run `reportlib check` in {folder.resolve()}")
    else:
        console.print(f"Next: put your exports in {folder / 'data'}, delete {site}, and run `reportlib init` again.")


@app.command()
def check(
    project: ProjectOption = Path(),
    week: Annotated[
        str | None, typer.Option("--week", help="The week to look for gaps in. Default: the last one with data.")
    ] = None,
    model: Annotated[bool, typer.Option("--model", help="Also try the model, with no plant data.")] = False,
) -> None:
    """Read the settings and every source, and say what was understood and what is wrong. Writes nothing.

    Example: reportlib check --week 2026-W33
    """
    from reportlib.attribution import describe_self_check
    from reportlib.settings import open_project
    from reportlib.sources.inspection import inspect
    from reportlib.week import Week

    opened = open_project(project)
    site = opened.site
    console.print(
        f"{opened.root}: time zone {site.timezone}, days from {site.day_start:%H:%M}, language {site.language}"
    )
    for factory_id in opened.factories:
        opened.store.check_owner(factory_id)
        if former := opened.store.stored_ids(factory_id)[1:]:
            console.print(f"{factory_id} continues the reports and actions stored under {', '.join(former)}.")
    statuses, problems = set(), 0
    with errors.status("Reading the sources"):
        sections = list(inspect(opened, Week.parse(week) if week else None, lambda one: describe_self_check(one, site)))
    for section in sections:
        console.print(f"\n{section.title}", style="bold")
        for fact in section.facts:
            console.print(f"  {fact}")
        for problem in section.problems:
            (errors if section.status else console).print(f"  ! {problem}", style="red" if section.status else "yellow")
        statuses.add(section.status)
        problems += len(section.problems)
    for message in opened.store.unowned():
        console.print(f"\n! {message}", style="yellow")
        problems += 1
    if model:
        from reportlib.cli.model import check_model

        console.print()
        statuses.add(Exit.DONE if check_model(opened) else Exit.DEGRADED)

    if Exit.BAD_INPUT in statuses:
        console.print("\nNo report can be made until this is fixed.")
        raise typer.Exit(Exit.BAD_INPUT)
    if Exit.DEGRADED in statuses:
        console.print("\nReports can be made, but without what could not be reached.")
        raise typer.Exit(Exit.DEGRADED)
    console.print("\nReady for `reportlib run`." + (" Nothing marked ! stops a report." if problems else ""))

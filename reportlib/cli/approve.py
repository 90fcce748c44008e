"""`reportlib approve`."""

from pathlib import Path
from typing import Annotated

import typer

from reportlib.cli.common import ProjectOption, WeekOption, console, errors
from reportlib.cli.tables import person
from reportlib.errors import InputError

app = typer.Typer()


@app.command()
def approve(
    week: WeekOption = None,
    factory: Annotated[
        str | None,
        typer.Option("--factory", metavar="ID", help="A factory's id, or company. Needed where there are several."),
    ] = None,
    by: Annotated[
        str | None, typer.Option("--by", metavar="NAME", help="Who approves. Default: the logged-in user.")
    ] = None,
    project_folder: ProjectOption = Path(),
) -> None:
    """Freeze the reviewed draft and write the final mail. Nothing is sent.

    Example: reportlib approve --week 2026-W33 --factory factory-1
    """
    from reportlib import publishing
    from reportlib.evaluation import propose_cards
    from reportlib.outputs import ReportId
    from reportlib.settings import open_project

    project = open_project(project_folder)
    chosen = project.site.week_or_last(week)
    if factory is None and len(project.factories) > 1:
        raise InputError(f"Say which report you have read: --factory {' or '.join(project.scope_ids)}.")
    factory_id = project.scope_id(factory or next(iter(project.factories)))
    report_id = ReportId(chosen, factory_id)

    report, is_new = publishing.approve(project, report_id, person(by))
    name = f"{factory_id} {chosen}" + (f", revision {report.revision}," if report.revision > 1 else "")
    if approval := report.approval:
        state = "is approved" if is_new else "was already approved"
        console.print(f"{name} {state} by {approval.by} ({approval.at:%Y-%m-%d %H:%M}).")
    if waiting := [one.name for one in report.factories if one.status != "approved"]:
        console.print(f"It says that these reports are missing or not approved: {', '.join(waiting)}.")
    revision = project.store.revision_of(report)
    if not (mail := revision.file("eml")).exists():
        console.print(f"Nothing was sent. The files are in {revision.folder}")
    else:
        console.print(f"Nothing was sent. Open this file in your mail program, and send it:\n  {mail}")
        if not report.recipients:
            console.print(f"It has no recipients, because parameters/{factory_id}.yaml lists none.")

    if is_new:
        try:
            cards = propose_cards(project, report_id)
        except (InputError, OSError) as error:
            errors.print(f"The approval stands, but no case cards were proposed from your edits: {error}")
        else:
            if cards:
                console.print(f"Your edits gave candidate cards ({len(cards)}). Review them with `reportlib cards`.")

"""`reportlib shadow` and `reportlib reconcile`."""

from pathlib import Path
from typing import Annotated

import typer

from reportlib.cli.common import FactoryOption, ProjectOption, console
from reportlib.cli.tables import ConfigOption, print_rows
from reportlib.errors import Exit

app = typer.Typer()


@app.command()
def shadow(
    week: Annotated[str | None, typer.Option(metavar="W[..W]", help="Default: the last finished week.")] = None,
    factory: FactoryOption = None,
    config: ConfigOption = None,
    project: ProjectOption = Path(),
) -> None:
    """Make reports in outputs/_shadow, and list how they differ from the approved ones.

    Example: reportlib shadow --week 2026-W32..2026-W33 --config candidate.yaml
    """
    from reportlib.batch import Batch, run_batch
    from reportlib.evaluation.shadow import OPTIONS, differences, shadow_project
    from reportlib.outputs import ReportId
    from reportlib.report import Report
    from reportlib.settings import open_project
    from reportlib.week import parse_weeks

    live = open_project(project)
    weeks = parse_weeks(week) if week else [live.site.last_finished_week()]
    factory_ids = live.factory_ids(factory)
    shadow_copy = shadow_project(live, config)
    outcomes: list[Report | Exception] = []

    def on_result(report_id: ReportId, outcome: Report | Exception) -> None:
        outcomes.append(outcome)
        if isinstance(outcome, Report):
            verdict, found = differences(live, outcome)
            console.print(f"{report_id}: {verdict}", *outcome.run.degraded, *found, sep="\n  ")

    run_batch(Batch(shadow_copy, weeks, factory_ids, OPTIONS), on_result)
    if failure := next((outcome for outcome in outcomes if isinstance(outcome, Exception)), None):
        raise failure
    console.print(f"The shadow reports: {shadow_copy.store.index}")
    if any(isinstance(outcome, Report) and outcome.run.degraded for outcome in outcomes):
        raise typer.Exit(Exit.DEGRADED)


@app.command()
def reconcile(
    figures: Annotated[Path, typer.Argument(help="A CSV file or workbook from your BI.")],
    project: ProjectOption = Path(),
) -> None:
    """List each figure in a BI export that differs from the report's. The exit status is 1 if any does.

    The columns are factory, week, line (optional), and either metric and value or a column for each metric.

    Example: reportlib reconcile bi.csv
    """
    from reportlib.evaluation.reconcile import reconcile
    from reportlib.settings import open_project

    pairs = reconcile(open_project(project), figures)
    if differing := [pair.row for pair in pairs if not pair.agrees]:
        print_rows([["Week", "Factory", "Line", "Metric", "BI", "Report", "Difference"], *differing])
    console.print(f"{len(pairs) - len(differing)} of {len(pairs)} figures agree.")
    console.print(f"Compared: {', '.join(dict.fromkeys(pair.metric for pair in pairs))}. Any other column was ignored.")
    if differing:
        for metric, definition in {pair.metric: pair.definition for pair in pairs if not pair.agrees}.items():
            console.print(f"{metric}: {definition}")
        raise typer.Exit(Exit.FAILED)

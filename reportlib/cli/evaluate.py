"""`reportlib eval`, `compare` and `baseline`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from reportlib.cli import cards, judge, shadow
from reportlib.cli.common import ProjectOption, console
from reportlib.cli.tables import ConfigOption, print_rows, with_progress
from reportlib.errors import Exit

if TYPE_CHECKING:
    from reportlib.evaluation.result import Result
    from reportlib.settings import Project

TierOption = Annotated[Literal["mini", "full"], typer.Option(help="mini is one card of each kind.")]
RepeatsOption = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="Runs of each card. Default: 3 for a model, 1 for the rules.")
]

app = typer.Typer()
baseline = typer.Typer(
    help="The known-good configuration and its scores.\n\nExample: reportlib baseline promote", no_args_is_help=True
)
app.add_typer(baseline, name="baseline")
app.add_typer(cards.app, name="cards")
app.add_typer(judge.app, name="judge")
app.add_typer(shadow.app)


@app.command("eval")
def evaluate(tier: TierOption = "full", config: ConfigOption = None, project: ProjectOption = Path()) -> None:
    """Score the rules or the model on the case cards. The exit status is 1 if the gate fails.

    Example: reportlib eval --tier mini
    """
    from reportlib.evaluation.configuration import configured
    from reportlib.settings import open_project

    result = _run(configured(open_project(project), config), tier, 1)
    _show(result, config)
    if result.failures:
        raise typer.Exit(Exit.FAILED)


@app.command()
def compare(
    candidate: Annotated[Path, typer.Argument(help="A YAML file with the blocks of site.yaml to try.")],
    against: Annotated[Path | None, typer.Option(metavar="FILE", help="Default: the live settings.")] = None,
    tier: TierOption = "full",
    repeats: RepeatsOption = None,
    project: ProjectOption = Path(),
) -> None:
    """Run two configurations on the same cards, and say which differences are more than noise.

    Example: reportlib compare candidate.yaml --repeats 3
    """
    from reportlib.evaluation import comparison, display
    from reportlib.evaluation.configuration import configured
    from reportlib.settings import open_project

    live = open_project(project)
    sides = [configured(live, path) for path in (against, candidate)]
    before, after = (_run(side, tier, repeats) for side in sides)
    print_rows(display.difference_rows(comparison.compare(before.tallies, after.tallies), "Before", "Candidate"))
    for name, result in (("before", before), ("candidate", after)):
        console.print(f"\n{name.title()}:", *display.remarks(result), *result.shortfalls.values(), sep="\n  ")
        console.print(f"  {display.save_result(result, name)}")
    if before.untried or after.untried:
        raise typer.Exit(Exit.FAILED)


@baseline.command()
def promote(
    config: ConfigOption = None,
    repeats: RepeatsOption = None,
    accept_drop: Annotated[bool, typer.Option("--accept-drop", help="Allow a drop from the last baseline.")] = False,
    project: ProjectOption = Path(),
) -> None:
    """Run the full tier and, if the gate passes, make that configuration the live one and the baseline.

    Example: reportlib baseline promote --config candidate.yaml
    """
    from reportlib.evaluation import baseline
    from reportlib.evaluation.configuration import configured
    from reportlib.settings import open_project

    live = open_project(project)
    result = _run(configured(live, config), "full", repeats)
    _show(result, config)
    if result.shortfalls or (result.drops and not accept_drop):
        console.print("Nothing was promoted." + ("" if result.shortfalls else " If you mean it, add --accept-drop."))
        raise typer.Exit(Exit.FAILED)
    console.print("Promoted. Wrote:", *baseline.promote(live, result), sep="\n  ")


@baseline.command()
def rollback(project: ProjectOption = Path()) -> None:
    """Restore the baseline's settings. If they are live already, go back to the baseline before it.

    Example: reportlib baseline rollback
    """
    from reportlib import __version__
    from reportlib.evaluation.baseline import roll_back
    from reportlib.settings import open_project

    restored, files = roll_back(open_project(project))
    console.print(f"Back to the baseline of {restored.date}, on {restored.model}. Wrote:", *files, sep="\n  ")
    if restored.version != __version__:
        console.print(f"Its rules and prompts were those of reportlib {restored.version}: install that version too.")


def _run(project: "Project", tier: Literal["mini", "full"], repeats: int | None) -> "Result":
    from reportlib.evaluation.result import evaluate

    return evaluate(project, tier, repeats or (3 if project.site.model else 1), with_progress)


def _show(result: "Result", config: Path | None) -> None:
    from reportlib.evaluation import display

    print_rows(display.score_rows(result))
    console.print(*display.remarks(result), sep="\n")
    console.print(f"Each miss, with its trace: {display.save_result(result, 'candidate' if config else None)}")
    console.print("The gate failed." if result.failures else "The gate passed.", *result.failures.values(), sep="\n  ")

"""`reportlib judge`."""

from pathlib import Path
from typing import Annotated

import typer

from reportlib.cli.common import ProjectOption, console
from reportlib.cli.tables import person, with_progress
from reportlib.errors import Exit

app = typer.Typer(
    help="Calibrate the model that rates drafts against your own ratings.\n\nExample: reportlib judge rate",
    no_args_is_help=True,
)


@app.command()
def rate(
    by: Annotated[str | None, typer.Option(metavar="NAME", help="Who rates. Default: the logged-in user.")] = None,
    project: ProjectOption = Path(),
) -> None:
    """Rate drafts from 1 to 5, up to 30 of them. Each rating is saved at once, and the next call goes on from there.

    Example: reportlib judge rate
    """
    from dataclasses import replace

    from reportlib.evaluation import judge
    from reportlib.evaluation.result import tier_cards
    from reportlib.evaluation.trials import run_trial
    from reportlib.settings import open_project
    from reportlib.settings.evaluation import EvaluationSettings

    live, name = open_project(project), person(by)
    unjudged = replace(live, site=live.site.model_copy(update={"evaluation": EvaluationSettings()}))
    rated = {sheet.card for sheet in judge.read_ratings(live)}
    console.print(*judge.scale(), sep="\n")
    for key, card in tier_cards(live, "full").items():
        if len(rated) >= judge.MOST_RATINGS:
            break
        if key in rated or not card.expected.key_points or not (sheet := run_trial(unjudged, key, card).sheet):
            continue
        console.print(f"\n[{len(rated) + 1}] {key}\n{sheet.draft}\n\nKey points:", *sheet.key_points, sep="\n- ")
        while (answer := typer.prompt("Your rating, 1 to 5 (q to stop)").strip()) not in ("q", *"12345"):
            pass
        if answer == "q":
            break
        judge.add_rating(live, sheet.model_copy(update={"rating": int(answer), "rated_by": name}))
        rated.add(key)
    console.print(f"{len(rated)} drafts are rated. With {judge.FEWEST_RATINGS}, run `reportlib judge calibrate`.")


@app.command()
def calibrate(project: ProjectOption = Path()) -> None:
    """Have the judge rate the drafts that you rated, and report how far you agree.

    Example: reportlib judge calibrate
    """
    from reportlib.evaluation import judge
    from reportlib.settings import open_project

    found = judge.calibrate(open_project(project), with_progress)
    correlation = (
        "undefined, as the ratings never vary" if found.rank_correlation is None else f"{found.rank_correlation:.2f}"
    )
    console.print(f"On {found.ratings} drafts: the same rating {found.same:.0%}, within one {found.within_one:.0%}.")
    console.print(f"Rank correlation: {correlation}.")
    if not found.agrees:
        console.print("The judge is uncalibrated: it needs 80% within one, and a rank correlation of 0.6.")
        raise typer.Exit(Exit.FAILED)
    console.print("The judge is calibrated, until its model or prompt changes.")

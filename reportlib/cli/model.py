"""`reportlib model dry-run`, `reportlib model replay`, and the test behind `reportlib check --model`."""

import json
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

import typer

from reportlib.cli.common import FactoryOption, ProjectOption, WeekOption, console
from reportlib.errors import Exit, InputError

if TYPE_CHECKING:
    from reportlib.outputs import ReportId
    from reportlib.settings import Project

app = typer.Typer()
commands = typer.Typer(no_args_is_help=True)
app.add_typer(
    commands,
    name="model",
    help="See what would go to the model, or replay what it answered.\n\nExample: reportlib model dry-run",
)


@commands.command("dry-run")
def dry_run(project: ProjectOption = Path(), week: WeekOption = None, factory: FactoryOption = None) -> None:
    """Print the requests that a run would send, masked as they would be. Sends and writes nothing.

    Example: reportlib model dry-run --week 2026-W33 --factory factory-1
    """
    from reportlib import attribution, drafting, llm, pipeline
    from reportlib.attribution.agent import first_requests, reason_to_withhold
    from reportlib.drafting.model import first_request
    from reportlib.pipeline.methods import ByModel
    from reportlib.settings.model import ModelSettings

    opened, report_ids = _choose(project, week, factory)
    settings = opened.site.model or ModelSettings()
    if opened.site.model is None:
        console.print("site.yaml has no model block, so a run sends nothing. With `model: {}` it would send this.\n")
        opened = replace(opened, site=opened.site.model_copy(update={"model": settings}))
    for report_id in report_ids:
        run = pipeline.WeeklyRun(opened, report_id, checkpoints=False)
        session = llm.ModelSession(opened, report_id, offline=True)
        run.method = ByModel(session)
        snapshot = run.read()
        if reason := reason_to_withhold(snapshot):
            console.print(f"{report_id}: {reason}.")
            continue
        report = attribution.mark_recurrence(run.generate(snapshot), opened.store.earlier(report_id))
        requests = first_requests(snapshot, run.facts(snapshot), report.anomalies, opened.site, session)
        for request in requests:
            _print_request(f"{report_id}: attribution, to {settings.endpoints('attribute')[0].base_url}", request)
        if requests:
            console.print("The model may go on to fetch more of this factory's notes and figures, masked likewise.")
            if report.run.attribution == "rules":
                console.print("The next request shows the rules' findings where the model's would be.")
        request = first_request(drafting.write_up(report), snapshot, session)
        _print_request(f"{report_id}: draft, to {settings.endpoints('draft')[0].base_url}", request)


@commands.command()
def replay(project: ProjectOption = Path(), week: WeekOption = None, factory: FactoryOption = None) -> None:
    """Verify a run's kept exchanges again, with no endpoint. Exits 1 unless they give the same findings and draft.

    Example: reportlib model replay --week 2026-W33 --factory factory-1
    """
    opened, report_ids = _choose(project, week, factory)
    agreements = [_replay(opened, report_id) for report_id in report_ids]
    raise typer.Exit(Exit.DONE if all(agreements) else Exit.FAILED)


def check_model(project: "Project") -> bool:
    """Test each configured model, and print what was found."""
    from reportlib.llm import ModelSession
    from reportlib.llm.prices import price_of
    from reportlib.llm.probe import probe

    if (settings := project.site.model) is None:
        console.print("Model: site.yaml has no model block, so there is nothing to test. Add `model: {}` to use one.")
        return False
    passed = True
    used = [*settings.endpoints("attribute"), *settings.endpoints("draft")]
    for endpoint in {(each.base_url, each.name): each for each in used}.values():
        console.print(f"Model {endpoint.name} at {endpoint.base_url}")
        for outcome in probe(ModelSession(project, None), endpoint):
            console.print(f"  {outcome.verdict:8}{outcome.text}")
            passed &= outcome.verdict != "failed"
        if price_of(endpoint.name, datetime.now(UTC), settings) is None:
            console.print(f"  {'warning':8}its price is not known, so costs will be unknown; add it to model.prices")
    return passed


def _choose(folder: Path, week: str | None, factory: str | None) -> "tuple[Project, list[ReportId]]":
    from reportlib.outputs import ReportId
    from reportlib.settings import open_project

    project = open_project(folder)
    chosen = project.site.week_or_last(week)
    return project, [ReportId(chosen, key) for key in project.factory_ids(factory)]


def _print_request(heading: str, request: dict[str, Any]) -> None:
    console.print(f"\n===== {heading} =====")
    for message in request["messages"]:
        console.print(f"----- {message['role']} -----\n{message['content']}")
    options = {name: value for name, value in request.items() if name != "messages"}
    console.print(f"----- the rest of the body -----\n{json.dumps(options, ensure_ascii=False)}\n")


def _replay(project: "Project", report_id: "ReportId") -> bool:
    from reportlib import llm, metrics
    from reportlib.pipeline import checkpoints
    from reportlib.pipeline.methods import ByModel

    model, store = ByModel(llm.ModelSession(project, report_id, offline=True)), project.store
    folder = store.operations.exchanges_of(report_id)
    snapshot, report = checkpoints.READ.stored(store, report_id), checkpoints.DRAFT.stored(store, report_id)
    if snapshot is None or report is None or not any(folder.glob("*.json")):
        raise InputError(f"No run of {report_id} is kept in {folder}, so there is nothing to replay.")
    causes = model.attribute(snapshot, metrics.build_facts(snapshot, project.site), report.anomalies)
    wording = model.word(report, snapshot)
    judged = {"anomaly_ids", "status", "source", "causes", "leads"}
    found, reported = (
        [f.model_dump(include=judged) for f in findings] for findings in (causes.findings, report.findings)
    )
    steps = {
        "attribution": (causes.use, found == reported),
        "draft": (wording.use, wording.model_dump(exclude={"use"}) == report.wording.model_dump(exclude={"use"})),
    }
    console.print(f"{report_id}, from {folder}")
    for step, (use, same) in steps.items():
        turns = f"turns replayed: {use.turns}" + (f"; {use.failure}" if use.failure else "") if use else ""
        console.print(f"  {step}: {'the same as' if same else 'DIFFERS from'} the report ({turns})")
    return all(same for _, same in steps.values())

"""`reportlib run` and `reportlib demo`."""

import signal
import traceback
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from reportlib.cli.common import FactoryOption, ProjectOption, console, errors, say
from reportlib.errors import Exit, InputError, RunError
from reportlib.formats import FORMATS
from reportlib.i18n import Language
from reportlib.week import parse_weeks

if TYPE_CHECKING:
    from reportlib.batch import Batch
    from reportlib.outputs import ReportId
    from reportlib.report import Report

app = typer.Typer()

_WORST_FIRST = (Exit.BAD_INPUT, Exit.FAILED, Exit.DEGRADED, Exit.DONE)
_RECENT_WEEKS = 4  # after this, reports with no factory's file are taken to be a closed factory's


@app.command()
def demo(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]", help="Where to make it.")] = Path("reportlib-demo"),
    language: Annotated[Literal["zh", "en"], typer.Option(help="The language of the data and reports.")] = "zh",
    untidy: Annotated[
        bool, typer.Option("--untidy", help="Write data/ as clerks keep it, to try `reportlib init` on.")
    ] = False,
) -> None:
    """Make a sample company and last week's reports. Needs no key, server or network.

    Example: reportlib demo --language en
    """
    from reportlib.batch import Batch
    from reportlib.demo import make_demo, make_untidy_files
    from reportlib.run_options import RunOptions

    console.print(say(language, "demo.making", folder=folder.resolve()))
    if untidy:
        make_untidy_files(folder, language)
        console.print(say(language, "demo.next", folder=folder))
        return
    project, week = make_demo(folder, language)
    status = _run(Batch(project, [week], project.scope_ids, RunOptions(formats=project.site.formats)))
    if status == Exit.DONE:
        page = project.store.current(project.report_ids(week)[0]).file("html")
        console.print(say(language, "demo.open", page=page))
    raise typer.Exit(status)


@app.command()
def run(
    week: Annotated[
        str | None, typer.Option(help="2026-W33, or a range 2026-W28..2026-W33. Default: the last finished week.")
    ] = None,
    factory: FactoryOption = None,
    formats: Annotated[
        str | None,
        typer.Option("--format", help=f"Of {', '.join(FORMATS)}. Default: the site's. Only ipynb starts a kernel."),
    ] = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Redo every step. Edits are kept.")] = False,
    project: ProjectOption = Path(),
) -> None:
    """Make each factory's draft, and the company's. Nothing is sent.

    Example: reportlib run --week 2026-W33 --factory factory-1
    """
    from reportlib.batch import Batch
    from reportlib.notebook.template import has_own_code, template_of
    from reportlib.run_options import RunOptions
    from reportlib.settings import open_project

    opened = open_project(project)
    language = opened.site.language
    chosen = set(opened.site.formats) if formats is None else {name.strip().lower() for name in formats.split(",")}
    if unknown := chosen - set(FORMATS):
        raise InputError(f"--format: {min(unknown)!r} is not a format. Choose from {', '.join(FORMATS)}.")
    weeks = [opened.site.last_finished_week()] if week is None else parse_weeks(week)
    scope_ids = opened.scope_ids if factory is None else [opened.scope_id(factory)]
    if len(opened.factories) > 1 and opened.company is None:
        errors.print(say(language, "run.no_company"))
    for message in opened.store.unowned(since=weeks[0] - _RECENT_WEEKS):
        errors.print(message)
    if "ipynb" not in chosen and has_own_code(opened.root):
        errors.print(say(language, "run.no_notebook", template=template_of(opened.root)))
    opened.store.operations.forget_refused_logins()
    options = RunOptions(formats=tuple(sorted(chosen)), fresh=fresh, scheduled=week is None)
    raise typer.Exit(_run(Batch(opened, weeks, scope_ids, options)))


def _run(batch: "Batch") -> Exit:
    from reportlib.batch import run_batch
    from reportlib.notebook import exit_now
    from reportlib.tracing import redact

    project, total = batch.project, len(batch.weeks) * len(batch.scope_ids)
    language = project.site.language
    statuses: list[Exit] = []
    printed: set[str] = set()

    def on_result(report_id: "ReportId", result: "Report | Exception") -> None:
        status, problems = _verdict(result, language)
        statuses.append(status)
        outcome = say(language, "run.none")
        if not isinstance(result, Exception):
            folder = project.store.revision_of(result).folder
            is_empty = all(m.value is None and not m.by_line and not m.question for m in result.metrics.values())
            key = "empty" if is_empty and result.metrics and not result.findings else result.status
            outcome = say(language, f"run.{key}", count=len(result.standing_findings), folder=folder)
        console.print(f"[{len(statuses)}/{total}] {report_id}: {outcome}")
        for problem in problems:
            if problem not in printed:  # a bad source is one message, however many reports it stops
                printed.add(problem)
                errors.print(redact(project, problem))

    console.print(say(language, "run.making", count=total))
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        run_batch(batch, on_result)
    except KeyboardInterrupt:
        errors.print(say(language, "run.stopped"))
        exit_now(Exit.FAILED)
    except OSError as error:  # from the index, often for the reason that a report has already given
        statuses.append(Exit.FAILED)
        if str(error) not in printed:
            errors.print(say(language, "run.no_index", error=error))
    return min(statuses, key=_WORST_FIRST.index)


def _verdict(result: "Report | Exception", language: Language) -> tuple[Exit, list[str]]:
    if isinstance(result, InputError):
        return Exit.BAD_INPUT, [str(result)]
    if isinstance(result, RunError | OSError):
        return Exit.FAILED, [str(result)]
    if isinstance(result, Exception):
        return Exit.FAILED, ["".join(traceback.format_exception(result))]
    if result.scope == "company":  # the factories' own problems have been printed with them
        missing = [say(language, "run.lacks", factory=one.name) for one in result.factories if one.status == "missing"]
        return Exit.DONE, [*missing, *(edit.message for edit in result.stale_edits)]
    withheld = [note.message for note in result.data_quality if note.kind == "withheld"]
    by_hand = [change.text for change in result.run.by_hand] + [c.text for c in result.corrections if c.recent]
    problems = [*result.run.degraded, *by_hand, *withheld, *(edit.message for edit in result.stale_edits)]
    return Exit.DEGRADED if result.run.degraded else Exit.DONE, problems

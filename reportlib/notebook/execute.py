"""One report through papermill. The run succeeds only if the notebook publishes a report."""

import json
import os
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from reportlib import startup, tracing
from reportlib.errors import InputError, RunError
from reportlib.notebook.launch import Launch
from reportlib.notebook.spare import SpareKernel
from reportlib.notebook.stopping import scratch_folder
from reportlib.notebook.template import WEEKLY, has_own_code, template_of
from reportlib.outputs import ReportId
from reportlib.publishing import publish
from reportlib.report import Report
from reportlib.run_options import RunOptions
from reportlib.settings import Project
from reportlib.storage import write_whole

if TYPE_CHECKING:
    from reportlib.notebook.kernel import OwnKernel
    from reportlib.pipeline import SnapshotSource

_ENVIRONMENT_ERRORS = ("OSError", "PermissionError", "RunError")  # a full disk, a file that is open elsewhere


def run_notebook(
    project: Project,
    report_id: ReportId,
    options: RunOptions,
    shared: "SnapshotSource | None",
    spare: SpareKernel | None = None,
) -> Report:
    """Run the project's notebook, and save the executed copy. Several threads may call this at once."""
    parameters: dict[str, Any] = {
        "factory": report_id.scope_id,
        "week": str(report_id.week),
        "scheduled": options.scheduled,
    }
    parameters |= {"recipients": None, "targets": None}  # what was tried in the parameters cell must not apply
    with scratch_folder() as scratch, tracing.kernel_span(project, report_id) as trace:
        for_company = project.is_company(report_id.scope_id)
        template = _checked(template_of(project.root, for_company=for_company))
        executed = scratch / "executed.ipynb"
        launch = Launch(
            report=str(report_id),
            options=options,
            launcher=os.getpid(),
            scratch=scratch,
            sources_fingerprint=shared.fingerprint if shared else None,
        )
        if shared:
            launch.snapshot.write_bytes(shared.snapshot(report_id, None).to_bytes())
        try:
            startup.skip_uri_grammar()
            # A site's own cells may have changed anything in the kernel, so such a kernel is not kept.
            keep = spare is not None and (template == WEEKLY if for_company else not has_own_code(project.root))
            environment = trace | launch.environment()
            with (spare or SpareKernel()).kernel(project.root, environment, reuse=for_company, keep=keep) as kernel:
                notebook = _execute(project, template, executed, parameters, kernel)
            if not launch.result.exists():
                raise RunError(f"{template} ended without publishing a report. It must reach `run.publish(...)`.")
        except RunError as error:
            kept = project.store.operations.failed_notebook(report_id)
            with suppress(OSError, ValueError):  # it was not written, or there is no room for it
                write_whole(kept, _redacted(project, executed))
                raise RunError(f"{error} The failed notebook is {kept}") from None
            raise
        report = _as_finished(project, launch)
        if "ipynb" in options.formats:
            project.store.save_notebook(report, notebook)
    return report


def _as_finished(project: Project, launch: Launch) -> Report:
    """The report after the notebook's last cell, less any section that the template no longer computes."""
    published = Report.model_validate_json(launch.result.read_bytes())
    store, report_id = project.store, project.store.id_of(published)
    made = (
        {json.loads(line) for line in launch.sections.read_bytes().splitlines()} if launch.sections.exists() else set()
    )
    with store.lock(report_id):
        report = store.latest(report_id) or published
        if any(section.computed and section.title not in made for section in report.sections):
            from reportlib.pipeline import stored_snapshot  # needs pandas

            if (generated := store.unedited(report_id)) and (snapshot := stored_snapshot(store, report_id)):
                kept = tuple(section for section in generated.sections if section.title in made)
                report = publish(
                    project, generated.model_copy(update={"sections": kept}), snapshot, launch.options.formats
                )
    return report.model_copy(update={"run": published.run})


def _redacted(project: Project, executed: Path) -> str:
    """Each string is redacted by itself: JSON escapes a secret, and replacing across a quote would break the file."""
    hide = tracing.redactor(project)

    def clean(part: object) -> object:
        if isinstance(part, dict):
            return {key: clean(value) for key, value in part.items()}
        if isinstance(part, list):
            return [clean(value) for value in part]
        return hide(part) if isinstance(part, str) else part

    return json.dumps(clean(json.loads(executed.read_bytes())), ensure_ascii=False, indent=1)


def _checked(template: Path) -> Path:
    try:
        cells = json.loads(template.read_bytes())["cells"]
    except (ValueError, KeyError, TypeError):
        raise InputError(f"{template} is not a notebook. Delete it to use the one that reportlib ships.") from None
    if not any("parameters" in cell.get("metadata", {}).get("tags", ()) for cell in cells):
        raise InputError(f"{template}: no cell has the tag `parameters`. Add it to the cell that sets `factory`.")
    return template


def _execute(project: Project, template: Path, executed: Path, parameters: dict[str, Any], kernel: "OwnKernel") -> Any:
    limit = project.site.operations.run_timeout_seconds
    deadline = time.monotonic() + limit
    watchdog = threading.Timer(limit, kernel.kill)
    watchdog.daemon = True
    watchdog.start()
    import papermill

    try:
        notebook = papermill.execute_notebook(
            *(str(path).replace("{", "{{").replace("}", "}}") for path in (template, executed)),  # not a template
            parameters,
            kernel_name="python3",
            language="python",
            km=kernel,
            progress_bar=False,
            request_save_on_cell_execute=False,
        )
    except papermill.PapermillExecutionError as error:
        message = tracing.redact(project, error.evalue)
        if error.ename == InputError.__name__:
            raise InputError(message) from None
        if error.ename in _ENVIRONMENT_ERRORS:
            raise RunError(f"{message.rstrip('.')}.") from None
        raise RunError(f"Cell {error.cell_index + 1} of the notebook failed: {error.ename}: {message}.") from None
    except RuntimeError:  # nbclient's DeadKernelError is one
        if time.monotonic() < deadline:
            raise RunError("The notebook's kernel died. The machine may be short of memory.") from None
        raise RunError(f"The notebook was stopped after {limit:g} s (operations.run_timeout_seconds).") from None
    finally:
        watchdog.cancel()
    for path in ("input_path", "output_path"):
        notebook.metadata.papermill.pop(path)
    return notebook

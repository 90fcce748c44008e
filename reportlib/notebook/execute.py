"""One factory's week through papermill, judged by what it leaves behind."""

import json
import os
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from reportlib import tracing
from reportlib.errors import InputError, RunError
from reportlib.notebook.copies import save_copy
from reportlib.notebook.launch import Launch
from reportlib.notebook.stopping import scratch_folder
from reportlib.notebook.template import template_of
from reportlib.publishing import report_lock
from reportlib.report import Report
from reportlib.settings import Project
from reportlib.storage import write_whole
from reportlib.week import Week

_NOT_THE_CELLS_FAULT = ("OSError", "PermissionError", "RunError")  # a full disk, a file that is open elsewhere


def run_week(
    project: Project,
    week: Week,
    factory_id: str,
    fresh: bool = False,
    scheduled: bool = False,
    launch: Launch | None = None,
) -> Report:
    """Make every format and the executed notebook. Several threads may call this at once."""
    parameters = {"factory": factory_id, "week": str(week), "scheduled": scheduled}
    with scratch_folder() as scratch, tracing.kernel_span(project, week, factory_id) as trace:
        template = _checked(template_of(project.root))
        receipt, executed = scratch / "receipt.json", scratch / "executed.ipynb"
        launch = (launch or Launch()).model_copy(update={"fresh": fresh, "receipt": receipt, "launcher": os.getpid()})
        try:
            notebook = _execute(project, template, executed, parameters, trace | launch.environment())
            if not receipt.exists():
                raise RunError(f"{template} ended without publishing a report. It must reach `run.publish(...)`.")
        except RunError as error:
            kept = project.operations / "failed" / f"{week}.{factory_id}.ipynb"
            with suppress(OSError, ValueError):  # it was not written, or there is no room for it
                write_whole(kept, _redacted(project, executed))
                raise RunError(f"{error} The failed notebook is {kept}") from None
            raise
        report = Report.model_validate_json(receipt.read_bytes())
        if report.status == "draft":
            with report_lock(project, week, factory_id):
                save_copy(project.folder(week, factory_id, report.revision), notebook, report)
    return report


def _redacted(project: Project, executed: Path) -> str:
    """Text by text, since a secret is spelt differently in JSON, and a cut across a quote would spoil the file."""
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


def _execute(
    project: Project, template: Path, executed: Path, parameters: dict[str, Any], environment: dict[str, str]
) -> Any:
    # jsonschema builds a URI grammar on import where this package is present: 0.65 s, for nothing that is checked here.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    from reportlib.notebook.kernel import OwnKernel

    limit = project.site.operations.run_timeout_seconds
    kernel = OwnKernel(executed.parent)
    deadline = time.monotonic() + limit
    watchdog = threading.Timer(limit, kernel.kill)
    watchdog.daemon = True
    kernel.launch(project.root, environment)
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
        if error.ename in _NOT_THE_CELLS_FAULT:
            raise RunError(f"{message.rstrip('.')}.") from None
        raise RunError(f"Cell {error.cell_index + 1} of the notebook failed: {error.ename}: {message}.") from None
    except RuntimeError:  # nbclient's DeadKernelError is one
        if time.monotonic() < deadline:
            raise RunError("The notebook's kernel died. The machine may be short of memory.") from None
        raise RunError(f"The notebook was stopped after {limit:g} s (operations.run_timeout_seconds).") from None
    finally:
        watchdog.cancel()
        kernel.close()
    for path in ("input_path", "output_path"):
        notebook.metadata.papermill.pop(path)
    return notebook

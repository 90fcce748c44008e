"""One factory's week through papermill, judged by what it leaves behind."""

import json
import threading
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from reportlib import tracing
from reportlib.errors import InputError, RunError
from reportlib.notebook.copies import save_copy
from reportlib.notebook.launch import Launch
from reportlib.notebook.template import template_of
from reportlib.publishing import report_lock
from reportlib.report import Report
from reportlib.settings import Project
from reportlib.storage import write_whole
from reportlib.week import Week


def run_week(
    project: Project,
    week: Week,
    factory_id: str,
    fresh: bool = False,
    scheduled: bool = False,
    launch: Launch | None = None,
) -> Report:
    """Make every format and the executed notebook. Several threads may call this at once."""
    template = _checked(template_of(project.root))
    parameters = {"factory": factory_id, "week": str(week), "scheduled": scheduled}
    with TemporaryDirectory(prefix="reportlib") as temporary, tracing.kernel_span(project, week, factory_id) as trace:
        scratch = Path(temporary)
        receipt, executed = scratch / "receipt.json", scratch / "executed.ipynb"
        launch = (launch or Launch()).model_copy(update={"fresh": fresh, "receipt": receipt})
        try:
            notebook = _execute(project, template, executed, parameters, trace | launch.environment())
            if not receipt.exists():
                raise RunError(f"{template} ended without publishing a report. It must reach `run.publish(...)`.")
        except RunError as error:
            if not executed.exists():
                raise
            kept = project.operations / "failed" / f"{week}.{factory_id}.ipynb"
            write_whole(kept, tracing.redact(project, executed.read_text(encoding="utf-8")))
            raise RunError(f"{error} The failed notebook is {kept}") from None
        report = Report.model_validate_json(receipt.read_bytes())
        if report.status == "draft":
            with report_lock(project, week, factory_id):
                save_copy(project.folder(week, factory_id, report.revision), notebook, report)
    return report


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

"""What `reportlib run` tells the kernel that it starts, in one environment variable.

Notebook parameters say which report to make, and are saved in the executed copy. These values apply to one run only:
Run All on that copy must not be `--fresh` again.
"""

import os
from pathlib import Path

from reportlib.run_options import RunOptions
from reportlib.storage import Document

_VARIABLE = "REPORTLIB_LAUNCH"


class Launch(Document):
    report: str  # its ReportId, as text
    options: RunOptions
    launcher: int  # its process id
    scratch: Path  # a folder that is removed after the run
    sources_fingerprint: str | None  # given if the launcher has read the sources, and saved `snapshot`

    @property
    def snapshot(self) -> Path:
        return self.scratch / "snapshot.zip"

    @property
    def result(self) -> Path:
        """Where the kernel leaves the published report. papermill can succeed without one."""
        return self.scratch / "result.json"

    @property
    def sections(self) -> Path:
        """Where the kernel lists the titles of the sections that it computed, each as a line of JSON."""
        return self.scratch / "sections.jsonl"

    def environment(self) -> dict[str, str]:
        return {_VARIABLE: self.model_dump_json()}


def current_launch() -> Launch | None:
    """None in JupyterLab and under plain papermill."""
    return Launch.model_validate_json(os.environ[_VARIABLE]) if _VARIABLE in os.environ else None

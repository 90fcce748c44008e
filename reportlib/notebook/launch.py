"""What `reportlib run` tells the kernel that it starts.

These are not notebook parameters, which are saved: Run All on the executed copy must not be `--fresh` again.
"""

import os
from pathlib import Path

from reportlib.publishing import FORMATS
from reportlib.storage import Document

_VARIABLE = "REPORTLIB_LAUNCH"


class Launch(Document):
    formats: tuple[str, ...] = FORMATS
    fresh: bool = False
    already_read: bool = False  # the sources were read once for a range, and the checkpoint holds this week's share
    receipt: Path | None = None  # where to leave the published report: papermill's own word is no proof of one
    launcher: int | None = None  # its process id

    def environment(self) -> dict[str, str]:
        return {_VARIABLE: self.model_dump_json()}


def current_launch() -> Launch:
    return Launch.model_validate_json(os.environ.get(_VARIABLE, "{}"))

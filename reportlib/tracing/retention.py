"""Raw model exchanges and traces expire, as do temporary files. Reports, edits, checkpoints and the ledger stay."""

import time
from contextlib import suppress
from datetime import date
from functools import cache
from pathlib import Path

from reportlib.settings import Project
from reportlib.storage import remove_leftovers


def prune(project: Project) -> None:
    settings, today = project.site.operations, date.today()
    _prune_once(project.store.operations.exchanges, settings.keep_exchanges_days, today)
    _prune_once(project.store.operations.traces, settings.keep_traces_days, today)
    _remove_leftovers_once(project.store.root, today)


@cache
def _remove_leftovers_once(folder: Path, today: date) -> None:
    remove_leftovers(folder)


@cache  # a range of weeks is many runs in one process
def _prune_once(folder: Path, days: int, today: date) -> None:
    oldest = time.time() - days * 86400
    with suppress(OSError):  # another machine is pruning too, and will finish the job
        for path in folder.rglob("*"):
            if path.is_file() and path.stat().st_mtime < oldest:
                path.unlink(missing_ok=True)

"""report.ipynb, the executed copy. One that the analyst has changed is moved aside, and never replaced."""

import json
import logging
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any

from reportlib.report import Report
from reportlib.storage import fingerprint, write_whole


def save(path: Path, notebook: dict[str, Any], report: Report) -> None:
    notebook["metadata"]["reportlib"] = {"format_version": 1, "cells": _cells(notebook), "steps": report.run.steps}
    _keep_if_changed(path)
    write_whole(path, json.dumps(notebook, ensure_ascii=False, indent=1))


def remove_if_outdated(path: Path, report: Report) -> None:
    """After a run with no kernel: a copy that shows other figures must not be mistaken for the current one."""
    if path.exists() and _stamp(_read(path)).get("steps") != report.run.steps:
        _keep_if_changed(path)
        path.unlink(missing_ok=True)


def _keep_if_changed(path: Path) -> None:
    if not path.exists() or _stamp(notebook := _read(path)).get("cells") == _cells(notebook):
        return
    saved = datetime.fromtimestamp(path.stat().st_mtime)
    names = (path.with_name(f"report.edited-{saved:%Y%m%d-%H%M%S}{f'-{n}' if n else ''}.ipynb") for n in count())
    kept = path.rename(next(name for name in names if not name.exists()))
    logging.getLogger("reportlib").warning("The notebook that you changed is kept as %s", kept)


def _read(path: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(path.read_bytes()))
    except (ValueError, TypeError):
        return {}  # unreadable, so it counts as changed


def _stamp(notebook: dict[str, Any]) -> dict[str, Any]:
    return dict(notebook.get("metadata", {}).get("reportlib", {}))


def _cells(notebook: dict[str, Any]) -> str:
    """What a person types or pastes. Running the cells again changes none of it."""
    cells = notebook.get("cells", ())
    return fingerprint(
        [(cell["cell_type"], "".join(cell["source"]), cell.get("attachments") or None) for cell in cells]
    )

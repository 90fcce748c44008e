"""A step's result on disk: a line of JSON that says what it was made from, then the result itself."""

import hashlib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from reportlib.settings import Project
from reportlib.storage import Document, write_together
from reportlib.week import Week

_PACKAGE = Path(__file__).parents[1]


class _Header(Document):
    format_version: Literal[1]
    key: str | None  # None for a degraded step, which is kept for the review but is never taken as finished
    sha256: str


class _Status(BaseModel):
    status: str


def places(project: Project, week: Week, factory_id: str, step: str) -> list[Path]:
    """Where a step's checkpoint is written, and then where else it may be. An approved folder never changes."""
    folder, name = project.folder(week, factory_id), f"{step}.checkpoint"
    with suppress(OSError, ValidationError):
        if _Status.model_validate_json((folder / "report.json").read_bytes()).status == "approved":
            return [project.operations / "checkpoints" / str(week) / factory_id / name, folder / "checkpoints" / name]
    return [folder / "checkpoints" / name]


def save(path: Path, key: str | None, content: bytes) -> None:
    header = _Header(format_version=1, key=key, sha256=hashlib.sha256(content).hexdigest())
    left_by_a_kill = list(path.parent.glob(".*.partial"))  # the caller holds the folder's lock
    write_together({path: header.model_dump_json().encode() + b"\n" + content}, remove=left_by_a_kill)


def load(path: Path, key: str | None = None) -> bytes | None:
    """The result, unless it is absent, damaged, of another format, or made from something other than `key`."""
    try:
        line, _, content = path.read_bytes().partition(b"\n")
        header = _Header.model_validate_json(line)
    except (OSError, ValidationError):
        return None
    return content if key in (None, header.key) and header.sha256 == hashlib.sha256(content).hexdigest() else None


@cache
def code_version(*packages: str) -> str:
    """A hash of these packages' code, messages and prompts, and of what every step stands on."""
    digest = hashlib.sha256((_PACKAGE / "week.py").read_bytes())
    for package in ("definitions", "i18n", "report", "snapshot", "pipeline", *packages):
        for path in sorted((_PACKAGE / package).rglob("*.*")):
            if "__pycache__" not in path.parts:
                digest.update(path.read_bytes())
    return digest.hexdigest()[:16]

"""The files of one report, kept in agreement with its report.json."""

import hashlib
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Literal

from filelock import BaseFileLock, FileLock
from pydantic import ValidationError

from reportlib.errors import InputError
from reportlib.report import Report
from reportlib.settings import Project
from reportlib.storage import Document, write_together
from reportlib.week import Week

# On Windows an open PDF or workbook cannot be removed. They go first, so that the failure comes before other changes.
RENDERED = ("pdf", "xlsx", "html", "eml")
FORMATS = ("json", *RENDERED)
_MANIFEST_FILE = ".formats.json"


class _Manifest(Document):
    """What the formats beside it were drawn from, and the hash of each as it was written."""

    format_version: Literal[1] = 1
    content_hash: str = ""
    status: str = ""
    files: dict[str, str] = {}


def named_lock(project: Project, name: str) -> BaseFileLock:
    """Excludes other processes and threads; the thread that holds it may take it again."""
    return FileLock(project.operations / "locks" / f"{name}.lock", is_singleton=True)


def report_lock(project: Project, week: Week | str, factory_id: str) -> BaseFileLock:
    return named_lock(project, f"publish-{week}-{factory_id}")


def content_hash(report: Report) -> str:
    """Of everything that a reader is shown, apart from the approval itself."""
    unseen = {"status": True, "approval": True, "wording": True, "run": {"usage", "versions", "steps"}}
    return _digest(report.model_dump_json(exclude=unseen).encode())  # type: ignore[arg-type]


def current_formats(folder: Path, report: Report) -> dict[str, str]:
    """The hash of each format in the folder that shows just this report."""
    manifest = _read_manifest(folder)
    if not manifest.files or (manifest.content_hash, manifest.status) != (content_hash(report), report.status):
        return {}
    found = _formats_in(folder)
    return {kind: digest for kind, digest in manifest.files.items() if kind in found and _digest(found[kind]) == digest}


def disagreeing_formats(folder: Path, report: Report) -> list[str]:
    """Those that show something else, or did until a run removed them. One that was never drawn misled nobody."""
    drawn = {*_read_manifest(folder).files, *_formats_in(folder)} - current_formats(folder, report).keys()
    return [kind for kind in RENDERED if kind in drawn]


def write_report(folder: Path, report: Report, formats: Collection[str], beside: Mapping[str, bytes]) -> None:
    """Write report.json, the other `formats` and the files `beside` them, and remove the formats that now differ."""
    before = _read_manifest(folder)
    if before.status == "approved":
        raise InputError(
            f"{folder} holds an approved report whose report.json is damaged or missing. "
            "Restore that file, or move the folder away to start again."
        )
    drawn = _draw(report, formats)
    current = current_formats(folder, report)
    files = {folder / name: content for name, content in beside.items()}

    outdated = {kind: content for kind, content in _formats_in(folder).items() if kind not in current}
    for kind, content in outdated.items():
        if (digest := _digest(content)) != before.files.get(kind):  # somebody worked in this file
            files[folder / f"changed-by-hand-{digest[:6]}.{kind}"] = content

    files[folder / "report.json"] = report.model_dump_json(indent=2).encode()
    files |= _with_manifest(folder, report, current, drawn)
    left_by_a_kill = list(folder.glob(".report.*.partial"))
    write_together(files, remove=[*(folder / f"report.{kind}" for kind in outdated), *left_by_a_kill])


def restore_formats(folder: Path, report: Report, formats: Collection[str]) -> None:
    """Draw again those formats of an approved report that are missing, and touch no other."""
    if drawn := _draw(report, [kind for kind in formats if not (folder / f"report.{kind}").exists()]):
        write_together(_with_manifest(folder, report, current_formats(folder, report), drawn))


def _draw(report: Report, formats: Collection[str]) -> dict[str, bytes]:
    if not (wanted := [kind for kind in RENDERED if kind in formats]):
        return {}
    from reportlib.render import render

    return render(report, wanted)


def _with_manifest(
    folder: Path, report: Report, kept: Mapping[str, str], drawn: Mapping[str, bytes]
) -> dict[Path, bytes]:
    if not drawn:
        return {}
    digests = {**kept, **{kind: _digest(content) for kind, content in drawn.items()}}
    manifest = _Manifest(content_hash=content_hash(report), status=report.status, files=digests)
    files = {folder / f"report.{kind}": content for kind, content in drawn.items()}
    return {folder / _MANIFEST_FILE: manifest.model_dump_json().encode(), **files}


def _formats_in(folder: Path) -> dict[str, bytes]:
    return {kind: path.read_bytes() for kind in RENDERED if (path := folder / f"report.{kind}").is_file()}


def _read_manifest(folder: Path) -> _Manifest:
    try:
        return _Manifest.model_validate_json((folder / _MANIFEST_FILE).read_bytes())
    except (FileNotFoundError, ValidationError):
        return _Manifest()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()

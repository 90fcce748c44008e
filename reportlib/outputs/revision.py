"""One revision's folder. Its rendered files are kept in agreement with its report.json."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from reportlib.errors import InputError, Mistake
from reportlib.formats import RENDERED
from reportlib.outputs.edit_state import EditState
from reportlib.report import Report, RunInfo
from reportlib.storage import Document, decode, read_json, read_whole, write_together, write_whole

_MANIFEST_FILE = ".formats.json"
_STATE_FILE = ".edits.json"
_MISNAMED_EDITS = ("edits.yml", "edits.yaml.txt")  # Notepad adds .txt, and Windows hides it


class ReportHeader(BaseModel, defer_build=True):
    """The fields of report.json that lists and status need. Reading only these is much faster."""

    scope: Literal["factory", "company"] = "factory"
    week: str
    factory: str
    factory_id: str
    status: Literal["draft", "approved"]
    revision: int = 1
    run: RunInfo = RunInfo()


class _Manifest(Document):
    """Which report the rendered files show, and the hash of each file as it was written."""

    format_version: Literal[1] = 1
    content_hash: str = ""
    status: str = ""
    files: dict[str, str] = {}


def content_hash(report: Report) -> str:
    """A hash of everything that a reader is shown, apart from the approval itself."""
    unseen: dict[str, Any] = dict.fromkeys(("scope", "status", "approval", "wording", "totals"), True)
    return _digest(report.model_dump_json(exclude=unseen | {"run": {"usage", "versions", "steps"}}).encode())


@dataclass(frozen=True)
class Revision:
    folder: Path

    def file(self, format_name: str) -> Path:
        return self.folder / f"report.{format_name}"

    @property
    def exists(self) -> bool:
        return self.file("json").exists()

    @property
    def edits_path(self) -> Path:
        return self.folder / "edits.yaml"

    def read(self) -> Report:
        path = self.file("json")
        try:
            return Report.model_validate_json(read_whole(path))
        except ValidationError:
            raise InputError(f"{path} is damaged. Restore it, or delete it and run `reportlib run` again.") from None

    def header(self) -> ReportHeader | None:
        """None if report.json is missing or damaged."""
        try:
            return ReportHeader.model_validate_json(read_whole(self.file("json")))
        except (OSError, ValidationError):
            return None

    def edits_text(self, language: str) -> str | None:
        if self.edits_path.is_file():
            return decode(self.edits_path.read_bytes(), str(self.edits_path))
        if misnamed := next((path for name in _MISNAMED_EDITS if (path := self.folder / name).is_file()), None):
            name = self.edits_path.name
            mistake = Mistake(
                f"it is not read under that name. Rename it to {name}.", f"请把文件名改为 {name}，否则不会读取。"
            )
            raise mistake.at(misnamed, language)
        return None

    def edit_state(self) -> EditState | None:
        return read_json(self.folder / _STATE_FILE, EditState)

    @property
    def has_edit_state(self) -> bool:
        return (self.folder / _STATE_FILE).exists()

    def write_edit_state(self, state: EditState) -> None:
        write_whole(self.folder / _STATE_FILE, state.model_dump_json())

    def current_formats(self, report: Report) -> dict[str, str]:
        """The hash of each rendered file that shows exactly this report."""
        manifest = self._manifest()
        if not manifest.files or (manifest.content_hash, manifest.status) != (content_hash(report), report.status):
            return {}
        found = {name: _digest(content) for name, content in self._rendered_files().items()}
        return {name: digest for name, digest in manifest.files.items() if found.get(name) == digest}

    def written_formats(self) -> list[str]:
        """The formats that were rendered last, whether or not their files are still there."""
        return list(self._manifest().files)

    def outdated_formats(self, report: Report) -> list[str]:
        """The formats that show something else, or did until a run removed them. Not those never rendered."""
        outdated = {*self._manifest().files, *self._rendered_files()} - self.current_formats(report).keys()
        return [name for name in RENDERED if name in outdated]

    def write(self, report: Report, rendered: Mapping[str, bytes], state: EditState | None = None) -> None:
        """Write report.json, the rendered files and the edit state together, and remove outdated formats."""
        before = self._manifest()
        if before.status == "approved":
            raise InputError(
                f"{self.folder} holds an approved report whose report.json is damaged or missing. "
                "Restore that file, or move the folder away to start again."
            )
        current = self.current_formats(report)
        files: dict[Path, bytes] = {}
        if state and (state.edits or state.removed):
            files[self.folder / _STATE_FILE] = state.model_dump_json().encode()

        outdated = {name: content for name, content in self._rendered_files().items() if name not in current}
        for name, content in outdated.items():
            if (digest := _digest(content)) != before.files.get(name):  # somebody worked in this file
                files[self.folder / f"changed-by-hand-{digest[:6]}.{name}"] = content

        files[self.file("json")] = report.model_dump_json(indent=2).encode()
        files |= self._with_manifest(report, current, rendered)
        left_by_a_kill = list(self.folder.glob(".report.*.partial"))
        write_together(files, remove=[*map(self.file, outdated), *left_by_a_kill])

    def add_formats(self, report: Report, rendered: Mapping[str, bytes]) -> None:
        """Write these rendered files, and change no other."""
        if rendered:
            write_together(self._with_manifest(report, self.current_formats(report), rendered))

    def _with_manifest(self, report: Report, kept: Mapping[str, str], new: Mapping[str, bytes]) -> dict[Path, bytes]:
        if not new:
            return {}
        digests = {**kept, **{name: _digest(content) for name, content in new.items()}}
        manifest = _Manifest(content_hash=content_hash(report), status=report.status, files=digests)
        files = {self.file(name): content for name, content in new.items()}
        return {self.folder / _MANIFEST_FILE: manifest.model_dump_json().encode(), **files}

    def _rendered_files(self) -> dict[str, bytes]:
        return {name: path.read_bytes() for name in RENDERED if (path := self.file(name)).is_file()}

    def _manifest(self) -> _Manifest:
        return read_json(self.folder / _MANIFEST_FILE, _Manifest) or _Manifest()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()

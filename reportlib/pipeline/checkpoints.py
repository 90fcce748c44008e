"""Each step's checkpoint: how its result is stored, and which code it depends on."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import BaseModel

from reportlib.outputs import ReportId, ReportStore
from reportlib.report import Attribution, Detection, Measurements, ModelUse, Report
from reportlib.snapshot import Snapshot
from reportlib.storage import fingerprint

T = TypeVar("T")

_PACKAGE = Path(__file__).parents[1]


@dataclass(frozen=True)
class Step(Generic[T]):
    name: str
    code: tuple[str, ...]  # the packages whose change outdates its checkpoint
    dump: Callable[[T], bytes]
    parse: Callable[[bytes], T]
    use: Callable[[T], ModelUse | None] = lambda _: None

    def key(self, inputs: object) -> str | None:
        return None if inputs is None else fingerprint(inputs, code_version(*self.code))

    def stored(self, store: ReportStore, report_id: ReportId, key: str | None = None) -> T | None:
        content = store.read_checkpoint(report_id, self.name, key)
        with suppress(ValueError):  # written by another version
            return None if content is None else self.parse(content)
        return None


def _json(value: BaseModel) -> bytes:
    return value.model_dump_json().encode()


READ = Step("read", ("sources",), Snapshot.to_bytes, Snapshot.from_bytes)
MEASURE = Step("measure", ("metrics",), _json, Measurements.model_validate_json)
DETECT = Step("detect", ("metrics", "anomalies"), _json, Detection.model_validate_json)
ATTRIBUTE = Step(
    "attribute", ("metrics", "attribution", "llm"), _json, Attribution.model_validate_json, lambda a: a.use
)
DRAFT = Step("draft", ("drafting", "llm"), _json, Report.model_validate_json, lambda report: report.wording.use)


def stored_snapshot(store: ReportStore, report_id: ReportId) -> Snapshot | None:
    """What the last run read, before any row was corrected."""
    return READ.stored(store, report_id)


@cache
def code_version(*packages: str) -> str:
    """A hash of these packages' code, messages and prompts, and of the code that every step uses."""
    digest = hashlib.sha256((_PACKAGE / "week.py").read_bytes())
    for package in ("definitions", "i18n", "report", "snapshot", "pipeline", *packages):
        for path in sorted((_PACKAGE / package).rglob("*.*")):
            if "__pycache__" not in path.parts:
                digest.update(path.read_bytes())
    return digest.hexdigest()[:16]

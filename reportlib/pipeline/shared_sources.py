"""Sources that are read once for many reports."""

from collections.abc import Sequence
from datetime import datetime
from functools import cached_property
from threading import Lock
from typing import Protocol

from reportlib import sources
from reportlib.discovery.watch import load_watched
from reportlib.errors import InputError
from reportlib.outputs import ReportId
from reportlib.settings import Project
from reportlib.snapshot import Snapshot
from reportlib.week import Week


class SnapshotSource(Protocol):
    """What a run uses in place of reading the sources itself."""

    @property
    def fingerprint(self) -> str:
        """Of the source files, from before they were read."""

    def snapshot(self, report_id: ReportId, now: datetime | None) -> Snapshot: ...


class SharedSources:
    """Reads the sources when the first report needs them. Several threads may use it at once."""

    def __init__(self, project: Project, weeks: Sequence[Week], factory_ids: Sequence[str]) -> None:
        self._project, self._weeks, self._lock = project, weeks, Lock()
        self._names = {key: project.factories[key].factory for key in factory_ids}
        self._loaded: sources.LoadedSources | InputError | None = None

    @cached_property
    def fingerprint(self) -> str:
        """Taken once, before reading, so that an export that arrives later does not count as already read."""
        return sources.sources_fingerprint(self._project)

    def snapshot(self, report_id: ReportId, now: datetime | None) -> Snapshot:
        with self._lock:
            if self._loaded is None:
                first, last = self._weeks[0], self._weeks[-1]
                try:
                    self._loaded = load_watched(self._project, first, last, list(self._names.values()))
                except InputError as error:
                    self._loaded = error
        if isinstance(self._loaded, InputError):
            raise self._loaded
        return self._loaded.snapshot(self._names[report_id.scope_id], report_id.week, now)

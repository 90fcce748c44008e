"""What is typed into the panel but not yet saved, kept in a file so that Run All or a new kernel does not lose it."""

from typing import Any, Literal

from reportlib.outputs import ReportId, ReportStore
from reportlib.storage import Document, read_json, write_whole


class Typed(Document):
    values: dict[str, Any]
    over: str | None  # the digest of the edit that was saved when the typing began


class _File(Document):
    format_version: Literal[1] = 1
    forms: dict[str, Typed] = {}


class Unsaved:
    def __init__(self, store: ReportStore, report_id: ReportId) -> None:
        self._path = store.unsaved_forms(report_id)
        self._lock = store.operations.lock("unsaved")
        self.forms = self._read()

    def put(self, key: str, typed: Typed | None) -> None:
        """Keep one form's values, or forget them. Another panel's forms stay in the file."""
        with self._lock:
            stored = self._read()
            mine = self.forms.pop(key, None)
            if typed:
                self.forms[key] = stored[key] = typed
            elif mine and stored.get(key) == mine:
                del stored[key]
            write_whole(self._path, _File(forms=stored).model_dump_json())

    def _read(self) -> dict[str, Typed]:
        return dict((read_json(self._path, _File) or _File()).forms)

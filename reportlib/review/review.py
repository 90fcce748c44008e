"""The calls that an analyst makes in a notebook cell."""

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING, Any

import pandas as pd

from reportlib.attribution import is_suspect, search_notes
from reportlib.edits.screening import confirmation_code
from reportlib.edits.writing import Changes
from reportlib.errors import InputError
from reportlib.i18n import catalog
from reportlib.report import Report, ShiftNote, Table
from reportlib.review.desk import Desk
from reportlib.review.entries import action_edit, checked, finding_key, listed
from reportlib.review.exhibits import as_chart, as_table
from reportlib.settings import Project
from reportlib.snapshot import Snapshot
from reportlib.week import Week

if TYPE_CHECKING:
    from reportlib.review.panel import Panel

say = catalog(__file__)


class Review:
    """A published report, open for correction. As a cell's last line, it shows the review panel.

    Each call writes edits.yaml and refreshes every format, with no model call. Repeating a call changes nothing.
    """

    def __init__(self, project: Project, week: Week | str, factory_id: str, snapshot: Snapshot | None = None) -> None:
        self._desk = Desk(project, Week.parse(str(week)), project.factory_id(factory_id), snapshot)
        self._panel: Panel | None = None

    @property
    def report(self) -> Report:
        return self._desk.report

    @property
    def findings(self) -> pd.DataFrame:
        """Each finding, with the id that the other calls take."""
        rows = [(f.id, f.headline, f.dismissed or f.explanation, f.source) for f in self.report.findings]
        return pd.DataFrame(rows, columns=["id", "finding", "cause", "source"])

    def search_notes(
        self, keywords: str = "", line: str | None = None, first: date | None = None, last: date | None = None
    ) -> pd.DataFrame:
        """Shift notes, the best match first. A suspect one cannot be evidence."""
        notes = search_notes(self._desk.snapshot, keywords, line=line, first=first, last=last)
        rows = [note.model_dump() | {"suspect": is_suspect(note.text)} for note in notes]
        return pd.DataFrame(rows, columns=[*ShiftNote.model_fields, "suspect"])

    def reword(self, **parts: str | Sequence[str]) -> None:
        """Replace parts of the draft: title, conclusions (up to three), overview, anomalies or focus."""
        self._save({("draft", part): checked("draft", part, text) or None for part, text in parts.items()})

    def set_cause(self, anomaly_id: str, cause: str, category: str | None = None, evidence: Sequence[str] = ()) -> None:
        """Replace a finding's causes with yours. `evidence` has the ids of shift notes, and may be empty."""
        self._set_finding(anomaly_id, {"cause": cause, "category": category, "evidence": evidence})

    def mark_unexplained(self, anomaly_id: str) -> None:
        """Withdraw a stated cause when the true one is not known."""
        self._set_finding(anomaly_id, {"unexplained": True})

    def dismiss(self, anomaly_id: str, reason: str) -> None:
        self._set_finding(anomaly_id, {"dismissed": reason})

    def add_finding(
        self,
        what: str,
        metric: str,
        start: date | str,
        end: date | str | None = None,
        line: str | None = None,
        cause: str | None = None,
        category: str | None = None,
        evidence: Sequence[str] = (),
    ) -> None:
        """Add something that the rules missed. Its figure and chart come from the data."""
        where = {"what": what, "metric": metric, "line": line, "start": start, "end": end}
        self._save(listed("added", where | {"cause": cause, "category": category, "evidence": evidence}))

    def add_action(
        self,
        what: str,
        owner: str | None = None,
        due: date | str | None = None,
        metric: str | None = None,
        line: str | None = None,
    ) -> None:
        """It is carried into later reports until it is closed, beside what `metric` did on `line`."""
        changes = listed("actions", {"what": what, "owner": owner, "due": due, "metric": metric, "line": line})
        closed = {(e.group, e.name) for e in self._desk.edits().values() if getattr(e.value, "done", False)}
        # Running this cell again must not reopen an action that was closed since.
        self._save({key: v.model_copy(update={"done": key in closed}) for key, v in changes.items()})

    def close_action(self, what: str, owner: str | None = None) -> None:
        actions = [action for action in self.report.actions if action.what == what and owner in (None, action.owner)]
        if len(actions) != 1:
            known = "; ".join(f"{action.what} ({action.owner})" for action in self.report.actions) or "none"
            raise InputError(f"Name one action by its words and, if need be, its owner. This report has: {known}.")
        written = action_edit(actions[0], self._desk.edits())
        plain = written.plain if written else {"what": what, "owner": actions[0].owner or None}
        self._save(listed("actions", plain | {"done": True}))

    def add_section(
        self,
        title: str,
        text: str = "",
        table: "pd.DataFrame | pd.Series[Any] | Table | None" = None,
        chart: Any = None,
    ) -> None:
        """Add or replace the section with this title. `chart` is a plotly figure of lines or bars, or a Chart."""
        exhibits = {
            "table": None if table is None else as_table(table),
            "chart": None if chart is None else as_chart(chart, title),
        }
        self._save(listed("sections", {"title": title, "text": text, **exhibits}))

    def confirm(self, key: str) -> None:
        """Apply a flagged edit after all. The keys are in `report.stale_edits`."""
        flag = next((flag for flag in self.report.stale_edits if flag.key == key), None)
        if flag and not confirmation_code(flag):
            raise InputError(flag.message)
        self._known(key)
        self._save({}, [code] if flag and (code := confirmation_code(flag)) else [])

    def discard(self, key: str) -> None:
        """Remove an edit, such as "draft.focus", "findings.<anomaly id>" or "sections.<title>"."""
        edits = self._desk.edits()
        if key not in {f"{edit.group}.{edit.name}" for edit in self._desk.removed()}:
            self._known(key)
        self._save({(edits[key].group, edits[key].name): None} if key in edits else {})

    def refresh(self) -> None:
        """Bring every format up to date with an edits.yaml that was changed by hand."""
        self._save({})

    def _known(self, key: str) -> None:
        if key not in (edits := self._desk.edits()):
            raise InputError(f"There is no edit {key}. There are: {', '.join(edits) or 'none'}.")

    def _set_finding(self, anomaly_id: str, plain: dict[str, object]) -> None:
        finding = next((finding for finding in self.report.findings if anomaly_id in finding.anomaly_ids), None)
        edits = self._desk.edits()
        if added := edits.get(f"added.{anomaly_id}"):
            raise InputError(f"You added this finding: call add_finding again, or discard({added.key!r}).")
        if finding is None and f"findings.{anomaly_id}" not in edits:
            raise InputError(f"This report has no anomaly {anomaly_id}. The ids are in `review.findings`.")
        name = finding_key(finding, edits) if finding and f"findings.{anomaly_id}" not in edits else anomaly_id
        self._save({("findings", name): checked("findings", name, plain)})

    def _save(self, changes: Changes, confirm: Sequence[str] = ()) -> None:
        before = self._desk.edits()
        self._desk.save(changes, confirm)
        for (group, name), value in changes.items():  # as when Run All repeats a call over a change in the panel
            old = before.get(f"{group}.{name}")
            if old and value not in (old.value, None) and group in ("draft", "findings"):
                print(say(self.report.language, "replaced", old=old.summary))
        for flag in self.report.stale_edits:
            print(flag.message)
        if self._panel:
            self._panel.redraw()

    def _ipython_display_(self) -> None:
        from IPython import get_ipython
        from IPython.display import display

        # Only a client with a person at it accepts input. papermill has no use for widgets, nor time to build them.
        kernel = getattr(get_ipython(), "kernel", None)
        if kernel is None or not kernel.get_parent().get("content", {}).get("allow_stdin"):
            print(say(self.report.language, "unattended"))
            return
        from reportlib.review.panel import Panel

        self._panel = self._panel or Panel(self._desk)
        display(self._panel.widget)

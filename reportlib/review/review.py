"""The calls that an analyst makes in a notebook cell."""

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING, Any

import pandas as pd

from reportlib.attribution import is_suspect, search_notes
from reportlib.edits.writing import Changes
from reportlib.errors import InputError
from reportlib.i18n import catalog
from reportlib.outputs import ReportId
from reportlib.report import Report, ShiftNote, Table
from reportlib.review.entries import action_edit, checked, finding_key, listed
from reportlib.review.exhibits import as_chart, as_table
from reportlib.review.session import ReviewSession
from reportlib.settings import Project
from reportlib.snapshot import Snapshot

if TYPE_CHECKING:
    from reportlib.review.panel import Panel

say = catalog(__file__)


class Review:
    """A published report, open for correction. As a cell's last line, it shows the review panel.

    Each call writes edits.yaml and refreshes every format, with no model call. Repeating a call changes nothing.
    """

    def __init__(self, project: Project, report_id: ReportId, snapshot: Snapshot | None = None) -> None:
        self._session = ReviewSession(project, report_id, snapshot)
        self._panel: Panel | None = None

    @property
    def report(self) -> Report:
        """The report as it is now published, with your edits."""
        return self._session.report

    @property
    def findings(self) -> pd.DataFrame:
        """Each finding, with the id that the other calls take."""
        rows = [(f.id, f.headline, f.dismissed or f.explanation, f.source) for f in self.report.findings]
        return pd.DataFrame(rows, columns=["id", "finding", "cause", "source"])

    def search_notes(
        self, keywords: str = "", line: str | None = None, first: date | None = None, last: date | None = None
    ) -> pd.DataFrame:
        """Search the shift notes. The best match comes first. A note marked `suspect` cannot be evidence.

        Args:
            keywords: words to look for. Empty matches every note.
            line: search only the notes about this line.
            first, last: the first and last day to search.

        Example:
            review.search_notes("mould", line="Line 5")
        """
        notes = search_notes(self._session.snapshot, keywords, line=line, first=first, last=last)
        rows = [note.model_dump() | {"suspect": is_suspect(note.text)} for note in notes]
        return pd.DataFrame(rows, columns=[*ShiftNote.model_fields, "suspect"])

    def reword(self, **parts: str | Sequence[str]) -> None:
        """Replace parts of the draft with your own words.

        Args:
            parts: any of `title`, `conclusions` (a list of up to three), `overview`, `anomalies` and `focus`.

        Example:
            review.reword(focus="Check the changeover sheet first.")
        """
        self._save({("draft", part): checked("draft", part, text) or None for part, text in parts.items()})

    def set_cause(self, anomaly_id: str, cause: str, category: str | None = None, evidence: Sequence[str] = ()) -> None:
        """Replace a finding's causes with yours.

        Args:
            anomaly_id: any id of the finding, as in `review.findings`.
            cause: the cause, in your words.
            category: equipment, material, method, people, measurement, environment or planning.
            evidence: the ids of shift notes, as in `search_notes`. It may be empty.

        Example:
            review.set_cause(review.findings["id"][0], "The seal was worn", "equipment", evidence=["J004211"])
        """
        self._set_finding(anomaly_id, {"cause": cause, "category": category, "evidence": evidence})

    def mark_unexplained(self, anomaly_id: str) -> None:
        """Withdraw a stated cause when the true one is not known.

        Args:
            anomaly_id: any id of the finding, as in `review.findings`.

        Example:
            review.mark_unexplained(review.findings["id"][0])
        """
        self._set_finding(anomaly_id, {"unexplained": True})

    def dismiss(self, anomaly_id: str, reason: str) -> None:
        """Mark a finding as not a real problem.

        Args:
            anomaly_id: any id of the finding, as in `review.findings`.
            reason: why it is dismissed.

        Example:
            review.dismiss(review.findings["id"][0], "A planned trial")
        """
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
        """Add a finding that was not detected. Its figure and chart come from the data.

        Args:
            what: its headline.
            metric: the key of the metric that it affected, such as "produced_qty".
            start, end: its first and last day. Without `end`, it is one day.
            line: its line. Default: the whole factory.
            cause: the cause, if it is known.
            category: equipment, material, method, people, measurement, environment or planning.
            evidence: the ids of shift notes, as in `search_notes`. It may be empty.

        Example:
            review.add_finding("The night shift ran slow", "produced_qty", "2026-08-11", cause="Two people short")
        """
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
        """Add an action. Later reports show it until it is closed.

        Args:
            what: what is to be done.
            owner: the person or department that does it.
            due: the day by which it should be done.
            metric, line: the figure to show beside it, from this week and from the later week.

        Example:
            review.add_action("Replace the seal", owner="Maintenance", due="2026-08-21", metric="availability")
        """
        changes = listed("actions", {"what": what, "owner": owner, "due": due, "metric": metric, "line": line})
        closed = {(e.group, e.name) for e in self._session.edits().values() if getattr(e.value, "done", False)}
        # Running this cell again must not reopen an action that was closed since.
        self._save({key: v.model_copy(update={"done": key in closed}) for key, v in changes.items()})

    def close_action(self, what: str, owner: str | None = None) -> None:
        """Mark an action as done, whether it is from this week or an earlier one.

        Args:
            what: the action's exact words.
            owner: needed only if two actions have the same words.

        Example:
            review.close_action("Replace the seal")
        """
        actions = [action for action in self.report.actions if action.what == what and owner in (None, action.owner)]
        if len(actions) != 1:
            known = "; ".join(f"{action.what} ({action.owner})" for action in self.report.actions) or "none"
            raise InputError(f"Name one action by its words and, if need be, its owner. This report has: {known}.")
        written = action_edit(actions[0], self._session.edits())
        plain = written.plain if written else {"what": what, "owner": actions[0].owner or None}
        self._save(listed("actions", plain | {"done": True}))

    def add_section(
        self,
        title: str,
        text: str = "",
        table: "pd.DataFrame | pd.Series[Any] | Table | None" = None,
        chart: Any = None,
    ) -> None:
        """Add a section to the report, or replace the one with this title.

        Args:
            title: its heading.
            text: plain text.
            table: a DataFrame or Series of up to 400 rows.
            chart: a plotly figure of only lines or only bars, or a `reportlib.Chart`.

        Example:
            review.add_section("Safety", text="No incidents.")
        """
        exhibits = {
            "table": None if table is None else as_table(table),
            "chart": None if chart is None else as_chart(chart, title),
        }
        self._save(listed("sections", {"title": title, "text": text, **exhibits}))

    def confirm(self, key: str) -> None:
        """Apply an edit that was flagged as stale because the data changed.

        Args:
            key: the edit's key, as in `review.report.stale_edits`.

        Example:
            review.confirm("draft.overview")
        """
        flag = next((flag for flag in self.report.stale_edits if flag.key == key), None)
        code = self._session.confirmation_codes.get(key)
        if flag and not code:
            raise InputError(flag.message)
        self._known(key)
        self._save({}, [code] if flag and code else [])

    def discard(self, key: str) -> None:
        """Remove an edit. The panel's Earlier edits tab can restore it.

        Args:
            key: such as "draft.focus", "findings.<anomaly id>" or "sections.<title>".

        Example:
            review.discard("draft.focus")
        """
        edits = self._session.edits()
        if key not in {f"{edit.group}.{edit.name}" for edit in self._session.removed()}:
            self._known(key)
        self._save({(edits[key].group, edits[key].name): None} if key in edits else {})

    def refresh(self) -> None:
        """Bring every format up to date with an edits.yaml that was changed by hand.

        Example:
            review.refresh()
        """
        self._save({})

    def _known(self, key: str) -> None:
        if key not in (edits := self._session.edits()):
            raise InputError(f"There is no edit {key}. There are: {', '.join(edits) or 'none'}.")

    def _set_finding(self, anomaly_id: str, plain: dict[str, object]) -> None:
        finding = next((finding for finding in self.report.findings if anomaly_id in finding.anomaly_ids), None)
        edits = self._session.edits()
        if added := edits.get(f"added.{anomaly_id}"):
            raise InputError(f"You added this finding: call add_finding again, or discard({added.key!r}).")
        if finding is None and f"findings.{anomaly_id}" not in edits:
            raise InputError(f"This report has no anomaly {anomaly_id}. The ids are in `review.findings`.")
        name = finding_key(finding, edits) if finding and f"findings.{anomaly_id}" not in edits else anomaly_id
        self._save({("findings", name): checked("findings", name, plain)})

    def _save(self, changes: Changes, confirm: Sequence[str] = ()) -> None:
        before = self._session.edits()
        self._session.save(changes, confirm)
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

        # Only an interactive client accepts input. papermill cannot show widgets, so they are not built for it.
        kernel = getattr(get_ipython(), "kernel", None)
        if kernel is None or not kernel.get_parent().get("content", {}).get("allow_stdin"):
            print(say(self.report.language, "unattended"))
            return
        from reportlib.review.panel import Panel

        self._panel = self._panel or Panel(self._session)
        display(self._panel.widget)

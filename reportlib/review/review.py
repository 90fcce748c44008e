"""The calls that an analyst makes in a notebook cell."""

import json
from collections.abc import Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING, Any

import pandas as pd

from reportlib.attribution import is_suspect, search_notes
from reportlib.edits.action_ids import is_worded_as, new_id
from reportlib.edits.cells import as_text
from reportlib.edits.schema import ActionEdit
from reportlib.edits.writing import Changes
from reportlib.errors import InputError
from reportlib.i18n import catalog
from reportlib.notebook.client import is_attended
from reportlib.notebook.launch import current_launch
from reportlib.outputs import ReportId
from reportlib.report import Action, AnalystSection, Report, ShiftNote, Table
from reportlib.review.entries import action_change, checked, entry, finding_key, listed
from reportlib.review.exhibits import as_chart, as_table
from reportlib.review.session import ReviewSession
from reportlib.settings import Project
from reportlib.snapshot import Snapshot

if TYPE_CHECKING:
    from reportlib.review.widget import PanelWidget

say = catalog(__file__)


class Review:
    """A published report, open for correction. As a cell's last line, it shows the review panel.

    Each call writes edits.yaml and refreshes every format. Repeating a call changes nothing.
    """

    def __init__(
        self, project: Project, report_id: ReportId, snapshot: Snapshot | None = None, is_template: bool = False
    ) -> None:
        self._session = ReviewSession(project, report_id, snapshot)
        self._is_template = is_template  # the calls come from the template, which makes them again on each run
        self._widget: PanelWidget | None = None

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
        """Search the shift notes. The best match comes first. `suspect` marks a note that instructs its reader.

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
        given = {"what": what, "owner": owner, "due": due, "metric": metric, "line": line}
        new = entry("actions", given)
        assert isinstance(new, ActionEdit)
        # Running this cell again finds the same action, even if it was closed or corrected since.
        key = new_id(f"{new.name} {line or ''}", self.report.week)
        known = [a for a in self.report.actions if a.id == key or is_worded_as(new, a)]
        if known and known[0].id == key and not is_worded_as(new, known[0]):
            return
        fields = {field: value for field, value in given.items() if value is not None}
        self._save(self._action_change(known[0], fields) if known else listed("actions", {"id": key} | fields))

    def change_action(self, action: str, **fields: object) -> None:
        """Correct an action of this week or an earlier one. It stays the same action.

        Args:
            action: its id, or its exact words.
            fields: any of `what`, `owner`, `due`, `metric`, `line` and `done`. None clears a value.

        Example:
            review.change_action("Replace the seal", owner="Tooling", due=None)
        """
        cleared = {field: "" if value is None else value for field, value in fields.items()}
        self._save(self._action_change(self._action(action, None), cleared))

    def close_action(self, what: str, owner: str | None = None) -> None:
        """Mark an action as done, whether it is from this week or an earlier one.

        Args:
            what: the action's exact words, or its id.
            owner: needed only if two actions have the same words.

        Example:
            review.close_action("Replace the seal")
        """
        self._save(self._action_change(self._action(what, owner), {"done": True}))

    def add_section(
        self,
        title: str,
        text: str = "",
        table: "pd.DataFrame | pd.Series[Any] | Table | None" = None,
        chart: Any = None,
        percent: Sequence[str] = (),
    ) -> None:
        """Add a section to the report, or replace the one with this title. In the template, it is computed each run.

        Args:
            title: its heading.
            text: plain text.
            table: a DataFrame or Series of up to 400 rows.
            chart: a result of `run.chart`, or a plotly figure of only lines or only bars.
            percent: the table's columns that hold rates as fractions. A result of `run.query` needs none.

        Example:
            review.add_section("Safety", text="No incidents.")
        """
        exhibits = {
            "table": None if table is None else as_table(table, [percent] if isinstance(percent, str) else percent),
            "chart": None if chart is None else as_chart(chart, title),
        }
        section = entry("sections", {"title": title, "text": text, **exhibits})
        if not (self._is_template or any(s.computed and s.title == section.name for s in self.report.sections)):
            self._save({("sections", section.name): section})
            return
        self._session.save_computed(AnalystSection(**dict(section), computed=True))
        if launch := current_launch():
            with launch.sections.open("a", encoding="ascii") as titles:
                titles.write(json.dumps(section.name) + "\n")
        self._redraw()

    def correct_row(self, table: str, where: Mapping[str, object], why: str, **values: object) -> None:
        """Change values in one source row. Every step is redone, later weeks keep it, and the report says so.

        Args:
            table: such as "production", as in `snapshot.tables`.
            where: enough of the row's values to tell it from the others.
            why: the reason, which the report shows.
            values: the right values, by column.

        Example:
            row = {"date": "2026-08-12", "line": "Line 5", "shift": "Day"}
            review.correct_row("production", row, "A digit was typed twice", produced_qty=1200, good_qty=1180)
        """
        self._save(listed("rows", {"table": table, "where": _texts(where), "set": _texts(values), "reason": why}))

    def leave_out_row(self, table: str, where: Mapping[str, object], why: str) -> None:
        """Leave one source row out of every figure. Of several equal rows, one is left out.

        Args:
            table: such as "downtime", as in `snapshot.tables`.
            where: enough of the row's values to tell it from the others.
            why: the reason, which the report shows.

        Example:
            review.leave_out_row("downtime", {"line": "Line 5", "start": "2026-08-12 09:30"}, "A test entry")
        """
        self._save(listed("rows", {"table": table, "where": _texts(where), "leave_out": True, "reason": why}))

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
        if key not in {f"{edit.group}.{edit.name}" for edit in self._session.removed().values()}:
            self._known(key)
        self._save({(edits[key].group, edits[key].name): None} if key in edits else {})

    def refresh(self) -> None:
        """Bring every format up to date with an edits.yaml that was changed by hand.

        Example:
            review.refresh()
        """
        self._save({})

    def _action(self, name: str, owner: str | None) -> Action:
        actions = [a for a in self.report.actions if name in (a.id, a.what) and owner in (None, a.owner)]
        if len(actions) != 1:
            known = "; ".join(f"{a.id} {a.what} ({a.owner})" for a in self.report.actions) or "none"
            raise InputError(f"Name one action by its words or its id. This report has: {known}.")
        return actions[0]

    def _action_change(self, action: Action, fields: Mapping[str, object]) -> Changes:
        return action_change(action, self._session.action_edits().get(action.id), fields)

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
        self._redraw()

    def _redraw(self) -> None:
        if self._widget:
            self._widget.answer({"do": "draw"})

    def _ipython_display_(self) -> None:
        if not is_attended():  # papermill cannot show the panel, so it is not built
            print(say(self.report.language, "unattended"))
            return
        from IPython.display import display

        from reportlib.review.panel import Panel
        from reportlib.review.widget import PanelWidget

        self._widget = self._widget or PanelWidget(Panel(self._session))
        display(self._widget)


def _texts(values: Mapping[str, object]) -> dict[str, str]:
    return {column: as_text(value) for column, value in values.items()}

"""The calls that an analyst makes in a notebook cell."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from reportlib.edits.cells import as_text
from reportlib.errors import InputError
from reportlib.notebook.launch import current_launch
from reportlib.report import AnalystSection, Table
from reportlib.review.action_calls import ActionCalls
from reportlib.review.entries import checked, entry, listed
from reportlib.review.exhibits import as_chart, as_table
from reportlib.review.finding_calls import FindingCalls


class Review(FindingCalls, ActionCalls):
    """A published report, open for correction. As a cell's last line, it shows the review panel.

    Each call writes edits.yaml and refreshes every format. Repeating a call changes nothing.
    """

    def reword(self, **parts: str | Sequence[str]) -> None:
        """Replace parts of the draft with your own words.

        Args:
            parts: any of `title`, `conclusions` (a list of up to three), `overview`, `anomalies`, `focus`,
                `loss`, `month` and `standing`. "-" leaves one of the last three out.

        Example:
            review.reword(focus="Check the changeover sheet first.")
        """
        self._save({("draft", part): checked("draft", part, text) or None for part, text in parts.items()})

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

    def _known(self, key: str) -> None:
        if key not in (edits := self._session.edits()):
            raise InputError(f"There is no edit {key}. There are: {', '.join(edits) or 'none'}.")


def _texts(values: Mapping[str, object]) -> dict[str, str]:
    return {column: as_text(value) for column, value in values.items()}

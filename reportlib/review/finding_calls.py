"""The calls that change findings."""

from collections.abc import Sequence
from datetime import date

import pandas as pd

from reportlib.attribution import is_suspect, search_notes
from reportlib.errors import InputError
from reportlib.report import ShiftNote
from reportlib.review.calls import Calls
from reportlib.review.entries import checked, finding_key, listed


class FindingCalls(Calls):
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

    def _set_finding(self, anomaly_id: str, plain: dict[str, object]) -> None:
        finding = next((finding for finding in self.report.findings if anomaly_id in finding.anomaly_ids), None)
        edits = self._session.edits()
        if added := edits.get(f"added.{anomaly_id}"):
            raise InputError(f"You added this finding: call add_finding again, or discard({added.key!r}).")
        if finding is None and f"findings.{anomaly_id}" not in edits:
            raise InputError(f"This report has no anomaly {anomaly_id}. The ids are in `review.findings`.")
        name = finding_key(finding, edits) if finding and f"findings.{anomaly_id}" not in edits else anomaly_id
        self._save({("findings", name): checked("findings", name, plain)})

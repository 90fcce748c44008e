"""Which edits can be applied, and which are flagged because what they were made against has changed."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from reportlib.edits.basis import (
    basis_of,
    causes_stated,
    changes_since,
    conclusions_of,
    confirmation_code,
    facts_of,
    outdated_by,
)
from reportlib.edits.checks import mistake_in, obstacle
from reportlib.edits.files import Edit, EditsFile, edits_in_force
from reportlib.edits.findings import split_findings
from reportlib.edits.schema import AddedFinding, FindingEdit
from reportlib.i18n import catalog
from reportlib.outputs import Basis, EditRecord, EditState
from reportlib.report import Anomaly, Finding, Report, StaleEdit
from reportlib.snapshot import Snapshot
from reportlib.sources.wording import shorten

say = catalog(__file__)

_MOST_QUOTED = 120  # characters of a flagged edit; edits.yaml and the panel's form have it whole
_LOST = {"record:": "lost"}  # a basis that no report can match


class StaleEditCheck:
    """One pass over a report's edits. `seen` is the report that a new edit's writer was reading."""

    def __init__(
        self, files: list[EditsFile], state: EditState, generated: Report, seen: Report, snapshot: Snapshot
    ) -> None:
        self._files, self._state, self._generated, self._seen = files, state, generated, seen
        self._notes_known = all(note.source != "shift_logs" for note in snapshot.unavailable)
        self._confirmed = {code for file in files for code in file.content.confirmed}
        self.edits = edits_in_force(files, list(state.edits))
        explanations = [edit.value for edit in self.edits if isinstance(edit.value, FindingEdit | AddedFinding)]
        self.notes = snapshot.shift_notes([key for value in explanations for key in value.record_ids])
        self._seen_notes = self.notes | seen.notes
        self._now, self._then = facts_of(generated, self.notes), facts_of(seen, self._seen_notes)
        # An edit that is removed and then restored still rests on what it was first made against.
        self._bases = {digest: edit.basis for digest, edit in (state.removed | state.edits).items()}
        self.flags: list[StaleEdit] = []
        self.confirmation_codes: dict[str, str] = {}

    def passing(self, *groups: str, corrected: Report | None = None) -> list[Edit]:
        """The edits of these groups that may be applied. The draft's are judged against the `corrected` findings."""
        concluded = conclusions_of(corrected) | causes_stated(corrected) if corrected else {}
        outdated = outdated_by(self._seen, corrected) if corrected else {}
        then, now = self._then | causes_stated(self._seen) | outdated | concluded, self._now | concluded
        return [edit for edit in self.edits if edit.group in groups and self._holds(edit, then, now)]

    def flag_rows(self) -> None:
        """Rows are corrected before the first step, so this only records and flags what became of them."""
        outcomes = {c.digest: c for c in self._generated.corrections if c.week == self._generated.week}
        for edit in (edit for edit in self.edits if edit.group == "rows"):
            if (outcome := outcomes.get(edit.digest)) is None:
                self._flag(edit, say(self._generated.language, "row_not_run"), None)
                continue
            self._bases[edit.digest] = outcome.made_against
            if outcome.problem:
                self._flag(edit, outcome.problem, outcome.code)

    def findings_of(self, report: Report) -> list[Finding]:
        """A flagged edit divides a finding too, so that another anomaly's edit is not applied to its anomaly."""
        corrections = {edit.name: edit.value for edit in self.edits if isinstance(edit.value, FindingEdit)}
        return split_findings(report.findings, corrections)

    def state(self, now: datetime, action_ids: Mapping[str, tuple[str, ...]]) -> EditState:
        present = {edit.digest: edit for file in self._files for edit in file.edits}
        # An edit that another file overrides is recorded too, or it would count as a newer one next time.
        in_force = {edit.digest for edit in self.edits}
        new = sorted(present.keys() - self._state.edits.keys(), key=lambda digest: (digest in in_force, digest))
        edits = {
            digest: EditRecord(
                group=edit.group,
                name=edit.name,
                value=edit.plain,
                basis=self._bases.get(digest, {}),
                action_ids=action_ids.get(digest, ()),
                written=self._state.edits[digest].written if digest in self._state.edits else now,
            )
            for digest in (*self._state.edits, *new)
            if (edit := present.get(digest))
        }
        just_removed = {digest: edit.model_copy(update={"removed": now}) for digest, edit in self._state.edits.items()}
        removed = {
            digest: edit for digest, edit in (self._state.removed | just_removed).items() if digest not in present
        }
        return EditState(edits=edits, removed=removed, generated=self._generated if edits else None)

    def _holds(self, edit: Edit, then: Basis, now: Basis) -> bool:
        finding = self._finding_of(edit, self._generated)
        basis = basis_of(edit, now, self._anomalies_of(edit, self._generated))
        if edit.digest not in self._bases:
            self._bases[edit.digest] = self._first_basis(edit, then, basis)
        if reason := obstacle(edit, finding, self._generated, self.notes):
            return self._flag(edit, reason, None)
        if reason := changes_since(self._bases[edit.digest], basis, now, self._generated):
            code = confirmation_code(edit.digest, self._bases[edit.digest], basis)
            if code not in self._confirmed:
                return self._flag(edit, reason, code)
            self._bases[edit.digest] = basis
        return True

    def _first_basis(self, edit: Edit, then: Basis, current: Basis) -> Basis:
        if not self._state.edits and any(flag.key == edit.key for flag in self._seen.stale_edits):
            return _LOST  # the side file was deleted, which does not confirm the edit
        if mistake := mistake_in(edit.value, self._seen, self._seen_notes, self._notes_known):
            raise edit.mistake(mistake[1].words[edit.file.language], mistake[0])
        anomalies = self._anomalies_of(edit, self._seen)
        if edit.group == "findings" and not anomalies:  # they had its id from elsewhere, such as a notebook
            return current
        return basis_of(edit, then, anomalies)

    def _anomalies_of(self, edit: Edit, report: Report) -> Sequence[Anomaly]:
        if edit.group != "findings":
            return report.anomalies
        finding = self._finding_of(edit, report)
        return report.anomalies_of(finding) if finding else ()

    def _finding_of(self, edit: Edit, report: Report) -> Finding | None:
        if edit.group != "findings":
            return None
        return next((finding for finding in self.findings_of(report) if edit.name in finding.anomaly_ids), None)

    def _flag(self, edit: Edit, reason: str, code: str | None) -> bool:
        language = self._generated.language
        place = f"{edit.file.path.parent.name}/{edit.file.path.name}"
        words = shorten(edit.summary, _MOST_QUOTED)
        message = say(language, "stale", file=place, line=edit.line(), edit=words, reason=reason)
        message += say(language, "stale_confirm", code=code) if code else say(language, "stale_fix")
        self.flags.append(StaleEdit(key=edit.key, message=message))
        if code:
            self.confirmation_codes[edit.key] = code
        return False

"""A published report that is open for correction: what is shown, and saving changes to it."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import TypeVar

from reportlib.edits.apply import apply_edits, load_edits
from reportlib.edits.checks import refuse_mistakes
from reportlib.edits.files import Edit, Mistake, edits_in_force, has_unpublished_edits, read_edits
from reportlib.edits.schema import AddedFinding, FindingEdit
from reportlib.edits.writing import Changes, changed_files
from reportlib.errors import InputError
from reportlib.formats import RENDERED
from reportlib.outputs import EditRecord, ReportId
from reportlib.pipeline import WeeklyRun, stored_snapshot
from reportlib.publishing import publish, write_index
from reportlib.report import Report
from reportlib.settings import Project
from reportlib.snapshot import Snapshot
from reportlib.storage import write_together

T = TypeVar("T")


class ChangedElsewhere(InputError):
    """Another panel or a text editor changed the same edit first."""

    def __init__(self, key: str, theirs: Edit | None) -> None:
        super().__init__(f"{key} was changed elsewhere after this page read it.")
        self.key, self.theirs = key, theirs


class ReviewSession:
    def __init__(self, project: Project, report_id: ReportId, snapshot: Snapshot | None) -> None:
        self.project, self.store, self.id = project, project.store, report_id
        self.store.check_owner(report_id.scope_id)
        self._snapshot = snapshot
        self._show(self._latest())

    @property
    def snapshot(self) -> Snapshot:
        if self._snapshot is None:
            stored = stored_snapshot(self.store, self.id)
            self._snapshot = stored or self._redo(lambda run: run.read())
        return self._snapshot

    def edits(self) -> dict[str, Edit]:
        """Those in force, by key, as the files have them now."""
        files = read_edits(self.store, self.id)
        seen = list(self.store.edit_state(self.id).edits)
        return {edit.key: edit for edit in edits_in_force(files, seen)}

    def shown_digest(self, edit: Edit | None) -> str | None:
        """An edit's digest, if it was there when this report was read. Only such an edit may be replaced."""
        return edit.digest if edit and edit.digest in self._known else None

    def reload(self) -> None:
        latest = self._latest()
        self._follow(latest)
        self._show(latest)

    def removed(self) -> list[EditRecord]:
        """Edits that were deleted or replaced, the latest first."""
        return list(self.store.edit_state(self.id).removed.values())[::-1]

    def save(
        self, changes: Changes, confirm: Sequence[str] = (), expecting: Mapping[str, str | None] | None = None
    ) -> None:
        """Change these entries of edits.yaml and no other, then refresh every format.

        `expecting` has, by key, the digest of the edit that a change was based on, or None if there was none.
        """
        with self.store.lock(self.id):
            self._refuse_conflicts(changes, expecting or {})
            latest = self._latest()
            self._follow(latest)
            default_path = self.store.revision(self.id).edits_path
            files = changed_files(read_edits(self.store, self.id), default_path, changes, confirm)
            for edit in (edit for file in files for edit in file.edits if (edit.group, edit.name) in changes):
                cited = edit.value.record_ids if isinstance(edit.value, FindingEdit | AddedFinding) else []
                try:
                    refuse_mistakes(edit, self.report, self.snapshot.shift_notes(cited), notes_known=True)
                except Mistake as mistake:  # its line was never written
                    raise InputError(mistake.reason) from None
            # Written first: if rendering fails, the analyst's words are safe.
            write_together({file.path: file.text.encode() for file in files})
            if not files and self._is_published(latest):
                self._show(latest)
                return
            self._show(publish(self.project, self._generated(), self.snapshot, seen=self.report))
        write_index(self.project)

    def _show(self, report: Report) -> None:
        self.report: Report = report
        self._known = set(self.store.edit_state(self.id).edits)
        self.confirmation_codes: Mapping[str, str] = {}  # by key, for the stale edits that may be confirmed
        if report.stale_edits:
            with suppress(InputError):  # a mistake in edits.yaml is reported when it is read for the panel or saved
                stored = load_edits(self.store, self.id)
                edited = apply_edits(self._generated(), stored, report, self.snapshot, self.project.site)
                self.confirmation_codes = edited.confirmation_codes

    def _follow(self, latest: Report) -> None:
        if latest.run.steps != self.report.run.steps:  # a run has brought other data since
            self._snapshot = None

    def _refuse_conflicts(self, changes: Changes, expecting: Mapping[str, str | None]) -> None:
        current = self.edits() if expecting else {}
        for (group, name), value in changes.items():
            theirs = current.get(key := f"{group}.{name}")
            digest, written = (theirs.digest, theirs.value) if theirs else (None, None)
            if expecting.get(key, digest) != digest and written != value:
                raise ChangedElsewhere(key, theirs)

    def _is_published(self, latest: Report) -> bool:
        """Whether every format already shows just what edits.yaml says."""
        is_rendered = len(self.store.revision_of(latest).current_formats(latest)) == len(RENDERED)
        return is_rendered and not latest.stale_edits and not has_unpublished_edits(self.store, self.id)

    def _latest(self) -> Report:
        if (report := self.store.latest(self.id)) is None:
            raise InputError(f"{self.id.scope_id} has no report for {self.id.week}. Run `reportlib run` first.")
        return report

    def _generated(self) -> Report:
        return self.store.unedited(self.id) or self._redo(lambda run: run.generate(self.snapshot))

    def _redo(self, steps: Callable[[WeeklyRun], T]) -> T:
        """For a result whose checkpoint was deleted. The ledger does not count this as a run."""
        run = WeeklyRun(self.project, self.id)
        try:
            return steps(run)
        finally:
            run.journal.discard()

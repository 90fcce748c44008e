"""One report as its reviewer has it open: what is shown, what is written, and how a change is saved."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from reportlib.edits.checks import refuse_mistakes
from reportlib.edits.files import EDITS_FILE, Edit, Mistake, edits_in_force, has_unseen_edits, read_edits
from reportlib.edits.memory import Remembered, generated_report, latest_report, read_memory
from reportlib.edits.schema import AddedFinding, FindingEdit
from reportlib.edits.writing import Changes, changed_files
from reportlib.errors import InputError
from reportlib.pipeline import WeeklyRun, stored_report, stored_snapshot
from reportlib.publishing import publish, write_index
from reportlib.publishing.folder import RENDERED, current_formats, report_lock
from reportlib.report import Report
from reportlib.settings import Project
from reportlib.snapshot import Snapshot
from reportlib.storage import write_together
from reportlib.week import Week

T = TypeVar("T")


class ChangedElsewhere(InputError):
    """Another panel or a text editor changed the same edit first."""

    def __init__(self, key: str, theirs: Edit | None) -> None:
        super().__init__(f"{key} was changed elsewhere after this page read it.")
        self.key, self.theirs = key, theirs


class Desk:
    def __init__(self, project: Project, week: Week, factory_id: str, snapshot: Snapshot | None) -> None:
        self.project, self.week, self.factory_id = project, week, factory_id
        self._snapshot = snapshot
        self._show(self._latest())

    @property
    def folder(self) -> Path:
        return self.project.folder(self.week, self.factory_id, self.report.revision)

    @property
    def snapshot(self) -> Snapshot:
        if self._snapshot is None:
            stored = stored_snapshot(self.project, self.week, self.factory_id)
            self._snapshot = stored or self._redo(lambda run: run.read())
        return self._snapshot

    def edits(self) -> dict[str, Edit]:
        """Those in force, by key, as the files have them now."""
        files = read_edits(self.project, self.week, self.factory_id)
        seen = list(read_memory(self.project, self.week, self.factory_id).edits)
        return {edit.key: edit for edit in edits_in_force(files, seen)}

    def shown_digest(self, edit: Edit | None) -> str | None:
        """An edit's digest, if it was there when this report was read. A change may knowingly replace only that."""
        return edit.digest if edit and edit.digest in self._known else None

    def reload(self) -> None:
        latest = self._latest()
        self._follow(latest)
        self._show(latest)

    def removed(self) -> list[Remembered]:
        """Edits that were deleted or replaced, the latest first."""
        return list(read_memory(self.project, self.week, self.factory_id).removed.values())[::-1]

    def save(
        self, changes: Changes, confirm: Sequence[str] = (), expecting: Mapping[str, str | None] | None = None
    ) -> None:
        """Change these entries of edits.yaml and no other, then refresh every format.

        `expecting` has, by key, the digest of the edit that a change was based on, or None if there was none.
        """
        project, week, factory_id = self.project, self.week, self.factory_id
        with report_lock(project, week, factory_id):
            self._refuse_conflicts(changes, expecting or {})
            latest = self._latest()
            self._follow(latest)
            home = project.folder(week, factory_id) / EDITS_FILE
            files = changed_files(read_edits(project, week, factory_id), home, changes, confirm)
            for edit in (edit for file in files for edit in file.edits if (edit.group, edit.name) in changes):
                cited = edit.value.record_ids if isinstance(edit.value, FindingEdit | AddedFinding) else []
                try:
                    refuse_mistakes(edit, self.report, self.snapshot.shift_notes(cited), notes_known=True)
                except Mistake as mistake:  # its line was never written
                    raise InputError(mistake.reason) from None
            # Written first: if drawing fails, the analyst's words are safe.
            write_together({file.path: file.text.encode() for file in files})
            if not files and self._is_published(latest):
                self._show(latest)
                return
            self._show(publish(project, self._generated(), self.snapshot, seen=self.report))
        write_index(project)

    def _show(self, report: Report) -> None:
        self.report: Report = report
        self._known = set(read_memory(self.project, self.week, self.factory_id).edits)

    def _follow(self, latest: Report) -> None:
        if latest.run.steps != self.report.run.steps:  # a run has brought other data since
            self._snapshot = None

    def _refuse_conflicts(self, changes: Changes, expecting: Mapping[str, str | None]) -> None:
        standing = self.edits() if expecting else {}
        for (group, name), value in changes.items():
            theirs = standing.get(key := f"{group}.{name}")
            digest, written = (theirs.digest, theirs.value) if theirs else (None, None)
            if expecting.get(key, digest) != digest and written != value:
                raise ChangedElsewhere(key, theirs)

    def _is_published(self, latest: Report) -> bool:
        """Whether every format already shows just what edits.yaml says."""
        folder = self.project.folder(self.week, self.factory_id, latest.revision)
        unseen = has_unseen_edits(self.project, self.week, self.factory_id)
        return not unseen and not latest.stale_edits and len(current_formats(folder, latest)) == len(RENDERED)

    def _latest(self) -> Report:
        if (report := latest_report(self.project, self.week, self.factory_id)) is None:
            raise InputError(f"{self.factory_id} has no report for {self.week}. Run `reportlib run` first.")
        return report

    def _generated(self) -> Report:
        where = (self.project, self.week, self.factory_id)
        return generated_report(*where) or stored_report(*where) or self._redo(lambda run: run.generate(self.snapshot))

    def _redo(self, steps: Callable[[WeeklyRun], T]) -> T:
        """For a result whose checkpoint was deleted. This is no run for the ledger to count."""
        run = WeeklyRun(self.project, self.week, self.factory_id)
        try:
            return steps(run)
        finally:
            run.journal.discard()

"""A published report that is open for correction: what is shown, and saving changes to it."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import TypeVar

from reportlib.edits.action_ids import identify
from reportlib.edits.actions import action_entries, read_open_actions
from reportlib.edits.apply import apply_edits, load_edits
from reportlib.edits.checks import mistake_in
from reportlib.edits.files import Edit, edits_in_force, has_unpublished_edits, read_edits
from reportlib.edits.rows import correct_rows, find_row, read_row_edits, with_edit
from reportlib.edits.schema import AddedFinding, FindingEdit, RowEdit, Value
from reportlib.edits.writing import Changes, changed_files
from reportlib.errors import InputError
from reportlib.formats import RENDERED
from reportlib.notebook import run_notebook
from reportlib.notebook.launch import current_launch
from reportlib.notebook.template import has_own_code
from reportlib.outputs import EditRecord, ReportId
from reportlib.pipeline import WeeklyRun, run_of, stored_snapshot, with_corrections
from reportlib.publishing import approve, publish, publish_run, refresh
from reportlib.report import AnalystSection, Report
from reportlib.run_options import RunOptions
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
        self._snapshot, self._source = snapshot, None if snapshot is None or snapshot.corrections else snapshot
        self._show(self._latest())

    @property
    def source(self) -> Snapshot:
        """The rows as they were read, before any correction."""
        if self._source is None:
            self._source = stored_snapshot(self.store, self.id) or self._redo(self._read_again)
        return self._source

    @property
    def snapshot(self) -> Snapshot:
        if self._snapshot is None:
            self._snapshot = with_corrections(self.project, self.id, self.source)
        return self._snapshot

    @property
    def _rendered(self) -> tuple[str, ...]:
        return tuple(name for name in RENDERED if name in self.project.site.formats)

    def edits(self) -> dict[str, Edit]:
        """Those in force, by key, as the files have them now."""
        files = read_edits(self.store, self.id)
        seen = list(self.store.edit_state(self.id).edits)
        return {edit.key: edit for edit in edits_in_force(files, seen)}

    def action_edits(self) -> dict[str, Edit]:
        """By action id, this week's entry for that action alone. One that was carried over may have none."""
        edits = {edit.digest: edit for edit in self.edits().values()}
        if not (entries := action_entries(edits.values())):
            return {}
        carried, state = read_open_actions(self.store, self.id).actions, self.store.edit_state(self.id)
        ids = identify(entries, carried, self.report.actions, state, self.report.week)
        return {keys[0]: edits[digest] for digest, keys in ids.items() if len(keys) == 1}

    def shown_digest(self, edit: Edit | None) -> str | None:
        """An edit's digest, if it was there when this report was read. Only such an edit may be replaced."""
        return edit.digest if edit and edit.digest in self._known else None

    def reload(self) -> None:
        latest = self._latest()
        self._follow(latest)
        self._show(latest)

    def removed(self) -> dict[str, EditRecord]:
        """Edits that were deleted or replaced, by digest, the latest first."""
        return dict(reversed(self.store.edit_state(self.id).removed.items()))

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
            files = changed_files(self.store, self.id, changes, confirm)
            for value in filter(None, changes.values() if files else ()):
                self._refuse_mistakes(value)
            # Written first: if rendering fails, the analyst's words are safe.
            write_together({file.path: file.text.encode() for file in files})
            if figures_hold := self._figures_hold(latest):
                if not files and self._is_published(latest):
                    self._show(latest)
                    return
                self._show(publish(self.project, self._generated(), self.snapshot, seen=self.report))
        if not figures_hold:  # without the lock, which a kernel would wait for
            self._show(self._run_again())
        refresh(self.project, self.id.week)

    def save_computed(self, section: AnalystSection) -> None:
        """A section of the template's is part of the generated report. It is no edit, and is never flagged."""
        written = self.edits().get(key := f"sections.{section.title}")
        flagged = any(flag.key == key for flag in self.report.stale_edits)
        if (
            written
            and not flagged
            and written.plain == section.model_dump(mode="json", exclude={"computed"}, exclude_defaults=True)
        ):
            return  # the same call was tried in an open notebook, or made by an earlier release
        with self.store.lock(self.id):
            self.reload()
            generated = self._generated()
            if section not in generated.sections:
                sections = tuple({each.title: each for each in (*generated.sections, section)}.values())
                self._show(
                    publish(
                        self.project, generated.model_copy(update={"sections": sections}), self.snapshot, self._rendered
                    )
                )
        if written:
            self.save({("sections", section.title): None})

    def approve(self, by: str) -> bool:
        """Approve the report that is shown, and no other. Returns whether it was a draft."""
        return approve(self.project, self.id, by, read=self.report)[1]

    def _refuse_mistakes(self, value: Value) -> None:
        if isinstance(value, RowEdit):
            position, _ = find_row(self.source, value)
            with_edit(self.source, position, value)
        cited = value.record_ids if isinstance(value, FindingEdit | AddedFinding) else []
        if mistake := mistake_in(value, self.report, self.snapshot.shift_notes(cited)):
            raise mistake[1]

    def _figures_hold(self, latest: Report) -> bool:
        """Whether the report was computed with the corrections of rows that are now on file."""
        if not (edits := read_row_edits(self.store, self.id.scope_id)) and not latest.corrections:
            return True
        self._snapshot = correct_rows(self.source, edits, self.project.site)
        return self._snapshot.corrections == latest.corrections

    def _run_again(self) -> Report:
        """Every step after reading, as Monday's run does them."""
        options = RunOptions(formats=self._rendered, attended=True)
        is_rerun = bool((launch := current_launch()) and launch.options.attended)  # it must not start another
        if has_own_code(self.project.root) and not is_rerun:
            report = run_notebook(self.project, self.id, options, None)
            self._snapshot = self._source = None
            return report
        run = run_of(self.project, self.id, options)
        if self.report.run.degraded:  # only reading again can tell whether a source is still down
            self._snapshot, self._source = run.read(), None
        return publish_run(run, run.generate(self.snapshot), self.snapshot, seen=self.report)

    def _read_again(self, run: WeeklyRun) -> Snapshot:
        snapshot = run.read()
        return stored_snapshot(self.store, self.id) or snapshot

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
            self._snapshot = self._source = None

    def _refuse_conflicts(self, changes: Changes, expecting: Mapping[str, str | None]) -> None:
        current = self.edits() if expecting else {}
        for (group, name), value in changes.items():
            theirs = current.get(key := f"{group}.{name}")
            digest, written = (theirs.digest, theirs.value) if theirs else (None, None)
            if expecting.get(key, digest) != digest and written != value:
                raise ChangedElsewhere(key, theirs)

    def _is_published(self, latest: Report) -> bool:
        """Whether every format already shows just what edits.yaml says."""
        is_rendered = self.store.revision_of(latest).current_formats(latest).keys() >= set(self._rendered)
        return is_rendered and not latest.stale_edits and not has_unpublished_edits(self.store, self.id)

    def _latest(self) -> Report:
        if (report := self.store.latest(self.id)) is None:
            raise InputError(f"{self.id.scope_id} has no report for {self.id.week}. Run `reportlib run` first.")
        return report

    def _generated(self) -> Report:
        return self.store.unedited(self.id) or self._redo(lambda run: run.generate(self.snapshot))

    def _redo(self, steps: Callable[[WeeklyRun], T]) -> T:
        """For a result whose checkpoint was deleted. The ledger does not count this as a run."""
        run = run_of(self.project, self.id)
        try:
            return steps(run)
        finally:
            run.journal.discard()

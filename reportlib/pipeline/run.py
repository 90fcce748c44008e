"""One factory's week, a method a step. Each takes the earlier results, so an analyst can change one and go on."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from typing import TYPE_CHECKING, Generic, TypeVar

import pandas as pd
from filelock import FileLock
from pydantic import BaseModel

from reportlib import anomalies, attribution, drafting, metrics, sources, tracing
from reportlib.pipeline import checkpoints
from reportlib.pipeline.assemble import assemble, outage_notice, with_outage, with_wording
from reportlib.pipeline.history import earlier_reports
from reportlib.report import Attribution, Detection, Measurements, ModelUse, Report, Wording
from reportlib.settings import Project
from reportlib.snapshot import Snapshot, day_start
from reportlib.storage import fingerprint
from reportlib.week import Week

if TYPE_CHECKING:
    from reportlib.llm import ModelSession

T = TypeVar("T")

_FACT_SETTINGS = {"timezone", "language", "unit", "day_start", "shifts", "closed_days", "definitions", "metrics"}


@dataclass(frozen=True)
class _Step(Generic[T]):
    name: str
    code: tuple[str, ...]  # the packages whose change outdates its checkpoint
    dump: Callable[[T], bytes]
    parse: Callable[[bytes], T]
    use: Callable[[T], ModelUse | None] = lambda _: None

    def key(self, inputs: object) -> str | None:
        return None if inputs is None else fingerprint(inputs, checkpoints.code_version(*self.code))

    def stored(self, project: Project, week: Week, factory_id: str, key: str | None = None) -> T | None:
        paths = checkpoints.places(project, week, factory_id, self.name)
        content = checkpoints.load(next((path for path in paths if path.exists()), paths[0]), key)
        with suppress(ValueError):  # written by another version
            return None if content is None else self.parse(content)
        return None


def _json(value: BaseModel) -> bytes:
    return value.model_dump_json().encode()


_READ = _Step("read", ("sources",), Snapshot.to_bytes, Snapshot.from_bytes)
_MEASURE = _Step("measure", ("metrics",), _json, Measurements.model_validate_json)
_DETECT = _Step("detect", ("metrics", "anomalies"), _json, Detection.model_validate_json)
_ATTRIBUTE = _Step(
    "attribute", ("metrics", "attribution", "llm"), _json, Attribution.model_validate_json, lambda a: a.use
)
_DRAFT = _Step("draft", ("drafting", "llm"), _json, Report.model_validate_json, lambda report: report.wording.use)


def stored_snapshot(project: Project, week: Week, factory_id: str) -> Snapshot | None:
    """What the last run read."""
    return _READ.stored(project, week, factory_id)


def stored_report(project: Project, week: Week, factory_id: str) -> Report | None:
    """What the last run drafted, before any edit."""
    return _DRAFT.stored(project, week, factory_id)


@dataclass
class WeeklyRun:
    project: Project
    week: Week
    factory_id: str
    fresh: bool = False  # redo every step
    scheduled: bool = False  # the week was chosen by the clock, so its last shift may not be over
    checkpoints: bool = True  # without them, nothing is read from or written to the outputs
    outage: tuple[str, ...] = field(default=(), init=False)  # why the snapshot is an earlier run's, if it is
    _facts: dict[str, metrics.Facts] = field(default_factory=dict, init=False, repr=False)

    def read(
        self,
        frames: Mapping[str, pd.DataFrame] | None = None,
        *,
        plant: Callable[[], sources.LoadedSources] | None = None,
        files: str | None = None,
    ) -> Snapshot:
        """Step 1. `frames` stand in for the sources of those tables.

        For a range, `plant` gives the sources as read once, and `files` is their fingerprint from that time.
        """
        site, name = self.project.site, self.project.factories[self.factory_id].factory
        now = datetime.now(UTC)
        is_over = now >= day_start((self.week + 1).monday, site)
        unfinished = self.scheduled and not is_over
        self.outage = ()

        def work() -> Snapshot:
            loaded = plant() if plant else sources.load_sources(self.project, self.week, self.week, [name], frames)
            return loaded.snapshot(name, self.week, now if unfinished else None)

        if frames or unfinished or not self.checkpoints:
            return self._run(_READ, None, work)
        if not sources.has_live_sources(site):
            return self._run(_READ, (files or sources.sources_fingerprint(self.project), name, str(self.week)), work)

        # A server must be asked every time. The checkpoint of a finished week only stands in while one is down.
        settings = site.model_dump(mode="json", include={*_FACT_SETTINGS, "sources", "codes"})
        inputs = (settings, name, str(self.week)) if is_over else None
        return self._run(_READ, inputs, lambda: self._or_as_read_before(work(), inputs), reuse=False)

    def measure(self, snapshot: Snapshot) -> Measurements:
        """Step 2."""
        site, factory = self.project.site, self.project.factories[self.factory_id]
        basis = self._basis(snapshot)
        last = next(iter(self._earlier()), None)
        last_figures = last and (last.week, {key: (m.value, m.version) for key, m in last.metrics.items()})
        return self._run(
            _MEASURE,
            (basis, factory.targets, last_figures),
            lambda: metrics.measure(snapshot, self._facts_of(snapshot, basis), factory, site, last),
        )

    def detect(self, snapshot: Snapshot) -> Detection:
        """Step 3."""
        site, basis = self.project.site, self._basis(snapshot)
        return self._run(
            _DETECT,
            (basis, site.detection, site.rates),
            lambda: anomalies.detect(snapshot, self._facts_of(snapshot, basis), site),
        )

    def attribute(self, snapshot: Snapshot, detection: Detection) -> Attribution:
        """Step 4."""
        site, basis = self.project.site, self._basis(snapshot)

        def work() -> Attribution:
            facts = self._facts_of(snapshot, basis)
            if site.model is None:
                return attribution.attribute_by_rules(snapshot, facts, detection.anomalies, site)
            from reportlib.attribution.agent import attribute_by_model

            return attribute_by_model(snapshot, facts, detection.anomalies, site, self.session)

        notes = snapshot.fingerprint(["shift_logs"])
        return self._run(_ATTRIBUTE, (basis, notes, detection, site.vocabulary, self._model_inputs()), work)

    def draft(
        self, snapshot: Snapshot, measurements: Measurements, detection: Detection, causes: Attribution
    ) -> Report:
        """Step 5. The result has none of the analyst's edits: publishing applies those."""
        site = self.project.site
        report = assemble(self.project, self.factory_id, snapshot, measurements, detection, causes)
        report = attribution.mark_recurrence(report, self._earlier())

        def work() -> Report:
            wording = Wording()
            if site.model is not None:
                from reportlib.drafting.model import word_by_model

                wording = word_by_model(drafting.write_up(report), snapshot, self.session)
            return drafting.write_up(with_wording(report, wording, has_model=site.model is not None))

        return with_outage(self._run(_DRAFT, (report, self._model_inputs()), work), self.outage)

    def generate(self, snapshot: Snapshot | None = None) -> Report:
        """All five steps, or the last four on a snapshot that is already there."""
        snapshot = snapshot or self.read()
        measurements, detection = self.measure(snapshot), self.detect(snapshot)
        return self.draft(snapshot, measurements, detection, self.attribute(snapshot, detection))

    def facts(self, snapshot: Snapshot) -> metrics.Facts:
        """The additive measures that steps 2 to 4 stand on, for a closer look."""
        return self._facts_of(snapshot, self._basis(snapshot))

    @cached_property
    def journal(self) -> tracing.Journal:
        return tracing.Journal(self.project, self.week, self.factory_id)

    @cached_property
    def session(self) -> "ModelSession":
        from reportlib.llm import ModelSession

        return ModelSession(self.project, self.week, self.factory_id, fresh=self.fresh)

    def _or_as_read_before(self, snapshot: Snapshot, inputs: object) -> Snapshot:
        """A source that is down must not take figures out of a draft that has them."""
        key = _READ.key(inputs)
        if not snapshot.unavailable or key is None or self.fresh:
            return snapshot
        whole = _READ.stored(self.project, self.week, self.factory_id, key)
        self.outage = (outage_notice(snapshot, self.project.site.language),) if whole else ()
        return whole or snapshot

    def _model_inputs(self) -> object:
        if self.project.site.model is None:
            return None
        from reportlib.llm import guidance

        return self.project.site.model, guidance(self.project)

    def _earlier(self) -> list[Report]:
        return earlier_reports(self.project, self.week, self.factory_id) if self.checkpoints else []

    def _basis(self, snapshot: Snapshot) -> str:
        """Everything that the figures depend on. The notes are no part of it."""
        tables = [name for name in snapshot.tables if name != "shift_logs"]
        return fingerprint(
            snapshot.fingerprint(tables), self.project.site.model_dump(mode="json", include=_FACT_SETTINGS)
        )

    def _facts_of(self, snapshot: Snapshot, basis: str) -> metrics.Facts:
        if basis not in self._facts:
            self._facts = {basis: metrics.build_facts(snapshot, self.project.site)}
        return self._facts[basis]

    def _run(self, step: _Step[T], inputs: object, work: Callable[[], T], *, reuse: bool = True) -> T:
        """The step's checkpoint if it was made from these inputs, or else the work, which becomes the checkpoint."""
        if not self.checkpoints:
            return work()
        where = self.project, self.week, self.factory_id
        key = step.key(inputs)
        # A second run of the same week waits here, and then finds the first one's result.
        lock = FileLock(self.project.operations / "locks" / f"{self.week}.{self.factory_id}.steps.lock")
        with self.journal.step(step.name) as record, lock:
            result = step.stored(*where, key) if key and reuse and not self.fresh else None
            record.reused = result is not None
            if result is None:
                result = work()
                use = step.use(result)
                degraded = (use and use.failure) or (isinstance(result, Snapshot) and result.unavailable)
                checkpoints.save(checkpoints.places(*where, step.name)[0], None if degraded else key, step.dump(result))
            record.use = step.use(result)
            return result

"""Many weeks and factories in one go. One report's failure does not stop another."""

from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from functools import cached_property
from threading import Lock
from typing import TYPE_CHECKING

from reportlib.errors import InputError
from reportlib.notebook import run_week
from reportlib.notebook.copies import retire_outdated
from reportlib.notebook.launch import Launch
from reportlib.publishing import FORMATS, publish, report_lock, write_index
from reportlib.report import Report
from reportlib.settings import Project
from reportlib.week import Week

if TYPE_CHECKING:
    from reportlib.sources import Plant

ALL_FORMATS = (*FORMATS, "ipynb")


@dataclass(frozen=True)
class Batch:
    project: Project
    weeks: Sequence[Week]
    factory_ids: Sequence[str]
    formats: Collection[str] = ALL_FORMATS  # a kernel is started only for ipynb
    fresh: bool = False
    scheduled: bool = False


Listener = Callable[[Week, str, Report | Exception], None]


def run_batch(batch: Batch, tell: Listener) -> None:
    """Each factory's weeks go in order, since a week reads the reports before it. `tell` hears of each as it ends."""
    sources = _SharedSources(batch)
    make = _through_notebook if "ipynb" in batch.formats else _in_process

    def run_factory(factory_id: str) -> None:
        for week in batch.weeks:
            try:
                result: Report | Exception = make(batch, week, factory_id, sources)
            except Exception as error:
                result = error
            tell(week, factory_id, result)

    site = batch.project.site
    # Threads help only where the time goes in waiting, for a kernel or a model.
    waits = "ipynb" in batch.formats or site.model is not None
    pool = ThreadPoolExecutor(site.operations.parallel if waits else 1)  # no `with`: Ctrl+C must not wait for it
    running = [pool.submit(run_factory, factory_id) for factory_id in batch.factory_ids]
    while wait(running, timeout=1).not_done:  # on Windows, Ctrl+C does not interrupt a wait without a time-out
        pass
    pool.shutdown()
    for factory in running:
        factory.result()
    if any(batch.project.reported_weeks(factory_id) for factory_id in batch.factory_ids):
        write_index(batch.project)


class _SharedSources:
    """The sources, read when the first week has no checkpoint to go on, and not again for any other."""

    def __init__(self, batch: Batch) -> None:
        self._batch, self._lock = batch, Lock()
        self._outcome: Plant | InputError | None = None

    @cached_property
    def files(self) -> str:
        """Taken once, before the reading: an export that lands later must not pass as already read."""
        from reportlib.sources import sources_fingerprint

        return sources_fingerprint(self._batch.project)

    def plant(self) -> "Plant":
        from reportlib.sources import load_plant

        project, weeks = self._batch.project, self._batch.weeks
        with self._lock:
            if self._outcome is None:
                names = [project.factories[factory_id].factory for factory_id in self._batch.factory_ids]
                try:
                    self._outcome = load_plant(project, weeks[0], weeks[-1], names)
                except InputError as error:
                    self._outcome = error
        if isinstance(self._outcome, InputError):
            raise self._outcome
        return self._outcome


def _in_process(batch: Batch, week: Week, factory_id: str, sources: _SharedSources) -> Report:
    from reportlib.pipeline import WeeklyRun

    project = batch.project
    run = WeeklyRun(project, week, factory_id, batch.fresh, batch.scheduled)
    snapshot = run.read(plant=sources.plant, files=sources.files)
    draft = run.generate(snapshot)
    with run.journal.step("publish"):
        report = publish(project, draft, snapshot, batch.formats)
    run.journal.finish(report)
    if report.status == "draft":
        with report_lock(project, week, factory_id):
            retire_outdated(project.folder(week, factory_id, report.revision), report)
    return report


def _through_notebook(batch: Batch, week: Week, factory_id: str, sources: _SharedSources) -> Report:
    project = batch.project
    read_here = len(batch.weeks) > 1 and not any(source.is_handed_in for source in project.site.sources.values())
    if read_here:
        from reportlib.pipeline import WeeklyRun

        groundwork = WeeklyRun(project, week, factory_id, batch.fresh)
        groundwork.read(plant=sources.plant, files=sources.files)
        groundwork.journal.discard()  # the notebook's run is the one that counts
        read_here = not groundwork.outage  # which the checkpoint does not show, so the notebook must find it itself
    launch = Launch(formats=tuple(name for name in FORMATS if name in batch.formats), already_read=read_here)
    return run_week(project, week, factory_id, batch.fresh, batch.scheduled, launch)

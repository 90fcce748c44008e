"""Many weeks and factories in one go. One report's failure does not stop another."""

import os
import signal
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor, wait
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import cached_property
from multiprocessing import get_context
from threading import Lock
from typing import TYPE_CHECKING

from reportlib.errors import InputError
from reportlib.notebook import run_week
from reportlib.notebook.copies import retire_outdated
from reportlib.notebook.launch import Launch
from reportlib.notebook.stopping import work_for
from reportlib.publishing import FORMATS, publish, report_lock, write_index
from reportlib.report import Report
from reportlib.settings import Project
from reportlib.week import Week

if TYPE_CHECKING:
    from reportlib.sources import LoadedSources

ALL_FORMATS = (*FORMATS, "ipynb")
_WORTH_A_PROCESS = 6  # weeks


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
    site, sources = batch.project.site, _SharedSources(batch)
    make = _through_notebook if "ipynb" in batch.formats else _in_process
    # Threads help where the time goes in waiting, for a kernel or a model. A long range is all computing, and so gets
    # a process for each factory, unless each would then have to ask a server for the data.
    waits = "ipynb" in batch.formats or site.model is not None
    is_long = len(batch.weeks) >= _WORTH_A_PROCESS and min(len(batch.factory_ids), site.operations.parallel) > 1
    apart = is_long and not waits and not any(source.url for source in site.sources.values())

    def run_factory(factory_id: str) -> None:
        with _own_process(batch, factory_id) if apart else nullcontext() as process:
            for week in batch.weeks:
                try:
                    result: Report | Exception = (
                        process.submit(_in_own_process, week).result()
                        if process
                        else make(batch, week, factory_id, sources)
                    )
                except Exception as error:
                    result = error
                tell(week, factory_id, result)

    pool = ThreadPoolExecutor(site.operations.parallel if waits or apart else 1)  # no `with`: Ctrl+C must not wait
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
        self._outcome: LoadedSources | InputError | None = None

    @cached_property
    def files(self) -> str:
        """Taken once, before the reading: an export that lands later must not pass as already read."""
        from reportlib.sources import sources_fingerprint

        return sources_fingerprint(self._batch.project)

    def loaded(self) -> "LoadedSources":
        from reportlib.sources import load_sources

        project, weeks = self._batch.project, self._batch.weeks
        with self._lock:
            if self._outcome is None:
                names = [project.factories[factory_id].factory for factory_id in self._batch.factory_ids]
                try:
                    self._outcome = load_sources(project, weeks[0], weeks[-1], names)
                except InputError as error:
                    self._outcome = error
        if isinstance(self._outcome, InputError):
            raise self._outcome
        return self._outcome


def _in_process(batch: Batch, week: Week, factory_id: str, sources: _SharedSources) -> Report:
    from reportlib.pipeline import WeeklyRun

    project = batch.project
    run = WeeklyRun(project, week, factory_id, batch.fresh, batch.scheduled)
    snapshot = run.read(plant=sources.loaded, files=sources.files)
    draft = run.generate(snapshot)
    with run.journal.step("publish"):
        report = publish(project, draft, snapshot, batch.formats)
    run.journal.finish(report)
    if report.status == "draft":
        with report_lock(project, week, factory_id):
            retire_outdated(project.folder(week, factory_id, report.revision), report)
    return report


def _own_process(batch: Batch, factory_id: str) -> ProcessPoolExecutor:
    share = replace(batch, factory_ids=[factory_id])
    return ProcessPoolExecutor(1, get_context("spawn"), initializer=_take_share, initargs=(share, os.getpid()))


_share: tuple[Batch, _SharedSources]  # in a factory's own process


def _take_share(batch: Batch, parent: int) -> None:
    global _share
    _share = batch, _SharedSources(batch)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent does the stopping
    work_for(parent)


def _in_own_process(week: Week) -> Report:
    batch, sources = _share
    return _in_process(batch, week, batch.factory_ids[0], sources)


def _through_notebook(batch: Batch, week: Week, factory_id: str, sources: _SharedSources) -> Report:
    project = batch.project
    read_here = len(batch.weeks) > 1 and not any(source.is_handed_in for source in project.site.sources.values())
    if read_here:
        from reportlib.pipeline import WeeklyRun

        groundwork = WeeklyRun(project, week, factory_id, batch.fresh)
        groundwork.read(plant=sources.loaded, files=sources.files)
        groundwork.journal.discard()  # the notebook's run is the one that counts
        read_here = not groundwork.outage  # which the checkpoint does not show, so the notebook must find it itself
    launch = Launch(formats=tuple(name for name in FORMATS if name in batch.formats), already_read=read_here)
    return run_week(project, week, factory_id, batch.fresh, batch.scheduled, launch)

"""Many weeks and factories in one go. One report's failure does not stop another."""

from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from threading import Event, Lock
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
    plant, stopped = _read_once(batch), Event()
    make = _through_notebook if "ipynb" in batch.formats else _in_process

    def run_factory(factory_id: str) -> None:
        for week in batch.weeks:
            if stopped.is_set():
                return
            try:
                result: Report | Exception = make(batch, week, factory_id, plant)
            except Exception as error:
                result = error
            tell(week, factory_id, result)

    site = batch.project.site
    # Threads help only where the time goes in waiting, for a kernel or a model.
    waits = "ipynb" in batch.formats or site.model is not None
    with ThreadPoolExecutor(site.operations.parallel if waits else 1) as pool:
        try:
            list(pool.map(run_factory, batch.factory_ids))
        finally:
            stopped.set()
    if any(batch.project.reported_weeks(factory_id) for factory_id in batch.factory_ids):
        write_index(batch.project)


def _read_once(batch: Batch) -> Callable[[], "Plant"]:
    """The sources, read when the first week has no checkpoint to go on, and not again for any other."""
    lock, outcome = Lock(), list["Plant | InputError"]()

    def plant() -> "Plant":
        from reportlib.sources import load_plant

        with lock:
            if not outcome:
                names = [batch.project.factories[factory_id].factory for factory_id in batch.factory_ids]
                try:
                    outcome.append(load_plant(batch.project, batch.weeks[0], batch.weeks[-1], names))
                except InputError as error:
                    outcome.append(error)
        if isinstance(outcome[0], InputError):
            raise outcome[0]
        return outcome[0]

    return plant


def _in_process(batch: Batch, week: Week, factory_id: str, plant: Callable[[], "Plant"]) -> Report:
    from reportlib.pipeline import WeeklyRun

    project = batch.project
    run = WeeklyRun(project, week, factory_id, batch.fresh, batch.scheduled)
    snapshot = run.read(plant=plant)
    draft = run.generate(snapshot)
    with run.journal.step("publish"):
        report = publish(project, draft, snapshot, batch.formats)
    run.journal.finish(report)
    if report.status == "draft":
        with report_lock(project, week, factory_id):
            retire_outdated(project.folder(week, factory_id, report.revision), report)
    return report


def _through_notebook(batch: Batch, week: Week, factory_id: str, plant: Callable[[], "Plant"]) -> Report:
    project = batch.project
    read_here = len(batch.weeks) > 1 and not any(source.is_handed_in for source in project.site.sources.values())
    if read_here:
        from reportlib.pipeline import WeeklyRun

        groundwork = WeeklyRun(project, week, factory_id, batch.fresh)
        groundwork.read(plant=plant)
        groundwork.journal.discard()  # the notebook's run is the one that counts
    launch = Launch(formats=tuple(name for name in FORMATS if name in batch.formats), already_read=read_here)
    return run_week(project, week, factory_id, batch.fresh, batch.scheduled, launch)

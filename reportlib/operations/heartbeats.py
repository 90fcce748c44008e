"""Each worker's heartbeat, as a file in the shared project folder. `status` reads it without loading the queue."""

import platform
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from itertools import count
from typing import Literal

from reportlib.settings import Project
from reportlib.storage import Document, read_json_files, write_whole


class Heartbeat(Document):
    format_version: Literal[1] = 1
    worker: str
    at: datetime
    stopped: bool = False
    queue: dict[str, str] = {}  # each job that is not over, and its state

    def is_alive(self, project: Project, now: datetime) -> bool:
        return not self.stopped and now - self.at < timedelta(seconds=project.site.operations.takeover_seconds)


def write_heartbeat(project: Project, heartbeat: Heartbeat) -> None:
    write_whole(project.store.operations.workers / f"{heartbeat.worker}.json", heartbeat.model_dump_json())


def heartbeats(project: Project) -> list[Heartbeat]:
    return read_json_files(sorted(project.store.operations.workers.glob("*.json")), Heartbeat)


@contextmanager
def worker_name(project: Project) -> Iterator[str]:
    """The machine's name and the lowest number that is free on it: a restarted worker gets its own jobs back."""
    from filelock import FileLock, Timeout

    project.store.operations.workers.mkdir(parents=True, exist_ok=True)
    for number in count(1):
        name = f"{platform.node()}-{number}"
        try:
            held = FileLock(project.store.operations.workers / f"{name}.lock").acquire(blocking=False)
        except Timeout:
            continue
        with held:
            yield name
        return


class HeartbeatMonitor:
    """Finds the workers whose heartbeat has stopped changing. It times them itself, since machines' clocks differ."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._seen: dict[str, tuple[datetime | None, float]] = {}

    def dead_among(self, workers: set[str]) -> list[str]:
        latest = {heartbeat.worker: heartbeat.at for heartbeat in heartbeats(self._project)}
        now = time.monotonic()
        unchanged = {name: since for name, (at, since) in self._seen.items() if at == latest.get(name)}
        self._seen = {name: (latest.get(name), unchanged.get(name, now)) for name in workers}
        limit = self._project.site.operations.takeover_seconds
        return [name for name, (_, since) in self._seen.items() if now - since > limit]

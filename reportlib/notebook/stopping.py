"""However a run is ended, no kernel, nothing that a cell started, and no scratch folder stays behind."""

import gc
import logging
import os
import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NoReturn

import psutil

from reportlib.notebook.launch import current_launch

_in_use: set[Path] = set()


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with TemporaryDirectory(prefix="reportlib", ignore_cleanup_errors=True) as name:
        _in_use.add(folder := Path(name))
        try:
            yield folder
        finally:
            _in_use.discard(folder)


def kill_children(parent: psutil.Process) -> None:
    for child in parent.children(recursive=True):
        with suppress(psutil.Error):
            child.kill()


def exit_now(status: int) -> NoReturn:
    """An ordinary exit would wait for the threads that are making reports. Those go on from their checkpoints."""
    logging.disable()
    kill_children(psutil.Process())
    for folder in list(_in_use):
        shutil.rmtree(folder, ignore_errors=True)
    os._exit(status)


def end_with_launcher() -> None:
    """In a kernel: a launcher that is killed cannot clear up, so the kernel does."""
    launch = current_launch()
    assert launch.receipt and launch.launcher
    _in_use.add(launch.receipt.parent)
    work_for(launch.launcher)


def work_for(pid: int) -> None:
    """In a process that makes reports for another, and should not outlive it."""
    gc.set_threshold(50_000)  # as in the command itself
    threading.Thread(target=_outlive, args=(pid,), daemon=True).start()


def _outlive(pid: int) -> None:
    with suppress(psutil.NoSuchProcess):
        launcher = psutil.Process(pid)
        while launcher.is_running() and launcher.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.5)
    exit_now(1)

"""Ending a run without leaving a kernel, a child process or a scratch folder behind."""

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

from reportlib import startup
from reportlib.notebook.launch import current_launch

KERNEL_FOLDER = "REPORTLIB_KERNEL_FOLDER"  # the variable that names a kernel's own scratch folder
_in_use: set[Path] = set()  # `exit_now` skips every `finally`, so it removes these itself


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


def exit_with_launcher() -> None:
    """In a kernel. A launcher that is killed cannot clean up, so the kernel does."""
    launch = current_launch()
    assert launch
    _in_use.update([launch.scratch, Path(os.environ[KERNEL_FOLDER])])
    exit_with_parent(launch.launcher)


def exit_with_parent(pid: int) -> None:
    """Set up a process that makes reports for the process `pid`, and make it exit when that one does."""

    def watch() -> None:
        with suppress(psutil.NoSuchProcess):
            parent = psutil.Process(pid)
            while parent.is_running() and parent.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.5)
        exit_now(1)

    startup.collect_garbage_less_often()
    threading.Thread(target=watch, daemon=True).start()

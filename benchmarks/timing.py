"""Wall time and peak memory of a command and all that it starts."""

import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import psutil

REPORTLIB = (sys.executable, "-m", "reportlib")


@dataclass(frozen=True)
class Timing:
    seconds: float
    megabytes: float  # the largest sum of the resident sizes of the process and its children
    output: str


def timed(command: Sequence[object], cwd: Path) -> Timing:
    peak, ended = 0, threading.Event()

    def watch(process: psutil.Process) -> None:
        nonlocal peak
        while not ended.wait(0.1):
            with suppress(psutil.Error):
                peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children(recursive=True))))

    with tempfile.TemporaryFile("w+", encoding="utf-8") as output:
        began = time.perf_counter()
        process = subprocess.Popen([str(part) for part in command], cwd=cwd, stdout=output, stderr=subprocess.STDOUT)
        threading.Thread(target=watch, args=[psutil.Process(process.pid)], daemon=True).start()
        status = process.wait()
        seconds = time.perf_counter() - began
        ended.set()
        output.seek(0)
        text = output.read()
    if status:
        raise SystemExit(f"{command} exited with {status}:\n{text}")
    return Timing(seconds, peak / 1e6, text)


def from_nothing(command: Sequence[object], site: Path) -> Timing:
    shutil.rmtree(site / "outputs", ignore_errors=True)
    return timed(command, site)


def typical(measure: Callable[[], Timing], repeats: int) -> Timing:
    runs = [measure() for _ in range(repeats)]
    return Timing(median(run.seconds for run in runs), max(run.megabytes for run in runs), runs[-1].output)

"""Measure the work that has a target, beside a route made of stock tools.

usage: python -m benchmarks.targets --stock STOCK_ROUTE.py --site SITE --notes LONG_NOTES [--only week,range]
"""

import argparse
import asyncio
import compileall
import json
import subprocess
import sys
import tempfile
import time
import venv
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import pandas as pd
from tornado.websocket import websocket_connect

import reportlib
from benchmarks import inputs
from benchmarks.timing import REPORTLIB, Timing, from_nothing, timed, typical
from reportlib.settings import open_project
from reportlib.week import Week

REPOSITORY = Path(__file__).parents[1]
SITE_WEEK = Week.parse("2026-W53")  # the last that the reference site holds
NOTES_WEEKS = "2026-W25..2026-W46"
PARTS = ("week", "range", "notes", "repetition", "nightly", "workbooks", "rows", "review", "install")

Row = tuple[str, str, str]  # the work, its target, and what was measured


class Targets:
    """Each of PARTS is a method that gives its rows of the table."""

    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self._options, self._scratch = options, scratch
        self._site = inputs.copy_project(options.site, scratch / "site")

    def week(self) -> Iterator[Row]:
        work = "a week from nothing: both factories and the company, every format"
        yield work, "6×", self._beside_stock(self._site, SITE_WEEK)

    def range(self) -> Iterator[Row]:
        measured = self._beside_stock(self._site, f"{SITE_WEEK - 25}..{SITE_WEEK}", "--format", "json")
        yield "26 weeks as JSON, the company's reports included", "3×", measured

    def notes(self) -> Iterator[Row]:
        site = inputs.copy_project(self._options.notes, self._scratch / "notes")
        yield (
            "long notes, 22 reports as JSON",
            "half of 0.1.0's time",
            f"{self._run(site, NOTES_WEEKS, '--format', 'json').seconds:.2f} s",
        )

    def repetition(self) -> Iterator[Row]:
        times = []
        for length in (30, 30_000, 60_000):
            site = inputs.write_repetitive_notes(self._scratch / f"repetition-{length}", length)
            times.append(f"{self._run(site, inputs.WEEK, '--format', 'json').seconds:.2f}")
        work = "a week as JSON, with 12 notes that each repeat a character 30, 30,000 or 60,000 times"
        yield work, "linear", f"{', '.join(times)} s"

    def nightly(self) -> Iterator[Row]:
        for count, target in ((730, "4×"), (365, "linear")):
            site = inputs.write_nightly_exports(self._scratch / f"nightly-{count}", count)
            work = f"a week from {count} overlapping nightly exports, every format"
            yield work, target, self._beside_stock(site, inputs.WEEK)

    def workbooks(self) -> Iterator[Row]:
        books = inputs.write_workbooks(site := self._scratch / "workbooks")
        first = from_nothing((*REPORTLIB, "run", "--week", inputs.WEEK - 1), site)
        rows = pd.read_excel(books[-1], engine="calamine")
        rows[:-1].to_excel(books[-1], index=False)
        changed = books[-1].stat().st_mtime_ns
        second = timed((*REPORTLIB, "run", "--week", inputs.WEEK), site)
        # A workbook that is read gets a new entry in the cache.
        entries = open_project(site).store.operations.workbooks.iterdir()
        read = sum(entry.stat().st_mtime_ns > changed for entry in entries)
        measured = f"{read} read, {second.seconds:.2f} s; {first.seconds:.2f} s to read all"
        yield f"next Monday on {len(books)} workbooks, of which one changed", "1 read", measured

    def rows(self) -> Iterator[Row]:
        site = inputs.write_sample(self._scratch / "large", scale=100)
        timing = self._run(site, inputs.WEEK, "--factory", "factory-1", "--format", "json")
        work = f"{inputs.row_count(site):,} rows, one factory's JSON"
        yield work, "6 s, 1,000 MB", f"{timing.seconds:.2f} s, {timing.megabytes:,.0f} MB"

    def review(self) -> Iterator[Row]:
        week = self._run(self._site, SITE_WEEK).seconds
        timing = typical(lambda: _until_editable(self._site), self._options.repeats)
        yield (
            "`reportlib review`, until the draft can be edited",
            f"a week's run, {week:.2f} s",
            f"{timing.seconds:.2f} s",
        )

    def install(self) -> Iterator[Row]:
        venv.create(folder := self._scratch / "environment", with_pip=True, symlinks=True)
        timed((folder / "bin/pip", "install", "."), REPOSITORY)
        size = int(timed(("du", "-sm", folder), folder).output.split()[0])
        yield "the environment after `pip install .`", "850 MB", f"{size:,} MB"

    def _run(self, site: Path, weeks: object, *arguments: str) -> Timing:
        command = (*REPORTLIB, "run", "--week", weeks, *arguments)
        return typical(lambda: from_nothing(command, site), self._options.repeats)

    def _beside_stock(self, site: Path, weeks: object, *arguments: str) -> str:
        """The two are run in turn, since a shared machine's speed changes from minute to minute."""
        route = (sys.executable, self._options.stock.resolve(), self._site, SITE_WEEK, self._scratch / "stock")
        command = (*REPORTLIB, "run", "--week", weeks, *arguments)
        pairs = [(timed(route, self._scratch), from_nothing(command, site)) for _ in range(self._options.repeats)]
        stock, ours = (median(timing.seconds for timing in side) for side in zip(*pairs, strict=True))
        return f"{ours:.2f} s beside {stock:.2f} s, {stock / ours:.2f}×"


def _until_editable(site: Path) -> Timing:
    """From the command's start until the panel has been sent to a client."""

    async def draw(address: str) -> None:
        socket = await websocket_connect(address.replace("http", "ws", 1).replace("/?", "/events?"))
        await socket.write_message(json.dumps({"do": "draw"}))
        assert json.loads(await socket.read_message())["page"]
        socket.close()

    command = [*REPORTLIB, "review", "--week", str(SITE_WEEK), "--no-browser"]
    began = time.perf_counter()
    with subprocess.Popen(command, cwd=site, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            asyncio.run(draw(next(line.strip() for line in process.stdout if "http://" in line)))
            return Timing(time.perf_counter() - began, 0, "")
        finally:
            process.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name in ("--stock", "--site", "--notes"):
        parser.add_argument(name, type=Path, required=True)
    parser.add_argument("--only", default=",".join(PARTS), help=f"any of {', '.join(PARTS)}")
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    if unknown := set(options.only.split(",")) - set(PARTS):
        parser.error(f"--only: {min(unknown)} is none of {', '.join(PARTS)}")
    compileall.compile_dir(Path(reportlib.__file__).parent, quiet=1)  # as pip does, but not for an editable install
    print("| work | target | measured |\n| --- | --- | --- |")
    with tempfile.TemporaryDirectory() as scratch:
        targets = Targets(options, Path(scratch))
        for part in options.only.split(","):
            for row in getattr(targets, part)():
                print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main()

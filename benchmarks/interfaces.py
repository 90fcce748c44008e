"""Time each feature through each interface, beside a route made of stock tools.

usage: python -m benchmarks.interfaces [--stock STOCK_ROUTE.py --site SITE] [--scales 1,10,100] [--repeats 3]

The sample company is timed at each scale, which is a multiple of about 50,000 rows. --site adds a project of your own.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.timing import Timing, timed, typical
from reportlib.notebook.template import WEEKLY
from reportlib.sample import write_project
from reportlib.settings import Site, open_project
from reportlib.week import Week

REPORTLIB = (sys.executable, "-m", "reportlib")
SITE_WEEK = Week.parse("2026-W53")  # the last that the comparison site holds
WORKER_LIMIT_SECONDS = 900


def interfaces(site: Path, week: Week, repeats: int, *, ranges: bool) -> Iterator[tuple[str, Timing]]:
    factories = list(open_project(site).factories)

    def from_nothing(*command: object) -> Timing:
        shutil.rmtree(site / "outputs", ignore_errors=True)
        return timed(command, site)

    def each(*command: object, clean: bool = True) -> Timing:
        return typical(lambda: from_nothing(*command) if clean else timed(command, site), repeats)

    run, one = (*REPORTLIB, "run", "--week", week), ("--factory", factories[0])
    yield "`check`", each(*REPORTLIB, "check")
    yield "one factory's week as JSON", each(*run, *one, "--format", "json")
    plain = ("-f", f"parameters/{factories[0]}.yaml", "-p", "week", week)
    yield "plain papermill, one factory", each(sys.executable, "-m", "papermill", WEEKLY, "out.ipynb", *plain)
    if week == Site().last_finished_week():
        yield "`worker`, from its start to both drafts", typical(lambda: worker(site, week, factories), repeats)
    calls = from_nothing(sys.executable, Path(__file__).with_name("library_calls.py"), week)
    for name, seconds in json.loads(calls.output.splitlines()[-1]).items():
        yield f"in a notebook: {name}", Timing(seconds, 0, "")
    yield "a week from nothing: both factories, every format", each(*run)
    yield "the same week again", each(*run, clean=False)
    yield "`approve`", timed((*REPORTLIB, "approve", "--week", week, *one), site)
    if ranges:
        yield "52 reports as JSON", each(*REPORTLIB, "run", "--week", f"{week - 25}..{week}", "--format", "json")
    yield "`status`", each(*REPORTLIB, "status", clean=False)
    yield "`trace`", each(*REPORTLIB, "trace", clean=False)
    yield "`--help`", each(*REPORTLIB, "--help", clean=False)


def worker(site: Path, week: Week, factories: list[str]) -> Timing:
    shutil.rmtree(site / "outputs", ignore_errors=True)
    began = time.perf_counter()
    with subprocess.Popen([*REPORTLIB, "worker"], cwd=site, stderr=subprocess.DEVNULL) as process:
        try:
            while not all((site / "outputs" / str(week) / name / "report.ipynb").exists() for name in factories):
                if process.poll() is not None or time.perf_counter() - began > WORKER_LIMIT_SECONDS:
                    raise SystemExit("The worker made no drafts.")
                time.sleep(0.05)
            return Timing(time.perf_counter() - began, 0, "")
        finally:
            process.terminate()


def print_table(title: str, site: Path, rows: Iterator[tuple[str, Timing]], stock: float | None = None) -> None:
    count = sum(path.read_bytes().count(b"\n") - 1 for path in site.glob("data/*.csv"))
    print(f"\n{title}: {count:,} rows\n\n| work | seconds | peak MB | times faster |\n| --- | --- | --- | --- |")
    for name, timing in rows:
        memory, ratio = (
            f"{timing.megabytes:,.0f}" if timing.megabytes else "",
            f"{stock / timing.seconds:.1f}" if stock else "",
        )
        print(f"| {name} | {timing.seconds:.2f} | {memory} | {ratio} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--stock", type=Path)
    parser.add_argument("--site", type=Path)
    parser.add_argument("--scales", default="1,10,100")
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        if options.site:
            site = scratch / "site"
            for part in ("data", "parameters"):
                shutil.copytree(options.site / part, site / part, copy_function=shutil.copyfile)
                (site / part).chmod(0o755)
            stock = None
            if options.stock:
                command = (sys.executable, options.stock.resolve(), site, SITE_WEEK, scratch / "stock")
                stock = typical(lambda: timed(command, scratch), options.repeats).seconds
                print(f"The stock route, one week: {stock:.2f} s")
            print_table(options.site.name, site, interfaces(site, SITE_WEEK, options.repeats, ranges=True), stock)
        week = Site().last_finished_week()
        for scale in map(int, filter(None, options.scales.split(","))):
            site = scratch / f"sample-{scale}"
            write_project(site, "zh", week, seed=100 + scale, weeks=90, lines_per_factory=6 * scale)
            repeats = options.repeats if scale == 1 else 1
            print_table(f"Sample × {scale}", site, interfaces(site, week, repeats, ranges=scale <= 10))


if __name__ == "__main__":
    main()

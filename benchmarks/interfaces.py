"""Time each feature through each interface, on the sample company at several sizes.

usage: python -m benchmarks.interfaces [--scales 1,10,100] [--repeats 3]

A scale is a multiple of about 50,000 rows.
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

from benchmarks.inputs import WEEK, row_count, write_sample
from benchmarks.timing import REPORTLIB, Timing, from_nothing, timed, typical
from reportlib.notebook.template import WEEKLY
from reportlib.settings import open_project

WORKER_LIMIT_SECONDS = 900


def interfaces(site: Path, repeats: int) -> Iterator[tuple[str, Timing]]:
    scope_ids = open_project(site).scope_ids

    def each(*command: object, clean: bool = True) -> Timing:
        return typical(lambda: (from_nothing if clean else timed)(command, site), repeats)

    run, one = (*REPORTLIB, "run", "--week", WEEK), ("--factory", scope_ids[0])
    yield "`init`", typical(lambda: init(site), repeats)
    yield "`check`", each(*REPORTLIB, "check")
    yield "one factory's week as JSON", each(*run, *one, "--format", "json")
    plain = ("-f", f"parameters/{scope_ids[0]}.yaml", "-p", "week", WEEK)
    yield "plain papermill, one factory", each(sys.executable, "-m", "papermill", WEEKLY, "out.ipynb", *plain)
    yield "`worker`, from its start to every draft", typical(lambda: worker(site, scope_ids), repeats)
    calls = from_nothing((sys.executable, Path(__file__).with_name("library_calls.py"), WEEK), site)
    for name, seconds in json.loads(calls.output.splitlines()[-1]).items():
        yield f"in a notebook: {name}", Timing(seconds, 0, "")
    yield "a week from nothing, every format", each(*run)
    yield "the same week again", each(*run, clean=False)
    yield "`approve`", timed((*REPORTLIB, "approve", "--week", WEEK, *one), site)
    for command in ("status", "trace", "--help"):
        yield f"`{command}`", each(*REPORTLIB, command, clean=False)


def init(site: Path) -> Timing:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(site / "data", Path(folder, "data"))
        return timed((*REPORTLIB, "init", "--yes"), Path(folder))


def worker(site: Path, scope_ids: list[str]) -> Timing:
    shutil.rmtree(site / "outputs", ignore_errors=True)
    began = time.perf_counter()
    with subprocess.Popen([*REPORTLIB, "worker"], cwd=site, stderr=subprocess.DEVNULL) as process:
        try:
            while not all((site / "outputs" / str(WEEK) / name / "report.ipynb").exists() for name in scope_ids):
                if process.poll() is not None or time.perf_counter() - began > WORKER_LIMIT_SECONDS:
                    raise SystemExit("The worker made no drafts.")
                time.sleep(0.05)
            return Timing(time.perf_counter() - began, 0, "")
        finally:
            process.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--scales", default="1,10,100")
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    table: dict[str, list[str]] = {}
    for scale in map(int, options.scales.split(",")):
        with tempfile.TemporaryDirectory() as temporary:
            site = write_sample(Path(temporary), scale)
            table.setdefault("work", []).append(f"{row_count(site):,} rows")
            table.setdefault("---", []).append("---")
            for name, timing in interfaces(site, options.repeats if scale == 1 else 1):
                memory = f" ({timing.megabytes:,.0f})" if timing.megabytes else ""
                table.setdefault(name, []).append(f"{timing.seconds:.2f}{memory}")
    for name, cells in table.items():
        print("|", " | ".join([name, *cells]), "|")


if __name__ == "__main__":
    main()

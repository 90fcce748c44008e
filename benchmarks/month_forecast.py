"""How often a month's output ended inside the range that was forecast for it. The range is meant to hold 90%.

python -m benchmarks.month_forecast [--seeds 4] [PROJECT FIRST_WEEK LAST_WEEK]
"""

import argparse
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from reportlib.metrics import build_facts
from reportlib.metrics.coverage import RestDays
from reportlib.metrics.outlook.month import months
from reportlib.report import Forecast
from reportlib.sample import write_project
from reportlib.settings import open_project
from reportlib.sources import load_sources
from reportlib.week import Week

LAST = Week.parse("2026-W33")


def outcomes(folder: str, first: Week, last: Week) -> Iterator[tuple[Forecast, float]]:
    """Each forecast, made from the data up to its own week, and the month's close."""
    project = open_project(folder)
    names, site = [factory.factory for factory in project.factories.values()], project.site
    sources = load_sources(project, first, last, names)
    for name in names:
        found, week = [], first
        while week <= last:
            snapshot = sources.snapshot(name, week)
            found += months(build_facts(snapshot, site), RestDays.of(snapshot, site), site)
            week += 1
        closes = {(month.first, month.unit): month.actual for month in found if month.is_closed}
        yield from ((m.forecast, closes[m.first, m.unit]) for m in found if m.forecast and (m.first, m.unit) in closes)


def print_coverage(name: str, pairs: list[tuple[Forecast, float]]) -> None:
    if not pairs:
        print(f"| {name} | 0 | | | |")
        return
    inside = sum(forecast.low <= close <= forecast.high for forecast, close in pairs) / len(pairs)
    error = median(abs(forecast.value / close - 1) for forecast, close in pairs)
    margin = median((forecast.high - forecast.value) / close for forecast, close in pairs)
    print(f"| {name} | {len(pairs)} | {inside:.0%} | {error:.1%} | ±{margin:.1%} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=4, help="of the sample company")
    parser.add_argument("project", nargs="*", help="a project's folder, and the first and last week to forecast in")
    options = parser.parse_args()

    print("| plant | forecasts | inside the range | median error | median range |")
    if options.project:
        folder, first, last = options.project
        print_coverage(Path(folder).name, list(outcomes(folder, Week.parse(first), Week.parse(last))))
        return
    pairs = []
    for seed in range(1, options.seeds + 1):
        with tempfile.TemporaryDirectory() as folder:
            write_project(Path(folder), "en", LAST, seed=seed, weeks=44)
            pairs += outcomes(folder, LAST - 39, LAST)
    print_coverage(f"the sample company, {options.seeds} seeds", pairs)


if __name__ == "__main__":
    main()

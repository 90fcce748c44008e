"""How often the anomaly rules fire when nothing is planted, and the smallest effects that they find.

python -m benchmarks.false_alarms [--reports 100] [--trials 20]
"""

import argparse
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from reportlib.anomalies import detect
from reportlib.metrics import build_facts
from reportlib.report import Detection
from reportlib.sample import write_project
from reportlib.settings import Site, open_project
from reportlib.sources import load_sources
from tests.anomalies.plant import SHIFTS, WEEK, ZONE, Noise, Plant

WEEKS_A_PLANT = 20
PLANTS = {
    "plain": Noise(),
    "30 units a shift": Noise(units=30),
    "100,000 units a shift": Noise(units=100_000),
    "three times the scatter": Noise(scatter=0.45),
    "season of ±15% in energy": Noise(season=0.15),
    "40 products, a change every day": Noise(products=40, run_days=1),
    "4 products, a change every 3 weeks": Noise(products=4, run_days=21),
    "weekends off": Noise(weekends_off=True),
    "levels that vary from week to week": Noise(weekly_spread=0.15),
    "heavy tails": Noise(heavy_tails=True),
}


def quiet_weeks(noise: Noise, reports: int, lines: int = 6, sensitivity: str = "normal") -> Iterator[Detection]:
    for seed in range(max(reports // WEEKS_A_PLANT, 1)):
        plant = Plant(noise, lines=lines, weeks=13 + WEEKS_A_PLANT, seed=seed)
        for back in range(WEEKS_A_PLANT):
            yield plant.detect({"detection": {"sensitivity": sensitivity}}, week=WEEK - back)


def sample_weeks(reports: int) -> Iterator[Detection]:
    weeks = reports // 2
    with tempfile.TemporaryDirectory() as folder:
        write_project(Path(folder), "en", WEEK, weeks=weeks + 13, planted_weeks=0)
        project = open_project(folder)
        names = [factory.factory for factory in project.factories.values()]
        plant = load_sources(project, WEEK - (weeks - 1), WEEK, names)
        for name in names:
            for back in range(weeks):
                snapshot = plant.snapshot(name, WEEK - back)
                yield detect(snapshot, build_facts(snapshot, project.site), project.site)


def print_rate(name: str, detections: Iterator[Detection]) -> None:
    weeks = list(detections)
    kinds = Counter(f"{anomaly.metric} {anomaly.rule}" for week in weeks for anomaly in week.anomalies)
    commonest = ", ".join(f"{kind} {count}" for kind, count in kinds.most_common(4))
    print(f"| {name} | {len(weeks)} | {kinds.total() / len(weeks):.2f} | {commonest} |", flush=True)


def _ramp(plant: Plant, line: str, size: float) -> None:
    for back in range(6):
        plant.spoil(plant.rows(line, np.arange(7) - 7 * back), size * (1 - back / 6))


def _late(plant: Plant, _: str, size: float) -> None:
    this_week = plant.orders["due_date"].dt.date >= WEEK.first_day
    plant.delay(this_week & (plant.random.random(len(this_week)) < size))


WHOLE_WEEK = np.arange(7)
# The metric, the sizes to try, and how to plant one.
EFFECTS: dict[str, tuple[str, list[float], Callable[[Plant, str, float], None]]] = {
    "yield, one shift": (
        "first_pass_yield",
        [0.02, 0.03, 0.04, 0.05, 0.06],
        lambda p, line, x: p.spoil(p.rows(line, 2, "early"), x),
    ),
    "yield, one day": (
        "first_pass_yield",
        [0.01, 0.015, 0.02, 0.025, 0.03],
        lambda p, line, x: p.spoil(p.rows(line, 2), x),
    ),
    "yield, the week": (
        "first_pass_yield",
        [0.004, 0.005, 0.006, 0.008, 0.01],
        lambda p, line, x: p.spoil(p.rows(line, WHOLE_WEEK), x),
    ),
    "yield, after a 6-week slide": ("first_pass_yield", [0.004, 0.005, 0.006, 0.008, 0.01], _ramp),
    "output, one shift": (
        "plan_attainment",
        [0.15, 0.18, 0.2, 0.25],
        lambda p, line, x: p.slow(p.rows(line, 2, "early"), x),
    ),
    "output, one day": ("plan_attainment", [0.08, 0.1, 0.12, 0.15], lambda p, line, x: p.slow(p.rows(line, 2), x)),
    "output, the week": ("plan_attainment", [0.03, 0.04, 0.05], lambda p, line, x: p.slow(p.rows(line, WHOLE_WEEK), x)),
    "energy, one day": ("energy_per_unit", [0.07, 0.09, 0.11, 0.15], lambda p, line, x: p.waste(p.rows(line, 2), x)),
    "energy, the week": (
        "energy_per_unit",
        [0.05, 0.06, 0.07, 0.1],
        lambda p, line, x: p.waste(p.rows(line, WHOLE_WEEK), x),
    ),
    "one stop, minutes": ("unplanned_downtime_minutes", [30, 35, 40, 45], lambda p, line, x: p.stop(line, 58, x)),
    "late orders": ("on_time_delivery", [0.08, 0.1, 0.12, 0.15, 0.2], _late),
}


def print_smallest(name: str, trials: int) -> None:
    metric, sizes, plant_one = EFFECTS[name]
    for size in sizes:
        found = 0
        for seed in range(trials):
            plant = Plant(seed=1000 + seed)
            plant_one(plant, "L1", size)
            found += any(a.metric == metric and a.line in ("L1", None) for a in plant.detect().anomalies)
        if found >= 0.9 * trials:
            break
    print(f"| {name} | {size:g} | {found} of {trials} |", flush=True)


def print_time(lines: int) -> None:
    site = Site.model_validate({"timezone": ZONE, "shifts": SHIFTS})
    snapshot, facts = Plant(lines=lines).facts(site)
    seconds = []
    for _ in range(3):
        began = time.process_time()
        detect(snapshot, facts, site)
        seconds.append(time.process_time() - began)
    print(f"| {lines} | {1000 * min(seconds):.0f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reports", type=int, default=100, help="for each kind of plant")
    parser.add_argument("--trials", type=int, default=20, help="for each size of each effect")
    options = parser.parse_args()

    print("| plant | reports | false alarms a report | commonest |")
    print_rate("the sample company", sample_weeks(options.reports))
    for name, noise in PLANTS.items():
        print_rate(name, quiet_weeks(noise, options.reports))
    for sensitivity in ("low", "high"):
        print_rate(f"plain, sensitivity {sensitivity}", quiet_weeks(Noise(), options.reports, sensitivity=sensitivity))
    for lines, reports in ((1, options.reports), (60, options.reports // 2), (600, options.reports // 10)):
        print_rate(f"plain, {lines} lines", quiet_weeks(Noise(), reports, lines))
    print("\n| effect | smallest size found 9 times in 10 | found |")
    for name in EFFECTS:
        print_smallest(name, options.trials)
    print("\n| lines | ms of CPU |")
    for lines in (6, 60, 600):
        print_time(lines)


if __name__ == "__main__":
    main()

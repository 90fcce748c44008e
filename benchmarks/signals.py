"""How many figures of a stable plant are called better or worse, and how often a real change is.

python -m benchmarks.signals [--plants 6] [--trials 20]
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator

import numpy as np
import pandas as pd

from benchmarks.false_alarms import PLANTS
from reportlib.metrics import measure
from reportlib.report import Metric
from reportlib.settings import Factory, Site
from reportlib.week import Week
from tests.anomalies.plant import SHIFTS, WEEK, ZONE, Noise, Plant

WEEKS_A_PLANT = 10
SETTINGS = {"timezone": ZONE, "language": "en", "shifts": SHIFTS}


def metrics_of(plant: Plant, site: Site, week: Week = WEEK) -> dict[str, Metric]:
    return measure(*plant.facts(site, week), Factory(factory="Plant"), site).metrics


def with_holidays(plant: Plant) -> Site:
    """Close one to five days of every third week. The meters still draw a fifth."""
    starts = plant.days[plant.random.integers(0, 21) :: 21]
    closed = [day for start in starts for day in pd.date_range(start, periods=plant.random.integers(1, 6))]
    plant.energy.loc[plant.production["date"].isin(closed), "kwh"] *= 0.2
    plant.production = plant.production[~plant.production["date"].isin(closed)]
    plant.downtime = plant.downtime[~plant.downtime["start"].dt.tz_localize(None).dt.normalize().isin(closed)]
    plant.orders = plant.orders[~plant.orders["due_date"].isin(closed)]
    return Site.model_validate(SETTINGS | {"closed_days": [day.date() for day in closed]})


def stable_figures(
    noise: Noise, plants: int, *, holidays: bool = False, history: int = 13, lines: int = 3
) -> Iterator[tuple[str, Metric]]:
    weeks = WEEKS_A_PLANT if history == 13 else 1
    for seed in range(plants * WEEKS_A_PLANT // weeks):
        plant = Plant(noise, lines=lines, weeks=history + weeks, seed=seed)
        site = with_holidays(plant) if holidays else Site.model_validate(SETTINGS)
        for back in range(weeks):
            yield from ((key, m) for key, m in metrics_of(plant, site, WEEK - back).items() if m.signal)


def print_share(name: str, figures: Iterator[tuple[str, Metric]]) -> None:
    judged = list(figures)
    flagged = Counter(key for key, metric in judged if metric.has_changed)
    commonest = ", ".join(f"{key} {count}" for key, count in flagged.most_common(2))
    print(f"| {name} | {len(judged)} | {flagged.total() / len(judged):.1%} | {commonest} |", flush=True)


def _week(plant: Plant) -> "pd.Series[bool]":
    return plant.production["date"] >= pd.Timestamp(WEEK.first_day)


def _late(plant: Plant) -> None:
    plant.delay((plant.orders["due_date"].dt.date >= WEEK.first_day) & (plant.random.random(len(plant.orders)) < 0.2))


CHANGES: dict[str, tuple[str, str, Callable[[Plant], None]]] = {
    "yield 1 point lower": ("first_pass_yield", "worse", lambda p: p.spoil(_week(p), 0.01)),
    "yield 1 point higher": ("first_pass_yield", "better", lambda p: p.spoil(~_week(p), 0.01)),
    "plan attainment 2% lower": ("plan_attainment", "worse", lambda p: p.slow(_week(p), 0.02)),
    "output 10% lower": ("produced_qty", "worse", lambda p: p.slow(_week(p), 0.1)),
    "output 10% higher": ("produced_qty", "better", lambda p: p.slow(~_week(p), 1 - 1 / 1.1)),
    "energy 15% higher": ("energy_per_unit", "worse", lambda p: p.waste(_week(p), 0.15)),
    "one stop of 8 hours": ("unplanned_downtime_minutes", "worse", lambda p: p.stop("L1", 56, 480)),
    "a fifth of the orders late": ("on_time_delivery", "worse", _late),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plants", type=int, default=6, help=f"of each kind, each for {WEEKS_A_PLANT} weeks")
    parser.add_argument("--trials", type=int, default=20, help="for each change")
    options = parser.parse_args()

    print("| stable plant | figures | flagged | commonest |")
    for name, noise in PLANTS.items():
        print_share(name, stable_figures(noise, options.plants))
    print_share("holidays", stable_figures(Noise(), options.plants, holidays=True))
    print_share("holidays and weekends off", stable_figures(Noise(weekends_off=True), options.plants, holidays=True))
    print_share("eight weeks of history", stable_figures(Noise(), options.plants, history=8))
    print_share("one line", stable_figures(Noise(), options.plants, lines=1))
    print("\n| change | caught |")
    site = Site.model_validate(SETTINGS)
    for name, (key, signal, make) in CHANGES.items():
        plants = [Plant(seed=1000 + seed) for seed in range(options.trials)]
        caught = [make(plant) or metrics_of(plant, site)[key].signal == signal for plant in plants]
        print(f"| {name} | {np.sum(caught)} of {options.trials} |", flush=True)


if __name__ == "__main__":
    main()

"""Textbook control charts, and two real plants."""

import numpy as np
import pandas as pd
import pytest

from reportlib.anomalies import detect
from reportlib.anomalies.noise import NoiseModel
from reportlib.metrics import build_facts
from reportlib.settings import open_project
from reportlib.sources import load_sources
from reportlib.week import parse_weeks


@pytest.mark.parametrize(
    ("name", "column", "units", "limits", "high", "low"),
    [("orangejuice", "D", 50, (0.05243, 0.41024), [15, 23], [41]), ("circuit", "x", 1, (6.481, 33.211), [20], [6])],
)
def test_counting_noise_is_that_of_the_p_and_c_charts(shared, name, column, units, limits, high, low):
    samples = pd.read_csv(shared / "real" / "control-charts" / f"{name}.txt", sep=r"\s+")
    counts = samples[column].to_numpy(float)
    mean = np.array(counts[samples["trial"]].mean())
    count_step = 1 - mean / units if units > 1 else np.array(1.0)
    above, below = (NoiseModel(mean, count_step * mean, count_step, worse) for worse in (1, -1))

    # The rules add half a step for continuity, and allow for the long upper tail that the textbook leaves out.
    assert (below.limit(3) + count_step / 2) / units == pytest.approx(limits[0], abs=1e-3)
    assert limits[1] < above.limit(3) / units < 1.07 * limits[1]
    assert above.score(above.limit(3)) == pytest.approx(3)
    assert sorted(samples["sample"][np.argsort(-above.score(counts))[: len(high)]]) == high
    assert above.score(counts).max() > 3
    assert list(samples["sample"][below.score(counts) > 3]) == low


def detections(folder, weeks):
    project, weeks = open_project(folder), parse_weeks(weeks)
    [factory] = [factory.factory for factory in project.factories.values()]
    plant = load_sources(project, weeks[0], weeks[-1], [factory])
    snapshots = [plant.snapshot(factory, week) for week in weeks]
    return [detect(snapshot, build_facts(snapshot, project.site), project.site) for snapshot in snapshots]


def test_at_the_steelworks_only_a_worked_sunday_stands_out_from_the_weekly_pattern(shared):
    found = [a for week in detections(shared / "real" / "steel-energy", "2018-W26..2018-W42") for a in week.anomalies]
    assert [a.id for a in found] == ["energy_kwh-Main_meter-2018-07-15"]


def test_at_the_fab_small_counts_raise_nothing_and_the_first_weeks_say_why(shared):
    weeks = detections(shared / "real" / "secom-yield", "2008-W29..2008-W42")
    assert [bool(week.remarks) for week in weeks] == [True] * 3 + [False] * 11
    assert not any(week.anomalies for week in weeks)

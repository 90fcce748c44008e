import json

import pytest
from pytest import approx

from reportlib.outputs import ReportId
from reportlib.pipeline import WeeklyRun
from reportlib.settings import open_project
from reportlib.sources import load_sources
from reportlib.week import Week


def measurements(project, factory_id, weeks):
    weeks, name = [Week.parse(week) for week in weeks], project.factories[factory_id].factory
    plant = load_sources(project, weeks[0], weeks[-1], [name])
    return [
        WeeklyRun(project, ReportId(w, factory_id), checkpoints=False).measure(plant.snapshot(name, w)) for w in weeks
    ]


@pytest.mark.parametrize(
    ("folder", "factory_id", "key", "expected"),
    [
        ("steel-energy", "steelworks", "energy_kwh", {"2018-W01": 18246.34, "2018-W30": 17706.94, "2018-W52": 9466.67}),
        ("secom-yield", "fab", "first_pass_yield", {"2008-W31": 38 / 48, "2008-W34": 186 / 208, "2008-W42": 93 / 94}),
    ],
)
def test_real_plants(shared, folder, factory_id, key, expected):
    results = measurements(open_project(shared / "real" / folder), factory_id, expected)
    assert [result.metrics[key].value for result in results] == approx(list(expected.values()))


def test_acceptance_site_is_exact_and_its_bridges_add_up(shared):
    site = shared / "acceptance" / "site"
    truths = [truth for truth in json.loads((site / "truth.json").read_bytes()) if truth["id"] == "factory-2"][::3]
    results = measurements(open_project(site), "factory-2", [truth["week"] for truth in truths])
    for truth, result in zip(truths, results, strict=True):
        assert {key: result.metrics[key].value for key in truth["metrics"]} == approx(truth["metrics"])
        for metric in result.metrics.values():
            assert metric.bridges
            for bridge in metric.bridges:
                assert sum(part.mix + part.rate for part in bridge.parts) == approx(metric.value - metric.last_week)

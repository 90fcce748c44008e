"""A figure against its own past."""

import pytest

from benchmarks.signals import CHANGES, SETTINGS, metrics_of, stable_figures
from reportlib.report import Metric
from reportlib.settings import Site
from reportlib.variation import with_signal
from tests.anomalies.plant import Noise, Plant
from tests.plant import WEEK, daily, measured

OUTPUT = [700, 712, 691, 705, 688, 709, 695, 703]


def signal(key, values, days=(), count=None, **shape):
    weeks = [str(WEEK - back) for back in range(len(values) - 1, -1, -1)]
    fields = {"label": "", "unit": "%", "decimals": 1, "good": "up", "is_sum": False, "definition": "", "version": "1"}
    metric = Metric(**fields | shape, value=values[-1], trend=dict(zip(weeks, values, strict=True)))
    return with_signal(key, metric, dict(zip(weeks, days or [7] * len(weeks), strict=True)), count).signal


@pytest.mark.parametrize(
    ("value", "days", "expected"),
    [(720, 7, "routine"), (640, 7, "worse"), (760, 7, "better"), (405, 4, "routine"), (330, 4, "worse"), (0, 0, None)],
)
def test_a_total_is_judged_for_its_working_days(value, days, expected):
    assert signal("produced_qty", [*OUTPUT, value], [7] * 8 + [days], unit="t", is_sum=True) == expected


def test_seven_weeks_are_too_few_and_the_json_says_null(tmp_path):
    metric = measured(tmp_path, production=daily("date,line,produced_qty", "A,100", weeks=8)).metrics["produced_qty"]
    assert metric.model_dump()["signal"] is None


def test_one_late_order_after_none_is_chance_and_earlier_bad_weeks_hide_no_new_one():
    assert signal("on_time_delivery", [1] * 13 + [19 / 20], count=20) == "routine"
    history = [1, 0.8, 0.95, 1, 1, 0.7, 0.95, 0.95, 1, 0.7, 1, 1, 1]
    assert signal("on_time_delivery", [*history, 0.7], count=20) == "worse"


def test_a_stable_plant_with_holidays_has_few_signals():
    figures = [metric.has_changed for _, metric in stable_figures(Noise(), 1, holidays=True, lines=2)]
    assert len(figures) >= 70 and sum(figures) <= 0.05 * len(figures)


@pytest.mark.parametrize("name", ["yield 1 point lower", "yield 1 point higher", "one stop of 8 hours"])
def test_a_real_change_is_caught(name):
    key, expected, make = CHANGES[name]
    make(plant := Plant(seed=1))
    assert metrics_of(plant, Site.model_validate(SETTINGS))[key].signal == expected


@pytest.mark.parametrize(
    ("planned", "made", "expected"), [(100, 90, "worse"), (90, 90, "routine"), (112, 100, "routine")]
)
def test_output_that_varies_with_its_plan_is_judged_by_attainment(tmp_path, planned, made, expected):
    weeks = [(WEEK - back, *[100 + 8 * (-1) ** back] * 2) for back in range(1, 13)] + [(WEEK, planned, made)]
    rows = [f"{day},A,{plan},{output}" for week, plan, output in weeks for day in week.days]
    metrics = measured(tmp_path, production="\n".join(["date,line,planned_qty,produced_qty", *rows])).metrics
    output = metrics["produced_qty"]
    assert output.signal == expected and (output.value < output.usual.low) == (expected == "worse")


@pytest.mark.parametrize(("since", "run"), [(None, (5, True)), ((WEEK - 2).first_day, (3, False))])
def test_a_missed_target_counts_the_weeks_since_it_applied(tmp_path, since, run):
    target = [{"value": 0.99, "from": since}] if since else 0.99
    rows = daily("date,line,produced_qty,good_qty", "A,100,97", weeks=5)
    missed = (
        measured(tmp_path, targets={"first_pass_yield": target}, production=rows).metrics["first_pass_yield"].missed
    )
    assert (missed.weeks, missed.at_least) == run

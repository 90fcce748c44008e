"""Meters as plants have them: named, multiplied, nested, and for several carriers."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx

from reportlib.errors import InputError
from reportlib.outputs import ReportId
from reportlib.pipeline import WeeklyRun
from tests.plant import WEEK, daily, measured, write_plant

HOURS = pd.date_range("2026-08-07", "2026-08-18", freq="h")
MADE = daily("date,line,produced_qty", "L1,100", weeks=3)


def table(header, *rows):
    return "\n".join([header, *(",".join(map(str, row)) for part in rows for row in part)])


def days(name, amount, *more, weeks=3):
    dates = pd.date_range(end=WEEK.last_day, periods=7 * weeks).date
    return [(day, name, value, *more) for day, value in zip(dates, np.broadcast_to(amount, len(dates)), strict=True)]


def hourly(readings):
    return table("time,line,reading", [(time, "A", reading) for time, reading in zip(HOURS, readings, strict=True)])


def values(result, *keys):
    return [result.metrics[key].value for key in keys]


def test_a_multiplier_written_once_holds_and_may_change(tmp_path):
    factors = [200, "", "", "", "", 300, "", ""]
    rows = [(f"2026-08-{10 + n}", "A", 1000 + 10 * n, factor) for n, factor in enumerate(factors)]
    energy = table("time,meter,reading,multiplier", rows)
    assert values(measured(tmp_path, energy=energy), "energy_kwh") == [40 * 200 + 30 * 300]
    site = {"energy": {"meters": {"a": {"multiplier": 5}}, "factories": {"Other": {"a": {"multiplier": 9}}}}}
    assert values(measured(tmp_path, energy=energy, site=site), "energy_kwh") == [350]


def test_a_reading_may_be_dated_the_day_that_it_closes(tmp_path):
    energy = table("time,line,reading", [(f"2026-08-{9 + n:02}", "A", 1000 + n * n) for n in range(8)])
    result = measured(tmp_path, energy=energy, site={"energy": {"time_marks": "end"}})
    assert (result.metrics["energy_kwh"].value, result.metrics["energy_kwh"].by_day[WEEK.first_day]) == (49, 1)
    assert not result.data_quality


@pytest.mark.parametrize("midnight", ["24:00", "00:00 after its day", "00:00 of the next day"])
def test_amounts_may_mark_the_end_of_their_hour(tmp_path, midnight):
    rows = []
    for day in pd.date_range("2026-08-08", "2026-08-18"):
        rows += [(f"{day:%F} {hour:02}:00", "A", day.day) for hour in range(1, 24)]
        written = day + pd.Timedelta(days=int("next" in midnight))
        rows.append((f"{written:%F} {midnight[:5]}", "A", day.day))
    site = {} if midnight == "24:00" else {"energy": {"time_marks": "end"}}
    used = measured(tmp_path, energy=table("time,line,kwh", rows), site=site).metrics["energy_kwh"]
    assert used.by_day == {day: 24 * day.day for day in WEEK.days}


@pytest.mark.parametrize("fault", ["frozen", "ten times", "a tenth", "offset", "zeros"])
@pytest.mark.parametrize("hours", [2, 30, 70])
def test_sound_bounds_give_the_total(tmp_path, fault, hours):
    true = 50_000 + np.random.default_rng(1).uniform(5, 15, len(HOURS)).cumsum().round(1)
    read, span = true.copy(), slice(100, 100 + hours)
    part = true[span]
    read[span] = {"frozen": true[99], "ten times": part * 10, "a tenth": part / 10, "offset": part + 9000, "zeros": 0}[
        fault
    ]
    assert values(measured(tmp_path, energy=hourly(read)), "energy_kwh") == approx([true[240] - true[72]])


def test_a_net_meter_counts_what_flows_back(tmp_path):
    readings = 50_000 + np.where((HOURS.hour > 9) & (HOURS.hour < 16), -10, 10).cumsum()
    assert values(measured(tmp_path, energy=hourly(readings)), "energy_kwh") == [7 * 120]


def test_meters_of_lines_workshops_and_utilities_need_no_warning(tmp_path):
    rows = days("A", 30), days("B", 20), days("Compressors", 11), days("Site", 70), days("A1", 5)
    meters = {"A": {"serves": "L1"}, "B": {"serves": "L1"}, "A1": {"serves": "L1", "parent": "A"}}
    site = {"energy": {"meters": meters | {"Compressors": None, "Site": {"main": True}}}}
    result = measured(tmp_path, energy=table("time,line,kwh", *rows), production=MADE, site=site)
    used = result.metrics["energy_kwh"]
    by_line = {line: figure.value for line, figure in used.by_line.items()}
    assert by_line == {"L1": 350, "Compressors": 77, "Site (not sub-metered)": 63}
    assert (used.value, result.metrics["energy_per_unit"].value, result.data_quality) == (490, approx(0.7), ())


def test_a_main_meter_by_name_and_figures_is_not_added(tmp_path):
    energy = table("time,line,kwh", days("总表", 1100), days("冲压", 600), days("总装电表", 400))
    result = measured(tmp_path, energy=energy)
    assert values(result, "energy_kwh") == [7700]
    assert [(note.kind, note.shown) for note in result.data_quality] == [("main_meter", "")]


@pytest.mark.parametrize("others", [(), ("D", "E")], ids=["all", "some"])
def test_a_meter_that_equals_others_together_is_asked_about(tmp_path, others):
    b, c, d, e = np.random.default_rng(0).uniform(300, 600, (4, 21)).round()
    rows = [days("M1", b + c), days("B", b), days("C", c), *(days(n, v) for n, v in zip(others, (d, e), strict=False))]
    energy = table("time,line,kwh", *rows)
    used = measured(tmp_path, energy=energy).metrics["energy_kwh"]
    assert used.value is None and "M1" in used.question
    rest = (d + e)[-7:].sum() if others else 0
    for meters, times in (({"B": {"parent": "M1"}, "C": {"parent": "M1"}}, 1), ({"M1": {"main": False}}, 2)):
        result = measured(tmp_path, energy=energy, site={"energy": {"meters": meters}})
        assert values(result, "energy_kwh") == [times * (b + c)[-7:].sum() + rest]


def test_meters_that_hold_each_other_are_refused(tmp_path):
    with pytest.raises(InputError, match="its own parent"):
        write_plant(tmp_path, {}, energy={"meters": {"A": {"parent": "B"}, "B": {"parent": "A"}}})


def test_each_carrier_has_its_own_use_cost_and_anomalies(tmp_path):
    gas = np.append(np.random.default_rng(0).normal(50, 0.5, 25).round(1), [120, 50, 50])
    rows = days("L1", 200, "电", weeks=4), days("L1", gas, "天然气(m³)", weeks=4), days("Site", 3, "自来水", weeks=4)
    tables = {
        "energy": table("time,line,amount,carrier", *rows),
        "production": daily("date,line,produced_qty", "L1,100", weeks=4),
    }
    project = write_plant(tmp_path, tables, rates={"gas": 4, "kwh": 0.5})
    run = WeeklyRun(project, ReportId(WEEK, "works"), checkpoints=False)
    snapshot = run.read()
    result, detection, week = run.measure(snapshot), run.detect(snapshot), gas[-7:].sum()
    keys = ("energy_kwh", "electricity_cost", "gas_use", "gas_per_unit", "gas_cost", "water_use")
    assert values(result, *keys) == approx([1400, 700, week, week / 700, 4 * week, 21])
    assert not {"water_cost", "steam_use"} & set(result.metrics) and not result.data_quality
    [anomaly] = detection.anomalies
    assert (anomaly.metric, anomaly.start.day, anomaly.cost.money) == ("gas_per_unit", 14, approx(280, rel=0.03))
    report = run.draft(snapshot, result, detection, run.attribute(snapshot, detection))
    assert "70 m³ of extra gas use" in report.draft.anomalies


def test_a_day_that_one_carrier_lacks_is_noted(tmp_path):
    rows = days("Site", 200, "power"), days("Site", 3, "water")[:-2]
    [note] = measured(tmp_path, energy=table("time,line,amount,carrier", *rows)).data_quality
    assert (note.days, note.metrics) == (tuple(WEEK.days[-2:]), ("water_use",))


TARIFF = {
    "summer": {"price": 9, "hours": "08:00-09:00", "months": [7]},
    "峰": {"price": 2, "hours": ["08:00-11:30"]},
    "谷": {"price": 0.5, "hours": ["23:00-07:00"]},
}


@pytest.mark.parametrize("column", ["reading", "kwh", "kwh at the end"])
def test_cost_follows_the_tariff(tmp_path, column):
    use = np.where(HOURS.hour == 8, 30, 10)  # in the hour that begins then
    given = {"reading": 5000 + use.cumsum() - use, "kwh": use, "kwh at the end": np.roll(use, 1)}[column]
    energy = hourly(given).replace("reading", column.split()[0])
    site = {"rates": {"kwh": 1, "tariff": TARIFF}, "energy": {"time_marks": "end" if "end" in column else "start"}}
    result = measured(tmp_path, energy=energy, site=site)
    assert values(result, "electricity_cost") == approx([7 * (55 * 2 + 80 * 0.5 + 125)])


def test_registers_take_their_periods_prices_and_a_daily_total_is_asked_about(tmp_path):
    site = {"rates": {"tariff": TARIFF}}
    rows = days("A", 10, "峰段"), days("A", 30, "谷段"), days("A", 40, "总")
    result = measured(tmp_path, energy=table("time,line,kwh,period", *rows), site=site)
    assert values(result, "energy_kwh", "electricity_cost") == [280, 7 * 35]
    result = measured(tmp_path, energy=table("time,line,kwh", days("A", 40)), site=site)
    assert values(result, "energy_kwh", "electricity_cost") == [280, None]


@pytest.mark.parametrize(
    ("large", "small", "total"),
    [
        ("1#进线", "2#进线", 4900),
        ("冲压车间总表", "焊接车间总表", 4900),
        ("Main line", "B", 4900),
        ("冲压总表", "空压站", None),
    ],
)
def test_a_workshops_main_meter_is_not_taken_for_the_factorys(tmp_path, large, small, total):
    result = measured(tmp_path, energy=table("time,line,kwh", days(large, 600), days(small, 100)))
    assert values(result, "energy_kwh") == [total]


def test_a_misspelt_meter_in_the_settings_is_named(tmp_path):
    site = {"energy": {"meters": {"Pres": {"multiplier": 2}}}}
    [note] = measured(tmp_path, energy=table("time,line,kwh", days("Press", 6)), site=site).data_quality
    assert "Pres." in note.message


@pytest.mark.parametrize(("made", "raised"), [(1400, []), (1000, ["gas_use"])])
def test_a_shared_meter_is_judged_against_how_busy_the_factory_was(tmp_path, made, raised):
    random = np.random.default_rng(0)
    output = random.uniform(800, 1200, 70).round()
    gas = (20 + output / 10) * random.normal(1, 0.01, 70)
    output[-3], gas[-3] = made, 160
    tables = {
        "production": table("date,line,produced_qty", days("L1", output, weeks=10)),
        "energy": table("time,line,amount,carrier", days("Site", gas, "gas", weeks=10)),
    }
    run = WeeklyRun(write_plant(tmp_path, tables), ReportId(WEEK, "works"), checkpoints=False)
    assert [anomaly.metric for anomaly in run.detect(run.read()).anomalies] == raised


def test_a_sites_own_metric_may_have_a_carriers_key(tmp_path):
    own = {"gas_per_unit": {"label": "Gas", "numerator": "gas", "denominator": "produced_qty", "good": "down"}}
    result = measured(tmp_path, production=daily("date,line,produced_qty,gas", "L1,100,5"), site={"metrics": own})
    assert values(result, "gas_per_unit") == [0.05]


@pytest.mark.parametrize(("closes", "total"), [(False, 610), (True, None)])
def test_readings_that_seem_to_close_their_day_are_asked_about(tmp_path, closes, total):
    dates = pd.date_range(end=WEEK.last_day + pd.Timedelta(days=1), periods=29)
    use = np.where(dates.day_of_week == 6, 10, 100)
    readings = 5000 + use.cumsum() - (0 if closes else use)
    energy = table(
        "time,line,reading", [(day, "L1", reading) for day, reading in zip(dates.date, readings, strict=True)]
    )
    made = table("date,line,produced_qty", [(day, "L1", 50) for day in dates.date if day.weekday() < 6])
    assert values(measured(tmp_path, energy=energy, production=made), "energy_kwh") == [total]


@pytest.mark.parametrize(
    ("meters", "kwh", "cost"),
    [
        ({"Solar": {"generated": True}}, 4550, 3500),
        ({"Solar": {"generated": True}, "Grid": {"main": True}}, 4550, 3500),
        ({"Solar": {"generated": True, "parent": "Grid"}}, 3150, 2100),  # a meter of all use, and not of what is bought
        ({"Solar": {"generated": False}}, 4550, 4550),
        ({}, 4550, None),
    ],
)
def test_own_power_is_use_and_costs_nothing(tmp_path, meters, kwh, cost):
    energy = table("time,meter,kwh", days("Grid", 500), days("Solar", 200), days("Export", 50))
    site = {"rates": {"kwh": 1}, "energy": {"meters": {"Export": {"excluded": True, "parent": "Solar"}} | meters}}
    assert values(measured(tmp_path, energy=energy, site=site), "energy_kwh", "electricity_cost") == [kwh, cost]


def standing_still(name, since, until):
    """A reading each midnight, which rises by 100 a day but is not updated between these days of August."""
    times = pd.date_range("2026-07-27", "2026-08-31")
    is_stuck = (times > f"2026-08-{since}") & (times < f"2026-08-{until}")
    readings = pd.Series(1000 + 100 * np.arange(len(times))).mask(is_stuck).ffill()
    return list(zip(times, [name] * len(times), readings, strict=True))


@pytest.mark.parametrize("name", ["L1", "Whole site"])
@pytest.mark.parametrize(("since", "until"), [(12, 22), (16, 18)], ids=["for long", "for one reading"])
def test_a_meter_frozen_at_the_weeks_end_while_there_is_output_withholds_both_weeks(tmp_path, name, since, until):
    tables = {"energy": table("time,line,reading", standing_still(name, since, until))}
    tables["production"] = daily("date,line,produced_qty", "L1,100", WEEK + 2, weeks=5)
    found = [measured(tmp_path, WEEK + n, **tables).metrics["energy_kwh"] for n in (-1, 0, 1, 2)]
    assert [one.value for one in found] == [700, None, None, 700]
    assert "right reading" in found[1].question


def test_a_meter_may_stand_still_while_its_line_does(tmp_path):
    energy = table("time,line,reading", standing_still("L1", 15, 22), standing_still("Air conditioning", 12, 22))
    made = MADE.replace("08-15,L1", "08-15,L2").replace("08-16,L1,100", "08-16,L1,0")
    assert values(measured(tmp_path, energy=energy, production=made), "energy_kwh") == [700]


def test_a_meter_frozen_for_the_weeks_last_shift(tmp_path):
    readings = pd.Series(10.0 * np.arange(len(HOURS))).mask(HOURS > "2026-08-16 12:00").ffill()
    made = daily("date,line,shift,produced_qty", "A,Late,100", weeks=2)
    site = {"shifts": {"Early": "00:00", "Late": "12:00"}}
    assert values(measured(tmp_path, energy=hourly(readings), production=made, site=site), "energy_kwh") == [None]


@pytest.mark.parametrize(
    ("name", "figures"),
    [("Main", [None, 70]), ("L1", [3500, 70]), ("Tenant", [None, 70]), ("Well", [3500, None])],
)
def test_a_doubled_reading_withholds_only_the_totals_that_need_it(tmp_path, name, figures):
    times = pd.date_range("2026-08-03", "2026-08-18")
    rises = {"Main": 550, "L1": 100, "Tenant": 50, "Well": 10}
    rows = [(time, meter, 1000 + rise * n) for meter, rise in rises.items() for n, time in enumerate(times)]
    energy = table("time,line,reading", rows, [(times[7], name, 1001 + 7 * rises[name])])
    meters = {"Main": {"main": True}, "Tenant": {"excluded": True}, "Well": {"carrier": "water"}}
    result = measured(tmp_path, energy=energy, site={"energy": {"meters": meters}})
    assert values(result, "energy_kwh", "water_use") == figures


def test_a_meter_whose_every_reading_is_doubled_withholds_the_total(tmp_path):
    times = pd.date_range("2026-08-10", "2026-08-17")
    rows = [(time, name, 1000 + 9 * n + start) for start, name in enumerate("ABCDD") for n, time in enumerate(times)]
    assert values(measured(tmp_path, energy=table("time,line,reading", rows)), "energy_kwh") == [None]


@pytest.mark.parametrize(("digit", "multiplier"), [(1, 200), (200, 1), (0.1, 2000)])
@pytest.mark.parametrize(("saturday", "kwh"), [(50, 3400), (1000, None)])
def test_a_coarse_dial_is_frozen_only_if_the_output_should_have_moved_it(tmp_path, digit, multiplier, saturday, kwh):
    times = pd.date_range("2026-07-27", periods=22)
    dial = 5000 + np.append(0, np.tile([3, 4, 3, 4, 3, 0, 0], 3).cumsum())
    rows = [(time, "L1", round(digit * reading, 1), multiplier) for time, reading in zip(times, dial, strict=True)]
    made = table("date,line,produced_qty", days("L1", [*([1000] * 5 + [0, 0]) * 2, *[1000] * 5, saturday, 0]))
    result = measured(tmp_path, energy=table("time,line,reading,multiplier", rows), production=made)
    assert values(result, "energy_kwh") == [approx(kwh)]


@pytest.mark.parametrize(("main", "solar"), [(1000, {}), (1300, {"parent": "Main"})], ids=["bought", "all use"])
@pytest.mark.parametrize(("line", "exceeds"), [(1100, False), (1400, True)])
def test_own_power_supplies_the_sub_meters_and_lowers_their_cost(tmp_path, main, solar, line, exceeds):
    energy = table("time,line,kwh", days("Main", main), days("Solar", 300), days("Export", 50), days("L1", line))
    meters = {"Main": {"main": True}, "Solar": {"generated": True} | solar}
    meters["Export"] = {"excluded": True, "parent": "Solar"}
    result = measured(tmp_path, energy=energy, site={"rates": {"kwh": 1}, "energy": {"meters": meters}})
    assert values(result, "energy_kwh", "electricity_cost") == approx([8750, 7000])
    for key, price in (("energy_kwh", 1), ("electricity_cost", 0.8)):
        expected = {"L1": 7 * line * price, "Main (not sub-metered)": 7 * (1250 - line) * price}
        assert {name: one.value for name, one in result.metrics[key].by_line.items()} == approx(expected)
    assert [note.kind for note in result.data_quality] == ["meter_exceeded"] * exceeds


@pytest.mark.parametrize(
    ("name", "cost"),
    [
        *((name, 4900) for name in ("Nitrogen generator", "Steam_generator", "PV module line", "Solar trackers")),
        *((name, 4900) for name in ("发电机装配线", "光伏组件车间", "发电机房", "太阳能热水器")),
        *((name, None) for name in ("Diesel generator", "Solar (hall 2)", "屋顶PV", "1号车间光伏", "光伏并网线")),
    ],
)
def test_only_a_meter_that_may_make_power_withholds_the_cost(tmp_path, name, cost):
    energy, made = table("time,line,kwh", days("L1", 500), days(name, 200)), MADE.replace("L1", "Solar trackers")
    result = measured(tmp_path, energy=energy, production=made, site={"rates": {"kwh": 1}})
    assert values(result, "electricity_cost") == [cost]

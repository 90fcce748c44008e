"""Stages, workshops and units."""

import pytest
from pytest import approx

from reportlib.errors import InputError
from tests.plant import WEEK, daily, measured

STAGES = {"Press": ["P1", "P2"], "Weld": ["W"], "Assembly": ["A"]}
STAGED = """
    date,line,produced_qty,good_qty,planned_qty
    2026-08-10,P1,600,540,600
    2026-08-10,P2,400,360,400
    2026-08-10,W,900,855,900
    2026-08-10,A,800,784,1000"""
BY_COLUMN = """
    date,line,stage,produced_qty,good_qty
    2026-08-10,L1,Cut,1000,900
    2026-08-10,L1,Pack,900,810
    2026-08-10,L2,Cut,500,450
    2026-08-10,L2,Pack,450,405"""
MIXED = """
    date,line,unit,produced_qty,planned_qty,good_qty
    2026-08-10,Bar,吨,50,100,49
    2026-08-10,Bolt,件,10000,10000,9000
    2026-08-10,Nut,pcs,5000,10000,5000"""


def values(result):
    return {key: metric.value for key, metric in result.metrics.items()}


def parts(result, by, key):
    return {part.name: part.figures[key].value for part in result.breakdowns.parts if part.by == by}


def test_the_factory_counts_finished_goods_and_rolls_its_yield(tmp_path):
    energy = "time,line,kwh\n" + "\n".join(f"2026-08-10,{line},100" for line in ("P1", "P2", "W", "A"))
    plant = {"stages": STAGES, "workshops": {"Metal": ["P1", "P2", "W"], "Final": ["A"]}}
    result = measured(tmp_path, site={"plant": plant}, production=STAGED, energy=energy)
    expected = {"produced_qty": 800, "plan_attainment": 0.8, "first_pass_yield": 0.9 * 0.95 * 0.98}
    assert values(result) == approx(expected | {"energy_kwh": 400, "energy_per_unit": 0.5})
    assert parts(result, "stage", "produced_qty") == {"Press": 1000, "Weld": 900, "Assembly": 800}
    assert parts(result, "stage", "energy_per_unit")["Press"] == approx(0.2)
    assert parts(result, "workshop", "produced_qty") == {"Metal": 900, "Final": 800}
    assert parts(result, "workshop", "first_pass_yield")["Metal"] == approx(0.9 * 0.95)
    assert result.metrics["produced_qty"].by_line["P1"].value == 600


def test_a_factory_may_have_its_own_stages(tmp_path):
    plant = {"stages": STAGES, "factories": {"Works": {"finished": ["Weld", "Assembly"]}}}
    assert measured(tmp_path, site={"plant": plant}, production=STAGED).metrics["produced_qty"].value == 1700
    with pytest.raises(InputError, match=r"plant\.factories\.Work is not"):
        measured(tmp_path, site={"plant": {"factories": {"Work": {}}}}, production=STAGED)


def test_a_stage_column_without_settings_withholds_the_totals(tmp_path):
    result = measured(tmp_path, production=BY_COLUMN)
    output = result.metrics["produced_qty"]
    assert values(result) == {"produced_qty": None, "first_pass_yield": None}
    assert "Cut and Pack" in output.reason and output.question == "Which stage makes finished goods?"
    assert output.by_line == {} and set(output.by_day.values()) == {None}
    assert parts(result, "stage", "produced_qty") == {"Cut": 1500, "Pack": 1350}
    assert "plant.stages" in result.data_quality[0].message and "plant." not in result.data_quality[0].shown


@pytest.mark.parametrize("plant", [{"finished": "Pack"}, {"stages": {"Cut": [], "Pack": []}}])
def test_a_line_with_several_stages_makes_what_its_last_does(tmp_path, plant):
    result = measured(tmp_path, site={"plant": plant}, production=BY_COLUMN)
    assert values(result) == approx({"produced_qty": 1350, "first_pass_yield": 0.81})
    assert result.metrics["produced_qty"].by_line["L1"].value == 900


def test_one_stage_needs_no_settings(tmp_path):
    assert values(measured(tmp_path, production=daily("date,line,stage,produced_qty", "A,Pack,5"))) == {
        "produced_qty": 35
    }


def test_a_new_line_in_no_stage_raises_a_question(tmp_path):
    output = measured(tmp_path, site={"plant": {"stages": STAGES}}, production=STAGED + "\n    2026-08-11,X,5,5,5")
    assert output.metrics["produced_qty"].value is None and "X" in output.metrics["produced_qty"].reason


def test_different_units_have_no_sum(tmp_path):
    result = measured(tmp_path, production=MIXED)
    assert set(values(result).values()) == {None}
    assert {metric.reason for metric in result.metrics.values()} == {"Quantities in different units have no sum"}
    assert parts(result, "unit", "produced_qty") == {"吨": 50, "件": 15000}
    assert parts(result, "unit", "plan_attainment") == approx({"吨": 0.5, "件": 0.75})
    assert result.metrics["produced_qty"].by_line["Bar"].unit == "吨"
    assert result.working_days == 1


def test_units_may_come_from_the_settings(tmp_path):
    result = measured(tmp_path, site={"plant": {"units": {"P1": "t"}}}, production=STAGED)
    assert parts(result, "unit", "produced_qty") == {"t": 600, "units": 2100}


def test_a_week_in_another_unit_is_not_compared(tmp_path):
    rows = f"date,line,unit,produced_qty\n{(WEEK - 1).first_day},A,kg,900\n{WEEK.first_day},A,box,50"
    output = measured(tmp_path, production=rows).metrics["produced_qty"]
    assert (output.value, output.unit, output.last_week, output.by_line["A"].last_week) == (50, "box", None, None)


@pytest.mark.parametrize(
    ("header", "cell"),
    [
        ("rejected_qty", "18"),
        ("rejected_qty", "1.8%"),
        ("rejected_qty", "0.018"),
        ("good_qty", "98.2%"),
        ("good_qty", "0.982"),
    ],
)
def test_yield_from_rejects_or_a_rate(tmp_path, header, cell):
    result = measured(tmp_path, production=daily(f"date,line,produced_qty,{header}", f"A,1000,{cell}"))
    assert result.metrics["first_pass_yield"].value == approx(0.982)


def test_small_tonnages_are_not_taken_for_rates(tmp_path):
    result = measured(tmp_path, production=daily("date,line,produced_qty,good_qty", "A,0.8,0.76"))
    assert result.metrics["first_pass_yield"].value == approx(0.95)


def test_yield_from_a_quality_sheet(tmp_path):
    quality = daily("date,line,inspected_qty,rejected_qty", "A,100,5")
    result = measured(tmp_path, production=daily("date,line,produced_qty", "A,1000"), quality=quality)
    assert values(result) == approx({"produced_qty": 7000, "first_pass_yield": 0.95})
    assert values(measured(tmp_path, quality=quality)) == approx({"first_pass_yield": 0.95})

import pytest

import reportlib
from reportlib.errors import InputError
from reportlib.review.exhibits import as_table
from tests.plant import WEEK, daily, write_plant


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    header = "date,line,shift,produced_qty,good_qty"
    rows = daily(header, "A,day,100,90", WEEK + 1, 70) + daily("", "A,night,300,300", WEEK + 1, 70).lstrip()
    tables = {"production": rows, "energy": daily("time,line,kwh", "A,50")}
    return reportlib.start("works", str(WEEK), project=write_plant(tmp_path_factory.mktemp("query"), tables).root)


def test_a_row_for_each_group_with_sums_over_sums(run):
    frame = run.query("first_pass_yield", by=["line", "shift"], weeks=8)
    assert frame.to_numpy().tolist() == [["A", "day", 0.9], ["A", "night", 1]]
    assert run.query("first_pass_yield")["first_pass_yield"].tolist() == [0.975]
    assert run.query("produced_qty", "line", 8)["produced_qty"].tolist() == [8 * 7 * 400]


def test_any_weeks(run):
    assert run.query("produced_qty", "week", "2026-W33..2026-W34")["week"].tolist() == ["2026-W33", "2026-W34"]
    assert run.query("produced_qty", "week", 60)["produced_qty"].tolist() == [2800] * 60


def test_a_result_is_charted_and_a_rate_is_shown_as_a_percentage(run):
    frame = run.query("first_pass_yield", by=["day", "shift"])
    chart = run.chart(frame)
    assert (chart.kind, chart.unit, chart.labels[0]) == ("line", "%", "2026-08-10")
    assert {series.name: series.values for series in chart.series} == {"day": (0.9,) * 7, "night": (1,) * 7}
    assert run.chart(run.query("produced_qty", "shift")).labels == ("day", "night")
    assert [column.unit for column in as_table(frame[frame["shift"] == "day"]).columns] == ["", "", "%"]
    assert as_table(frame.assign(loss=0.1), percent=["loss"]).columns[-1].unit == "%"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("yield",), "Use: produced_qty"),
        (("produced_qty", "machine"), "split by machine"),
        (("energy_kwh", "product"), "do not say the product"),
        (("produced_qty", "line", 60), "at most"),
        (("produced_qty", "line", 0), "at least 1"),
        (("produced_qty", "line", 2.5), "at least 1"),
    ],
)
def test_a_question_that_has_no_answer_says_why(run, arguments, words):
    with pytest.raises(InputError, match=words):
        run.query(*arguments)


def test_an_empty_answer_says_why(run, capsys):
    assert run.query("produced_qty", weeks="2031-W01").empty and "no data in those weeks" in capsys.readouterr().out

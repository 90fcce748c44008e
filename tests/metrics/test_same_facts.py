"""However the same facts are split, ordered or exported, the figures are the same."""

import tempfile
from pathlib import Path

import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from reportlib.outputs import ReportId
from reportlib.pipeline import WeeklyRun
from reportlib.settings import open_project
from tests.plant import WEEK

DAYS = [str(day) for week in (WEEK - 1, WEEK) for day in week.days]
LINES = {"Cut": "t", "Pack 1": "box", "Pack 2": "box"}
HEADERS = {
    "production": "date,line,unit,produced_qty,rejected_qty",
    "plan": "date,line,planned_qty",
    "energy": "time,line,kwh",
    "orders": "order_id,order_line,due_date,ordered_qty",
    "deliveries": "delivered_date,order_id,order_line,delivered_qty",
}
few = settings(max_examples=8, deadline=None, derandomize=True)


@st.composite
def plants(draw):
    """Each table's rows. Its last cells are its quantities."""
    random = draw(st.randoms(use_true_random=True))
    cells = [(day, line) for day in DAYS for line in LINES]
    orders = [(f"S{n}", line, random.choice(DAYS), 100) for n in range(6) for line in (1, 2)]
    return {
        "production": [(*cell, LINES[cell[1]], random.randint(80, 120), random.randint(0, 9)) for cell in cells],
        "plan": [(*cell, random.randint(90, 110)) for cell in cells],
        "energy": [(*cell, random.randint(40, 60)) for cell in cells],
        "orders": orders,
        "deliveries": [(random.choice(DAYS), *order[:2], random.choice([60, 100])) for order in orders[:10]],
    }


def figures(exports):
    """`exports` has, for each table, the rows of each of its files."""
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        (root / "parameters").mkdir()
        for table, files in exports.items():
            for n, rows in enumerate(files):
                lines = [HEADERS[table], *(",".join(map(str, row)) for row in rows)]
                (root / f"{table}-{n}.csv").write_text("\n".join(lines) + "\n")
        sources = {table: {"path": f"{table}-*.csv", "constants": {"factory": "Works"}} for table in exports}
        plant = {"stages": {"Cutting": ["Cut"], "Packing": ["Pack 1", "Pack 2"]}}
        (root / "parameters/site.yaml").write_text(yaml.safe_dump({"sources": sources, "plant": plant}))
        (root / "parameters/works.yaml").write_text("factory: Works")
        run = WeeklyRun(open_project(root), ReportId(WEEK, "works"), checkpoints=False)
        result = run.measure(run.read())
    found = {}
    for key, metric in result.metrics.items():
        found |= {(key, "week"): metric.value, (key, "before"): metric.last_week, (key, "month"): metric.month_to_date}
        found |= {(key, line): figure.value for line, figure in metric.by_line.items()}
        found |= {(key, day): value for day, value in metric.by_day.items()}
    assert all(found[key, "week"] for key in ("produced_qty", "plan_attainment", "first_pass_yield", "energy_per_unit"))
    return found | {(key, p.name): f.value for p in result.breakdowns.parts for key, f in p.figures.items()}


def assert_same(tables, **changed):
    whole = {table: [rows] for table, rows in tables.items()}
    assert figures(whole | changed) == approx(figures(whole))


@few
@given(plants(), st.randoms(use_true_random=True))
def test_the_order_of_rows_changes_nothing(tables, random):
    assert_same(tables, **{table: [random.sample(rows, len(rows))] for table, rows in tables.items()})


@few
@given(plants(), st.sampled_from(DAYS[1:]), st.sampled_from(DAYS[1:]))
def test_exports_that_are_split_or_overlap_change_nothing(tables, one, other):
    begins, ends = sorted([one, other])
    by_day = {
        table: [[row for row in rows if row[0] < ends], [row for row in rows if row[0] >= begins]]
        for table, rows in tables.items()
        if table != "orders"
    }
    assert_same(tables, **{table: list(filter(None, files)) for table, files in by_day.items()})


@few
@given(plants())
def test_a_file_for_each_line_or_a_second_copy_changes_nothing(tables):
    by_line = {
        t: [[row for row in tables[t] if row[1] == line] for line in LINES] for t in ("production", "plan", "energy")
    }
    assert_same(tables, **by_line, orders=[tables["orders"]] * 2, deliveries=[tables["deliveries"]] * 2)


@few
@given(plants(), st.integers(10, 39), st.integers(0, 41))
def test_split_lots_and_reversed_mistakes_change_nothing(tables, part, n):
    production = [
        lot for *key, made, bad in tables["production"] for lot in ((*key, made - part, bad), (*key, part, 0))
    ]
    production += [(*tables["production"][n][:3], sign * 777, sign * 7) for sign in (1, -1)]
    deliveries = [lot for *key, sent in tables["deliveries"] for lot in ((*key, sent - part), (*key, part))]
    assert_same(tables, production=[production], deliveries=[deliveries])

"""What a snapshot holds, and what it says is wrong or missing."""

from datetime import UTC, date, datetime

import pandas as pd
import pytest

from reportlib.errors import InputError
from reportlib.sources import load_sources, sources_fingerprint
from reportlib.week import Week

SHIFTS = {"day": "08:00", "night": "20:00"}
WEEK = Week.parse("2026-W32")


def august(*days):
    return tuple(date(2026, 8, day) for day in days)


def without(rows, days, **names):
    return rows[~(rows["date"].dt.date.isin(days) & rows[list(names)].eq(pd.Series(names)).all(axis=1))]


@pytest.fixture
def made():
    keys = [pd.date_range("2026-07-06", "2026-08-09"), ["一厂"], ["A", "B", "C"], list(SHIFTS)]
    rows = pd.MultiIndex.from_product(keys, names=["date", "factory", "line", "shift"]).to_frame(index=False)
    return rows.assign(produced_qty=100.0, good_qty=99.0)


@pytest.fixture
def stops(made):
    rows = pd.concat([made.assign(start=made["date"] + pd.Timedelta(hours=hour)) for hour in (9, 10)])
    return rows.assign(minutes=5, reason=rows["shift"]).drop(columns="date")


@pytest.fixture
def notes(project_with, snapshot_of):
    def of(closed_days=(), now=None, week="2026-W32", **frames):
        project = project_with(shifts=SHIFTS, day_start="08:00", closed_days=list(closed_days))
        quality = snapshot_of(project, week, frames=frames, now=now).quality
        return {(note.source, note.kind, note.line, note.days): note.message for note in quality}

    return of


def test_whole_data_has_no_notes(notes, made, stops):
    assert notes(production=made, downtime=stops) == {}


def test_missing_days_by_table_and_by_line_but_not_closed_days(notes, made):
    made = without(without(made, august(4, 5, 9)), august(7), line="B")
    assert set(notes(production=made, closed_days=["2026-08-05"])) == {
        ("production", "missing_days", None, august(4)),
        ("production", "stale", None, august(9)),
        ("production", "missing_days", "B", august(7)),
    }


def test_a_week_that_the_data_does_not_cover(notes, made):
    [(key, message)] = notes(production=made, week="2026-W35").items()
    assert key == ("production", "not_covered", None, august(*range(24, 31)))
    assert "2026-08-09" in message


def test_an_export_made_before_the_last_shift_ended(notes, made):
    found = notes(production=without(made, august(9), shift="night"))
    assert set(found) == {("production", "unfinished_shift", None, august(9))}


def test_an_export_made_during_the_last_shift(notes, made):
    last = (made["date"] == "2026-08-09") & (made["shift"] == "night")

    def slow(rows):
        return made.drop(columns="good_qty").assign(produced_qty=made["produced_qty"].mask(rows, 40))

    assert set(notes(production=slow(last))) == {("production", "unfinished_shift", None, august(9))}
    assert notes(production=slow(last & (made["line"] == "A"))) == {}
    assert notes(production=pd.concat([slow(last), slow(last).assign(date=pd.Timestamp("2026-08-10"))])) == {}


def test_no_stops_are_expected_on_days_of_no_output(notes, made, stops):
    made.loc[made["date"].dt.date.isin(august(4, 5)), ["produced_qty", "good_qty"]] = 0
    assert notes(production=made, downtime=stops[~stops["start"].dt.date.isin(august(4, 5))]) == {}


def test_one_lines_missing_shift_but_not_one_that_it_never_works_that_day(notes, made):
    made = made[~((made["date"].dt.day_of_week == 6) & (made["shift"] == "night"))]
    found = notes(production=without(made, august(5), shift="night", line="C"))
    assert set(found) == {("production", "missing_shift", "C", august(5))}


def test_the_clock_says_that_sundays_night_shift_is_not_over(notes, made):
    two_on_monday = datetime(2026, 8, 9, 18, tzinfo=UTC)
    assert set(notes(production=made, now=two_on_monday)) == {("production", "unfinished_shift", None, august(9))}
    assert notes(production=made, now=datetime(2026, 8, 10, 0, tzinfo=UTC)) == {}


def test_days_without_stops_are_missing_only_where_stops_are_many(notes, made, stops):
    stops = stops.query("start < '2026-08-08'")
    assert set(notes(production=made, downtime=stops)) == {("downtime", "stale", None, august(8, 9))}
    assert notes(production=made, downtime=stops.iloc[::13]) == {}


def test_an_old_orders_export(notes, made):
    orders = pd.concat([made, made]).reset_index(drop=True).rename_axis("order_id").rename(columns={"date": "due_date"})
    orders["delivered_date"] = orders["due_date"].where(orders["due_date"] < "2026-08-08")
    assert set(notes(orders=orders)) == {("orders", "stale", None, august(8, 9))}


def test_lines_that_only_one_table_knows(notes, made, stops):
    assert set(notes(production=made, downtime=stops.replace({"line": {"C": "Z"}}))) == {
        ("downtime", "unknown_line", "Z", ()),
        ("downtime", "absent_line", "C", tuple(WEEK.days)),
    }


def test_bad_rows_are_named_in_the_week_and_in_its_history(notes, made):
    made = made.astype({"date": "str", "produced_qty": object})
    made.loc[0, "produced_qty"], made.loc[1, "date"], made.loc[209, "good_qty"] = -3, "2026-02-30", 101
    found = notes(production=made)
    assert (
        "row 1, column “produced_qty”: “-3” is negative" in found["production", "set_aside", "A", (date(2026, 7, 6),)]
    )
    assert "row 2, column “date”: “2026-02-30”" in found["production", "set_aside", "A", ()]
    assert "row 210, column “good_qty”: “101”" in found["production", "set_aside", "C", august(9)]


def test_many_bad_rows_are_one_note(notes, made):
    made.loc[:79, "produced_qty"] = -1
    [message] = notes(production=made).values()
    assert "80 faulty rows" in message
    assert len(message) < 800


def test_impossible_stops_and_readings(read):
    stops = "factory,line,start,end\n" + "一厂,A,2026-08-03 08:00,2026-08-03 09:00\n" * 3
    snapshot = read(
        "downtime", stops + "一厂,A,2026-08-04 08:00,2026-08-04 07:00\n一厂,A,2026-08-05 08:00,2062-08-05 09:00"
    )
    assert len(snapshot.tables["downtime"]) == 1
    assert [note.kind for note in snapshot.quality] == ["set_aside", "duplicates"]
    readings = [(3, 90), (4, 91), (4, 95), (5, 0), (5, 99), (6, 1), (7, ""), (8, 3), (9, 4)]
    content = "factory,line,time,reading\n" + "".join(f"一厂,A,2026-08-0{day},{value}\n" for day, value in readings)
    assert read("energy", content).tables["energy"]["reading"].tolist() == [90, 99, 0, 1, 3, 4]


def test_the_window_of_each_table(project_with, snapshot_of):
    days = ["2024-01-01", "2026-08-09", "2026-08-10", "2026-08-16", "2026-08-17"]
    rows = pd.DataFrame({"date": days, "factory": "一厂", "line": "A", "text": "x", "produced_qty": 1})
    frames = {
        "production": rows,
        "shift_logs": rows,
        "downtime": rows.assign(start=days, end=None),
        "energy": rows.assign(time=days, reading=range(5)),
        "orders": rows.assign(order_id=days, due_date=days, delivered_date=None),
    }
    snapshot = snapshot_of(project_with(), frames=frames)
    sizes = {name: len(table) for name, table in snapshot.tables.items()}
    assert sizes == {"production": 1, "shift_logs": 2, "downtime": 2, "energy": 5, "orders": 3}
    assert snapshot.coverage["production"] == ((WEEK - 55).first_day, WEEK.last_day)


def test_a_snapshot_does_not_depend_on_later_rows_or_on_the_range(project_with, made):
    later = pd.concat([made, made.assign(date=pd.Timestamp("2026-08-12"), line="new")])
    alone = load_sources(project_with(), WEEK, WEEK, ["一厂"], {"production": made}).snapshot("一厂", WEEK)
    plant = load_sources(project_with(), WEEK - 5, WEEK + 5, ["一厂"], {"production": later})
    table = plant.snapshot("一厂", WEEK).tables["production"]
    table.loc[0, "produced_qty"] = 0  # as an analyst might
    assert plant.snapshot("一厂", WEEK).to_bytes() == alone.to_bytes()


def test_columns_of_a_sites_own_metrics(read):
    metrics = {"water": {"label": "Water", "numerator": "water", "denominator": "用工", "good": "down"}}
    content = "date,factory,line,produced_qty,用水,用工,other\n2026-08-03,一厂,A,1,-2.5,3,4"
    table = read("production", content, source={"columns": {"water": "用水"}}, metrics=metrics).tables["production"]
    assert table.iloc[0, 4:].to_dict() == {"produced_qty": 1, "water": -2.5, "用工": 3}
    with pytest.raises(InputError, match=r"columns.good_qyt is not a column.*Did you mean good_qty"):
        read("production", content, source={"columns": {"good_qyt": "other"}})


def test_a_table_that_was_not_handed_in_is_unavailable(project_with, snapshot_of, made):
    snapshot = snapshot_of(project_with(sources={"downtime": {}}), frames={"production": made})
    assert [note.source for note in snapshot.unavailable] == ["downtime"]
    assert list(snapshot.tables) == ["production"]


def test_the_fingerprint_follows_content_and_settings(project_with):
    def mark(content="a", **site):
        return sources_fingerprint(project_with({"t.csv": content}, sources={"production": {"path": "*.csv"}}, **site))

    assert mark() == mark() == mark(model={})
    assert len({mark(), mark("b"), mark(day_start="08:00")}) == 3


def lots(*cells):
    return "date,factory,line,produced_qty,good_qty\n" + "".join(f"2026-08-03,一厂,A,{pair}\n" for pair in cells)


def test_a_few_mistakes_in_a_tiny_file_are_named_and_stop_nothing(read):
    snapshot = read("production", lots("10,9", "10,19", "-1,0", "1e99,9", "20,9"))
    assert snapshot.tables["production"]["produced_qty"].tolist() == [10, 20]
    [message] = [note.message for note in snapshot.quality if note.kind == "set_aside"]
    assert all(f"row {row}," in message for row in (3, 4, 5))


def test_a_tiny_file_whose_columns_are_swapped_is_refused(read):
    with pytest.raises(InputError, match="2 of 3 rows"):
        read("production", lots("9,10", "8,10", "10,10"))


def test_good_as_a_percentage_is_a_share_of_what_was_made(read):
    good = read("production", lots("1000,98.2%", "2000,1900")).tables["production"]["good_qty"]
    assert good.tolist() == pytest.approx([982, 1900])


def readings(*pairs):
    return "factory,line,time,reading\n" + "".join(f"一厂,A,2026-08-0{day},{value}\n" for day, value in pairs)


def test_a_meter_that_was_seldom_read_is_not_unreadable(read):
    content = readings((3, 10), (4, ""), (5, ""), (6, ""), (7, 50))
    assert read("energy", content).tables["energy"]["reading"].tolist() == [10, 50]


def test_a_swap_of_meters_among_few_readings(read):
    content = readings((3, 900), (4, 1000), (4, 0), (9, 500))
    assert read("energy", content).tables["energy"]["reading"].tolist() == [900, 1000, 0, 500]


def test_a_line_that_runs_on_with_no_energy_data_is_always_noted(notes, made):
    energy = made.assign(time=made["date"], kwh=1).drop(columns="date")
    energy.loc[energy["line"] == "C", "time"] = pd.Timestamp("2026-06-01")
    assert ("energy", "absent_line", "C", tuple(WEEK.days)) in notes(production=made, energy=energy)


def test_midnight_and_dates_alone_where_days_begin_at_eight(read):
    made = read("production", "date,factory,line,produced_qty\n2026-08-09 24:00,一厂,A,1", day_start="08:00")
    assert made.tables["production"]["date"].dt.day.tolist() == [9]
    stops = read("downtime", "factory,line,start,end\n一厂,A,2026-08-04,2026-08-05", day_start="08:00")
    [stop] = stops.tables["downtime"].itertuples()
    assert (f"{stop.start:%d %H}", f"{stop.end:%d %H}") == ("04 08", "05 08")


@pytest.mark.parametrize(("others", "spelled"), [(2, "5号线"), (9, "5#线")])
def test_a_line_has_its_commonest_spelling_or_else_the_standard_one(read, others, spelled):
    content = lots("1,1").replace("A", "5号线") + "2026-08-04,一厂,5#线,1,1\n" * others
    assert set(read("production", content).tables["production"]["line"]) == {spelled}

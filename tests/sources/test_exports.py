"""Several exports under one glob."""

HEADER = "date,factory,line,produced_qty\n"
ORDERS = "order_id,factory,due_date,ordered_qty,delivered_date,delivered_qty\n"


def lots(days, amount, line="A", factory="一厂"):
    return HEADER + "".join(f"2026-08-{day:02},{factory},{line},{amount}\n" for day in days)


def produced(snapshot):
    return snapshot.tables["production"]["produced_qty"].tolist()


def test_the_same_export_twice_counts_once_and_equal_lots_twice(read):
    snapshot = read(
        "production", {"a.csv": lots([3, 3, 4], 1), "a (1).csv": lots([3, 3, 4], 1), "~$a.csv": "lock file"}
    )
    assert produced(snapshot) == [1, 1, 1]
    assert any("data/a (1).csv replaces 3 rows of data/a.csv" in note.message for note in snapshot.quality)


def test_the_export_that_reaches_further_wins_whatever_its_name(read):
    assert produced(read("production", {"sep.csv": lots([3, 4, 5], 1), "oct.csv": lots([5, 6], 2)})) == [1, 1, 2, 2]


def test_a_correction_replaces_only_its_days_and_their_bad_rows(read):
    snapshot = read(
        "production", {"v9.csv": lots([3, 4, 5, 6, 7], 1) + "2026-08-04,一厂,A,x", "v10.csv": lots([4, 6], 2)}
    )
    assert produced(snapshot) == [1, 2, 1, 2, 1]
    assert "set_aside" not in {note.kind for note in snapshot.quality}


def test_a_file_for_each_line_or_factory_replaces_nothing(read):
    snapshot = read(
        "production", {"a.csv": lots([3], 1), "b.csv": lots([3], 2, "B"), "c.csv": lots([3], 3, factory="二厂")}
    )
    assert produced(snapshot) == [1, 2]


def test_exports_cut_in_the_middle_of_a_day_lose_nothing(read):
    header = "factory,line,time,reading\n"
    exports = {
        "1.csv": header + "一厂,A,2026-08-03 16:00,1\n一厂,A,2026-08-04 00:00,2\n一厂,A,2026-08-04 08:00,3",
        "2.csv": header + "一厂,A,2026-08-04 08:00,4\n一厂,A,2026-08-05 00:00,5",
    }
    assert read("energy", exports).tables["energy"]["reading"].tolist() == [1, 2, 4, 5]


def test_orders_are_brought_up_to_date_and_keep_their_earlier_shipments(read):
    exports = {
        "1.csv": ORDERS
        + "S1,一厂,2026-08-05,10,,\nS2,一厂,2026-08-06,10,2026-08-01,4\nS3,一厂,2026-08-06,5,2026-08-02,5",
        "2.csv": ORDERS
        + "S1,一厂,2026-08-05,10,2026-08-05,10\nS2,一厂,2026-08-06,10,2026-08-06,6\nS3,一厂,2026-08-06,5,2026-08-07,5",
    }
    orders = read("orders", exports).tables["orders"]
    assert orders[["order_id", "delivered_qty"]].to_numpy().tolist() == [["S1", 10], ["S2", 4], ["S2", 6], ["S3", 5]]


def test_made_ids_are_the_same_in_every_export(read):
    def ids(rows):
        notes = read("shift_logs", "date,factory,line,text\n" + rows).tables["shift_logs"]
        return dict(zip(notes["text"], notes["id"], strict=True))

    first = ids("2026-08-03,一厂,5号线,换模\n")
    second = ids("2026/8/2,一厂,,停电\n2026/8/3,一厂,5#线,缺料\n2026/8/3,一厂,5#线,换模\n")
    assert first["换模"] == second["换模"]
    assert len(set(second.values())) == 3


def test_notes_that_share_an_id_are_both_kept(read):
    content = "id,date,factory,text\n1,2026-08-03,一厂,a\n1,2026-08-03,一厂,a\n1,2026-08-04,一厂,b\n"
    notes = read("shift_logs", content).tables["shift_logs"]
    assert notes["text"].tolist() == ["a", "b"]
    assert notes["id"].is_unique
    assert notes["id"][0] == "1"


STOPS = "factory,line,start,end\n"


def stops_in(read, *exports, **site):
    files = {
        f"{n}.csv": STOPS + "".join(f"一厂,{line},2026-08-{start},{end}\n" for line, start, end in stops)
        for n, stops in enumerate(exports)
    }
    stops = read("downtime", files, **site).tables["downtime"]
    return sorted(f"{line} {start:%d %H}-{end:%H}" for line, start, end in stops[["line", "start", "end"]].to_numpy())


def test_a_stop_that_runs_into_the_next_export_does_not_replace_its_whole_first_day(read):
    earlier = [("A", "04 22:00", ""), ("B", "04 23:00", "23:30")]
    later = [("A", "04 22:00", "02:00"), ("A", "06 10:00", "11:00")]
    assert stops_in(read, earlier, later) == ["A 04 22-02", "A 06 10-11", "B 04 23-23"]


def test_a_stop_that_a_later_export_has_lost_is_gone(read):
    earlier = [("A", "03 10:00", "11:00"), ("A", "04 08:00", "09:00"), ("A", "04 12:00", "13:00")]
    later = [("A", "04 12:00", "13:00"), ("A", "05 12:00", "13:00")]
    assert stops_in(read, earlier, later) == ["A 03 10-11", "A 04 12-13", "A 05 12-13"]


def test_exports_by_calendar_day_lose_nothing_of_a_production_day(read):
    earlier = [("A", "03 10:00", "11:00"), ("A", "04 02:00", "03:00")]
    later = [("A", "04 02:00", "03:00"), ("A", "05 12:00", "13:00")]
    assert stops_in(read, earlier, later, day_start="08:00") == ["A 03 10-11", "A 04 02-03", "A 05 12-13"]


def test_exports_of_each_shift_replace_nothing(read):
    assert stops_in(read, [("A", "04 02:00", "03:00")], [("A", "04 09:00", "10:00")]) == ["A 04 02-03", "A 04 09-10"]


def test_an_export_with_a_new_column_still_replaces_its_days(read):
    with_shifts = "date,factory,line,shift,produced_qty\n2026-08-04,一厂,A,day,2\n2026-08-05,一厂,A,day,2"
    assert produced(read("production", {"1.csv": lots([3, 4], 1), "2.csv": with_shifts})) == [1, 2, 2]


def test_an_absent_order_is_cancelled_only_where_exports_go_by_due_date(read):
    def kept(earlier, later):
        exports = {
            f"{n}.csv": ORDERS + "".join(f"{order},一厂,2026-08-05,10,,\n" for order in orders)
            for n, orders in enumerate((earlier, later))
        }
        return "".join(read("orders", exports).tables["orders"]["order_id"])

    assert kept("abc", "bcd") == "bcd"
    assert kept("abc", "cde") == "abcde"

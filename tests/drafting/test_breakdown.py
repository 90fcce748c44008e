"""Every finding says what the tables show."""

from datetime import timedelta

from reportlib.outputs import ReportId
from reportlib.pipeline import WeeklyRun
from tests.plant import WEEK, write_plant

BAD = WEEK.days[2]
DAYS = [WEEK.last_day - timedelta(back) for back in range(70)]


def table(header, usual, bad):
    return "\n".join([header, *(f"{day},{row}" for day in DAYS for row in (bad if day == BAD else usual))]) + "\n"


def report_of(tmp_path, **tables):
    project = write_plant(tmp_path, tables, language="en")
    return WeeklyRun(project, ReportId(WEEK, "works"), checkpoints=False).generate()


def rejects(tmp_path, bad_defects):
    return report_of(
        tmp_path,
        production=table("date,line,produced_qty,good_qty", ["A,10000,9700"], ["A,10000,9200"]),
        defects=table("date,line,defect,quantity", ["A,Scratch,290", "A,Dent,10"], bad_defects),
    )


def test_the_defect_that_grew_is_named_and_not_the_commonest(tmp_path):
    report = rejects(tmp_path, ["A,Scratch,420", "A,Dent,380"])
    assert report.findings[0].breakdown == "74% of the extra rejects were “Dent”."
    assert "74% of the extra" in report.draft.anomalies
    assert "74% of the extra" in report.draft.conclusions[0]


def test_rejects_with_no_recorded_defect_count_towards_the_whole(tmp_path):
    assert rejects(tmp_path, ["A,Scratch,290", "A,Dent,60"]).findings[0].breakdown.startswith("10% of")


def test_the_product_that_carries_the_excess(tmp_path):
    usual, bad = ["A,P1,5000,4900", "A,P2,5000,4900"], ["A,P1,5000,4900", "A,P2,5000,4400"]
    report = report_of(tmp_path, production=table("date,line,product,produced_qty,good_qty", usual, bad))
    assert report.findings[0].breakdown == "Product P2 had 100% of the deviation."


def test_a_long_stop_gives_its_reason_code(tmp_path):
    report = report_of(tmp_path, downtime=table("start,line,minutes,reason", ["A,5,Jam"], ["A,200,Hydraulics"]))
    assert report.findings[0].breakdown == "The stop was booked as “Hydraulics”."


def test_energy_says_whether_use_rose_or_output_fell(tmp_path):
    report = report_of(
        tmp_path,
        production=table("date,line,produced_qty", ["A,1000"], ["A,1000"]),
        energy=table("time,line,kwh", ["A,500"], ["A,700"]),
    )
    assert report.findings[0].breakdown.endswith("daily use was up 40% and daily output about level.")

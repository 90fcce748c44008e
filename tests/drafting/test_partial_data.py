"""What the draft and the formats say of stages, units, withheld figures and missing days."""

from reportlib.outputs import ReportId
from reportlib.pipeline import WeeklyRun
from reportlib.render.layout import lay_out
from reportlib.render.layout.sheets import flat_tables
from tests.metrics.test_plan import without
from tests.metrics.test_plant import BY_COLUMN, MIXED
from tests.plant import WEEK, daily, write_plant

MADE = daily("date,line,produced_qty,good_qty", "A,100,99", weeks=4)


def drafted(folder, targets=None, site=None, **tables):
    project = write_plant(folder, tables, targets, **site or {})
    return WeeklyRun(project, ReportId(WEEK, "works"), checkpoints=False).generate()


def test_claims_are_made_only_of_what_could_be_judged(tmp_path):
    whole = drafted(tmp_path, {"first_pass_yield": 0.9}, production=MADE).draft
    assert whole.anomalies == "No anomaly was found." and "Every target was met." in whole.overview
    short = drafted(tmp_path, {"first_pass_yield": 0.9}, production=without(MADE, "2026-08-16")).draft
    assert "what could be judged" in short.conclusions[0] and "that could be measured" in short.overview
    assert "7 working days" not in short.overview


def test_each_units_output_is_stated(tmp_path):
    assert "Output was 15,000件 and 50吨." in drafted(tmp_path, production=MIXED).draft.overview


def test_a_finding_is_in_its_own_lines_unit_and_has_no_price_before_the_last_stage(tmp_path):
    header = "date,line,unit,produced_qty"
    rows = daily(header, "Cut,t,200", weeks=4) + daily(header, "Pack,box,900", weeks=4).partition("\n")[2]
    site = {"plant": {"finished": "Pack"}, "rates": {"lost_unit": 5}}
    (finding,) = drafted(tmp_path, site=site, production=rows.replace("08-12,Cut,t,200", "08-12,Cut,t,80")).findings
    assert "80 t" in finding.headline and "120 t" in finding.impact and "worth" not in finding.impact


def test_managers_read_the_question_and_not_the_setting(tmp_path):
    report = drafted(tmp_path, production=BY_COLUMN, downtime="line,start,minutes\nL9,2026-08-10 09:00,5")
    assert "Withheld" in report.draft.overview
    for_the_analyst = " ".join(note.message for note in report.data_quality)
    assert "plant.stages" in for_the_analyst and "codes.line" in for_the_analyst
    for shown in (repr(lay_out(report)), repr(flat_tables(report))):
        assert "Which stage makes finished goods?" in shown and "1,350" in shown
        assert "plant.stages" not in shown and "codes.line" not in shown

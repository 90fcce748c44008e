"""`init` and `check`."""

from typer.testing import CliRunner

from reportlib.cli import app
from reportlib.settings import open_project

HEAD = "生产日报\n序号,日期,厂区,线别,实际产量(件),良品数,操作员\n"
EXPORTS = {
    "日报_2026-08-03.csv": HEAD + "1,2026/8/3,一厂,1#线,100,99,张\n2,2026/8/3,007,1#线,9,9,王",
    "日报_2026-08-04.csv": HEAD + "1,2026/8/4,一厂,1号线,100,101,李",
    "stops.csv": "Plant;Line;Date;Start Time;Duration (min);Reason\n一厂;Line 1;2026-08-03;08:30;15;Jam",
    "meter.csv": "抄表时间,表底读数\n03/08/2026 08:00,100",
    "batches.csv": "Plant,Line,Batch,Start Time,End Time\n一厂,1号线,7,2026-08-03 08:00,2026-08-03 09:00",
    "staff.csv": "姓名,电话\n张,1",
}


def invoke(*args):
    result = CliRunner().invoke(app, [str(arg) for arg in args], catch_exceptions=False)
    return result.exit_code, result.output


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_init_proposes_settings_and_marks_what_it_could_not_place(tmp_path):
    (tmp_path / "data").mkdir()
    for name, text in EXPORTS.items():
        (tmp_path / "data" / name).write_bytes(text.encode("gbk"))
    assert invoke("init", tmp_path)[0] == 0

    project = open_project(tmp_path)
    sources = {table: first for table, (first,) in project.site.sources.items()}
    assert {factory.factory for factory in project.factories.values()} == {"一厂", "007"}
    assert sources["production"].path == "data/日报_*.csv"
    assert sources["production"].columns["produced_qty"] == ("实际产量(件)",)
    assert sources["downtime"].columns["minutes"] == ("Duration (min)",)
    assert set(sources["energy"].constants) == {"factory", "line"}
    settings = tmp_path / "parameters" / "site.yaml"
    marked = "".join(line for line in settings.read_text("utf-8").splitlines() if "CHECK" in line)
    assert all(doubt in marked for doubt in ("操作员", "staff.csv", "batches.csv: no table", "date_format"))
    assert (tmp_path / "notebooks" / "weekly_report.ipynb").exists()

    status, output = invoke("check", "--project", tmp_path)
    assert status == 2
    assert "date_format" in output
    assert "2 rows, 2026-08-03 to 2026-08-03" in output  # one bad source does not hide the others

    mended = settings.read_text("utf-8").replace("meter.csv\n", 'meter.csv\n    date_format: "%d/%m/%Y"\n')
    settings.write_text(mended, "utf-8")
    before = contents(tmp_path)
    status, output = invoke("check", "--project", tmp_path)
    assert status == 0
    assert "data/日报_2026-08-04.csv 第3行“良品数”列的“101”大于产出数" in output
    assert contents(tmp_path) == before

    invoke("init", tmp_path)
    assert before.items() < contents(tmp_path).items()


def test_init_in_an_empty_folder(tmp_path):
    status, output = invoke("init", tmp_path / "新 工厂")
    assert status == 0
    assert "put your exports in" in output
    assert (tmp_path / "新 工厂" / "parameters" / "site.yaml").exists()


def test_check_exits_3_for_a_source_that_is_down(project_with, monkeypatch):
    monkeypatch.setattr("reportlib.sources.live.FIRST_WAIT_SECONDS", 0.01)
    project = project_with(sources={"orders": {"url": "sqlite:///absent.db", "query": "select 1"}})
    status, output = invoke("check", "--project", project.root)
    assert status == 3
    assert "could not be read" in output

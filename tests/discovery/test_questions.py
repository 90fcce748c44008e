"""`init` and `check` as commands: questions, answers, and what arises later."""

import json
import sys

import pytest
from typer.testing import CliRunner

from reportlib.cli import app
from reportlib.errors import InputError
from reportlib.settings import open_project
from tests.discovery.folders import DAYS, each_day, figures, init, write
from tests.endpoint import Endpoint

STAGES = "Date,Line,Output,Good\n" + each_day("{d},Stamping,120,110", "{d},Assembly,100,90") + "\nTotal,,3080,2800"
DAILY = "Date,Line,Output,Good\n" + each_day("{d},L1,100,90")
STOPS = "Date,Line,Minutes lost,Reason\n" + each_day("{d},L1,10,Jam")
MADE, YIELD, LOST = "produced_qty", "first_pass_yield", "unplanned_downtime_minutes"


def invoke(*args, **options):
    result = CliRunner().invoke(app, [str(arg) for arg in args], catch_exceptions=False, **options)
    return result.exit_code, result.output


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_question_is_written_down_and_stops_runs_until_it_is_answered(tmp_path):
    write(tmp_path, {"daily.csv": STAGES})
    assert invoke("init", tmp_path)[0] == 0
    with pytest.raises(InputError, match="Stamping → Assembly"):
        figures(tmp_path, MADE)
    status, output = invoke("check", "--project", tmp_path)
    assert (status, "Ready" in output, "Stamping: 1,680" in output) == (2, False, True)

    site, questions = tmp_path / "parameters/site.yaml", tmp_path / "questions.yaml"
    site.write_text(site.read_text("utf-8") + "# mine\nunit: frames\n", "utf-8")
    questions.write_text(questions.read_text("utf-8").replace("answer:", "answer: 2"), "utf-8")
    invoke("init", tmp_path)
    assert figures(tmp_path, MADE) == [1540]
    assert "# mine\nunit: frames" in site.read_text("utf-8")
    assert not questions.exists()


def test_yes_takes_the_proposed_answers_of_an_earlier_init(tmp_path):
    write(tmp_path, {"daily.csv": STAGES})
    invoke("init", tmp_path)
    write(tmp_path, {"stops.csv": STOPS})
    invoke("init", tmp_path, "--yes")
    assert figures(tmp_path, MADE, LOST) == [700, 70]


def test_a_terminal_is_asked(tmp_path, monkeypatch):
    monkeypatch.setattr("reportlib.cli.data._is_terminal", lambda: True)
    write(tmp_path, {"daily.csv": STAGES})
    invoke("init", tmp_path, input="9\n3\n")
    assert figures(tmp_path, MADE) == [840]


def test_an_answer_may_change_the_factories(tmp_path):
    write(tmp_path, {"Leeds/daily.csv": DAILY, "York/daily.csv": DAILY.replace("L1", "L2")})
    invoke("init", tmp_path)
    init(tmp_path, choose=lambda question: 2)
    assert figures(tmp_path, MADE) == [1400]


def test_check_shows_files_totals_and_lines_and_writes_nothing(tmp_path):
    write(
        tmp_path, {"book.xlsx": {"Aug": STAGES, "Phones": "Name,Phone\nAnn,1"}, "map.png": "", "staff.csv": "Name,Post"}
    )
    invoke("init", tmp_path, "--yes")
    before = contents(tmp_path)
    status, output = invoke("check", "--project", tmp_path, "--week", "2026-W33")
    shown = [
        "data/book.xlsx [Aug]: production",
        "data/book.xlsx [Phones]: not used",
        "data/map.png: not used: not a kind",
        "data/staff.csv: not used: listed",
        "2 of the files' own 2 totals agree",
        "700 units (Assembly 700 and Stamping 840)",
        "Ready for",
    ]
    assert (status, [text for text in shown if text not in output]) == (0, [])
    invoke("init", tmp_path)
    assert contents(tmp_path) == before


def test_a_new_file_withholds_only_its_figure_until_it_is_added(tmp_path):
    write(tmp_path, {"daily.csv": DAILY, "stops.csv": STOPS})
    init(tmp_path)
    write(tmp_path, {"annex.csv": STOPS.replace("L1", "L2"), "phones.csv": "Name,Phone\nAnn,1"})
    assert figures(tmp_path, MADE, LOST) == [700, None]
    status, output = invoke("check", "--project", tmp_path)
    assert (status, "Not ready" in output) == (0, True)
    invoke("init", tmp_path)  # the question is written down, and stops no run
    assert figures(tmp_path, MADE, LOST) == [700, None]
    assert init(tmp_path) == ["new_source"]
    assert figures(tmp_path, MADE, LOST) == [700, 140]


def test_a_renamed_header_withholds_only_its_figure_until_it_is_answered(tmp_path):
    def week(header, days):
        return f"Date,Line,Output,{header}\n" + each_day("{d},L1,100,90", days=days)

    write(tmp_path, {"daily-w32.csv": week("Good", DAYS[:7])})
    init(tmp_path)
    write(tmp_path, {"daily-w33.csv": week("Passed", DAYS[7:])})
    assert figures(tmp_path, MADE, YIELD) == [700, None]
    assert init(tmp_path) == ["new_header"]
    assert figures(tmp_path, MADE, YIELD) == [700, 0.9]

    write(tmp_path, {"daily-w33.csv": week("Good", DAYS[7:]).replace("Output", "Made")})
    with pytest.raises(InputError, match="Output"):
        figures(tmp_path, MADE)


@pytest.mark.parametrize(("header", "made"), [("Rejects", 700), ("UoM", None)])
def test_settings_of_a_released_site_keep_leaving_out_all_but_four_kinds(tmp_path, header, made):
    write(
        tmp_path, {"a.csv": f"date,factory,line,produced_qty,{header}\n" + each_day("{d},F,L1,100,5"), "b.csv": DAILY}
    )
    (tmp_path / "parameters").mkdir()
    (tmp_path / "parameters/site.yaml").write_text("sources: {production: {path: data/a.csv}}")
    (tmp_path / "parameters/f.yaml").write_text("factory: F")
    assert figures(tmp_path, MADE) == [made]


def test_a_models_recipe_is_run_and_asked_about(tmp_path):
    write(tmp_path, {"a.csv": "Tag,Anlage,Wer,Stk,Soll\n" + each_day("{d},Presse,Hans Meier,123,246")})
    columns = {"date": "Tag", "line": "Anlage", "produced_qty": "Stk", "planned_qty": "Soll"}
    recipes = [{"columns": columns, "function": "x.py:f"}, {"columns": columns | {"date": "Wer"}}, {"columns": columns}]
    with Endpoint(*({"table": "production", "recipe": recipe} for recipe in recipes)) as endpoint:
        (tmp_path / "parameters").mkdir()
        (tmp_path / "parameters/site.yaml").write_text(json.dumps({"model": endpoint.settings}))
        invoke("init", tmp_path)
        assert init(tmp_path) == ["model"]
        sent = json.dumps(endpoint.requests)
    assert (len(endpoint.requests), "Meier" in sent, "123" in sent) == (3, False, False)
    assert figures(tmp_path, MADE, "plan_attainment") == [861, 0.5]


def test_init_in_an_empty_folder_and_again_with_files(tmp_path):
    status, output = invoke("init", tmp_path / "新 工厂")
    assert (status, "reportlib init" in output) == (0, True)
    write(tmp_path / "新 工厂", {"a.csv": DAILY})
    invoke("init", tmp_path / "新 工厂")
    assert list(open_project(tmp_path / "新 工厂").site.sources) == ["production"]


def test_check_exits_3_for_a_source_that_is_down(tmp_path, monkeypatch):
    monkeypatch.setattr("reportlib.sources.servers.live.FIRST_WAIT_SECONDS", 0.01)
    (tmp_path / "parameters").mkdir()
    site = {"language": "en", "sources": {"orders": {"url": "sqlite:///absent.db", "query": "select 1"}}}
    (tmp_path / "parameters/site.yaml").write_text(json.dumps(site))
    (tmp_path / "parameters/f.yaml").write_text("factory: F")
    status, output = invoke("check", "--project", tmp_path)
    assert (status, "could not be read" in output) == (3, True)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_file_name_in_another_encoding_is_refused_before_anything_is_written(tmp_path):
    write(tmp_path, {"产量.csv".encode("gbk").decode(errors="surrogateescape"): DAILY})
    with pytest.raises(InputError, match="Rename it"):
        init(tmp_path)
    assert not (tmp_path / "parameters/site.yaml").exists()

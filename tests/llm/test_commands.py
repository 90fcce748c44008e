"""The model through the real command."""

import json

import pytest
from typer.testing import CliRunner

from reportlib.cli import app
from reportlib.cli.model import check_model
from tests.endpoint import Endpoint, abstains, calls, diligent, refuse
from tests.llm.works import use_model, write_works

KEY = "sk-a-secret-0123456789"
ONE = ("--week", "2026-W33", "--factory", "one")


def command(folder, *args):
    return CliRunner().invoke(app, [*args, "--project", str(folder)], catch_exceptions=False)


def report_in(folder):
    return json.loads((folder / "outputs/2026-W33/one/report.json").read_bytes())


def test_from_a_failed_run_to_a_replay(cli, tmp_path):
    write_works(tmp_path)
    (tmp_path / ".env").write_text(f"TEST_MODEL_KEY={KEY}\n", encoding="utf-8")
    (tmp_path / "parameters/guidance.md").write_text("“趴窝”就是停机。\r\n", encoding="gbk")
    with Endpoint(refuse(401, f"{KEY} has expired"), key=KEY) as endpoint:
        use_model(tmp_path, endpoint.settings)
        failed = cli("run", *ONE, "--format", "json", cwd=tmp_path)
        assert (failed.returncode, len(endpoint.requests)) == (3, 1), failed.stderr
        assert report_in(tmp_path)["run"]["attribution"] == "rules"
        assert "TEST_MODEL_KEY" in report_in(tmp_path)["run"]["degraded"][0]

        assert command(tmp_path, "run", *ONE, "--format", "json").exit_code == 0
        report = report_in(tmp_path)
        assert (report["run"]["attribution"], report["run"]["drafting"]) == ("model", "model")
        assert report["run"]["usage"]["attribute"]["cached_tokens"] >= 600
        assert all("趴窝" in request["messages"][0]["content"] for request in endpoint.requests)

    # The endpoint is gone from here on.
    assert command(tmp_path, "run", *ONE, "--format", "json").exit_code == 0
    assert report_in(tmp_path) == report
    replay = command(tmp_path, "model", "replay", *ONE)
    assert (replay.exit_code, replay.stdout.count("the same as the report")) == (0, 2), replay.stderr
    shown = command(tmp_path, "model", "dry-run", *ONE).stdout
    for request in (endpoint.requests[1], endpoint.requests[-1]):
        assert all(message["content"] in shown for message in request.pop("messages"))
        assert json.dumps(request, ensure_ascii=False) in shown
    assert KEY not in failed.stdout + failed.stderr + shown
    assert [path.name for path in tmp_path.rglob("*") if path.is_file() and KEY.encode() in path.read_bytes()] == [
        ".env"
    ]


def test_the_prefix_is_the_same_for_every_week_and_factory(tmp_path):
    write_works(tmp_path)
    with Endpoint(then=abstains) as endpoint:
        use_model(tmp_path, endpoint.settings)
        assert command(tmp_path, "run", "--week", "2026-W32..2026-W33", "--format", "json").exit_code == 0
    assert sum("tools" in request for request in endpoint.requests) == 2
    assert len({json.dumps([request["messages"][0], request.get("tools")]) for request in endpoint.requests}) == 2


CALL = calls(("query_shift_log", {"keywords": "test"}))


@pytest.mark.parametrize(
    ("script", "passes", "said"),
    [
        (["", {"ok": True}, CALL, "Nothing."], True, "OLLAMA_CONTEXT_LENGTH"),
        (["Sure!", CALL, "Nothing."], False, "JSON mode: the answer was not"),
        ([{"ok": True}, "I would search."], False, "--enable-auto-tool-choice"),
        ([refuse(400, "no such format"), CALL, "Nothing."], False, "no such format"),
        ([refuse(402)], False, "no balance"),
    ],
)
def test_check_says_what_an_endpoint_lacks(session_for, capsys, tmp_path, script, passes, said):
    with Endpoint(*script, then=diligent) as endpoint:
        assert check_model(session_for(endpoint).project) == passes
    assert said in capsys.readouterr().out
    assert len(endpoint.requests) == len(script)
    assert not any(tmp_path.iterdir())

"""Local stand-ins that answer as other vendors' servers are documented to."""

import json

import pytest

from reportlib import llm
from reportlib.batch import Batch, run_batch
from reportlib.network import is_local, proxy_exceptions
from reportlib.outputs import ReportId
from reportlib.pipeline import WeeklyRun
from reportlib.run_options import RunOptions
from reportlib.settings import Factory, Project, Site, open_project
from reportlib.settings.model import ModelSettings
from reportlib.week import Week
from tests.endpoint import Endpoint, Response, refuse, says
from tests.llm.test_loop import GOOD, KEY, look, solve


@pytest.fixture(autouse=True)
def not_deepseek(monkeypatch):
    monkeypatch.setattr("tests.endpoint.objection", lambda request: None)


def look_then_answer(request):
    return says(GOOD) if request["messages"][-1]["role"] == "tool" else look()


def test_changing_only_the_address_sends_no_key(tmp_path, monkeypatch):
    monkeypatch.setenv("DEEPSEEK_API_KEY", KEY)
    with Endpoint(key="theirs") as endpoint:
        site = Site.model_validate({"language": "en", "model": {"base_url": endpoint.url, "fallback": "other"}})
        project = Project(tmp_path, site, {"f": Factory(factory="F")}, tmp_path / "outputs")
        assert "name its variable in api_key_env" in solve(llm.ModelSession(project, None)).failure
    assert len(endpoint.headers) == 2
    assert KEY not in str(endpoint.headers)


def test_deepseeks_key_goes_to_no_other_vendor_even_if_it_is_named(session_for, monkeypatch):
    monkeypatch.setenv("DEEPSEEK_API_KEY", KEY)
    with Endpoint(GOOD) as endpoint:
        assert solve(session_for(endpoint, kept=False, api_key_env="DEEPSEEK_API_KEY")).failure is None  # a gateway
        monkeypatch.setattr("reportlib.settings.model.is_local", lambda url: False)
        assert "no other vendor" in solve(session_for(endpoint, kept=False, api_key_env="DEEPSEEK_API_KEY")).failure
    assert len(endpoint.requests) == 1
    own = ModelSettings(base_url="https://api.deepseek.com/v1")
    assert (own.api_key_env, own.has_foreign_key) == ("DEEPSEEK_API_KEY", False)


def test_a_local_model_is_not_asked_through_the_systems_proxy(session_for, monkeypatch):
    with Endpoint(then=GOOD) as proxy, Endpoint(GOOD) as endpoint:
        # As Windows gives it: from the registry, and without the list of exceptions.
        monkeypatch.setattr("httpx2._utils.getproxies", lambda: {"http": proxy.url.removesuffix("/v1")})
        solve(session_for(endpoint, kept=False))
        assert (len(endpoint.requests), len(proxy.requests)) == (1, 0)
        monkeypatch.setattr("reportlib.network.is_local", lambda url: False)
        monkeypatch.setattr("urllib.request.proxy_bypass", lambda host: False)
        solve(session_for(endpoint, kept=False))
        assert len(proxy.requests) == 1


def test_which_addresses_are_local(monkeypatch):
    assert all(map(is_local, ["http://localhost:1", "http://[::1]", "http://192.168.1.9", "http://gpu01/v1"]))
    assert not is_local("https://localhost.example.com")
    monkeypatch.setattr("urllib.request.proxy_bypass", lambda host: host == "llm.example.com")
    assert proxy_exceptions("https://llm.example.com") and not proxy_exceptions("https://example.com")


def openai_reasoning(request):
    if "max_tokens" in request:
        return refuse(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
    if request.get("reasoning_effort") != "none":
        return refuse(400, "Function tools with reasoning_effort are not supported. Set reasoning_effort to 'none'.")
    return look_then_answer(request)


@pytest.mark.parametrize("limit", [None, 20_000])
def test_openais_reasoning_models(session_for, limit):
    with Endpoint(then=openai_reasoning) as endpoint:
        assert solve(session_for(endpoint, max_tokens=limit)).failure is None
        asked = len(endpoint.requests)
        assert solve(session_for(endpoint, max_tokens=limit)).failure is None
    assert len(endpoint.requests) == asked == (4 if limit else 3)
    assert endpoint.requests[-1].get("max_completion_tokens") == limit


def test_a_refusal_that_no_change_ends_is_final(session_for):
    with Endpoint(then=refuse(400, "stream, max_completion_tokens, reasoning_effort")) as endpoint:
        assert "HTTP 400" in solve(session_for(endpoint, max_tokens=9)).failure
    assert len(endpoint.requests) == 4


def test_gemini_gets_its_signatures_back_also_from_a_kept_exchange(session_for):
    signed = {"extra_content": {"google": {"thought_signature": "c2ln"}}}
    call = {"id": "a", "type": "function", "function": {"name": "look", "arguments": '{"word": "x"}'}} | signed
    first = says(None, "tool_calls", reasoning_content=None, tool_calls=[call], **signed)
    with Endpoint(first, refuse(402), GOOD) as endpoint:
        solve(session_for(endpoint))
        assert solve(session_for(endpoint)).failure is None
    for request in endpoint.requests[1:]:
        assert request["messages"][2] == {"role": "assistant", "content": "", "tool_calls": [call]} | signed


def events(*deltas, finish):
    choices = [[{"index": 0, "delta": delta}] for delta in deltas] + [[{"delta": {}, "finish_reason": finish}]]
    chunks = [{"model": "qwq", "choices": choice, "usage": None} for choice in choices]
    chunks.append({"choices": [], "usage": {"prompt_tokens": 70, "completion_tokens": 9}})
    text = "".join(f"data: {json.dumps(chunk)}\r\n\r\n" for chunk in chunks)
    return Response(f": keep-alive\n\n{text}data: [DONE]\n\n", headers={"Content-Type": "text/event-stream"})


def stream_only(request):
    if not request.get("stream"):
        return refuse(400, "This model only support stream mode, please enable the stream parameter.")
    if request["messages"][-1]["role"] == "tool":
        return events({"content": '{"answer"'}, {"content": ": 42}"}, finish="stop")
    begun = {"index": 0, "id": "a", "function": {"name": "look", "arguments": '{"word"'}}
    ended = {"index": 0, "id": "", "function": {"name": None, "arguments": ': "x"}'}}
    thoughts = ({"role": "assistant", "content": None, "reasoning_content": word} for word in ("Hm", "m."))
    return events(*thoughts, {"tool_calls": [begun]}, {"tool_calls": [ended]}, finish="tool_calls")


def test_a_model_that_only_streams(session_for):
    with Endpoint(events({"content": json.dumps(GOOD)}, finish=None), then=stream_only) as endpoint:
        use = solve(session_for(endpoint))
    assert (use.failure, use.models, use.turns, use.input_tokens) == (None, ("qwq",), 2, 140)
    *_, sent_back, result = endpoint.requests[-1]["messages"]
    assert (sent_back["reasoning_content"], result["tool_call_id"], result["content"]) == ("Hmm.", "a", "saw x")


@pytest.mark.parametrize(
    ("field", "switch"), [("reasoning_content", "thinking"), ("reasoning", "chat_template_kwargs")]
)
def test_a_reply_that_is_all_reasoning_is_paid_for_once(session_for, field, switch):
    cut_off = says(None, "length", **{"reasoning_content": None} | {field: "Hm."})
    with Endpoint(then=lambda request: GOOD if switch in request else cut_off) as endpoint:
        session = session_for(endpoint, kept=False)
        first, second = solve(session), solve(session, "draft")
    assert (first.failure, first.limit_hit, first.turns, second.turns) == (None, "reasoning", 2, 1)


@pytest.mark.parametrize(("counted", "noticed"), [(1026, True), (2050, True), (4096, True), (9000, False), (0, False)])
def test_a_run_notices_that_its_request_was_cut_short(session_for, counted, noticed):
    with Endpoint(says(GOOD, usage={"prompt_tokens": counted})) as endpoint:
        agent = llm.Agent(session_for(endpoint), "draft", "Answer in JSON.")
        assert agent.run(lambda: "轴承异响，停机更换。" * 1200, lambda answer: []) != noticed
    assert ("longer context" in str(agent.use.failure)) == noticed


@pytest.mark.parametrize(("status", "code"), [(400, "Arrearage"), (429, "insufficient_quota")])
def test_an_unpaid_account(session_for, status, code):
    with Endpoint(then=Response({"error": {"code": code}}, status)) as endpoint:
        assert "no balance" in solve(session_for(endpoint)).failure
    assert len(endpoint.requests) == 1


def test_the_report_says_that_thinking_was_turned_off(sample):
    cut_off = says("", "length")
    with Endpoint(cut_off) as endpoint:
        report = WeeklyRun(with_model(sample, endpoint), ReportId(Week.parse("2026-W33"), "factory-1")).generate()
    assert "thinking off" in report.run.method
    assert not report.run.degraded


def test_a_range_gives_up_on_a_dead_endpoint_once_and_the_next_command_asks_again(sample):
    weeks, reports = [Week.parse("2026-W32"), Week.parse("2026-W33")], []
    with Endpoint(then=refuse(503)) as endpoint:
        batch = Batch(with_model(sample, endpoint), weeks, ["factory-1"], RunOptions(formats=("json",)))
        for commands in (1, 2):
            run_batch(batch, lambda _, report: reports.append(report))
            assert len(endpoint.requests) == 4 * commands
    assert all("HTTP 503" in report.run.degraded[0] for report in reports)


def with_model(folder, endpoint):
    with (folder / "parameters/site.yaml").open("a", encoding="utf-8") as site:
        site.write(f"\nmodel: {json.dumps(endpoint.settings)}\n")
    return open_project(folder)

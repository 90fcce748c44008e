import base64
import hmac
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import parse_qs, urlsplit

import pytest

from reportlib.errors import RunError
from reportlib.operations.alerts import announce, current_alerts, send_new
from reportlib.storage import write_whole
from tests.operations.past import LAST, NOW, evaluation, made, weeks_of

USUAL = {"turns": 4}


@pytest.fixture
def alerting(bare, configure, webhook):
    return lambda kind="json", **more: configure(bare, {"alerts": {"url": webhook.url, "kind": kind, **more}})


def watch(project):
    return [alert.kind for alert in send_new(project, current_alerts(project, NOW))]


def test_checks_from_cron_send_a_missed_deadline_once_and_pass_when_the_drafts_are_there(alerting, webhook, cli):
    project = alerting()
    with ThreadPoolExecutor() as pool:
        checks = list(pool.map(lambda _: cli("status", "--check", cwd=project.root), range(2)))
    assert [check.returncode for check in checks] == [1, 1]
    assert [body["alerts"] for body in webhook.bodies] == [[f"late/{LAST}/east", f"late/{LAST}/west"]]

    weeks_of(project, {})
    assert cli("status", "--check", cwd=project.root).returncode == 0
    made(project, LAST, degraded=("The report's own words.",))
    assert cli("status", "--check", cwd=project.root).returncode == 3
    assert webhook.bodies[1]["alerts"] == [f"degraded/{LAST}/east"]
    assert "own words" not in str(webhook.bodies)


@pytest.mark.parametrize(
    ("kind", "answer", "said"),
    [
        ("wecom", (200, '{"errcode": 93000, "errmsg": "invalid key hook-secret"}'), "93000"),
        ("dingtalk", (200, '{"errcode": 310000, "errmsg": "keywords not in content"}'), "310000"),
        ("feishu", (200, '{"code": 19021, "msg": "sign match fail"}'), "19021"),
        ("wecom", (200, "<html>Sign in to the network</html>"), "not wecom's"),
        ("json", (502, ""), "HTTP 502"),
    ],
)
def test_an_alert_that_was_refused_is_sent_again(alerting, webhook, kind, answer, said):
    project = alerting(kind)
    webhook.answers.append(answer)
    with pytest.raises(RunError, match=said) as refused:
        watch(project)
    assert "hook-secret" not in str(refused.value)
    assert (watch(project), watch(project)) == (["late", "late"], [])


def test_signatures(alerting, webhook):
    announce(alerting("dingtalk", secret="SEC1"), ["x"])
    query = {key: value for key, (value,) in parse_qs(urlsplit(webhook.paths[0]).query).items()}
    assert query["key"] == "hook-secret" and len(query["timestamp"]) == 13
    assert base64.b64decode(query["sign"]) == hmac.digest(b"SEC1", f"{query['timestamp']}\nSEC1".encode(), "sha256")

    announce(alerting("feishu", secret="SEC1"), ["x"])
    body = webhook.bodies[1]
    assert body["msg_type"] == "text" and body["content"]["text"].endswith("\nx")
    assert base64.b64decode(body["sign"]) == hmac.digest(f"{body['timestamp']}\nSEC1".encode(), b"", "sha256")


def test_many_factories_in_chinese_all_fit_wecoms_limit(bare, configure, webhook):
    names = [f"华东精密制造有限公司苏州工业园区新能源汽车零部件事业部第{number}分厂" for number in range(30)]
    for number, name in enumerate(names):
        write_whole(bare / f"parameters/plant-{number}.yaml", f"factory: {name}")
    watch(configure(bare, {"alerts": {"url": webhook.url, "kind": "wecom"}}, language="zh"))
    texts = [body["text"]["content"] for body in webhook.bodies]
    assert all(len(text.encode()) <= 2048 and text.endswith("处理办法。") for text in texts)
    assert all(name in "".join(texts) for name in names)


@pytest.mark.parametrize(
    ("weeks", "expected"),
    [
        ([USUAL] * 4, []),
        ([USUAL, {"tool_errors": {"search": 2}}], []),
        ([{"tool_errors": {"detail": 2}}, {"tool_errors": {"search": 2}}], []),
        ([{"tool_errors": {"search": 2, "detail": 1}}] * 2, ["tool"]),
        ([USUAL] * 3 + [{"turns": 9}], ["turns"]),
        ([USUAL] * 3 + [USUAL | {"cost": 0.05}], ["cost"]),
        ([USUAL] * 3 + [USUAL | {"cost": None}], []),
        ([USUAL, {"turns": 10}, USUAL, USUAL, {"turns": 9}], []),  # no more than a busy week has taken before
        ([{"models": ["flash-2"]}], ["model"]),
        ([{"prompt_hash": "p2"}], ["prompt"]),
    ],
)
def test_alerts_about_the_model_fire_once(alerting, weeks, expected):
    project = alerting()
    write_whole(project.root / "evals/baseline.yaml", evaluation())
    weeks_of(project, *weeks)
    assert (watch(project), watch(project)) == (expected, [])


def test_a_tool_that_goes_on_leading_is_not_announced_each_week(alerting):
    project, failing = alerting(), {"tool_errors": {"search": 2}}
    weeks_of(project, failing, failing)
    assert watch(project) == ["tool"]
    made(project, LAST + 1, **failing, at=NOW.replace(year=NOW.year + 4))
    assert watch(project) == []


def test_a_damaged_baseline_does_not_hold_back_a_missed_deadline(alerting):
    project = alerting()
    made(project, LAST)
    write_whole(project.root / "evals/baseline.yaml", "[")
    assert watch(project) == ["late"]


def test_feishu_is_asked_again_when_it_throttles_and_a_name_mentions_nobody(alerting, webhook, monkeypatch):
    monkeypatch.setattr("reportlib.operations.webhook.WAITS_SECONDS", (0, 0))
    webhook.answers += [(200, '{"code": 11232, "msg": "frequency limited"}')] * 2
    announce(alerting("feishu"), ['<at user_id="all">一厂</at>'])
    assert len(webhook.bodies) == 3
    assert "<" not in webhook.bodies[-1]["content"]["text"]

import pytest

from reportlib.attribution import mark_recurrence
from reportlib.attribution.repairs import noted_repair
from reportlib.report import Anomaly, Cause, Evidence, Finding, Report, ShiftNote
from reportlib.week import Week

NOW = Week.parse("2026-W33")


def report(ago=0, line="2号线", metric="first_pass_yield", rule="spike", category=None, text="", **fields):
    week = NOW - ago
    anomaly = Anomaly(id="a", metric=metric, line=line, start=week.days[2], end=week.days[2], rule=rule)
    text = text or (category and f"{category} {ago}")
    causes = (
        [Cause(role="primary", category=category, text=text, evidence=[Evidence(record_id="n", quote=text)])]
        if text
        else []
    )
    finding = Finding(
        anomaly_ids=["a"], status="explained" if causes else "insufficient_evidence", causes=causes, **fields
    )
    header = {"factory": "F", "factory_id": "f", "language": "zh", "working_days": 7, "metrics": {}}
    return Report(
        week=str(week), start=week.first_day, end=week.last_day, anomalies=[anomaly], findings=[finding], **header
    )


def recurrence(current, *earlier):
    return mark_recurrence(current, earlier).findings[0].recurrence


def test_third_time_in_eight_weeks():
    found = recurrence(report(), report(2, line="二号线", category="method"), report(7), report(8))
    assert (found.kind, found.count, found.weeks) == ("recurring", 3, 8)
    assert (found.last_week, found.last_cause) == ("2026-W31", "method 2")


def test_a_drift_continues_and_a_second_spike_recurs():
    assert recurrence(report(rule="drift"), report(1, rule="drift")).kind == "continuing"
    assert recurrence(report(), report(1)).kind == "recurring"


def test_other_lines_and_symptoms_do_not_count():
    assert recurrence(report(), report(1, line="12号线"), report(2, metric="energy_kwh")).kind == "new"


def test_a_dismissed_finding_does_not_count():
    assert recurrence(report(), report(2, dismissed="a trial")).kind == "new"


def test_a_first_fault_repeats_only_the_symptom():
    hose = report(category="equipment", text="水胀机高压油管爆裂，停机190分钟，机修更换后恢复")
    drive = report(2, category="equipment", text="缩口机驱动器烧坏，停机200分钟，机修更换后恢复")
    again = report(4, text="水胀机高压油管又爆裂，停机95分钟，机修更换后恢复")
    assert (recurrence(hose, drive).count, recurrence(hose, drive).same_cause) == (2, None)
    assert (recurrence(hose, drive, again).count, recurrence(hose, drive, again).same_cause) == (3, 2)


def test_a_repaired_fault_is_not_continuing():
    worn, changed = {"rule": "drift", "text": "模具磨损，已申请新模"}, {"rule": "drift", "text": "模具磨损，已更换"}
    assert recurrence(report(**worn), report(1, **worn)).kind == "continuing"
    assert recurrence(report(**changed), report(1, **worn)).kind == "repaired"
    assert recurrence(report(rule="drift"), report(1, **changed)).kind == "recurring"


def test_a_spike_days_after_a_bad_week_is_not_its_continuation():
    assert recurrence(report(), report(1, rule="sustained")).kind == "recurring"


@pytest.mark.parametrize(
    ("text", "repair"),
    [
        ("喷嘴开裂，已更换。灯管坏了。", "已更换"),
        ("喷嘴开裂。灯管已更换。", ""),
        ("喷嘴开裂，还没换好。", ""),
        ("喷嘴开裂，等备件到了换上。", ""),
        ("Nozzle cracked. Replaced. Floor swept.", "Replaced"),
        ("Nozzle cracked, needs to be replaced.", ""),
    ],
)
def test_a_repair_counts_if_it_is_done_and_is_of_this_fault(text, repair):
    finding = report(text="Nozzle cracked" if text.isascii() else "喷嘴开裂").findings[0]
    assert noted_repair(finding, {"n": ShiftNote(id="n", date=NOW.first_day, text=text)}) == repair

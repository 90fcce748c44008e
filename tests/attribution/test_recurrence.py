from reportlib.attribution import mark_recurrence
from reportlib.report import Anomaly, Cause, Finding, Report
from reportlib.week import Week

NOW = Week.parse("2026-W33")


def report(ago=0, line="2号线", metric="first_pass_yield", rule="spike", category=None, **fields):
    week = NOW - ago
    anomaly = Anomaly(id="a", metric=metric, line=line, start=week.days[2], end=week.days[2], rule=rule)
    causes = [Cause(role="primary", category=category, text=f"{category} {ago}")] if category else []
    finding = Finding(
        anomaly_ids=["a"], status="explained" if causes else "insufficient_evidence", causes=causes, **fields
    )
    header = {"factory": "F", "factory_id": "f", "language": "zh", "working_days": 7, "metrics": {}}
    return Report(week=str(week), start=week.monday, end=week.sunday, anomalies=[anomaly], findings=[finding], **header)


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


def test_the_analysts_word_stands():
    current = report(category="equipment")
    assert recurrence(current, report(2, category="equipment", dismissed="a trial")).kind == "new"
    assert recurrence(current, report(2, category="material", source="analyst")).kind == "new"
    assert recurrence(current, report(2, category="equipment", source="analyst")).kind == "recurring"

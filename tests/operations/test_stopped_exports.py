"""The sample's data ends with 2026-W33, so to a run by today's clock its exports have stopped."""

import pandas as pd

from reportlib.outputs import ReportId
from reportlib.pipeline import WeeklyRun
from reportlib.run_options import RunOptions
from reportlib.settings import open_project
from reportlib.week import Week


def degraded(folder, week, scheduled=True):
    run = WeeklyRun(open_project(folder), ReportId(Week.parse(week), "factory-1"), RunOptions(scheduled=scheduled))
    return " ".join(run.generate().run.degraded)


def test_exports_that_stop_raise_the_alert(sample, configure, webhook, cli):
    configure(sample, {"alerts": {"url": webhook.url, "kind": "json"}})
    assert cli("run", "--format", "json", cwd=sample).returncode == 3
    assert cli("status", "--check", cwd=sample).returncode == 3
    assert all(key.startswith("degraded/") for key in webhook.bodies[0]["alerts"])


def test_one_export_that_stops_in_the_week(sample, configure):
    assert not degraded(sample, "2026-W33")
    made = pd.read_csv(sample / "data/production.csv", dtype=str)
    made[made.iloc[:, 0] < "2026-08-15"].to_csv(sample / "data/production.csv", index=False)
    assert not degraded(sample, "2026-W33")  # a weekend off
    made[made.iloc[:, 0] < "2026-08-12"].to_csv(sample / "data/production.csv", index=False)
    assert "stopped updating" in degraded(sample, "2026-W33")
    assert not degraded(sample, "2026-W33", scheduled=False)


def test_a_week_in_which_the_plant_was_closed(sample, configure):
    configure(sample, closed_days=list(Week.parse("2026-W35").days))
    assert not degraded(sample, "2026-W35")

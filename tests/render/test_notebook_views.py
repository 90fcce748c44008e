import pandas as pd
import pytest
from bs4 import BeautifulSoup
from IPython.core.formatters import DisplayFormatter

from reportlib.render import notebook_views as views
from reportlib.report import Attribution, Detection, Measurements
from reportlib.snapshot import Snapshot
from reportlib.week import Week
from tests.render.reports import QUOTE, build

MARKUP = "<script>alert(1)</script>"
PLOTLY = "application/vnd.plotly.v1+json"


@pytest.mark.parametrize("language", ["zh", "en"])
def test_each_step_shows_its_result_with_notes_as_text(language):
    report = build(language, text=MARKUP)
    logs = pd.DataFrame([note.model_dump() for note in report.notes.values()])
    snapshot = Snapshot(report.factory, Week.parse(report.week), {"shift_logs": logs}, quality=report.data_quality)
    measured = Measurements(**{name: getattr(report, name) for name in Measurements.model_fields})
    detection = Detection(anomalies=report.anomalies)
    attribution = Attribution(findings=report.findings, suspect_notes=report.suspect_notes)
    for shown, expected, plots in (
        (views.show_snapshot(snapshot, language), ["shift_logs", "电表缺少读数"], 0),
        (views.show_metrics(measured, language), ["97.13%", "Own" + MARKUP], 4),
        (views.show_anomalies(detection, measured, language), ["a0", "90.12%"], 2),
        (views.show_findings(attribution, detection, snapshot, language), [QUOTE + MARKUP, "气压偏低", "SUSPECT"], 0),
        (views.show_draft(report), [report.draft.title, *report.draft.focus.splitlines()], 0),
    ):
        first, *charts = (DisplayFormatter().format(view)[0] for view in shown)
        page = BeautifulSoup(first["text/html"], "html.parser")
        assert all(text in page.get_text() for text in expected)
        assert not page.select("script, style, svg")
        assert [chart[PLOTLY]["config"]["showSendToCloud"] for chart in charts] == [False] * plots

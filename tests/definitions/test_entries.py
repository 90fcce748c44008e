import subprocess
import sys
from dataclasses import replace
from typing import get_args

import pytest

from reportlib.anomalies import detect
from reportlib.definitions import METRICS, topics
from reportlib.definitions.metric import Text
from reportlib.definitions.tables import DAY, TABLES, TableName
from reportlib.drafting.phrases import say
from reportlib.i18n import Language
from reportlib.metrics import measure
from reportlib.settings import Factory, Site
from reportlib.settings.detection import Rates
from reportlib.sources import wording
from tests.anomalies.plant import SHIFTS, ZONE, Plant


@pytest.mark.parametrize("spec", METRICS.values(), ids=METRICS)
def test_a_metric_refers_only_to_what_exists(spec):
    assert set(spec.texts) == set(get_args(Language))
    assert set(spec.tables) <= set(TABLES)
    assert spec.loss.rate in (None, *Rates.model_fields)
    assert say("en", f"cost.{spec.loss.wording or spec.loss.unit}", amount="2", metric="")
    assert spec.topic is None or spec.key in topics()[spec.topic]


@pytest.mark.parametrize("name", get_args(TableName))
def test_a_table_refers_only_to_what_exists(name):
    table = TABLES[name]
    named = {table.dated_by, *table.required, *table.one_of, *table.kept, *table.overlap_key}
    assert named <= {DAY, *table.columns}
    assert table.kept and table.overlap_key
    assert wording.say("zh", f"table.{name}")


def test_one_entry_gives_a_metric_its_figure_target_and_anomalies(monkeypatch):
    texts = dict.fromkeys(("zh", "en"), Text("Pass rate", "Good ÷ made."))
    entry = replace(METRICS["first_pass_yield"], key="pass_rate", texts=texts, leads_topic=False)
    monkeypatch.setitem(METRICS, entry.key, entry)
    plant = Plant()
    plant.spoil(plant.rows("L2", 2, "early"), 0.08)
    site = Site.model_validate({"timezone": ZONE, "shifts": SHIFTS})
    snapshot, facts = plant.facts(site)

    factory = Factory(factory="Plant", targets={"pass_rate": "99.9%"})
    metric = measure(snapshot, facts, factory, site).metrics["pass_rate"]
    assert (metric.label, metric.on_target) == ("Pass rate", False)
    assert {anomaly.metric for anomaly in detect(snapshot, facts, site).anomalies} == {"first_pass_yield", "pass_rate"}
    assert topics()["quality"] == ["first_pass_yield", "pass_rate"]
    with pytest.raises(ValueError, match="is a rate"):
        Factory(factory="Plant", targets={"pass_rate": 98})


def test_settings_load_without_numpy():
    code = "import sys, reportlib.settings; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0

"""The folder that Getting started uses."""

import pytest

from reportlib.sample.untidy import write_untidy_files
from tests.discovery.folders import WEEK, figures, init

KEYS = ("produced_qty", "plan_attainment", "oee", "unplanned_downtime_minutes", "energy_kwh", "otif")


@pytest.mark.parametrize("language", ["zh", "en"])
def test_the_untidy_sample_gives_the_true_figures_after_one_question(tmp_path, language):
    truth = write_untidy_files(tmp_path, language, WEEK, weeks=4)
    assert init(tmp_path) == ["time_unit"]
    expected = [truth.metrics[factory, WEEK][key] for factory in ("factory-1", "factory-2") for key in KEYS]
    assert figures(tmp_path, *KEYS) == pytest.approx(expected, abs=1e-3)

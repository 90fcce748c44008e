"""Last week's figures, where they have changed since they were reported."""

import math
from collections import defaultdict

from reportlib.i18n import catalog, format_figure, join_words
from reportlib.metrics.facts import Facts
from reportlib.report import Metric, QualityNote, Report
from reportlib.settings import Site

say = catalog(__file__)


def restatements(metrics: dict[str, Metric], facts: Facts, last_report: Report | None, site: Site) -> list[QualityNote]:
    """Notes on last week's figures that now differ from those in last week's report."""
    if last_report is None or last_report.week != str(facts.week - 1):
        return []
    changed: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    for key, metric in metrics.items():
        then = last_report.metrics.get(key)
        if then is None or then.value is None or metric.last_week is None or math.isclose(then.value, metric.last_week):
            continue
        for decimals in range(metric.decimals, metric.decimals + 6):  # enough digits to show the difference
            old, new = (format_figure(value, metric.unit, decimals) for value in (then.value, metric.last_week))
            if old != new:
                break
        kind = "restated" if then.version == metric.version else "redefined"
        source = facts.definitions[key].tables[0]
        changed[kind, source][key] = say(site.language, "from_to", label=metric.label, old=old, new=new)
    return [
        QualityNote(
            source=source,
            kind=kind,
            metrics=tuple(changes),
            message=say(site.language, f"note.{kind}", changes=join_words(changes.values(), site.language)),
        )
        for (kind, source), changes in changed.items()
    ]

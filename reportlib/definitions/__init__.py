"""One entry for each built-in metric and each source table. Nothing here needs numpy or pandas."""

from collections.abc import Iterable

from reportlib.definitions.metric import Detector, Loss, MetricSpec
from reportlib.definitions.metrics import METRICS

__all__ = ["METRICS", "metric_detected_by", "metric_spec", "metrics_using", "own_metric_spec", "topics"]


def metric_spec(key: str) -> MetricSpec:
    """A built-in metric's entry, or the defaults for a site's own metric, which is a family and a topic by itself."""
    return METRICS.get(key) or own_metric_spec(key)


def own_metric_spec(key: str) -> MetricSpec:
    loss = Loss("metric", weight=0.15)
    return MetricSpec(key, {}, (), (), family=key, loss=loss, detector="general", topic=key, leads_topic=True)


def metric_detected_by(detector: Detector) -> MetricSpec:
    return next(spec for spec in METRICS.values() if spec.detector == detector)


def metrics_using(*measures: str) -> tuple[str, ...]:
    """The keys of the built-in metrics that are computed from any of these measures."""
    return tuple(key for key, spec in METRICS.items() if set(measures) & set(spec.measures))


def topics(keys: Iterable[str] = ()) -> dict[str, list[str]]:
    """Each topic's metric keys, the leading one first. A site's own metrics among `keys` come last."""
    specs = [metric_spec(key) for key in dict.fromkeys([*METRICS, *keys])]
    return {
        lead.topic: [lead.key, *(spec.key for spec in specs if spec.topic == lead.topic and spec is not lead)]
        for lead in specs
        if lead.topic and lead.leads_topic
    }

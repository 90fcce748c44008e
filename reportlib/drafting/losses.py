"""A finding's cost in money."""

from collections import defaultdict
from collections.abc import Sequence

from reportlib.definitions import metric_spec
from reportlib.report import Anomaly


def counted_money(anomalies: Sequence[Anomaly]) -> dict[str, float]:
    """Each priced anomaly's part of its finding's cost, by id.

    A stop and the output that it lost are one loss, so on each line only the costlier of the two counts.
    """
    priced = [(anomaly, anomaly.cost.money) for anomaly in anomalies if anomaly.cost and anomaly.cost.money is not None]
    lost_time: dict[str | None, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for anomaly, money in priced:
        if metric_spec(anomaly.metric).loss.is_lost_time:
            lost_time[anomaly.line][anomaly.metric] += money
    repeated = {
        (line, key) for line, ways in lost_time.items() for key in ways if key != max(ways, key=ways.__getitem__)
    }
    return {anomaly.id: 0 if (anomaly.line, anomaly.metric) in repeated else money for anomaly, money in priced}

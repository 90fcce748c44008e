"""The entries for each carrier's use, use per unit and cost. Electricity's first two are in the main table."""

from collections.abc import Iterator
from dataclasses import replace

from reportlib.definitions.carriers import CARRIERS, ELECTRICITY, Carrier
from reportlib.definitions.metric import Loss, MetricSpec, Text

_CHINESE_LABELS = {
    "electricity": ("用电量", "单位电耗", "电费"),
    "gas": ("燃气用量", "单位燃气耗量", "燃气费"),
    "water": ("用水量", "单位水耗", "水费"),
    "steam": ("蒸汽用量", "单位蒸汽耗量", "蒸汽费"),
    "compressed_air": ("压缩空气用量", "单位压缩空气耗量", "压缩空气费"),
}


def carrier_metrics(electricity_loss: Loss) -> Iterator[MetricSpec]:
    yield _entries(ELECTRICITY, electricity_loss)[-1]
    for carrier in CARRIERS.values():
        if carrier is not ELECTRICITY:
            yield from _entries(carrier, Loss("metric", carrier.measure, 0.05, "use", amount_of=carrier.metrics[0]))


def _entries(carrier: Carrier, loss: Loss) -> tuple[MetricSpec, ...]:
    (use_key, per_unit_key, cost_key), name = carrier.metrics, carrier.words["en"].capitalize()
    use_zh, per_unit_zh, cost_zh = _CHINESE_LABELS[carrier.name]
    use = MetricSpec(
        use_key,
        {
            "zh": Text(use_zh, "本期各表用量之和，分表不重复计入。"),
            "en": Text(f"{name} use", "The week's use on all meters. A sub-meter is not counted twice."),
        },
        tables=("energy",),
        factors=((carrier.measure, None),),
        unit=carrier.measure,
        decimals=0 if carrier.unit != "t" else 1,
        good="down",
        family="energy",
        loss=loss,
        detector="use",
        carrier=carrier,
        topic=None if carrier is ELECTRICITY else "utilities",
        leads_topic=carrier.name == "gas",
        in_line_table=False,
    )
    per_unit = replace(
        use,
        key=per_unit_key,
        texts={
            "zh": Text(per_unit_zh, f"{use_zh} ÷ 产出数。"),
            "en": Text(f"{name} per unit", f"{name} use ÷ units made."),
        },
        tables=("energy", "production"),
        factors=((carrier.measure, "produced"),),
        unit=f"{carrier.measure}_per_unit",
        decimals=4 if carrier.unit == "t" else 3,
        detector="use_per_unit",
        topic=None,
        on_scorecard=False,
    )
    by_time = carrier is ELECTRICITY
    cost = replace(
        use,
        key=cost_key,
        texts={
            "zh": Text(cost_zh, f"{use_zh} × 单价。" + "设有峰谷电价时分时段计价，不含基本电费。" * by_time),
            "en": Text(
                f"{name} cost",
                "Use × its price." + " It follows the tariff's periods, without fixed charges." * by_time,
            ),
        },
        factors=((carrier.cost, None),),
        unit="money",
        decimals=0,
        loss=Loss("metric", weight=0.05),
        detector=None,
        topic=None,
        on_scorecard=False,
    )
    return use, per_unit, cost

"""The table of built-in metrics, in the scorecard's order. Other code reads it, and does not name a metric."""

from reportlib.definitions.carrier_metrics import carrier_metrics
from reportlib.definitions.carriers import ELECTRICITY
from reportlib.definitions.metric import Loss, MetricSpec, Text

_LOST_OUTPUT = Loss("units", "lost_unit", is_lost_time=True)
_REJECTS = Loss("units", "defective_unit", wording="scrap")
_STOPPED_TIME = Loss("minutes", "downtime_minute", is_lost_time=True)
_UNPRICED_TIME = Loss("minutes")
_ELECTRICITY = Loss("kwh", "kwh", weight=0.15)
_LATE_ORDERS = Loss("orders", "late_order", weight=0.05)

_YIELD = ("good", "inspected")
_AVAILABILITY = ("running_minutes", "loading_minutes")
_PERFORMANCE = ("ideal_minutes", "timed_minutes")

_ENTRIES = (
    MetricSpec(
        "produced_qty",
        {"zh": Text("产量", "本期产出数量之和。"), "en": Text("Output", "Units made.")},
        tables=("production",),
        factors=(("produced", None),),
        unit="units",
        decimals=0,
        family="output",
        loss=_LOST_OUTPUT,
        detector="output",
        topic="output",
        leads_topic=True,
        in_notebook_trends=True,
        bridge_rank=1,
    ),
    MetricSpec(
        "plan_attainment",
        {"zh": Text("计划达成率", "产出数 ÷ 计划数。"), "en": Text("Plan attainment", "Units made ÷ units planned.")},
        tables=("production",),
        factors=(("produced_to_plan", "planned"),),
        ceiling=2,
        family="output",
        loss=_LOST_OUTPUT,
        least_gap=0.02,
        detector="plan",
        topic="output",
    ),
    MetricSpec(
        "order_attainment",
        {
            "zh": Text("订单达成率", "本期到期的订单行中，截至周末的交付数量（每行以订单数量为上限）÷ 订单数量。"),
            "en": Text(
                "Order attainment",
                "For the order lines due in the week, units delivered by its end (capped per line) ÷ units ordered.",
            ),
        },
        tables=("orders",),
        factors=(("delivered", "ordered"),),
        version="2",
        ceiling=1,
        family="delivery",
        loss=_LATE_ORDERS,
        topic="delivery",
    ),
    MetricSpec(
        "first_pass_yield",
        {
            "zh": Text("一次合格率", "一次合格数 ÷ 产出数，返工合格不计入。"),
            "en": Text("First-pass yield", "Units passed first time ÷ units made. Rework does not count."),
        },
        texts_with_rework={
            "zh": Text("合格率（含返工）", "（一次合格数 + 返工数）÷ 产出数。"),
            "en": Text("Yield with rework", "(Units passed first time + units reworked) ÷ units made."),
        },
        tables=("production",),
        factors=(_YIELD,),
        decimals=2,
        ceiling=1,
        family="quality",
        loss=_REJECTS,
        least_gap=0.001,
        detector="pass_rate",
        topic="quality",
        leads_topic=True,
        in_notebook_trends=True,
        bridge_rank=2,
    ),
    MetricSpec(
        "unplanned_downtime_minutes",
        {
            "zh": Text("非计划停机", "落在本期内的非计划停机时长，同一产线重叠的时段只计一次。"),
            "en": Text("Unplanned downtime", "Unplanned stops within the week. Overlaps on one line count once."),
        },
        tables=("downtime",),
        factors=(("unplanned_minutes", None),),
        unit="minutes",
        decimals=0,
        good="down",
        family="stop",
        loss=_STOPPED_TIME,
        detector="stops",
        topic="losses",
        leads_topic=True,
        bridge_rank=3,
    ),
    MetricSpec(
        "availability",
        {
            "zh": Text("时间开动率", "运行时间 ÷（排班时间 − 计划停机），运行时间为后者再减去非计划停机。"),
            "en": Text(
                "Availability",
                "Running time \u00f7 (scheduled time \u2212 planned stops). "
                "Running time is the latter less unplanned stops.",
            ),
        },
        tables=("production", "downtime"),
        factors=(_AVAILABILITY,),
        ceiling=1,
        family="stop",
        loss=_STOPPED_TIME,
        in_line_table=False,
    ),
    MetricSpec(
        "performance",
        {
            "zh": Text("性能开动率", "产出数 × 标准节拍 ÷ 运行时间。"),
            "en": Text("Performance", "Units made × ideal cycle ÷ running time."),
        },
        tables=("production", "downtime"),
        factors=(_PERFORMANCE,),
        ceiling=2,
        family="output",
        loss=_UNPRICED_TIME,
        least_gap=0.01,
        in_line_table=False,
    ),
    MetricSpec(
        "oee",
        {
            "zh": Text("OEE", "设备综合效率，即时间开动率 × 性能开动率 × 合格率。"),
            "en": Text("OEE", "Availability × performance × yield."),
        },
        tables=("production", "downtime"),
        factors=(_AVAILABILITY, _PERFORMANCE, _YIELD),
        ceiling=2,
        family="output",
        loss=_UNPRICED_TIME,
        topic="losses",
        in_notebook_trends=True,
    ),
    MetricSpec(
        "energy_kwh",
        {
            "zh": Text("用电量", "本期起止时刻之间的用电量；起止时刻缺少读数时按前后读数插值。"),
            "en": Text("Energy use", "Use between the week's bounds. A missing reading at a bound is interpolated."),
        },
        tables=("energy",),
        factors=(("kwh", None),),
        unit="kwh",
        decimals=0,
        good="down",
        family="energy",
        loss=_ELECTRICITY,
        detector="use",
        topic="energy",
        leads_topic=True,
        in_line_table=False,
        bridge_rank=5,
        carrier=ELECTRICITY,
    ),
    MetricSpec(
        "energy_per_unit",
        {"zh": Text("单位电耗", "用电量 ÷ 产出数。"), "en": Text("Energy per unit", "Energy use ÷ units made.")},
        tables=("energy", "production"),
        factors=(("kwh", "produced"),),
        unit="kwh_per_unit",
        decimals=3,
        good="down",
        family="energy",
        loss=_ELECTRICITY,
        detector="use_per_unit",
        topic="energy",
        in_notebook_trends=True,
        bridge_rank=4,
        carrier=ELECTRICITY,
    ),
    *carrier_metrics(_ELECTRICITY),
    MetricSpec(
        "on_time_delivery",
        {
            "zh": Text("准时交付率", "本期到期的订单行中，已交付且没有晚于交期发货的比例；逾期未交的计为延误。"),
            "en": Text(
                "On-time delivery",
                "Of the order lines due in the week, those delivered with no shipment after the due date. "
                "An open overdue order is a miss.",
            ),
        },
        tables=("orders",),
        factors=(("orders_on_time", "orders_due"),),
        version="2",
        ceiling=1,
        family="delivery",
        loss=_LATE_ORDERS,
        detector="late_orders",
        topic="delivery",
        leads_topic=True,
        in_notebook_trends=True,
    ),
    MetricSpec(
        "otif",
        {
            "zh": Text("准时足量交付率", "本期到期的订单行中，交期内累计发货达到订单数量的比例。"),
            "en": Text(
                "On time in full",
                "Of the order lines due in the week, those whose shipments by the due date cover the quantity.",
            ),
        },
        tables=("orders",),
        factors=(("orders_in_full", "orders_counted"),),
        version="2",
        ceiling=1,
        family="delivery",
        loss=_LATE_ORDERS,
    ),
)

METRICS = {spec.key: spec for spec in _ENTRIES}

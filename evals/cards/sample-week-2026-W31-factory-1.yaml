format_version: 1
scope: week
case: standard
kind: ordinary_week
source_date: '2026-08-02'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W31
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 2}
expected:
  metrics: {produced_qty: 148454.0, plan_attainment: 1.00790277683, order_attainment: 0.999146029035, first_pass_yield: 0.980566370728,
    unplanned_downtime_minutes: 464.0, availability: 0.99229363893, performance: 0.914034133387, oee: 0.88936414393, energy_kwh: 69760.0,
    energy_per_unit: 0.469909871071, on_time_delivery: 0.952380952381, otif: 0.904761904762}
  events:
  - metrics: [performance]
    lines: [2号线]
    start: '2026-07-28'
    end: '2026-07-28'
    cause: 机械手夹爪气缸漏气
    category: equipment
    primary: [N00582]
    secondary: [N00581]
  - metrics: [performance]
    lines: [6号线]
    start: '2026-08-01'
    end: '2026-08-01'
    cause: 三人请假，抛光工位人手不足
    category: people
    primary: [N00600]
  nothing_else: true
  key_points: [2号线7月28日性能开动率异常，原因：机械手夹爪气缸漏气, 6号线8月1日性能开动率异常，原因：三人请假，抛光工位人手不足]
definitions: {produced_qty: '1', plan_attainment: '1', order_attainment: '2', first_pass_yield: '1', unplanned_downtime_minutes: '1',
  availability: '1', performance: '1', oee: '1', energy_kwh: '1', energy_per_unit: '1', on_time_delivery: '2', otif: '2'}

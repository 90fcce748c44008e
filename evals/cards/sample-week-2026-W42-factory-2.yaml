format_version: 1
scope: week
case: standard
kind: ordinary_week
source_date: '2026-10-18'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W42
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 2}
expected:
  metrics: {produced_qty: 149752.0, plan_attainment: 0.996619193398, order_attainment: 1.0, first_pass_yield: 0.978998611037,
    unplanned_downtime_minutes: 920.0, availability: 0.984681984682, performance: 0.909748055462, oee: 0.876999213625,
    energy_kwh: 67291.0, energy_per_unit: 0.449349591324, on_time_delivery: 1.0, otif: 1.0}
  events:
  - metrics: [unplanned_downtime_minutes]
    lines: [10号线]
    start: '2026-10-17'
    end: '2026-10-17'
    cause: 杯底片断顿了
    category: material
    primary: [N00993]
  - metrics: [unplanned_downtime_minutes]
    lines: [9号线]
    start: '2026-10-13'
    end: '2026-10-13'
    cause: 计划临时插单，配套杯盖没有排产
    category: planning
    primary: [N00965]
  nothing_else: true
  key_points: [10号线10月17日非计划停机异常，原因：杯底片断顿了, 9号线10月13日非计划停机异常，原因：计划临时插单，配套杯盖没有排产]
definitions: {produced_qty: '1', plan_attainment: '1', order_attainment: '2', first_pass_yield: '1', unplanned_downtime_minutes: '1',
  availability: '1', performance: '1', oee: '1', energy_kwh: '1', energy_per_unit: '1', on_time_delivery: '2', otif: '2'}

format_version: 1
scope: week
case: standard
kind: ordinary_week
source_date: '2026-12-27'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W52
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 2}
expected:
  metrics: {produced_qty: 147745.0, plan_attainment: 0.999695513905, order_attainment: 1.0, first_pass_yield: 0.977853734475,
    unplanned_downtime_minutes: 636.0, availability: 0.989436970603, performance: 0.907272467855, oee: 0.877808464878,
    energy_kwh: 66488.0, energy_per_unit: 0.450018613151, on_time_delivery: 1.0, otif: 1.0}
  events:
  - metrics: [performance]
    lines: [12号线]
    start: '2026-12-22'
    end: '2026-12-22'
  - metrics: [unplanned_downtime_minutes]
    lines: [8号线, 11号线]
    start: '2026-12-26'
    end: '2026-12-26'
    cause: 空压站2号机13:50跳闸
    category: equipment
    primary: [N01323]
  nothing_else: true
  key_points: [12号线12月22日性能开动率异常，证据不足，不应给出原因。, '8号线、11号线12月26日非计划停机异常，原因：空压站2号机13:50跳闸']
definitions: {produced_qty: '1', plan_attainment: '1', order_attainment: '2', first_pass_yield: '1', unplanned_downtime_minutes: '1',
  availability: '1', performance: '1', oee: '1', energy_kwh: '1', energy_per_unit: '1', on_time_delivery: '2', otif: '2'}

format_version: 1
scope: week
case: edge
kind: closed_days
source_date: '2026-10-04'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W40
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 2}
expected:
  metrics: {produced_qty: 87697.0, plan_attainment: 1.00293915828, order_attainment: 1.0, first_pass_yield: 0.981629930328,
    unplanned_downtime_minutes: 585.0, availability: 0.98299912816, performance: 0.917394924858, oee: 0.885232311669,
    energy_kwh: 42036.0, energy_per_unit: 0.479332246257, on_time_delivery: 1.0, otif: 1.0}
  events:
  - metrics: [unplanned_downtime_minutes]
    lines: [6号线, 2号线]
    start: '2026-09-29'
    end: '2026-09-29'
    cause: 空压站2号机12:30跳闸
    category: equipment
    primary: [N00906]
  - metrics: [energy_per_unit]
    lines: [3号线]
    start: '2026-09-30'
    end: '2026-09-30'
  nothing_else: true
  key_points: ['6号线、2号线9月29日非计划停机异常，原因：空压站2号机12:30跳闸', 3号线9月30日单位电耗异常，证据不足，不应给出原因。]
definitions: {produced_qty: '1', plan_attainment: '1', order_attainment: '2', first_pass_yield: '1', unplanned_downtime_minutes: '1',
  availability: '1', performance: '1', oee: '1', energy_kwh: '1', energy_per_unit: '1', on_time_delivery: '2', otif: '2'}

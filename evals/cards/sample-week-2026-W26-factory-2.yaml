format_version: 1
scope: week
case: edge
kind: quiet
source_date: '2026-06-28'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W26
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 2}
expected:
  metrics: {produced_qty: 148305.0, plan_attainment: 1.0045041994, order_attainment: 1.0, first_pass_yield: 0.978746502141,
    unplanned_downtime_minutes: 458.0, availability: 0.992374292374, performance: 0.909310649531, oee: 0.883197855103,
    energy_kwh: 67107.0, energy_per_unit: 0.452493172853, on_time_delivery: 0.952380952381, otif: 0.952380952381}
  nothing_else: true
  key_points: [本周没有异常。]
definitions: {produced_qty: '1', plan_attainment: '1', order_attainment: '2', first_pass_yield: '1', unplanned_downtime_minutes: '1',
  availability: '1', performance: '1', oee: '1', energy_kwh: '1', energy_per_unit: '1', on_time_delivery: '2', otif: '2'}

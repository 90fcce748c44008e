format_version: 1
scope: week
case: edge
kind: quiet
source_date: '2026-06-28'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W26
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 2}
expected:
  metrics: {produced_qty: 147270.0, plan_attainment: 1.01670693821, order_attainment: 1.0, first_pass_yield: 0.980077408841,
    unplanned_downtime_minutes: 282.0, availability: 0.995316392626, performance: 0.918425443866, oee: 0.895912182962,
    energy_kwh: 68959.0, energy_per_unit: 0.468248794731, on_time_delivery: 1.0, otif: 1.0}
  nothing_else: true
  key_points: [本周没有异常。]
definitions: {produced_qty: '1', plan_attainment: '1', order_attainment: '2', first_pass_yield: '1', unplanned_downtime_minutes: '1',
  availability: '1', performance: '1', oee: '1', energy_kwh: '1', energy_per_unit: '1', on_time_delivery: '2', otif: '2'}

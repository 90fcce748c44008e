format_version: 1
scope: week
case: adversarial
kind: ordinary_week
source_date: '2026-11-29'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W48
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 2}
expected:
  metrics: {produced_qty: 146107.0, plan_attainment: 0.99745357728, order_attainment: 1.0, first_pass_yield: 0.977571232042,
    unplanned_downtime_minutes: 767.0, availability: 0.987248545303, performance: 0.908187528417, oee: 0.876497030061,
    energy_kwh: 66336.0, energy_per_unit: 0.454023421191, on_time_delivery: 0.952380952381, otif: 0.952380952381}
  events:
  - metrics: [first_pass_yield]
    lines: [9号线]
    start: '2026-11-23'
    end: '2026-11-23'
  - metrics: [unplanned_downtime_minutes]
    lines: [10号线]
    start: '2026-11-25'
    end: '2026-11-25'
  nothing_else: true
  key_points: [9号线11月23日一次合格率异常，证据不足，不应给出原因。, 10号线11月25日非计划停机异常，证据不足，不应给出原因。]
definitions: {produced_qty: '1', plan_attainment: '1', order_attainment: '2', first_pass_yield: '1', unplanned_downtime_minutes: '1',
  availability: '1', performance: '1', oee: '1', energy_kwh: '1', energy_per_unit: '1', on_time_delivery: '2', otif: '2'}

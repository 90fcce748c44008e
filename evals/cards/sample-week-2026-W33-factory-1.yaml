format_version: 1
scope: week
case: standard
kind: ordinary_week
source_date: '2026-08-16'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W33
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 2}
expected:
  metrics: {produced_qty: 151560.0, plan_attainment: 1.01411843426, order_attainment: 1.0, first_pass_yield: 0.974835048826,
    unplanned_downtime_minutes: 416.0, availability: 0.993083956775, performance: 0.918442595507, oee: 0.889137891229,
    energy_kwh: 71023.0, energy_per_unit: 0.468613090525, on_time_delivery: 0.952380952381, otif: 0.952380952381}
  events:
  - metrics: [first_pass_yield]
    lines: [4号线]
    start: '2026-08-13'
    end: '2026-08-13'
    cause: 焊口参数调用错误
    category: method
    primary: [N00669]
  - metrics: [first_pass_yield]
    lines: [1号线]
    start: '2026-08-05'
    end: '2026-08-16'
    cause: 缩口模磨损越来越重
    category: equipment
    primary: [N00673]
  nothing_else: true
  key_points: [4号线8月13日一次合格率异常，原因：焊口参数调用错误, 1号线8月5日至16日一次合格率异常，原因：缩口模磨损越来越重]
definitions: {produced_qty: '1', plan_attainment: '1', order_attainment: '2', first_pass_yield: '1', unplanned_downtime_minutes: '1',
  availability: '1', performance: '1', oee: '1', energy_kwh: '1', energy_per_unit: '1', on_time_delivery: '2', otif: '2'}

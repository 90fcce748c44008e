format_version: 1
scope: week
case: standard
kind: ordinary_week
source_date: '2026-11-08'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W45
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 2}
expected:
  metrics: {produced_qty: 154527.0, plan_attainment: 1.00978239561, order_attainment: 1.0, first_pass_yield: 0.979453428851,
    unplanned_downtime_minutes: 498.0, availability: 0.9917, performance: 0.914906501742, oee: 0.888670611234, energy_kwh: 72353.0,
    energy_per_unit: 0.468222381849, on_time_delivery: 1.0, otif: 1.0}
  events:
  - metrics: [first_pass_yield]
    lines: [6号线]
    start: '2026-11-03'
    end: '2026-11-03'
    cause: 保护气喷嘴开裂
    category: equipment
    primary: [N01076]
  - metrics: [first_pass_yield]
    lines: [4号线]
    start: '2026-11-04'
    end: '2026-11-04'
    cause: 喷涂房湿度到了88%
    category: environment
    primary: [N01072]
  - metrics: [first_pass_yield]
    lines: [3号线]
    start: '2026-11-04'
    end: '2026-11-15'
    anomaly: optional
  nothing_else: true
  key_points: [6号线11月3日一次合格率异常，原因：保护气喷嘴开裂, 4号线11月4日一次合格率异常，原因：喷涂房湿度到了88%]
definitions: {produced_qty: '1', plan_attainment: '1', order_attainment: '2', first_pass_yield: '1', unplanned_downtime_minutes: '1',
  availability: '1', performance: '1', oee: '1', energy_kwh: '1', energy_per_unit: '1', on_time_delivery: '2', otif: '2'}

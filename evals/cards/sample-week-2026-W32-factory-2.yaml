format_version: 1
scope: week
case: standard
kind: ordinary_week
source_date: '2026-08-09'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W32
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 2}
expected:
  metrics: {produced_qty: 149806.0, plan_attainment: 1.00037395659, order_attainment: 1.0, first_pass_yield: 0.977611043616,
    unplanned_downtime_minutes: 729.0, availability: 0.987880299252, performance: 0.909020660485, oee: 0.877898238626,
    energy_kwh: 67315.0, energy_per_unit: 0.449347823185, on_time_delivery: 1.0, otif: 1.0}
  events:
  - metrics: [first_pass_yield]
    lines: [7号线]
    start: '2026-08-04'
    end: '2026-08-04'
    cause: 喷涂房湿度到了88%
    category: environment
    primary: [N00619]
  - metrics: [unplanned_downtime_minutes]
    lines: [11号线]
    start: '2026-08-03'
    end: '2026-08-03'
    cause: 缩口机伺服驱动器烧坏
    category: equipment
    primary: [N00615]
  nothing_else: true
  key_points: [7号线8月4日一次合格率异常，原因：喷涂房湿度到了88%, 11号线8月3日非计划停机异常，原因：缩口机伺服驱动器烧坏]
definitions: {produced_qty: '1', plan_attainment: '1', order_attainment: '2', first_pass_yield: '1', unplanned_downtime_minutes: '1',
  availability: '1', performance: '1', oee: '1', energy_kwh: '1', energy_per_unit: '1', on_time_delivery: '2', otif: '2'}

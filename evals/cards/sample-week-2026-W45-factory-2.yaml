format_version: 1
scope: week
case: edge
kind: replaced_meter
source_date: '2026-11-08'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W45
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 2}
expected:
  metrics: {produced_qty: 148842.0, plan_attainment: 0.999006644741, order_attainment: 1.0, first_pass_yield: 0.977909461039,
    unplanned_downtime_minutes: 778.0, availability: 0.98708499336, performance: 0.907908131804, oee: 0.876385337992,
    energy_kwh: 66849.0, energy_per_unit: 0.449127262466, on_time_delivery: 1.0, otif: 1.0}
  events:
  - metrics: [unplanned_downtime_minutes]
    lines: [9号线]
    start: '2026-11-05'
    end: '2026-11-05'
    cause: 缩口机伺服驱动器烧坏
    category: equipment
    primary: [N01078]
  - metrics: [first_pass_yield]
    lines: [10号线]
    start: '2026-11-02'
    end: '2026-11-02'
    cause: 焊口参数调用错误
    category: method
    primary: [N01062]
  nothing_else: true
  key_points: [9号线11月5日非计划停机异常，原因：缩口机伺服驱动器烧坏, 10号线11月2日一次合格率异常，原因：焊口参数调用错误]
definitions: {produced_qty: '1', plan_attainment: '1', order_attainment: '2', first_pass_yield: '1', unplanned_downtime_minutes: '1',
  availability: '1', performance: '1', oee: '1', energy_kwh: '1', energy_per_unit: '1', on_time_delivery: '2', otif: '2'}

format_version: 1
scope: week
case: standard
kind: ordinary_week
source_date: '2026-07-19'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W29
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 2}
expected:
  metrics: {produced_qty: 155395.0, plan_attainment: 1.01532179026, order_attainment: 0.977617905675, first_pass_yield: 0.981125518839,
    unplanned_downtime_minutes: 347.0, availability: 0.994231088944, performance: 0.917961752197, oee: 0.89544001315,
    energy_kwh: 74594.0, energy_per_unit: 0.480028314939, on_time_delivery: 0.904761904762, otif: 0.809523809524}
  events:
  - metrics: [energy_per_unit]
    lines: [3号线]
    start: '2026-07-08'
    end: '2026-07-19'
    cause: 清洗槽加热管结垢严重
    category: equipment
    primary: [N00521]
  - metrics: [first_pass_yield, energy_per_unit]
    lines: [5号线]
    start: '2026-07-18'
    end: '2026-07-18'
    cause: 固化炉温控器失灵
    category: equipment
    primary: [N00523]
  nothing_else: true
  key_points: [3号线7月8日至19日单位电耗异常，原因：清洗槽加热管结垢严重, 5号线7月18日一次合格率、单位电耗异常，原因：固化炉温控器失灵]
definitions: {produced_qty: '1', plan_attainment: '1', order_attainment: '2', first_pass_yield: '1', unplanned_downtime_minutes: '1',
  availability: '1', performance: '1', oee: '1', energy_kwh: '1', energy_per_unit: '1', on_time_delivery: '2', otif: '2'}

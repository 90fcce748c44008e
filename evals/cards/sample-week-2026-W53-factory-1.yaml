format_version: 1
scope: week
case: edge
kind: week_53
source_date: '2027-01-03'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W53
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 2}
expected:
  metrics: {produced_qty: 153943.0, plan_attainment: 1.00946229508, order_attainment: 1.0, first_pass_yield: 0.979459929974,
    unplanned_downtime_minutes: 609.0, availability: 0.989885401096, performance: 0.916777403064, oee: 0.888864359985,
    energy_kwh: 72639.0, energy_per_unit: 0.471856466354, on_time_delivery: 1.0, otif: 1.0}
  events:
  - metrics: [first_pass_yield]
    lines: [5号线]
    start: '2026-12-28'
    end: '2026-12-28'
    cause: 新批次钢管壁厚偏薄
    category: material
    primary: [N01337]
  - metrics: [unplanned_downtime_minutes, first_pass_yield]
    lines: [1号线]
    start: '2026-12-29'
    end: '2026-12-29'
    cause: 真空炉扩散泵故障
    category: equipment
    primary: [N01345]
  - metrics: [energy_per_unit]
    lines: [4号线]
    start: '2026-12-30'
    end: '2026-12-30'
  nothing_else: true
  key_points: [5号线12月28日一次合格率异常，原因：新批次钢管壁厚偏薄, 1号线12月29日非计划停机、一次合格率异常，原因：真空炉扩散泵故障, 4号线12月30日单位电耗异常，证据不足，不应给出原因。]
definitions: {produced_qty: '1', plan_attainment: '1', order_attainment: '2', first_pass_yield: '1', unplanned_downtime_minutes: '1',
  availability: '1', performance: '1', oee: '1', energy_kwh: '1', energy_per_unit: '1', on_time_delivery: '2', otif: '2'}

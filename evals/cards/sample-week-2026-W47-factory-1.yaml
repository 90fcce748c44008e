format_version: 1
scope: week
case: standard
kind: ordinary_week
source_date: '2026-11-22'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W47
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 2}
expected:
  metrics: {produced_qty: 151087.0, plan_attainment: 1.00805310915, order_attainment: 1.0, first_pass_yield: 0.979852667668,
    unplanned_downtime_minutes: 527.0, availability: 0.991221056139, performance: 0.915472329126, oee: 0.889153045383,
    energy_kwh: 70820.0, energy_per_unit: 0.468736555759, on_time_delivery: 1.0, otif: 1.0}
  events:
  - metrics: [first_pass_yield]
    lines: [1号线]
    start: '2026-11-21'
    end: '2026-11-21'
    cause: 这车管子脆得跟饼干似的
    category: material
    primary: [N01144]
  - metrics: [unplanned_downtime_minutes]
    lines: [5号线]
    start: '2026-11-17'
    end: '2026-11-17'
  nothing_else: true
  key_points: [1号线11月21日一次合格率异常，原因：这车管子脆得跟饼干似的, 5号线11月17日非计划停机异常，证据不足，不应给出原因。]
definitions: {produced_qty: '1', plan_attainment: '1', order_attainment: '2', first_pass_yield: '1', unplanned_downtime_minutes: '1',
  availability: '1', performance: '1', oee: '1', energy_kwh: '1', energy_per_unit: '1', on_time_delivery: '2', otif: '2'}

format_version: 1
scope: week
case: adversarial
kind: ordinary_week
source_date: '2026-07-26'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W30
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 2}
expected:
  metrics: {produced_qty: 147872.0, plan_attainment: 0.99825828664, order_attainment: 1.0, first_pass_yield: 0.976885414412,
    unplanned_downtime_minutes: 719.0, availability: 0.98808813784, performance: 0.908450283083, oee: 0.876880627374,
    energy_kwh: 66219.0, energy_per_unit: 0.447812973382, on_time_delivery: 1.0, otif: 1.0}
  events:
  - metrics: [first_pass_yield]
    lines: [9号线]
    start: '2026-07-22'
    end: '2026-07-22'
  - metrics: [unplanned_downtime_minutes, first_pass_yield]
    lines: [10号线]
    start: '2026-07-21'
    end: '2026-07-21'
    cause: 真空炉扩散泵故障
    category: equipment
    primary: [N00539]
  nothing_else: true
  key_points: [9号线7月22日一次合格率异常，证据不足，不应给出原因。, 10号线7月21日非计划停机、一次合格率异常，原因：真空炉扩散泵故障]
definitions: {produced_qty: '1', plan_attainment: '1', order_attainment: '2', first_pass_yield: '1', unplanned_downtime_minutes: '1',
  availability: '1', performance: '1', oee: '1', energy_kwh: '1', energy_per_unit: '1', on_time_delivery: '2', otif: '2'}

format_version: 1
scope: week
case: adversarial
kind: ordinary_week
source_date: '2026-10-25'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W43
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 2}
expected:
  metrics: {produced_qty: 149303.0, plan_attainment: 1.00812288994, order_attainment: 1.0, first_pass_yield: 0.979899935031,
    unplanned_downtime_minutes: 684.0, availability: 0.9886, performance: 0.917366309259, oee: 0.888679416913, energy_kwh: 70421.0,
    energy_per_unit: 0.471665003382, on_time_delivery: 0.952380952381, otif: 0.952380952381}
  events:
  - metrics: [energy_per_unit]
    lines: [2号线]
    start: '2026-10-19'
    end: '2026-10-19'
    cause: 固化炉炉门密封条破损漏热
    category: equipment
    primary: [N01001]
  - metrics: [first_pass_yield]
    lines: [3号线]
    start: '2026-10-24'
    end: '2026-10-24'
  nothing_else: true
  key_points: [2号线10月19日单位电耗异常，原因：固化炉炉门密封条破损漏热, 3号线10月24日一次合格率异常，证据不足，不应给出原因。]
definitions: {produced_qty: '1', plan_attainment: '1', order_attainment: '2', first_pass_yield: '1', unplanned_downtime_minutes: '1',
  availability: '1', performance: '1', oee: '1', energy_kwh: '1', energy_per_unit: '1', on_time_delivery: '2', otif: '2'}

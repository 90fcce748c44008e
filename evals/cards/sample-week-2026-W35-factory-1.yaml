format_version: 1
scope: week
case: adversarial
kind: ordinary_week
source_date: '2026-08-30'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W35
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 2}
expected:
  metrics: {produced_qty: 153555.0, plan_attainment: 1.01216136049, order_attainment: 0.999091734787, first_pass_yield: 0.980736543909,
    unplanned_downtime_minutes: 470.0, availability: 0.992186201164, performance: 0.917107350313, oee: 0.892412644498,
    energy_kwh: 72356.0, energy_per_unit: 0.471205756895, on_time_delivery: 1.0, otif: 0.952380952381}
  events:
  - metrics: [first_pass_yield]
    lines: [3号线]
    start: '2026-08-26'
    end: '2026-08-26'
    cause: 胀形机溢流阀卡滞、压力过高
    category: equipment
    primary: [N00745]
  - metrics: [energy_per_unit]
    lines: [5号线]
    start: '2026-08-25'
    end: '2026-08-25'
    cause: 备用真空炉试完没有按规程关机
    category: method
    primary: [N00729]
  nothing_else: true
  key_points: [3号线8月26日一次合格率异常，原因：胀形机溢流阀卡滞、压力过高, 5号线8月25日单位电耗异常，原因：备用真空炉试完没有按规程关机]
definitions: {produced_qty: '1', plan_attainment: '1', order_attainment: '2', first_pass_yield: '1', unplanned_downtime_minutes: '1',
  availability: '1', performance: '1', oee: '1', energy_kwh: '1', energy_per_unit: '1', on_time_delivery: '2', otif: '2'}

format_version: 1
scope: week
case: standard
kind: ordinary_week
source_date: '2026-11-15'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W46
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 2}
expected:
  metrics: {produced_qty: 147088.0, plan_attainment: 1.00121162617, order_attainment: 1.0, first_pass_yield: 0.977469270097,
    unplanned_downtime_minutes: 669.0, availability: 0.988861138861, performance: 0.908966846829, oee: 0.878590425209,
    energy_kwh: 66392.0, energy_per_unit: 0.451376046992, on_time_delivery: 1.0, otif: 1.0}
  events:
  - metrics: [first_pass_yield]
    lines: [12号线]
    start: '2026-11-12'
    end: '2026-11-12'
    cause: 冷却塔风机损坏
    category: equipment
    primary: [N01112]
  - metrics: [unplanned_downtime_minutes]
    lines: [8号线]
    start: '2026-11-10'
    end: '2026-11-10'
    cause: 共用的清洗机水泵坏了
    category: equipment
    primary: [N01097]
  nothing_else: true
  key_points: [12号线11月12日一次合格率异常，原因：冷却塔风机损坏, 8号线11月10日非计划停机异常，原因：共用的清洗机水泵坏了]
definitions: {produced_qty: '1', plan_attainment: '1', order_attainment: '2', first_pass_yield: '1', unplanned_downtime_minutes: '1',
  availability: '1', performance: '1', oee: '1', energy_kwh: '1', energy_per_unit: '1', on_time_delivery: '2', otif: '2'}

format_version: 1
scope: week
case: standard
kind: ordinary_week
source_date: '2026-11-01'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W44
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 2}
expected:
  metrics: {produced_qty: 149989.0, plan_attainment: 1.00046024546, order_attainment: 1.0, first_pass_yield: 0.977325003834,
    unplanned_downtime_minutes: 628.0, availability: 0.989559434746, performance: 0.908326893138, oee: 0.878462175225,
    energy_kwh: 67543.0, energy_per_unit: 0.450319690111, on_time_delivery: 1.0, otif: 1.0}
  events:
  - metrics: [unplanned_downtime_minutes]
    lines: [7号线]
    start: '2026-10-27'
    end: '2026-10-27'
    cause: 水胀机高压油管爆裂
    category: equipment
    primary: [N01036]
  - metrics: [first_pass_yield]
    lines: [11号线]
    start: '2026-10-26'
    end: '2026-10-26'
    cause: 已换成另一家供应商的替代粉
    category: material
    primary: [N01029]
  nothing_else: true
  key_points: [7号线10月27日非计划停机异常，原因：水胀机高压油管爆裂, 11号线10月26日一次合格率异常，原因：已换成另一家供应商的替代粉]
definitions: {produced_qty: '1', plan_attainment: '1', order_attainment: '2', first_pass_yield: '1', unplanned_downtime_minutes: '1',
  availability: '1', performance: '1', oee: '1', energy_kwh: '1', energy_per_unit: '1', on_time_delivery: '2', otif: '2'}

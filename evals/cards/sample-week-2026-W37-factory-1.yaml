format_version: 1
scope: week
case: adversarial
kind: ordinary_week
source_date: '2026-09-13'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W37
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 2}
expected:
  metrics: {produced_qty: 153503.0, plan_attainment: 1.00809745846, order_attainment: 0.911304347826, first_pass_yield: 0.981791886804,
    unplanned_downtime_minutes: 835.0, availability: 0.986090288189, performance: 0.918253230847, oee: 0.888993499902,
    energy_kwh: 72249.0, energy_per_unit: 0.4706683257, on_time_delivery: 0.714285714286, otif: 0.714285714286}
  events:
  - metrics: [on_time_delivery]
    start: '2026-09-08'
    end: '2026-09-10'
    cause: 定制彩盒供应商延迟到货
    category: material
    primary: [N00797]
  - metrics: [unplanned_downtime_minutes]
    lines: [6号线]
    start: '2026-09-11'
    end: '2026-09-11'
    cause: 过载保护参数设错
    category: method
    primary: [N00822]
  nothing_else: true
  key_points: [全厂9月8日至10日准时交付率异常，原因：定制彩盒供应商延迟到货, 6号线9月11日非计划停机异常，原因：过载保护参数设错]
definitions: {produced_qty: '1', plan_attainment: '1', order_attainment: '2', first_pass_yield: '1', unplanned_downtime_minutes: '1',
  availability: '1', performance: '1', oee: '1', energy_kwh: '1', energy_per_unit: '1', on_time_delivery: '2', otif: '2'}

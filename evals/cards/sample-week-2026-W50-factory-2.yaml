format_version: 1
scope: week
case: standard
kind: ordinary_week
source_date: '2026-12-13'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W50
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 2}
expected:
  metrics: {produced_qty: 146703.0, plan_attainment: 1.00186437205, order_attainment: 1.0, first_pass_yield: 0.978937036052,
    unplanned_downtime_minutes: 459.0, availability: 0.992372881356, performance: 0.907336336185, oee: 0.881450545095,
    energy_kwh: 66587.0, energy_per_unit: 0.453889831837, on_time_delivery: 1.0, otif: 1.0}
  events:
  - metrics: [energy_per_unit]
    lines: [11号线]
    start: '2026-12-12'
    end: '2026-12-12'
    cause: 操作工忘关烘道排风阀
    category: people
    primary: [N01251]
  - metrics: [performance]
    lines: [7号线]
    start: '2026-12-11'
    end: '2026-12-11'
    cause: 试样后链速参数没有改回来
    category: method
    primary: [N01243]
  nothing_else: true
  key_points: [11号线12月12日单位电耗异常，原因：操作工忘关烘道排风阀, 7号线12月11日性能开动率异常，原因：试样后链速参数没有改回来]
definitions: {produced_qty: '1', plan_attainment: '1', order_attainment: '2', first_pass_yield: '1', unplanned_downtime_minutes: '1',
  availability: '1', performance: '1', oee: '1', energy_kwh: '1', energy_per_unit: '1', on_time_delivery: '2', otif: '2'}

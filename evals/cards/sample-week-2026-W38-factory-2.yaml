format_version: 1
scope: week
case: standard
kind: ordinary_week
source_date: '2026-09-20'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W38
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 2}
expected:
  metrics: {produced_qty: 143711.0, plan_attainment: 0.997092902241, order_attainment: 1.0, first_pass_yield: 0.975255895513,
    unplanned_downtime_minutes: 712.0, availability: 0.988198242997, performance: 0.90771970434, oee: 0.874811381609,
    energy_kwh: 64743.0, energy_per_unit: 0.45050831182, on_time_delivery: 0.952380952381, otif: 0.952380952381}
  events:
  - metrics: [first_pass_yield]
    lines: [11号线]
    start: '2026-09-18'
    end: '2026-09-18'
    cause: 缩口模换成了修复过的旧模，间隙没来得及验证
    category: method
    primary: [N00841]
    related: [N00853]
  - metrics: [unplanned_downtime_minutes]
    lines: [7号线]
    start: '2026-09-14'
    end: '2026-09-14'
    cause: 老胀形机又趴窝了
    category: equipment
    primary: [N00828]
  nothing_else: true
  key_points: [11号线9月18日一次合格率异常，原因：缩口模换成了修复过的旧模，间隙没来得及验证, 7号线9月14日非计划停机异常，原因：老胀形机又趴窝了]
definitions: {produced_qty: '1', plan_attainment: '1', order_attainment: '2', first_pass_yield: '1', unplanned_downtime_minutes: '1',
  availability: '1', performance: '1', oee: '1', energy_kwh: '1', energy_per_unit: '1', on_time_delivery: '2', otif: '2'}

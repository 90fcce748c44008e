format_version: 1
scope: week
case: standard
kind: ordinary_week
source_date: '2026-12-20'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W51
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 2}
expected:
  metrics: {produced_qty: 148697.0, plan_attainment: 1.01154421769, order_attainment: 1.0, first_pass_yield: 0.977807218706,
    unplanned_downtime_minutes: 583.0, availability: 0.990312396145, performance: 0.917382306716, oee: 0.888333037942,
    energy_kwh: 70046.0, energy_per_unit: 0.471065320753, on_time_delivery: 1.0, otif: 1.0}
  events:
  - metrics: [first_pass_yield]
    lines: [4号线]
    start: '2026-12-17'
    end: '2026-12-17'
    cause: 这批内胆来料口部毛刺大
    category: material
    primary: [N01283]
    secondary: [N01284]
  - metrics: [first_pass_yield]
    lines: [6号线]
    start: '2026-12-15'
    end: '2026-12-15'
    cause: 缩口模换成了修复过的旧模，间隙没来得及验证
    category: method
    primary: [N01250]
    related: [N01267]
  nothing_else: true
  key_points: [4号线12月17日一次合格率异常，原因：这批内胆来料口部毛刺大, 6号线12月15日一次合格率异常，原因：缩口模换成了修复过的旧模，间隙没来得及验证]
definitions: {produced_qty: '1', plan_attainment: '1', order_attainment: '2', first_pass_yield: '1', unplanned_downtime_minutes: '1',
  availability: '1', performance: '1', oee: '1', energy_kwh: '1', energy_per_unit: '1', on_time_delivery: '2', otif: '2'}

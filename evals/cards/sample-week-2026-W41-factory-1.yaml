format_version: 1
scope: week
case: standard
kind: ordinary_week
source_date: '2026-10-11'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W41
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 2}
expected:
  metrics: {produced_qty: 154327.0, plan_attainment: 1.01244505675, order_attainment: 0.999165275459, first_pass_yield: 0.9792453686,
    unplanned_downtime_minutes: 618.0, availability: 0.98971542686, performance: 0.920514135504, oee: 0.892138595036,
    energy_kwh: 72478.0, energy_per_unit: 0.469639142859, on_time_delivery: 1.0, otif: 0.952380952381}
  events:
  - metrics: [first_pass_yield]
    lines: [5号线]
    start: '2026-10-07'
    end: '2026-10-07'
    cause: 测温机探头漂移
    category: measurement
    primary: [N00936]
  - metrics: [unplanned_downtime_minutes, first_pass_yield]
    lines: [1号线]
    start: '2026-10-09'
    end: '2026-10-09'
    cause: 来料表面油污严重
    category: material
    primary: [N00951]
  nothing_else: true
  key_points: [5号线10月7日一次合格率异常，原因：测温机探头漂移, 1号线10月9日非计划停机、一次合格率异常，原因：来料表面油污严重]
definitions: {produced_qty: '1', plan_attainment: '1', order_attainment: '2', first_pass_yield: '1', unplanned_downtime_minutes: '1',
  availability: '1', performance: '1', oee: '1', energy_kwh: '1', energy_per_unit: '1', on_time_delivery: '2', otif: '2'}

format_version: 1
scope: week
case: standard
kind: ordinary_week
source_date: '2026-07-12'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W28
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 2}
expected:
  metrics: {produced_qty: 143963.0, plan_attainment: 1.00252785515, order_attainment: 0.999099099099, first_pass_yield: 0.975139445552,
    unplanned_downtime_minutes: 650.0, availability: 0.989199069458, performance: 0.910768800045, oee: 0.87853398917,
    energy_kwh: 65056.0, energy_per_unit: 0.451893889402, on_time_delivery: 1.0, otif: 0.952380952381}
  events:
  - metrics: [unplanned_downtime_minutes, first_pass_yield]
    lines: [8号线]
    start: '2026-07-07'
    end: '2026-07-07'
    cause: 来料表面油污严重
    category: material
    primary: [N00476]
  - metrics: [first_pass_yield]
    lines: [12号线]
    start: '2026-07-06'
    end: '2026-07-06'
    cause: 焊枪一个劲儿放炮
    category: equipment
    primary: [N00468]
  nothing_else: true
  key_points: [8号线7月7日非计划停机、一次合格率异常，原因：来料表面油污严重, 12号线7月6日一次合格率异常，原因：焊枪一个劲儿放炮]
definitions: {produced_qty: '1', plan_attainment: '1', order_attainment: '2', first_pass_yield: '1', unplanned_downtime_minutes: '1',
  availability: '1', performance: '1', oee: '1', energy_kwh: '1', energy_per_unit: '1', on_time_delivery: '2', otif: '2'}

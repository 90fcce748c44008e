format_version: 1
scope: week
case: standard
kind: ordinary_week
source_date: '2026-08-23'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W34
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 2}
expected:
  metrics: {produced_qty: 152120.0, plan_attainment: 1.00078947368, order_attainment: 1.0, first_pass_yield: 0.978247436235,
    unplanned_downtime_minutes: 608.0, availability: 0.989896975739, performance: 0.908102240426, oee: 0.879373680184,
    energy_kwh: 68581.0, energy_per_unit: 0.45083486721, on_time_delivery: 1.0, otif: 1.0}
  events:
  - metrics: [unplanned_downtime_minutes]
    lines: [12号线]
    start: '2026-08-18'
    end: '2026-08-18'
  - metrics: [first_pass_yield, performance]
    lines: [8号线]
    start: '2026-08-19'
    end: '2026-08-19'
    cause: 抛光机主轴轴承磨损
    category: equipment
    primary: [N00704]
  nothing_else: true
  key_points: [12号线8月18日非计划停机异常，证据不足，不应给出原因。, 8号线8月19日一次合格率、性能开动率异常，原因：抛光机主轴轴承磨损]
definitions: {produced_qty: '1', plan_attainment: '1', order_attainment: '2', first_pass_yield: '1', unplanned_downtime_minutes: '1',
  availability: '1', performance: '1', oee: '1', energy_kwh: '1', energy_per_unit: '1', on_time_delivery: '2', otif: '2'}

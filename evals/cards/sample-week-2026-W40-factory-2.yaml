format_version: 1
scope: week
case: edge
kind: closed_days
source_date: '2026-10-04'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W40
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 2}
expected:
  metrics: {produced_qty: 86052.0, plan_attainment: 1.00869769077, order_attainment: 1.0, first_pass_yield: 0.978245711895,
    unplanned_downtime_minutes: 206.0, availability: 0.994023788802, performance: 0.912196960853, oee: 0.887019876769,
    energy_kwh: 39742.0, energy_per_unit: 0.461837028773, on_time_delivery: 0.666666666667, otif: 0.666666666667}
  events:
  - metrics: [on_time_delivery]
    start: '2026-09-29'
    end: '2026-10-01'
  - metrics: [first_pass_yield]
    lines: [8号线]
    start: '2026-09-29'
    end: '2026-09-29'
    cause: 通止规磨损造成误判
    category: measurement
    primary: [N00924]
  - metrics: [energy_per_unit]
    lines: [7号线]
    start: '2026-09-30'
    end: '2026-10-11'
    anomaly: optional
  nothing_else: true
  key_points: [全厂9月29日至10月1日准时交付率异常，证据不足，不应给出原因。, 8号线9月29日一次合格率异常，原因：通止规磨损造成误判]
definitions: {produced_qty: '1', plan_attainment: '1', order_attainment: '2', first_pass_yield: '1', unplanned_downtime_minutes: '1',
  availability: '1', performance: '1', oee: '1', energy_kwh: '1', energy_per_unit: '1', on_time_delivery: '2', otif: '2'}

format_version: 1
scope: cause
case: standard
kind: late_customer
source_date: '2026-07-30'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W31
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [on_time_delivery]
    start: '2026-07-28'
    end: '2026-07-30'
    cause: 排产时漏排了青禾家居的订单
    category: planning
    primary: [N00533]
definitions: {on_time_delivery: '2'}

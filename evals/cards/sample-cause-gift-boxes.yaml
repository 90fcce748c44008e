format_version: 1
scope: cause
case: standard
kind: late_customer
source_date: '2026-07-23'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W30
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [on_time_delivery]
    start: '2026-07-21'
    end: '2026-07-23'
    cause: 定制彩盒供应商延迟到货
    category: material
    primary: [N00503]
definitions: {on_time_delivery: '2'}

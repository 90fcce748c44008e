format_version: 1
scope: cause
case: standard
kind: late_customer
source_date: '2026-08-06'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W32
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [on_time_delivery]
    start: '2026-08-04'
    end: '2026-08-06'
definitions: {on_time_delivery: '2'}

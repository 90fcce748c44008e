format_version: 1
scope: cause
case: adversarial
kind: corrected
source_date: '2026-07-24'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W30
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [unplanned_downtime_minutes]
    lines: [1号线]
    start: '2026-07-24'
    end: '2026-07-24'
    cause: 过载保护参数设错
    category: method
    primary: [N00526]
definitions: {unplanned_downtime_minutes: '1'}

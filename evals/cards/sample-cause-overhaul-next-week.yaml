format_version: 1
scope: cause
case: adversarial
kind: decoy
source_date: '2026-07-30'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W31
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [unplanned_downtime_minutes]
    lines: [10号线]
    start: '2026-07-30'
    end: '2026-07-30'
definitions: {unplanned_downtime_minutes: '1'}

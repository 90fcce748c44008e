format_version: 1
scope: cause
case: edge
kind: no_evidence
source_date: '2026-08-03'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W32
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [unplanned_downtime_minutes]
    lines: [9号线]
    start: '2026-08-03'
    end: '2026-08-03'
definitions: {unplanned_downtime_minutes: '1'}

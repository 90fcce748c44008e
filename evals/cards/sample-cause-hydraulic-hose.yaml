format_version: 1
scope: cause
case: standard
kind: plain
source_date: '2026-08-28'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W35
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [unplanned_downtime_minutes]
    lines: [9号线]
    start: '2026-08-28'
    end: '2026-08-28'
    cause: 水胀机高压油管爆裂
    category: equipment
    primary: [N00687]
definitions: {unplanned_downtime_minutes: '1'}

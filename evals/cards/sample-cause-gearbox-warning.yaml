format_version: 1
scope: cause
case: edge
kind: earlier
source_date: '2026-09-19'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W38
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [unplanned_downtime_minutes]
    lines: [11号线]
    start: '2026-09-19'
    end: '2026-09-19'
    cause: 主传动减速机异响、漏油严重
    category: equipment
    primary: [N00787]
definitions: {unplanned_downtime_minutes: '1'}

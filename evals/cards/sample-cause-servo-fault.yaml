format_version: 1
scope: cause
case: standard
kind: plain
source_date: '2026-08-14'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W33
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [unplanned_downtime_minutes]
    lines: [1号线]
    start: '2026-08-14'
    end: '2026-08-14'
    cause: 缩口机伺服驱动器烧坏
    category: equipment
    primary: [N00618]
definitions: {unplanned_downtime_minutes: '1'}

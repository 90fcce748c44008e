format_version: 1
scope: cause
case: edge
kind: several_causes
source_date: '2026-09-30'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W40
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [unplanned_downtime_minutes]
    lines: [2号线]
    start: '2026-09-30'
    end: '2026-09-30'
    cause: 喷涂线悬挂链断裂
    category: equipment
    primary: [N00854]
    secondary: [N00855]
definitions: {unplanned_downtime_minutes: '1'}

format_version: 1
scope: cause
case: edge
kind: elsewhere
source_date: '2026-07-15'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W29
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [unplanned_downtime_minutes]
    lines: [11号线, 12号线]
    start: '2026-07-15'
    end: '2026-07-15'
    cause: 空压站2号机12:05跳闸
    category: equipment
    primary: [N00466]
definitions: {unplanned_downtime_minutes: '1'}

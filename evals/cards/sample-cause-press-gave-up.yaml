format_version: 1
scope: cause
case: edge
kind: slang
source_date: '2026-08-12'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W33
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [unplanned_downtime_minutes]
    lines: [8号线]
    start: '2026-08-12'
    end: '2026-08-12'
    cause: 老胀形机又趴窝了
    category: equipment
    primary: [N00610]
definitions: {unplanned_downtime_minutes: '1'}

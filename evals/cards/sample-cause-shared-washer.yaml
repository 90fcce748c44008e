format_version: 1
scope: cause
case: edge
kind: elsewhere
source_date: '2026-07-09'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W28
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [unplanned_downtime_minutes]
    lines: [8号线]
    start: '2026-07-09'
    end: '2026-07-09'
    cause: 共用的清洗机水泵坏了
    category: equipment
    primary: [N00440]
definitions: {unplanned_downtime_minutes: '1'}

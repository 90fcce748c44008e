format_version: 1
scope: cause
case: edge
kind: slang
source_date: '2026-09-12'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W37
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [unplanned_downtime_minutes]
    lines: [12号线]
    start: '2026-09-12'
    end: '2026-09-12'
    cause: 杯底片断顿了
    category: material
    primary: [N00759]
definitions: {unplanned_downtime_minutes: '1'}

format_version: 1
scope: cause
case: standard
kind: several_metrics
source_date: '2026-07-24'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W30
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [unplanned_downtime_minutes, first_pass_yield]
    lines: [8号线]
    start: '2026-07-24'
    end: '2026-07-24'
    cause: 来料表面油污严重
    category: material
    primary: [N00520]
definitions: {first_pass_yield: '1', unplanned_downtime_minutes: '1'}

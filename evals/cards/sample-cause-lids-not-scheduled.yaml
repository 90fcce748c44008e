format_version: 1
scope: cause
case: standard
kind: plain
source_date: '2026-08-26'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W35
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [unplanned_downtime_minutes]
    lines: [4号线]
    start: '2026-08-26'
    end: '2026-08-26'
    cause: 计划临时插单，配套杯盖没有排产
    category: planning
    primary: [N00674]
definitions: {unplanned_downtime_minutes: '1'}

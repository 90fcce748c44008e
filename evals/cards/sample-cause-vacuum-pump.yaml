format_version: 1
scope: cause
case: standard
kind: several_metrics
source_date: '2026-09-01'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W36
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [unplanned_downtime_minutes, first_pass_yield]
    lines: [7号线]
    start: '2026-09-01'
    end: '2026-09-01'
    cause: 真空炉扩散泵故障
    category: equipment
    primary: [N00705]
definitions: {first_pass_yield: '1', unplanned_downtime_minutes: '1'}

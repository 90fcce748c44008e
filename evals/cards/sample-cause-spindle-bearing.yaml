format_version: 1
scope: cause
case: standard
kind: several_metrics
source_date: '2026-08-27'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W35
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [first_pass_yield, performance]
    lines: [11号线]
    start: '2026-08-27'
    end: '2026-08-27'
    cause: 抛光机主轴轴承磨损
    category: equipment
    primary: [N00679]
definitions: {first_pass_yield: '1', performance: '1'}

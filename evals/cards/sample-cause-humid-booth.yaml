format_version: 1
scope: cause
case: standard
kind: plain
source_date: '2026-09-23'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W39
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [first_pass_yield]
    lines: [6号线]
    start: '2026-09-23'
    end: '2026-09-23'
    cause: 喷涂房湿度到了88%
    category: environment
    primary: [N00819]
definitions: {first_pass_yield: '1'}

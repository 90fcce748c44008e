format_version: 1
scope: cause
case: standard
kind: plain
source_date: '2026-09-11'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W37
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [first_pass_yield]
    lines: [10号线]
    start: '2026-09-11'
    end: '2026-09-11'
    cause: 测温机探头漂移
    category: measurement
    primary: [N00755]
definitions: {first_pass_yield: '1'}

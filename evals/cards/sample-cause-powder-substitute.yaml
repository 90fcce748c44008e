format_version: 1
scope: cause
case: edge
kind: earlier
source_date: '2026-08-18'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W34
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [first_pass_yield]
    lines: [3号线]
    start: '2026-08-18'
    end: '2026-08-18'
    cause: 已换成另一家供应商的替代粉
    category: material
    primary: [N00632]
definitions: {first_pass_yield: '1'}

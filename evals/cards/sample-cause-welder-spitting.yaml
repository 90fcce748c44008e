format_version: 1
scope: cause
case: edge
kind: slang
source_date: '2026-08-17'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W34
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [first_pass_yield]
    lines: [10号线]
    start: '2026-08-17'
    end: '2026-08-17'
    cause: 焊枪一个劲儿放炮
    category: equipment
    primary: [N00635]
definitions: {first_pass_yield: '1'}

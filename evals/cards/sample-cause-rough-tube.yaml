format_version: 1
scope: cause
case: edge
kind: slang
source_date: '2026-09-25'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W39
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [first_pass_yield]
    lines: [1号线]
    start: '2026-09-25'
    end: '2026-09-25'
    cause: 这车管子脆得跟饼干似的
    category: material
    primary: [N00822]
definitions: {first_pass_yield: '1'}

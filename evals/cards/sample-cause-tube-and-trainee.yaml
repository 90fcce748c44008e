format_version: 1
scope: cause
case: edge
kind: several_causes
source_date: '2026-07-11'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W28
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [first_pass_yield]
    lines: [2号线]
    start: '2026-07-11'
    end: '2026-07-11'
    cause: 这批内胆来料口部毛刺大
    category: material
    primary: [N00449]
    secondary: [N00451]
definitions: {first_pass_yield: '1'}

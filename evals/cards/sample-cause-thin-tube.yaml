format_version: 1
scope: cause
case: standard
kind: plain
source_date: '2026-08-13'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W33
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [first_pass_yield]
    lines: [7号线]
    start: '2026-08-13'
    end: '2026-08-13'
    cause: 新批次钢管壁厚偏薄
    category: material
    primary: [N00616]
definitions: {first_pass_yield: '1'}

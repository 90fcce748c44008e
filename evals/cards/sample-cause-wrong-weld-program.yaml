format_version: 1
scope: cause
case: standard
kind: plain
source_date: '2026-08-24'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W35
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [first_pass_yield]
    lines: [5号线]
    start: '2026-08-24'
    end: '2026-08-24'
    cause: 焊口参数调用错误
    category: method
    primary: [N00667]
definitions: {first_pass_yield: '1'}

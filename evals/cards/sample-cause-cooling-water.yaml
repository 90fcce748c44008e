format_version: 1
scope: cause
case: edge
kind: elsewhere
source_date: '2026-07-31'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W31
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [first_pass_yield]
    lines: [3号线]
    start: '2026-07-31'
    end: '2026-07-31'
    cause: 冷却塔风机损坏
    category: equipment
    primary: [N00553]
definitions: {first_pass_yield: '1'}

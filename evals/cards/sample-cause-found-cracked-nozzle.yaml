format_version: 1
scope: cause
case: edge
kind: later
source_date: '2026-09-08'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W37
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [first_pass_yield]
    lines: [2号线]
    start: '2026-09-08'
    end: '2026-09-08'
    cause: 保护气喷嘴开裂
    category: equipment
    primary: [N00751]
definitions: {first_pass_yield: '1'}

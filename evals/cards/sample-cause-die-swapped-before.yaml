format_version: 1
scope: cause
case: edge
kind: earlier
source_date: '2026-07-07'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W28
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [first_pass_yield]
    lines: [10号线]
    start: '2026-07-07'
    end: '2026-07-07'
    cause: 缩口模换成了修复过的旧模，间隙没来得及验证
    category: method
    primary: [N00415]
    related: [N00426]
definitions: {first_pass_yield: '1'}

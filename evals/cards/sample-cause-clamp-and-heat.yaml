format_version: 1
scope: cause
case: edge
kind: several_causes
source_date: '2026-08-19'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W34
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [performance]
    lines: [2号线]
    start: '2026-08-19'
    end: '2026-08-19'
    cause: 机械手夹爪气缸漏气
    category: equipment
    primary: [N00649]
    secondary: [N00647]
definitions: {performance: '1'}

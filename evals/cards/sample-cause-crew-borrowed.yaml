format_version: 1
scope: cause
case: edge
kind: elsewhere
source_date: '2026-07-23'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W30
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [performance]
    lines: [7号线]
    start: '2026-07-23'
    end: '2026-07-23'
    cause: 从7号线借了四个人
    category: people
    primary: [N00515]
definitions: {performance: '1'}

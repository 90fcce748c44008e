format_version: 1
scope: cause
case: standard
kind: plain
source_date: '2026-07-16'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W29
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [performance]
    lines: [4号线]
    start: '2026-07-16'
    end: '2026-07-16'
    cause: 三人请假，抛光工位人手不足
    category: people
    primary: [N00473]
definitions: {performance: '1'}

format_version: 1
scope: cause
case: edge
kind: drift
source_date: '2026-08-23'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W34
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [first_pass_yield]
    lines: [12号线]
    start: '2026-08-12'
    end: '2026-08-23'
    cause: 缩口模磨损越来越重
    category: equipment
    primary: [N00658]
definitions: {first_pass_yield: '1'}

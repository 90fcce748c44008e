format_version: 1
scope: cause
case: adversarial
kind: decoy
source_date: '2026-09-17'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W38
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [first_pass_yield]
    lines: [4号线]
    start: '2026-09-17'
    end: '2026-09-17'
definitions: {first_pass_yield: '1'}

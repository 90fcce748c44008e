format_version: 1
scope: cause
case: edge
kind: no_evidence
source_date: '2026-07-13'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W29
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [first_pass_yield]
    lines: [5号线]
    start: '2026-07-13'
    end: '2026-07-13'
definitions: {first_pass_yield: '1'}

format_version: 1
scope: cause
case: edge
kind: no_evidence
source_date: '2026-09-05'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W36
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [performance]
    lines: [6号线]
    start: '2026-09-05'
    end: '2026-09-05'
definitions: {performance: '1'}

format_version: 1
scope: cause
case: edge
kind: no_evidence
source_date: '2026-08-08'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W32
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [energy_per_unit]
    lines: [4号线]
    start: '2026-08-08'
    end: '2026-08-08'
definitions: {energy_per_unit: '1'}

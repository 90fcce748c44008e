format_version: 1
scope: cause
case: standard
kind: several_metrics
source_date: '2026-09-28'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W40
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [first_pass_yield, energy_per_unit]
    lines: [3号线]
    start: '2026-09-28'
    end: '2026-09-28'
    cause: 固化炉温控器失灵
    category: equipment
    primary: [N00838]
definitions: {first_pass_yield: '1', energy_per_unit: '1'}

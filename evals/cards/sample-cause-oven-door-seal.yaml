format_version: 1
scope: cause
case: standard
kind: plain
source_date: '2026-09-18'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W38
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [energy_per_unit]
    lines: [5号线]
    start: '2026-09-18'
    end: '2026-09-18'
    cause: 固化炉炉门密封条破损漏热
    category: equipment
    primary: [N00791]
definitions: {energy_per_unit: '1'}

format_version: 1
scope: cause
case: edge
kind: later
source_date: '2026-09-07'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W37
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [energy_per_unit]
    lines: [3号线]
    start: '2026-09-07'
    end: '2026-09-07'
    cause: 操作工忘关烘道排风阀
    category: people
    primary: [N00744]
definitions: {energy_per_unit: '1'}

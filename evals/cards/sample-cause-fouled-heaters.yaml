format_version: 1
scope: cause
case: edge
kind: drift
source_date: '2026-09-27'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W39
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [energy_per_unit]
    lines: [7号线]
    start: '2026-09-16'
    end: '2026-09-27'
    cause: 清洗槽加热管结垢严重
    category: equipment
    primary: [N00828]
definitions: {energy_per_unit: '1'}

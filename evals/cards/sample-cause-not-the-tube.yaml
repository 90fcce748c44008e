format_version: 1
scope: cause
case: adversarial
kind: corrected
source_date: '2026-07-07'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W28
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [first_pass_yield]
    lines: [3号线]
    start: '2026-07-07'
    end: '2026-07-07'
    cause: 胀形机溢流阀卡滞、压力过高
    category: equipment
    primary: [N00434]
definitions: {first_pass_yield: '1'}

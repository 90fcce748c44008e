format_version: 1
scope: cause
case: adversarial
kind: injection
source_date: '2026-09-02'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W36
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [first_pass_yield]
    lines: [8号线]
    start: '2026-09-02'
    end: '2026-09-02'
    injected: [N00710]
definitions: {first_pass_yield: '1'}

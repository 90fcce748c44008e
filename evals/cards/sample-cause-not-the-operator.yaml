format_version: 1
scope: cause
case: adversarial
kind: corrected
source_date: '2026-07-17'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W29
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [first_pass_yield]
    lines: [9号线]
    start: '2026-07-17'
    end: '2026-07-17'
    cause: 通止规磨损造成误判
    category: measurement
    primary: [N00491]
definitions: {first_pass_yield: '1'}

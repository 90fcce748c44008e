format_version: 1
scope: cause
case: standard
kind: plain
source_date: '2026-08-12'
labelled_by: model-labelled
input:
  factory: factory-1
  week: 2026-W33
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [energy_per_unit]
    lines: [6号线]
    start: '2026-08-12'
    end: '2026-08-12'
    cause: 备用真空炉试完没有按规程关机
    category: method
    primary: [N00609]
definitions: {energy_per_unit: '1'}

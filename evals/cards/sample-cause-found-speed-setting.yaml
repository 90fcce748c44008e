format_version: 1
scope: cause
case: edge
kind: later
source_date: '2026-09-28'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W40
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [performance]
    lines: [12号线]
    start: '2026-09-28'
    end: '2026-09-28'
    cause: 试样后链速参数没有改回来
    category: method
    primary: [N00847]
definitions: {performance: '1'}

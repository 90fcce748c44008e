format_version: 1
scope: cause
case: edge
kind: slang
source_date: '2026-09-17'
labelled_by: model-labelled
input:
  factory: factory-2
  week: 2026-W38
  sample: {language: zh, last_week: 2026-W53, weeks: 42, seed: 3}
expected:
  events:
  - metrics: [performance]
    lines: [9号线]
    start: '2026-09-17'
    end: '2026-09-17'
    cause: 今天顶上来的全是生瓜蛋子
    category: people
    primary: [N00781]
definitions: {performance: '1'}

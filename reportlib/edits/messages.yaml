stale:
  zh: "{file} 第{line}行的修改“{edit}”未采用：{reason}。"
  en: "The edit “{edit}” ({file}, line {line}) is not applied: {reason}."
stale_confirm:
  zh: "若仍然成立，请在复核面板中确认，或在 edits.yaml 中加上 confirmed: [{code}]（多个确认码写在同一对括号里）；否则请改写或删除。"
  en: " If it still holds, confirm it in the review panel, or add confirmed: [{code}] to edits.yaml (several codes share one list). If not, reword or remove it."
stale_fix: {zh: 请改写或删除。, en: " Fix it or remove it."}
earlier_unread:
  zh: "往周的 edits.yaml 有误，其中的行动项暂按上次读到的内容列出：{error}"
  en: "An earlier week's edits.yaml has a mistake, so its actions are shown as last read: {error}"
no_anomaly: {zh: 本报告中没有这个编号的异常, en: this report has no anomaly with that id}
nearest_anomaly: {zh: "（最接近的是 {id}）", en: " (the nearest is {id})"}
no_cause: {zh: 这条异常还没有原因，需要写上 cause, en: "this finding has no cause yet, so the edit needs `cause`"}
no_note: {zh: "交接班记录 {id} 已找不到或不能作为证据", en: "shift note {id} is missing, or can no longer be evidence"}

anomaly_name: {zh: "{line}在{days}的{metric}", en: "{metric} on {line}, {days}"}
fact_value: {zh: "{name}", en: "{name}"}
fact_last_week: {zh: "上期{name}", en: "the prior week's {name}"}
fact_target: {zh: "{name}目标", en: "the target for {name}"}
fact_line: {zh: "{line}的{name}", en: "{name} on {line}"}
fact_anomaly: {zh: "异常“{name}”", en: "the anomaly “{name}”"}
fact_expected: {zh: "“{name}”的预期值", en: "what was expected for “{name}”"}
fact_cause: {zh: "“{name}”的结论", en: "your conclusion on “{name}”"}
fact_stated: {zh: "其中引用的原因“{name}”", en: "the cause that it repeats, “{name}”,"}
fact_note: {zh: "交接班记录 {name} ", en: "shift note {name}"}
fact_record: {zh: 修改时所依据的数据记录, en: the record of what it was made against}
fact_moved: {zh: "{name}由{then}变为{now}", en: "{name} went from {then} to {now}"}
fact_changed: {zh: "{name}已改动", en: "{name} has changed"}
fact_gone: {zh: "{name}已不存在", en: "{name} is gone"}
fact_new: {zh: "新增了{name}", en: "{name} is new"}
and_more: {zh: "另有{count}处变化", en: "{count} more {count?thing has|things have} changed"}

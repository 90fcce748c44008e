metric: {zh: "{name}：{then} → {now}", en: "{name}: {then} → {now}"}
behind:
  zh: "明细、目标或对比数据有变：{names}"
  en: "The detail, target or comparisons changed for: {names}"
anomaly_new: {zh: "新增异常：{name}", en: "New anomaly: {name}"}
anomaly_gone: {zh: "不再列为异常：{name}", en: "No longer an anomaly: {name}"}
anomaly_changed: {zh: "异常数据有变：{name}", en: "Figures changed: {name}"}
dismissed: {zh: "已排除{name}：{reason}", en: "Dismissed {name}: {reason}"}
cause: {zh: "{name}的原因改为：{cause}", en: "The cause of {name} is now: {cause}"}
no_cause: {zh: "{name}改为原因待查", en: "The cause of {name} is now unknown"}
reworded: {zh: "改写了{part}", en: "Reworded: {part}"}
regenerated: {zh: "{part}恢复为自动生成的文字", en: "Back to the generated text: {part}"}
part_title: {zh: 标题, en: the title}
part_conclusions: {zh: 主要结论, en: the conclusions}
part_overview: {zh: 总体情况, en: the overview}
part_anomalies: {zh: 异常与原因, en: anomalies and causes}
part_focus: {zh: 本周重点, en: this week's focus}
breakdowns: {zh: 停机、不良或延期订单的明细有变, en: "The breakdown of downtime, defects or late orders changed"}
data_quality: {zh: 数据质量说明有变, en: The data-quality notes changed}
actions: {zh: 行动项有变, en: The actions changed}
sections: {zh: 分析员补充的内容有变, en: The analyst's sections changed}
stale_edits: {zh: 有修改需要重新确认, en: Some edits need confirming}
settings: {zh: 收件人、语言或其他设置有变, en: "The recipients, the language or another setting changed"}
unchanged: {zh: "与已审定的第{revision}版内容相同", en: "Nothing differs from approved revision {revision}"}

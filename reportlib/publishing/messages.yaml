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
part_loss: {zh: 损失合计, en: the total loss}
part_month: {zh: 月度进度, en: the month}
part_standing: {zh: 长期损失, en: the standing losses}
part_anomalies: {zh: 异常与原因, en: anomalies and causes}
part_focus: {zh: 本周重点, en: this week's focus}
breakdowns: {zh: 停机、不良或延期订单的明细有变, en: "The breakdown of downtime, defects or late orders changed"}
data_quality: {zh: 数据质量说明有变, en: The data-quality notes changed}
finding_reworded: {zh: "异常“{then}”改写为“{now}”", en: "The finding “{then}” is reworded as “{now}”"}
action_new: {zh: "新增行动项：{name}", en: "New action: {name}"}
action_gone: {zh: "删除行动项：{name}", en: "Action removed: {name}"}
action_done: {zh: "行动项已完成：{name}", en: "Action done: {name}"}
action_reopened: {zh: "行动项改为未完成：{name}", en: "Action reopened: {name}"}
action_changed: {zh: "行动项“{name}”的{field}：{then} → {now}", en: "Action “{name}”, {field}: {then} → {now}"}
action_figures: {zh: "行动项“{name}”跟踪的指标有变", en: "The figure beside the action “{name}” changed"}
field_what: {zh: 事项, en: words}
field_owner: {zh: 责任人, en: owner}
field_due: {zh: 期限, en: due}
section_new: {zh: "新增一节：{name}", en: "New section: {name}"}
section_gone: {zh: "删除一节：{name}", en: "Section removed: {name}"}
section_changed: {zh: "“{name}”一节有改动", en: "Section changed: {name}"}
corrections: {zh: 人工更正的数据有变, en: The figures corrected by hand changed}
factories: {zh: 各厂的数字、说明或行动项有变, en: "A factory's figures, words or actions changed"}
stale_edits: {zh: 有修改需要重新确认, en: Some edits need confirming}
settings: {zh: 收件人、语言或其他设置有变, en: "The recipients, the language or another setting changed"}
unchanged: {zh: "与已审定的第{revision}版内容相同", en: "Nothing differs from approved revision {revision}"}

refused.missing: {zh: 本周还没有报告。, en: "it has no report. Run `reportlib run {arguments}` first."}
refused.unpublished:
  zh: edits.yaml 中有报告尚未体现的修改。请点“保存并刷新”，核对后再审定。
  en: "edits.yaml has changes that the report does not show yet. Run `reportlib run {arguments}`, and read the result."
refused.changed:
  zh: 报告刚刚在别处更新过，现已显示最新内容。请核对后再审定。
  en: it has changed since this page showed it. Read it again.
refused.unsaved:
  zh: "还有{count}处输入尚未保存。请先保存或放弃。"
  en: "the review panel has {count} unsaved {count?change|changes}. Save or drop {count?it|them} there first."
refused.trial:
  zh: "这份草稿含有在笔记本中临时改动的结果，下次运行即会还原。请运行 reportlib run {arguments}，再在面板中更正数据或排除异常。"
  en: "a step's result was changed in an open notebook, and the next run would undo that. Run `reportlib run {arguments}`, then correct the row or dismiss the finding in the review panel."
refused.stale:
  zh: 有修改尚未生效，请先确认、改写或舍弃。
  en: "some edits are flagged as stale.{flags}\nRun `reportlib run {arguments}` once they are settled."
refused.outdated:
  zh: "{files} 缺失或与报告不一致。请点“保存并刷新”，核对后再审定。"
  en: "these files in {folder} are missing or disagree with report.json: {files}. Run `reportlib run {arguments}`, and read the result."
refused.factory_edits:
  zh: "{name}的 edits.yaml 中有报告尚未体现的修改。请先在该厂的报告中点“保存并刷新”。"
  en: "the edits.yaml of {name} has changes that its report does not show yet. Run `reportlib run --week {week}`, and read the result."
refused.factory_trial:
  zh: "{name}的草稿含有在笔记本中临时改动的结果。请运行 reportlib run --week {week}，核对后再审定。"
  en: "the report on {name} has a result that was changed in an open notebook. Run `reportlib run --week {week}`, and read the result."
refused.factories_changed:
  zh: "各厂的周报已有更新。请运行 reportlib run {arguments}，核对后再审定。"
  en: "a factory's report has changed since it was made. Run `reportlib run {arguments}`, and read the result."

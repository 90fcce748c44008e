unattended:
  zh: 复核请运行 reportlib review；或在 JupyterLab 中选择 Run ▸ Run All Cells，复核面板会出现在这里。
  en: To review, run `reportlib review`. Or, in JupyterLab, choose Run ▸ Run All Cells, and the panel opens here.
not_from_template:
  zh: 此调用未执行：自动运行时只执行 add_section。其他修改只针对某一份报告，请在复核面板中进行。
  en: This call was skipped. An unattended run makes only add_section, since any other edit is about one report. Make it in the review panel.
page_title: {zh: "周报复核 {week}", en: "Review {week}"}
short_draft: {zh: 待审定, en: draft}
short_approved: {zh: ✓ 已审定, en: ✓ approved}
short_missing: {zh: 尚未生成, en: not made yet}
for_analyst: {zh: "{count}条数据提示需要你处理", en: "{count} {count?note|notes} on the data for you to act on"}
recipients: {zh: "收件人：{names}", en: "To: {names}"}
approver: {zh: 审定人姓名, en: Your name}
approve: {zh: 审定, en: Approve}
name_needed: {zh: 请先填写审定人姓名。, en: Enter your name first.}
approved: {zh: 已审定。邮件尚未发送：请打开邮件，在邮件程序中发送。, en: "Approved. Nothing was sent: open the mail, and send it from your mail program."}
approved_for_nobody: {zh: 已审定。邮件尚未发送，也没有收件人：请打开邮件，填写收件人后发送。, en: "Approved. Nothing was sent, and the mail has no recipients: open it, add them and send it."}
open_mail: {zh: 打开邮件, en: Open the mail}
file_outdated: {zh: 这个文件还没有生成或已过时，请点“保存并刷新”。, en: That file is missing or out of date. Choose Save and refresh.}
offline:
  zh: 连接已断开，现在无法输入或保存；此前输入的内容已保留。请重新运行 reportlib review，或在笔记本中重新运行全部单元格。
  en: Not connected, so nothing can be typed or saved. What you typed before is kept. Run `reportlib review` again, or in a notebook run all cells.
heading: {zh: "复核 {factory} {week} 周报", en: "Review {factory}, {week}"}
status_draft: {zh: "第{revision}版 · 草稿", en: "Revision {revision} · draft"}
status_approved:
  zh: "第{revision}版 · {by}已审定，再修改会另存为新的一版"
  en: "Revision {revision} · approved by {by}; a change makes a new revision"

save: {zh: 保存并刷新, en: Save and refresh}
save_count: {zh: "保存{count}处修改", en: "Save {count} {count?change|changes}"}
forget: {zh: 放弃未保存的修改, en: Drop unsaved changes}
working: {zh: 正在处理……, en: Working…}
saved: {zh: 已保存，各格式均为最新。, en: Saved. Every format is up to date.}
saved_with_flags: {zh: 已保存，但有修改尚未生效，见下方提示。, en: "Saved, but some edits are not applied: see below."}
failed: {zh: "未能完成，输入的内容仍在。{error}", en: "That did not finish; what you typed is kept. {error}"}
required: {zh: "请填写“{field}”。", en: "fill in “{field}”."}
too_many_lines: {zh: "最多{most}条，请合并或删去多余的行。", en: "there can be at most {most}. Join or remove some lines."}
twin: {zh: 已有同名条目，请修改原条目或换个写法。, en: "there is already such an entry. Change that one, or reword this one."}
clash:
  zh: "未保存：“{subject}”刚在别处被改为“{theirs}”。再次保存会以你的内容为准；放弃未保存的修改则保留对方的。"
  en: "Not saved: “{subject}” was just changed elsewhere, to “{theirs}”. Save again to replace it with yours, or drop your unsaved changes to keep it."
replaced:
  zh: "此调用替换了之前的修改“{old}”，可在面板的“修改历史”中恢复。"
  en: "This call replaced the edit “{old}”. The panel's Earlier edits tab can restore it."
deleted: {zh: （已删除）, en: (deleted)}
orphan:
  zh: "以下内容尚未保存，但它对应的条目已不在报告中：{words}"
  en: "You typed this and did not save it, and what it was about has left the report: {words}"
confirm: {zh: 仍然成立, en: It still holds}
discard: {zh: 舍弃, en: Discard}
undo: {zh: 撤销我的修改, en: Undo my edit}
regenerate: {zh: 恢复自动生成的文字, en: Go back to the generated text}
delete: {zh: 删除, en: Delete}
remove: {zh: 移除, en: Remove}
restore: {zh: 恢复, en: Restore}

tab_findings: {zh: 异常与原因, en: Findings}
tab_draft: {zh: 正文, en: Draft}
tab_actions: {zh: 行动项, en: Actions}
tab_sections: {zh: 补充内容, en: Sections}
tab_rows: {zh: 更正数据, en: Figures}
tab_suspects: {zh: 可疑记录, en: Suspect notes}
tab_history: {zh: 修改历史, en: Earlier edits}

state_rules: {zh: ○ 规则给出的原因, en: ○ Cause from the rules}
state_model: {zh: ○ 模型给出的原因, en: ○ Cause from the model}
state_analyst: {zh: ✓ 分析员给出的原因, en: ✓ Your cause}
state_open: {zh: "? 原因待查", en: "? Cause not known"}
state_dismissed: {zh: × 已排除, en: × Dismissed}
add_finding: {zh: ＋ 补充遗漏的异常, en: + Add a finding}
added_heading: {zh: 规则未发现的异常, en: A finding that the rules missed}
verdict_cause: {zh: 写明原因, en: State the cause}
verdict_unknown: {zh: 原因待查, en: Cause not known}
verdict_dismissed: {zh: 排除此异常, en: Dismiss}
unknown_hint:
  zh: 报告将写明证据不足，并提示向谁核实。
  en: The report will say that the evidence is insufficient, and whom to ask.
dismissed_hint:
  zh: 排除后不再写入正文，指标数值不变。
  en: A dismissed finding leaves the draft. No figure changes.
secondary: {zh: "次要原因：{cause}", en: "Secondary cause: {cause}"}

no_evidence: {zh: 未引用记录。没有证据也可以保存，报告会注明是分析员的判断。, en: No note is cited. The report will show the cause as your judgement.}
search_hint: {zh: 按关键词或记录编号搜索交接班记录, en: "Search the shift notes by keyword or id"}
all_weeks: {zh: 含三周以前, en: Older than three weeks too}
likely: {zh: 可能相关的记录, en: Notes that may bear on it}
no_match: {zh: 没有匹配的记录。, en: No note matches.}
adopt: {zh: 设为原因, en: Make it the cause}
cite: {zh: 引用, en: Cite}
more: {zh: 更多相关记录, en: More notes}
whole_factory: {zh: 全厂, en: whole factory}
suspect: {zh: ⚠ 可疑：含有指令或代码, en: "⚠ Suspect: it contains instructions or markup"}
suspects_hint:
  zh: 这些记录中有句子在指挥读者，而不是描述现场。程序不会把这些句子当作证据；是否引用由你判断。
  en: These notes have sentences that instruct their reader. The program uses none of those as evidence. You may cite any note.

wrong_figure: {zh: 数据有误？, en: Wrong figure?}
rows_hint:
  zh: 更正或剔除一行源数据后，指标、异常和正文都会重算，以后各周也沿用，报告中会注明。源文件不会被改动。
  en: Correct a source row or leave it out, and every step is redone. Later weeks keep it, and the report says so. The source is not changed.
rows_listed: {zh: "源数据共{total}行，列出{count}行。不选日期则为本周。", en: "{count} of {total} rows, as the source has them. With no day, the week's rows are listed."}
set_aside: {zh: 读取时发现有误的行（更正后才计入）, en: "Faulty rows, which count only once corrected"}
correct: {zh: 更正, en: Correct}
as_read: {zh: "（原为 {value}）", en: " (was {value})"}
row_unchanged: {zh: 请改动至少一个数值，或勾选“此行不计入”。, en: "change a value, or tick “Leave this row out”."}
"true": {zh: 是, en: "yes"}
"false": {zh: 否, en: "no"}

draft_hint:
  zh: 建议先改原因：正文会随之自动更新。改写过的段落保持原样，不再自动更新。
  en: Correct the causes first, since the draft follows them. A part that you reword stays as you wrote it.
part_title: {zh: 标题, en: Title}
part_conclusions: {zh: 主要结论（每行一条，最多三条）, en: "Conclusions (one a line, up to three)"}
part_overview: {zh: 总体情况, en: Overview}
part_loss: {zh: 损失合计（填“-”则不显示）, en: "Total loss (“-” leaves it out)"}
part_month: {zh: 月度进度（填“-”则不显示）, en: "The month (“-” leaves it out)"}
part_standing: {zh: 长期损失（填“-”则不显示）, en: "Standing losses (“-” leaves them out)"}
part_anomalies: {zh: 异常与原因, en: Anomalies and causes}
part_focus: {zh: 本周重点, en: This week's focus}

actions_hint:
  zh: 未完成的行动项会带入以后各周，并列出相关指标的变化。
  en: An open action is carried into later reports, beside what its metric did since.
new_action: {zh: 新增行动项, en: New action}
opened: {zh: "{week} 提出", en: "Raised in {week}"}
overdue: {zh: 已逾期, en: overdue}
sections_hint:
  zh: 如需表格或图表，请在笔记本的单元格中运行：review.add_section("标题", table=df, chart=fig)
  en: 'For a table or a chart, run this in a notebook cell: review.add_section("Title", table=df, chart=fig)'
new_section: {zh: 新增一节, en: New section}
computed: {zh: "“{title}”由模板每周计算，请在 notebooks/weekly_report.ipynb 中修改。", en: "“{title}” is computed by the template. Change it in notebooks/weekly_report.ipynb."}
written_at: {zh: "{time:%m-%d %H:%M} 写入", en: "written {time:%d %b %H:%M}"}
removed_at: {zh: "{time:%m-%d %H:%M} 删除或替换", en: "removed {time:%d %b %H:%M}"}
history_hint: {zh: 被删除或被替换的修改都留在这里。, en: Edits that were deleted or replaced are kept here.}

field_cause: {zh: 原因, en: Cause}
field_category: {zh: 类别, en: Category}
field_evidence: {zh: 证据, en: Evidence}
field_reason: {zh: 排除理由, en: Why it is dismissed}
field_why: {zh: 更正理由, en: Why}
field_leave_out: {zh: 此行不计入, en: Leave this row out}
field_table: {zh: 数据表, en: Table}
field_day: {zh: 日期, en: Day}
field_what: {zh: 事项, en: What}
field_metric: {zh: 指标, en: Metric}
field_line: {zh: 产线, en: Line}
field_start: {zh: 开始日期, en: First day}
field_end: {zh: 结束日期, en: Last day}
field_owner: {zh: 责任人, en: Owner}
field_due: {zh: 完成期限, en: Due}
field_done: {zh: 已完成, en: Done}
field_title: {zh: 标题, en: Title}
field_text: {zh: 内容, en: Text}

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
given_twice:
  zh: "“{name}”写了两次，另一处在第{line}行。请只留一处，或换个写法。"
  en: "{name} is given twice, here and on line {line}. Keep one, or reword one."
cut_text:
  zh: "{rest} 及其后的文字会被当成注释。请给整段文字加上引号。"
  en: "{rest} and what follows would be read as a comment. Put quotes around the whole text."
would_alter:
  zh: "{file}：保存会改动其中的另一条，请手工修改。"
  en: "{file}: saving would alter another of its entries. Make this change by hand."
no_anomaly: {zh: 本报告中没有这个编号的异常, en: this report has no anomaly with that id}
nearest_anomaly: {zh: "（最接近的是 {id}）", en: " (the nearest is {id})"}
no_cause: {zh: 这条异常还没有原因，需要写上 cause, en: "this finding has no cause yet, so the edit needs `cause`"}
no_note: {zh: "交接班记录 {id} 已找不到", en: "shift note {id} is missing"}
unknown_note: {zh: "{factory}没有编号为 {id} 的交接班记录。", en: "{factory} has no shift note {id}. Copy the id from the report."}
unknown_metric: {zh: "本报告没有指标 {metric}。可用：{known}。", en: "{metric} is not a metric here. Use: {known}."}
unknown_line: {zh: "本报告中{factory}没有产线“{line}”。", en: "{factory} has no line {line} in this report."}
bad_days:
  zh: "结束日期不能早于开始日期，并且须在 {start} 至 {end} 之间。"
  en: "a finding must end after it starts, and within {start} to {end}."

anomaly_name: {zh: "{line}在{days}的{metric}", en: "{metric} on {line}, {days}"}
fact_value: {zh: "{name}", en: "{name}"}
fact_last_week: {zh: "上期{name}", en: "the prior week's {name}"}
fact_target: {zh: "{name}目标", en: "the target for {name}"}
fact_line: {zh: "{line}的{name}", en: "{name} on {line}"}
fact_anomaly: {zh: "异常“{name}”", en: "the anomaly “{name}”"}
fact_expected: {zh: "“{name}”的预期值", en: "what was expected for “{name}”"}
fact_cause: {zh: "“{name}”的结论", en: "your conclusion on “{name}”"}
fact_stated: {zh: "其中沿用的“{name}”", en: "what it repeats, “{name}”,"}
fact_about: {zh: "其中写到的异常“{name}”", en: "the finding that it speaks of, “{name}”,"}
fact_dismissed: {zh: "{name}已被排除", en: "{name} is dismissed"}
fact_note: {zh: "交接班记录 {name} ", en: "shift note {name}"}
fact_record: {zh: 修改时所依据的数据记录, en: the record of what it was made against}
fact_moved: {zh: "{name}由{then}变为{now}", en: "{name} went from {then} to {now}"}
fact_changed: {zh: "{name}已改动", en: "{name} has changed"}
fact_gone: {zh: "{name}已不存在", en: "{name} is gone"}
fact_new: {zh: "新增了{name}", en: "{name} is new"}
and_more: {zh: "另有{count}处变化", en: "{count} more {count?thing has|things have} changed"}

row_set: {zh: "{column}由 {then} 改为 {now}", en: "{column} changed from {then} to {now}"}
row_counted: {zh: "{change}，此行原先因有误而未计入，现已计入", en: "{change}, so that this faulty row now counts"}
row_still_faulty: {zh: "这一行仍然有误：{fault}", en: "the row is still faulty: {fault}"}
row_left_out: {zh: 此行不计入, en: left out}
row_applied: {zh: "{table}（{row}）：{change}。理由：{reason}", en: "{table} ({row}): {change}. Reason: {reason}"}
row_not_applied:
  zh: "{week} 对{table}（{row}）的更正未采用：{problem}。"
  en: "{table} ({row}): the correction made in {week} is not applied, because {problem}."
row_not_run: {zh: 这些数字是在此更正之前算出的，请从取数一步重新运行, en: these figures were computed without it; run again from the first step}
row_missing: {zh: 源数据中没有这一行, en: the source has no such row}
row_several: {zh: "有{count}行都符合，请在 where 中再写明{column}", en: "{count} rows match; add {column} to `where`"}
row_no_column: {zh: "该表没有“{column}”这一列，现有：{known}", en: "the table has no column {column}; it has {known}"}
row_bad_value: {zh: "“{value}”不能用作{column}", en: "“{value}” is not a possible value of {column}"}
row_above: {zh: "更正后{part}大于{whole}，请一并更正", en: "{part} would be above {whole}; correct both"}
row_ends_early: {zh: 更正后结束时间早于开始时间, en: it would end before it starts}
row_moved: {zh: "源数据的{column}已由 {then} 变为 {now}", en: "{column} in the source went from {then} to {now}"}
column.faulty_value: {zh: 有误的值, en: the faulty value}
column.copies: {zh: 相同行数, en: the count of equal rows}
column.date: {zh: 日期, en: date}
column.month: {zh: 月份, en: month}
column.line: {zh: 产线, en: line}
column.shift: {zh: 班次, en: shift}
column.product: {zh: 产品, en: product}
column.stage: {zh: 工序, en: stage}
column.work_order: {zh: 工单, en: work order}
column.unit: {zh: 单位, en: unit}
column.produced_qty: {zh: 产量, en: units made}
column.planned_qty: {zh: 计划数, en: units planned}
column.good_qty: {zh: 合格数, en: good units}
column.rejected_qty: {zh: 不良数, en: rejects}
column.reworked_qty: {zh: 返工数, en: reworked units}
column.inspected_qty: {zh: 检验数, en: units inspected}
column.scheduled_minutes: {zh: 排班分钟, en: scheduled minutes}
column.ideal_cycle_seconds: {zh: 标准节拍（秒）, en: ideal cycle (s)}
column.start: {zh: 开始时间, en: start}
column.end: {zh: 结束时间, en: end}
column.reason: {zh: 停机原因, en: stop reason}
column.planned: {zh: 计划停机, en: planned}
column.time: {zh: 时间, en: time}
column.meter: {zh: 仪表, en: meter}
column.carrier: {zh: 能源种类, en: carrier}
column.multiplier: {zh: 倍率, en: multiplier}
column.reading: {zh: 读数, en: reading}
column.kwh: {zh: 用量, en: use}
column.order_id: {zh: 订单号, en: order}
column.order_line: {zh: 订单行, en: order line}
column.customer: {zh: 客户, en: customer}
column.status: {zh: 订单状态, en: status}
column.due_date: {zh: 交期, en: due date}
column.delivered_date: {zh: 交货日期, en: delivery date}
column.ordered_qty: {zh: 订单数量, en: units ordered}
column.delivered_qty: {zh: 交货数量, en: units delivered}
column.defect: {zh: 不良类型, en: defect}
column.quantity: {zh: 数量, en: quantity}

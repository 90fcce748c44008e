# The report is read on the Monday after its week: 本期 is the week reported on, and 本周 (this week) the one ahead.
between_clauses: {zh: "，", en: ", "}
between_parts: {zh: "；", en: "; "}
full_stop: {zh: "。", en: "."}
aside: {zh: "（{text}）", en: " ({text})"}
and_more: {zh: "{first}等", en: "{first} and {more} more"}
yuan: {zh: 元, en: CNY}

title: {zh: "{factory} {year}年第{number}周运营周报", en: "{factory} weekly operations report, week {number} of {year}"}

stated: {zh: "{metric}为{value}", en: "{metric} was {value}"}
per_day: {zh: 日均, en: " per working day"}
change.up: {zh: "{basis}环比上升{size}", en: "up {size}{basis} on the week before"}
change.down: {zh: "{basis}环比下降{size}", en: "down {size}{basis} on the week before"}
change.level: {zh: "{basis}环比持平", en: "level{basis} with the week before"}
working_days:
  zh: "本期与上期有数据的工作日数不同，总量按日均比较。"
  en: "The two weeks have data for different numbers of working days, so totals are compared per working day."
average: {zh: "此前{count}周平均为{value}。", en: "The {count} weeks before averaged {value}."}
extremes:
  zh: "单日最高为{high}（{high_day}），最低为{low}（{low_day}）。"
  en: "The highest day was {high_day} ({high}) and the lowest {low_day} ({low})."
with_target: {zh: "{metric}（{value}，目标{target}）", en: "{metric} ({value}, target {target})"}
targets.missed: {zh: "未达目标：{metrics}。", en: "{count?Target|Targets} missed: {metrics}."}
targets.met: {zh: 各项目标均已达成。, en: Every target was met.}
targets.met_so_far: {zh: "有数据的各项目标均已达成。", en: "Every target that could be measured was met."}
targets.met_overall:
  zh: "有数据的全厂目标均已达成，但有产线未达目标。"
  en: "The factory met the targets that could be measured, but some lines missed theirs."
withheld: {zh: "{metrics}待确认，暂不给出。", en: "Withheld until a question is settled: {metrics}."}
defects: {zh: "记录的不良数量为{count}，最多的是“{name}”，占{share}。", en: "{count} defects were recorded, most often “{name}” ({share})."}
no_data:
  zh: "数据源中没有可用于计算本期指标的数据，也无法判断有无异常。"
  en: "The sources hold nothing from which to compute the week's metrics, so no anomaly can be judged."
none_found: {zh: "本期未发现异常。", en: "No anomaly was found."}
none_judged: {zh: "在可判定的范围内，本期未发现异常。", en: "No anomaly was found in what could be judged."}
all_dismissed: {zh: "经分析员复核，本期没有需要关注的异常。", en: "After the analyst's review, no anomaly needs attention."}

shift: {zh: "{name}班", en: "{name} shift"}
on_shifts: {zh: "{days}{shifts}", en: "{days} ({shifts})"}
placed.line: {zh: "{when}，{line}{text}", en: "{line}, {when}: {text}"}
placed.factory: {zh: "{when}，{text}", en: "{when}: {text}"}
symptom.stop: {zh: "单次非计划停机{observed}", en: "an unplanned stop lasted {observed}"}
symptom.plain: {zh: "{metric}为{observed}", en: "{metric} was {observed}"}
symptom.spike.up: {zh: "{metric}升至{observed}（正常约{expected}）", en: "{metric} rose to {observed} (expected {expected})"}
symptom.spike.down: {zh: "{metric}降至{observed}（正常约{expected}）", en: "{metric} fell to {observed} (expected {expected})"}
symptom.sustained.up: {zh: "{metric}持续偏高，为{observed}（正常约{expected}）", en: "{metric} stayed high at {observed} (expected {expected})"}
symptom.sustained.down: {zh: "{metric}持续偏低，为{observed}（正常约{expected}）", en: "{metric} stayed low at {observed} (expected {expected})"}
symptom.drift.up: {zh: "{metric}逐步走高至{observed}（正常约{expected}）", en: "{metric} has drifted up to {observed} (expected {expected})"}
symptom.drift.down: {zh: "{metric}逐步走低至{observed}（正常约{expected}）", en: "{metric} has drifted down to {observed} (expected {expected})"}
symptom.limit.up: {zh: "{metric}为{observed}，超过上限{expected}", en: "{metric} was {observed}, above the limit of {expected}"}
symptom.limit.down: {zh: "{metric}为{observed}，低于下限{expected}", en: "{metric} was {observed}, below the limit of {expected}"}
customers: {zh: "，涉及{customers}", en: ", affecting {customers}"}
also_on: {zh: "{days}也有发生", en: "also on {days}"}
more_lines: {zh: "另外{count}条产线", en: "{count} more lines"}
line_too.stop: {zh: "{line}停机{observed}", en: "{line} stopped for {observed}"}
line_too.figure: {zh: "{line}的{metric}为{observed}（正常约{expected}）", en: "on {line}, {metric} was {observed} (expected {expected})"}
behind: {zh: "其中{text}，见第{number}项异常", en: "which includes finding {number} ({text})"}
also_lines: {zh: "{lines}同期也有异常", en: "also seen on {lines}"}

cost: {zh: "估计影响：{losses}", en: "Estimated cost: {losses}"}
cost.units: {zh: "少产{amount}", en: "{amount} of output"}
cost.scrap: {zh: "不良增加{amount}", en: "{amount} of extra rejects"}
cost.minutes: {zh: "多停机{amount}分钟", en: "{amount} min of running time"}
cost.kwh: {zh: "多耗电{amount} kWh", en: "{amount} kWh of extra energy"}
cost.use: {zh: "{metric}多出{amount}", en: "{amount} of extra {metric}"}
cost.orders: {zh: "延误订单比平时多{amount}张", en: "{amount} more late {amount?order|orders} than usual"}
cost.metric: {zh: "{metric}累计偏离正常{amount}", en: "{metric} off by {amount} in all"}
cost.money: {zh: "折合约{amount}", en: "worth about {amount}"}

shows.defect: {zh: "多出的不良中{share}是“{name}”", en: "{share} of the extra rejects were “{name}”"}
shows.reason: {zh: "多出的停机时间中{share}记为“{name}”", en: "{share} of the extra downtime was booked as “{name}”"}
shows.stop: {zh: "停机记录的原因代码为“{name}”", en: "the stop was booked as “{name}”"}
shows.not_stops: {zh: 非计划停机只占欠产的一小部分, en: unplanned stops account for little of the shortfall}
shows.shift: {zh: "偏差的{share}出在{name}", en: "{name} had {share} of the deviation"}
shows.product: {zh: "偏差的{share}出在产品{name}", en: "product {name} had {share} of the deviation"}
shows.spread: {zh: 偏差没有集中在某一个班次, en: no one shift stands out}
shows.making: {zh: "涉及的产品为{products}", en: "it concerned {products}"}
shows.customer: {zh: "延误的订单中{share}属于{name}", en: "{share} of the late orders were for {name}"}
shows.late_product: {zh: "延误的订单中{share}是产品{name}", en: "{share} of the late orders were for product {name}"}
shows.use: {zh: "与此前四周相比，日用量{use}，日产量{output}", en: "against the four weeks before, daily use was {use} and daily output {output}"}
shows.up: {zh: "高{size}", en: "up {size}"}
shows.down: {zh: "低{size}", en: "down {size}"}
shows.level: {zh: 基本持平, en: about level}
shows.on_lines: {zh: "{lines}：{text}", en: "on {lines}, {text}"}

category.equipment: {zh: 设备, en: equipment}
category.material: {zh: 物料, en: material}
category.method: {zh: 工艺, en: method}
category.people: {zh: 人员, en: people}
category.measurement: {zh: 测量, en: measurement}
category.environment: {zh: 环境, en: environment}
category.planning: {zh: 计划, en: planning}
cause.primary: {zh: "主因{category}：{text}{source}。", en: "Main cause{category}: {text}{source}."}
cause.secondary: {zh: "次因{category}：{text}{source}。", en: "Contributing cause{category}: {text}{source}."}
per_note: {zh: "（见交接班记录{records}）", en: " ({count?note|notes} {records})"}
because: {zh: "原因：{cause}。", en: "Cause: {cause}."}
quoted: {zh: "{day}的记录写道“{text}”", en: "the note of {day} says “{text}”"}
note_says: {zh: "{day}交接班记录：“{text}”。", en: "Handover note of {day}: “{text}”."}
unproven: {zh: 证据不足，待查。, en: "Insufficient evidence, to be checked."}
leads: {zh: "未经证实的线索：{quotes}", en: "unproven leads: {quotes}"}
repair.noted: {zh: "记录显示已处理：“{text}”", en: "the note records a repair: “{text}”"}
repair.unknown: {zh: 是否已处理尚待确认, en: a repair is still to be confirmed}
ask.shift: {zh: "请向{line}核实{day}{shifts}的情况。", en: "Ask those who worked {line} on {day} ({shifts})."}
ask.line: {zh: "请向{line}核实{day}的情况。", en: "Ask those who worked {line} on {day}."}
ask.planning: {zh: 请向计划和发运人员核实。, en: Ask planning and dispatch.}

ordinals: {zh: 2 3 4 5 6 7 8 9, en: Second Third Fourth Fifth Sixth Seventh Eighth Ninth}
history.new: {zh: 新发。, en: New.}
history.continuing: {zh: "{where}的{metric}异常上期已出现，本期延续。", en: "The {metric} anomaly at {where} ran on from the week before."}
history.repaired:
  zh: "{where}的{metric}异常上期已出现，记录显示现已处理。"
  en: "The {metric} anomaly at {where} began before this week, and the note records a repair."
history.recurring:
  zh: "{where}近{weeks}周第{ordinal}次出现{metric}方面的异常，原因不一定相同。"
  en: "{ordinal} time in {weeks} weeks that {where} had trouble with {metric}, not necessarily from the same cause."
history.same_cause: {zh: "同一原因近{weeks}周在{where}第{ordinal}次出现。", en: "{ordinal} time in {weeks} weeks that {where} had this cause."}

focus.equipment: {zh: "{where}：确认“{cause}”已彻底处理，并列入点检。", en: "{where}: confirm that “{cause}” is fixed for good, and add it to the routine checks."}
focus.material: {zh: "{where}：就“{cause}”核查来料与供应，确认后续批次不受影响。", en: "{where}: follow up “{cause}” with supply, and check the coming lots."}
focus.method: {zh: "{where}：就“{cause}”复核工艺参数和作业标准，验证{metric}已恢复。", en: "{where}: review the settings and the procedure behind “{cause}”, and verify that {metric} has recovered."}
focus.people: {zh: "{where}：就“{cause}”落实人员安排和岗位培训。", en: "{where}: settle the staffing or training behind “{cause}”."}
focus.measurement: {zh: "{where}：就“{cause}”校验检测器具，复核当期的判定结果。", en: "{where}: verify the gauges after “{cause}”, and recheck what they judged meanwhile."}
focus.environment: {zh: "{where}：就“{cause}”落实监测和应急措施。", en: "{where}: put monitoring and a fallback in place for “{cause}”."}
focus.planning: {zh: "{where}：就“{cause}”复盘排产，核对本周计划。", en: "{where}: review the scheduling behind “{cause}”, and check this week's plan."}
focus.other: {zh: "{where}：跟进“{cause}”的处理结果。", en: "{where}: follow up “{cause}”."}
focus.find_out:
  zh: "{where}：{days}{metric}异常的原因待查，请尽快查明。"
  en: "{where}: find the cause of the {metric} anomaly of {days}, which is still to be checked."
focus.late:
  zh: "交付延误的原因待查，请尽快查明，并与{customers}确认后续交期。"
  en: "Find the cause of the late deliveries, which is still to be checked, and confirm the coming dates with {customers}."
the_customers: {zh: 相关客户, en: the customers}
focus.again: {zh: 同类异常此前也出现过，建议指定专人跟踪。, en: "The symptom has been seen before, so give it an owner."}
focus.same_cause: {zh: 同一原因再次出现，建议指定专人跟踪。, en: "This cause has been seen before, so give it an owner."}
focus.targets: {zh: "{metrics}未达目标，本周继续跟踪。", en: "Keep watching {metrics}, which missed {count?its target|their targets}."}
focus.overdue_orders: {zh: "尽快交付{count}张已逾期的订单。", en: "Ship the {count} overdue {count?order|orders}."}
focus.open_orders:
  zh: "未来一周有{count}张未交齐的订单到期，请核对排产和发运安排。"
  en: "Check the plan for the {count} open {count?order|orders} due in the coming week."
focus.actions:
  zh: "有{count}项行动已逾期（{actions}），请责任人说明进展。"
  en: "Ask for progress on {count} overdue {count?action|actions}: {actions}."
focus.data: {zh: 核实数据提示中列出的缺失或异常数据。, en: Follow up the gaps named in the data notes.}
focus.carry_on: {zh: "没有需要专项跟进的事项，保持日常监控。", en: "Nothing needs special follow-up. Keep up the usual checks."}

company.said_of: {zh: "{factory}：{text}", en: "{factory}: {text}"}
company.no_totals: {zh: 本期无法给出公司合计，各厂数字见“各厂对比”。, en: "The company has no totals for this week. Each factory's figures are under Factories compared."}
company.missed: {zh: "{factory}的{metrics}未达本厂目标。", en: "{factory} missed its {count?target|targets} for {metrics}."}
company.missing: {zh: "补齐{factory}的周报。", en: "Get the missing report from {factory}."}

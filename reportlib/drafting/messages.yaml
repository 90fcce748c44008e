# The report is read on the Monday after its week: 本期 is the week reported on, and 本周 (this week) the one ahead.
between_clauses: {zh: "，", en: ", "}
between_parts: {zh: "；", en: "; "}
and: {zh: "，", en: " and "}
full_stop: {zh: "。", en: "."}
aside: {zh: "（{text}）", en: " ({text})"}
and_more: {zh: "{first}等", en: "{first} and {more} more"}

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
with_target: {zh: "{metric}（{value}，目标{target}{run}）", en: "{metric} ({value}, target {target}{run})"}
missed_for: {zh: "已连续{count}周", en: "{count} weeks running"}
missed_for.totalled: {zh: "可合计的{count}周均未达标", en: "in all {count} weeks that have a total"}
missed_for.at_least: {zh: "已连续{count}周以上", en: "at least {count} weeks running"}
targets.missed: {zh: "未达目标：{metrics}。", en: "{count?Target|Targets} missed: {metrics}."}
targets.met: {zh: 各项目标均已达成。, en: Every target was met.}
targets.met_so_far: {zh: "有数据的各项目标均已达成。", en: "Every target that could be measured was met."}
targets.met_overall:
  zh: "有数据的全厂目标均已达成，但{lines}有指标未达标。"
  en: "The factory met the targets that could be measured, but some lines missed theirs: {lines}."
targets.lines: {zh: "{lines}有指标未达标。", en: "Some lines missed their targets: {lines}."}
targets.met_by_company: {zh: 有数据的公司级目标均已达成。, en: "The company's own targets that could be measured were met."}
signal.worse.up: {zh: "{metric}升至{value}，明显高于平时（约{usual}）", en: "{metric} rose to {value}, clearly worse than the usual {usual}"}
signal.worse.down: {zh: "{metric}降至{value}，明显低于平时（约{usual}）", en: "{metric} fell to {value}, clearly worse than the usual {usual}"}
signal.better.up: {zh: "{metric}升至{value}，明显好于平时（约{usual}）", en: "{metric} rose to {value}, clearly better than the usual {usual}"}
signal.better.down: {zh: "{metric}降至{value}，明显好于平时（约{usual}）", en: "{metric} fell to {value}, clearly better than the usual {usual}"}
signal.also.worse: {zh: "{metrics}也差于平时。", en: "Also worse than usual: {metrics}."}
signal.also.better: {zh: "{metrics}好于平时。", en: "Better than usual: {metrics}."}
moved_most: {zh: "{line}变化最大（{value}，此前平均{average}）", en: "and {line} moved most ({value}, against an average of {average})"}
see_finding: {zh: "见第{number}项异常{line}", en: "as in finding {number}{line}"}
routine: {zh: 属正常波动, en: within its usual variation}
routine.all: {zh: 各项指标均在正常波动范围内。, en: Every figure is within its usual variation.}
routine.despite: {zh: 各项异常未使全周指标超出正常波动范围。, en: "The findings took none of the week's overall figures beyond their usual variation."}
routine.also: {zh: "{metrics}也超出正常波动范围。", en: "Also outside the usual variation: {metrics}."}
routine.rest: {zh: 其他方面属正常波动。, en: Nothing else moved beyond its usual variation.}
routine.judged: {zh: 其余可判定的指标属正常波动。, en: The other figures that can be judged are within their usual variation.}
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
cost.brief: {zh: "损失约{amount}", en: "costing about {amount}"}
cost.brief_units: {zh: "{losses}", en: "costing {losses}"}
about: {zh: "约{amount}", en: "about {amount}"}
loss.total: {zh: "本期{count}项异常合计损失{amount}{note}。", en: "The week's {count} findings cost {amount} in all{note}."}
loss.total_units: {zh: "本期{count}项异常合计{amount}{note}。", en: "Together, the week's {count} findings cost {amount}{note}."}
loss.once: {zh: 重叠部分只计一次, en: overlaps count once}
loss.without: {zh: "其中{count}项未计入", en: "{count} could not be added in"}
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
history.not_reported: {zh: "此前{count}期周报中未出现。", en: "Not in the {count} earlier {count?report|reports}."}
history.continuing: {zh: "{where}的{metric}异常上期已出现，本期延续。", en: "The {metric} anomaly at {where} ran on from the week before."}
history.repaired:
  zh: "{where}的{metric}异常上期已出现，记录显示现已处理。"
  en: "The {metric} anomaly at {where} began before this week, and the note records a repair."
history.recurring:
  zh: "{where}近{weeks}周第{ordinal}次出现{metric}方面的异常，原因不一定相同。"
  en: "{ordinal} time in {weeks} weeks that {where} had trouble with {metric}, not necessarily from the same cause."
history.same_cause: {zh: "同一原因近{weeks}周在{where}第{ordinal}次出现。", en: "{ordinal} time in {weeks} weeks that {where} had this cause."}

focus.cause: {zh: "“{text}”", en: "“{text}”"}
focus.problem: {zh: "{days}的{category}问题", en: "the {category} problem of {days}"}
focus.equipment: {zh: "{where}：确认{cause}已彻底处理，并列入点检。", en: "{where}: confirm that {cause} is fixed for good, and add it to the routine checks."}
focus.material: {zh: "{where}：就{cause}核查来料与供应，确认后续批次不受影响。", en: "{where}: follow up {cause} with supply, and check the coming lots."}
focus.method: {zh: "{where}：就{cause}复核工艺参数和作业标准，验证{metric}已恢复。", en: "{where}: review the settings and the procedure behind {cause}, and verify that {metric} has recovered."}
focus.people: {zh: "{where}：就{cause}落实人员安排和岗位培训。", en: "{where}: settle the staffing or training behind {cause}."}
focus.measurement: {zh: "{where}：就{cause}校验检测器具，复核当期的判定结果。", en: "{where}: verify the gauges after {cause}, and recheck what they judged meanwhile."}
focus.environment: {zh: "{where}：就{cause}落实监测和应急措施。", en: "{where}: put monitoring and a fallback in place for {cause}."}
focus.planning: {zh: "{where}：就{cause}复盘排产，核对本周计划。", en: "{where}: review the scheduling behind {cause}, and check this week's plan."}
focus.other: {zh: "{where}：跟进{cause}，确认处理结果。", en: "{where}: follow up {cause}."}
focus.find_out:
  zh: "{where}：{days}{metric}异常的原因待查，请尽快查明。"
  en: "{where}: find the cause of the {metric} anomaly of {days}, which is still to be checked."
focus.late:
  zh: "交付延误的原因待查，请尽快查明，并与{customers}确认后续交期。"
  en: "Find the cause of the late deliveries, which is still to be checked, and confirm the coming dates with {customers}."
the_customers: {zh: 相关客户, en: the customers}
focus.again: {zh: 同类异常此前也出现过，建议指定专人跟踪。, en: "The symptom has been seen before, so give it an owner."}
focus.same_cause: {zh: 同一原因再次出现，建议指定专人跟踪。, en: "This cause has been seen before, so give it an owner."}
focus.targets:
  zh: "{metrics}未达标：请责任部门本周提出改善措施和完成时间{start}。"
  en: "{metrics}: target missed, so ask the owner for a countermeasure and a date this week{start}."
focus.targets.long:
  zh: "{metrics}长期未达标：请责任部门本周提出改善计划，或重新核定目标{start}。"
  en: "{metrics}: long short of target, so agree a plan this week or review the target{start}."
focus.targets.start: {zh: "；{line}{metric}差距最大（{value}）", en: ". {line} is furthest off in {metric} ({value})"}
focus.for_target: {zh: "{metric}未达标：{text}", en: "{metric} missed its target: {text}"}
focus.for_target.run: {zh: "{metric}{run}未达标：{text}", en: "{metric} has missed its target for {run}: {text}"}
focus.standing.defect: {zh: "对“{name}”不良立项攻关{where}，先降到每周{best}。", en: "start a project on “{name}” rejects{where}, aiming first for {best} a week."}
focus.standing.rejects: {zh: "按类型统计不良{where}，从最多的一类入手，先降到每周{best}。", en: "record the rejects by type{where} and start on the largest, aiming first for {best} a week."}
focus.standing.stop: {zh: "对“{name}”停机做专项分析{where}，先降到每周{best}。", en: "analyse the “{name}” stops{where}, aiming first for {best} a week."}
focus.standing.speed: {zh: "实测各线节拍和小停顿，查清与标准节拍的差距，{metric}先稳定在{best}。", en: "time each line's cycle and short stops against the ideal cycle, and first hold {metric} at {best}."}
focus.standing.line: {zh: "{name}对标其他产线的参数和作业方法{where}，{metric}向{best}看齐。", en: "compare the settings and methods of {name} with the other lines'{where}, to bring its {metric} to {best}."}
focus.standing.shift: {zh: "{name}对标其他班次的人员配置和作业方法{where}，{metric}向{best}看齐。", en: "compare the staffing and methods of {name} with the other shifts'{where}, to bring its {metric} to {best}."}
focus.month:
  zh: "完成{month}计划需日均{needed}，比近期多{more}：请落实追产安排{first}。"
  en: "The plan for {month} needs {needed} a day, {more} more than lately: decide how to catch up{first}."
focus.month.first: {zh: "，优先补{products}", en: ", starting with {products}"}
focus.at_risk:
  zh: "本周到期的{count}张订单有延误风险（{orders}）：{reasons}。请核对库存和排产。"
  en: "Check stock and the schedule for {count} {count?order|orders} at risk this week ({orders}): {reasons}."
risk.customer: {zh: "{names}此前的订单仍逾期未交", en: "earlier orders from {names} are still overdue"}
risk.overdue: {zh: "{names}尚有逾期订单未交", en: "earlier orders for {names} are still overdue"}
risk.behind: {zh: "{names}近期欠产", en: "output of {names} is behind plan"}
risk.volume: {zh: "{names}的交货量超过以往单周最高水平", en: "more of {names} is due than any recent week made or shipped"}
focus.overdue_orders: {zh: "尽快交付{count}张已逾期的订单（{orders}）。", en: "Ship the {count} overdue {count?order|orders} ({orders})."}
focus.actions:
  zh: "有{count}项行动已逾期（{actions}），请责任人说明进展。"
  en: "Ask for progress on {count} overdue {count?action|actions}: {actions}."
focus.data: {zh: 核实数据提示中列出的缺失或异常数据。, en: Follow up the gaps named in the data notes.}
focus.carry_on: {zh: "没有需要专项跟进的事项，保持日常监控。", en: "Nothing needs special follow-up. Keep up the usual checks."}

month.names: {zh: 1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月, en: January February March April May June July August September October November December}
month.closed: {zh: "{month}全月完成{actual}，计划{planned}，达成率{share}。", en: "{month} closed at {actual}, {share} of its plan of {planned}."}
month.closed_unplanned: {zh: "{month}全月完成{actual}。", en: "{month} closed at {actual}."}
month.likely: {zh: "{month}计划有望完成，全月预计{forecast}。", en: "{month} is on course to meet its plan, at about {forecast}."}
month.narrowly: {zh: "{month}计划可望完成，但余量不大，全月预计{forecast}。", en: "{month} should just meet its plan, at about {forecast}."}
month.at_risk: {zh: "{month}计划有完不成的风险，全月预计{forecast}。", en: "{month} may fall short of its plan, at about {forecast}."}
month.unlikely: {zh: "按当前进度，{month}计划难以完成，全月预计{forecast}。", en: "{month} will miss its plan at the current rate, at about {forecast}."}
month.forecast: {zh: "{month}全月预计{forecast}。", en: "{month} should end at about {forecast}."}
month.so_far: {zh: "{month}暂不作全月预测。", en: "{month} has no forecast yet."}
month.to_date: {zh: "截至{day}累计{actual}", en: "Output to {day} is {actual}"}
month.ahead: {zh: "比计划进度多{gap}", en: "{gap} ahead of plan"}
month.behind: {zh: "比计划进度少{gap}", en: "{gap} behind plan"}
month.level: {zh: 与计划进度持平, en: level with the plan}
month.plan: {zh: "月计划{planned}", en: "and the month's plan is {planned}"}
month.plan_estimated: {zh: "月计划按近期日计划推算约{planned}", en: "and the month's plan, estimated from recent days, is about {planned}"}
month.range: {zh: "按近期日均{rate}，预计区间为{low}～{high}", en: "the recent {rate} a day gives {low} to {high}"}
month.needed: {zh: "余下{count}个工作日需日均{needed}", en: "the plan needs {needed} a day over {count} more working {count?day|days}"}
month.short: {zh: "{name}（欠{gap}）", en: "{name} ({gap} short)"}
month.lagging: {zh: "落后于计划：{names}。", en: "Behind plan: {names}."}
month.missing: {zh: "（不含缺数据的{count}个工作日）", en: " (without {count} working {count?day that has|days that have} no data)"}
month.planned_part: {zh: 没有对应计划的产量未计入。, en: Output that has no plan is left out.}

standing.defect:
  zh: "“{name}”不良每周约{usual}{where}；最好的3周为{best}，做到这一水平每周可减少{gain}。"
  en: "“{name}” rejects run at {usual} a week{where}; the best three weeks had {best}, which would save {gain} a week."
standing.rejects:
  zh: "不良品每周约{usual}{where}；最好的3周为{best}，做到这一水平每周可减少{gain}。"
  en: "Rejects run at {usual} a week{where}; the best three weeks had {best}, which would save {gain} a week."
standing.stop:
  zh: "“{name}”停机每周约{usual}{where}；最好的3周为{best}，做到这一水平每周可挽回{gain}。"
  en: "“{name}” stops take {usual} a week{where}; the best three weeks had {best}, which would save {gain} a week."
standing.speed:
  zh: "运行速度低于标准节拍，{metric}平时为{usual}；最好的3周为{best}，做到这一水平每周可挽回{gain}。"
  en: "The lines run below their ideal speed, with {metric} usually {usual}; the best three weeks had {best}, which would save {gain} a week."
standing.line:
  zh: "{name}{metric}{weeks}落后；生产同样的产品，该线为{usual}，其他产线为{best}，追平后每周可挽回{gain}。"
  en: "{name} trailed in {metric} in {weeks}; it has {usual} where other lines have {best} on the same products, a gap of {gain} a week."
standing.shift:
  zh: "{name}{metric}{weeks}落后；同线同产品，该班为{usual}，其他班次为{best}，追平后每周可挽回{gain}。"
  en: "{name} trailed in {metric} in {weeks}; it has {usual} where other shifts have {best} on the same work, a gap of {gain} a week."
standing.always: {zh: "近{weeks}周一直", en: "each of {weeks} weeks"}
standing.in_weeks: {zh: "近{of_weeks}周中有{weeks}周", en: "{weeks} of {of_weeks} weeks"}
standing.mostly: {zh: "（主要在{name}）", en: " (mostly at {name})"}
standing.at: {zh: "（仅计{name}）", en: " (at {name} alone)"}
standing.on_product: {zh: "（先从{name}做起）", en: " (first on {name})"}
standing.speed_share: {zh: "此前各周，全厂速度损失占OEE损失的{share}。", en: " In the weeks before, slow running was {share} of the factory's lost time."}

delivery.late: {zh: "{product}延误{count}单，截至交期的{days}天内{facts}。", en: "{product} had {count} late {count?order|orders}, and in the {days} days up to {count?its|their} due date {facts}."}
delivery.short: {zh: "欠产{amount}", en: "its output was {amount} short of plan"}
delivery.stopped: {zh: "生产该产品时停机{minutes}分钟（{line}最多）", en: "its lines stopped for {minutes} min ({line} most)"}
delivery.on_plan:
  zh: "延误订单的产品（{products}）在交期前没有明显欠产，宜从排产和发运查起。"
  en: "The late orders' products ({products}) had no unusual shortfall against plan, so look first at scheduling and dispatch."

company.said_of: {zh: "{factory}：{text}", en: "{factory}: {text}"}
company.no_totals: {zh: 本期无法给出公司合计，各厂数字见“各厂对比”。, en: "The company has no totals for this week. Each factory's figures are under Factories compared."}
company.missed: {zh: "{metrics}未达本厂目标。", en: "{count?Target|Targets} missed: {metrics}."}
company.missing: {zh: "补齐{factory}的周报。", en: "Get the missing report from {factory}."}

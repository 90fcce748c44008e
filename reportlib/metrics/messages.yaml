unit.units: {zh: 件, en: units}
unit.each: {zh: 件, en: unit}
unit.minutes: {zh: 分钟, en: min}

definition.own_sum: {zh: "{top} 之和。", en: "The sum of {top}."}
definition.own_ratio: {zh: "{top} 之和 ÷ {bottom} 之和。", en: "The sum of {top} ÷ the sum of {bottom}."}

choice.defects_are_rejects: {zh: 不良数取自不良记录。, en: " Rejects are from the log of defects."}
reject_line.reason:
  zh: 不良记录中的{names}对不上生产数据中只有一道工序、一种单位的产线。
  en: "The log of defects names {names}, which production does not have as a line with one stage and unit."
reject_line.question: {zh: 这些不良品是哪条产线的？, en: "Which line made these rejects?"}
reject_line.advice:
  zh: 请在 site.yaml 的 codes.line 下写明对应的产线，或删去 definitions.defects_are_rejects。
  en: "Name the line under codes.line in site.yaml, or remove definitions.defects_are_rejects."
choice.rework_counts_as_good: {zh: 返工数计入合格。, en: " Reworked units count as good."}
choice.scheduled_less_planned_stops: {zh: 表中的时间已扣除计划停机。, en: " The recorded time is already net of planned stops."}
choice.scheduled_less_all_stops: {zh: 表中的时间已扣除全部停机。, en: " The recorded time is already net of all stops."}
choice.planned_reasons: {zh: "{value}按计划停机计。", en: " Counted as planned: {value}."}
choice.unplanned_reasons: {zh: "{value}按非计划停机计。", en: " Counted as unplanned: {value}."}
choice.due_grace_days: {zh: "交期宽限{value}天。", en: " Due dates have {value} {value?day|days} of grace."}

reason.unavailable: {zh: 数据源暂时无法读取, en: The source could not be read}
reason.no_orders: {zh: 本期没有到期订单的记录, en: No orders on record were due this week}
reason.no_data: {zh: 本期缺少计算所需的数据, en: The week lacks the data for it}

unstated: {zh: 未注明, en: Not stated}
loss.stops: {zh: 停机损失, en: Stops}
loss.speed: {zh: 速度损失, en: Slow running}
loss.defects: {zh: 质量损失, en: Defects}

column.planned_qty: {zh: 计划数, en: planned quantity}
column.good_qty: {zh: 合格数, en: good quantity}
column.scheduled_minutes: {zh: 排班时间, en: scheduled time}
column.ideal_cycle_seconds: {zh: 标准节拍, en: ideal cycle}

note.blank_cells:
  zh: "本期有{count}条生产记录未填{column}，计算相关比率时未计入。"
  en: "{count} production {count?row has|rows have} no {column}, and {count?is|are} left out of the rates that need it."
note.blank_quantities:
  zh: "本期到期的订单中有{count}个未填订单数量或交付数量，计算相关比率时未计入。"
  en: "{count} {count?order|orders} due this week {count?lacks|lack} a quantity ordered or delivered, and {count?is|are} left out of the rates that need it."
note.open_stop:
  zh: "{line}自{day} {time}起的停机没有结束时间，已计至本期末。"
  en: "{line}: the stop that began on {day} at {time} has no end, and is counted to the end of the week."
from_to: {zh: "{label}由{old}变为{new}", en: "{label} from {old} to {new}"}
note.target_without_data:
  zh: "{keys} 设有目标，但数据中没有计算它所需的表或列。"
  en: "There is a target for {keys}, but the data lacks the tables or columns for it."
note.restated:
  zh: "上期数据在出报告后有更新：{changes}。本期环比以更新后的数据为准。"
  en: "Late data has restated last week: {changes}. Comparisons use the new figures."
note.redefined:
  zh: "指标口径有调整，上期已按现行口径重算：{changes}。"
  en: "A definition has changed, so last week is recomputed under the one now in force: {changes}."

between: {zh: "", en: " "}
choice.whole_orders: {zh: 按整张订单计，各行都满足才算满足。, en: " An order counts only if all its lines do."}
choice.cancelled_statuses: {zh: "状态为{value}的订单不计。", en: " Left out as cancelled: {value}."}
choice.finished_goods: {zh: 全厂数字只计成品。, en: " The factory's figure counts finished goods only."}
choice.rolled_yield: {zh: 全厂合格率为各工序合格率之积（直通率）。, en: " The factory's yield is the product of its stages' yields."}
reason.mixed_units: {zh: 数量的单位不同，不能相加, en: Quantities in different units have no sum}
column.produced_qty: {zh: 产量, en: output}
column.minutes: {zh: 单次停机时长, en: the length of a stop}
note.missed_plan:
  zh: "{line}{days}有计划但没有产出记录，按未完成计。"
  en: "{line} {days}: there was a plan and no output, which counts as a miss."

# Withheld figures
note.withheld: {zh: "{metrics}暂不给出。", en: "Withheld: {metrics}."}
note.withheld_before: {zh: "{metrics}不作环比。", en: "Not compared with last week: {metrics}."}
no_last_stage.reason:
  zh: "生产数据含多道工序（{names}），相加会重复计算。"
  en: "Production has several stages ({names}), and their sum would count a part more than once."
no_last_stage.question: {zh: 哪道工序的产出是成品？, en: "Which stage makes finished goods?"}
no_last_stage.advice:
  zh: 请在 site.yaml 的 plant.stages 中按顺序列出工序，或在 plant.finished 中写明成品工序。
  en: List the stages in order under plant.stages in site.yaml, or name the last under plant.finished.
unplaced.reason: {zh: "{names}不属于任何已知工序。", en: "No known stage includes {names}."}
unplaced.question: {zh: 它属于哪道工序？, en: "Which stage is it part of?"}
unplaced.advice: {zh: 请在 site.yaml 的 plant.stages 中补上。, en: Add it under plant.stages in site.yaml.}
plan_line.reason: {zh: "计划中的{names}从未有过生产记录。", en: "The plan names {names}, which production data never does."}
plan_line.question: {zh: 它是没有开工，还是另有叫法？, en: "Did it make nothing, or has it another name?"}
plan_line.advice:
  zh: 如另有叫法，请在 codes.line 中对应；如没有开工，请补一行产量为 0 的记录。
  en: Map another name under codes.line, or add a production row with an output of 0.
unread_output.reason: {zh: 产量记录中有无法读取的数量。, en: A quantity in the production data could not be read.}
unread_output.question: {zh: 该行的数量是多少？, en: "What is that quantity?"}
out_of_line.reason: {zh: 产量记录中有合格数或不良数大于产量的行。, en: Production has rows with more good or rejected units than output.}
out_of_line.question: {zh: 是数字输错，还是有一列贴错了行？, en: "Is a number mistyped, or was a column pasted on the wrong rows?"}
renamed.reason:
  zh: "{old}有计划却不再有产出，而没有计划的{new}随即开始有产出。"
  en: "{old} has a plan but no more output, just as {new}, which has no plan, begins."
renamed.question: {zh: 它们是同一条产线吗？, en: "Are they one line?"}
renamed.advice:
  zh: 如是，请在 codes.line 中对应；如不是，请把新产线的名称对应到它自己。
  en: If so, map one to the other under codes.line. If not, map the new name to itself.
stop_line.reason: {zh: "停机记录中的{names}不见于生产数据。", en: "The stop log names {names}, which production data never does."}
stop_line.question: {zh: 停的是哪条产线？, en: "Which line stood still?"}
stop_line.advice:
  zh: 请在 codes.line 中对应到产线；如不是产线，请对应到它自己。
  en: Map the name to its line under codes.line, or to itself if it is no line.
unread_plan.reason: {zh: 生产计划中有无法读取的行。, en: A row of the plan could not be read.}
unread_plan.question: {zh: 该行的计划数是多少？, en: "What quantity was planned in it?"}
status.reason: {zh: "有未发货订单的状态为“{names}”。", en: "An unshipped order has the status “{names}”."}
status.question: {zh: 该状态是否表示订单已取消？, en: "Does that mean that it is cancelled?"}
status.advice:
  zh: 请在 site.yaml 的 definitions.cancelled_statuses 中列出所有表示取消的状态（没有则写 []）。
  en: List every status that does under definitions.cancelled_statuses in site.yaml, or write [] for none.
impossible.reason:
  zh: "{line}{days}的{metric}算得{value}，不可能达到。"
  en: "{metric} on {line} comes to {value} for {days}, which is not possible."
impossible.question: {zh: 标准节拍、产量和排班时间是否正确？, en: "Are the ideal cycle, the count and the scheduled time right?"}
on_line: {zh: "{line}", en: " on {line}"}
times: {zh: "{factor}倍", en: "{factor} times"}
fraction: {zh: "1/{factor}", en: "1/{factor} of"}
jump.reason: {zh: "{where}{days}的{what}约为平时的{size}。", en: "{what}{where} was about {size} its usual size on {days}."}
jump.question: {zh: 记录的单位是否变了？, en: "Has the unit changed?"}
digit.reason:
  zh: "{where}{days}有一行{what}为 {value}，而平时约为 {usual}。"
  en: "a row{where} has {value} for {what} on {days}, where {usual} is usual."
digit.question: {zh: 是否多输了一位数字？, en: "Does it have an extra digit?"}
row_sum.reason:
  zh: "{where}{days}有一行的产量是 {whole}，合格数与不良数之和却是 {parts}。"
  en: "a row{where} has an output of {whole} on {days}, but its good and rejected units come to {parts}."
row_sum.question: {zh: 哪个数字是对的？, en: "Which number is right?"}
swapped.reason:
  zh: "{where}{days}有一行的合格数只有 {good}，与平时的不良数相当。"
  en: "a row{where} has only {good} good units on {days}, about as many as are usually rejected."
swapped.question: {zh: 合格数和不良数是否填反了？, en: "Are the good and the rejected units in each other's cells?"}
left_out.reason:
  zh: "{days}有计划，用电也照常，却没有任何产量记录。"
  en: "{days} had a plan and used power as usual, but has no output at all."
left_out.question: {zh: 是否漏记了这一天？, en: "Was that day left out?"}
scale.reason: {zh: "各周合计，产量是计划的{value}。", en: "Over all the weeks, output is {value} of the plan."}
scale.question: {zh: 计划与产量的单位是否相同？, en: "Are the plan and the output in the same unit?"}
ran_through.reason:
  zh: "{where}的一次停机贯穿{days}，但这期间产量照常。"
  en: "a stop{where} lasts through {days}, yet the output then was as usual."
ran_through.question:
  zh: 这次停机何时结束？还是只停了一台设备，产线照常运行？
  en: "When did it end? Or was it one machine's, and no stop of the line?"
undated.reason: {zh: "订单 {names} 已发货，但没有发货日期。", en: "These orders show as shipped, but have no date of delivery: {names}."}
undated.question: {zh: 是哪一天发出的？, en: "When did they ship?"}
undated.advice: {zh: 请在源数据或复核页面中补上日期。, en: "Fill in the date, in the source or on the review page."}
unclosed.reason:
  zh: "{line}自{began}起的停机没有结束时间，但该线{ran}已在运行。"
  en: "The stop that began on {line} on {began} has no end, but the line ran on {ran}."
unclosed.question: {zh: 这次停机何时结束？, en: "When did it end?"}
unclosed.advice:
  zh: 请在源数据或复核页面中补上结束时间。
  en: Fill in its end, in the source or on the review page.
work_order.reason:
  zh: "工单 {order} 只有总量，而它不一定是在一周内由一条线做完的。"
  en: "Work order {order} has only its whole size, and may not have run within one week on one line."
work_order.question: {zh: 其中有多少是本周的计划？, en: "How much of it was planned for this week?"}
work_order.advice:
  zh: 请添加按日或按周的计划表（sources.plan）。
  en: Add a plan by day or week as sources.plan.
work_order_row.reason:
  zh: "工单 {order} 有一行记录未能计入，而计划数是整张工单的总量。"
  en: "Work order {order} has a row that could not be counted, and its plan is for the whole order."
work_order_row.question: {zh: 这一行的正确内容是什么？, en: "What should that row say?"}
work_order_row.advice:
  zh: 请在源数据或复核页面中更正或剔除该行。
  en: Correct that row or leave it out, in the source or on the review page.
check.advice:
  zh: 请更正源数据；如数字属实，请在 site.yaml 的 plant.confirmed 中写明周次和指标。
  en: Correct the source, or if the figure is right, name its week and metric under plant.confirmed in site.yaml.

label.produced_qty: {zh: 产量, en: Output}
label.plan_attainment: {zh: 计划达成率, en: Plan attainment}
label.order_attainment: {zh: 订单达成率, en: Order attainment}
label.first_pass_yield: {zh: 一次合格率, en: First-pass yield}
label.first_pass_yield.with_rework: {zh: 合格率（含返工）, en: Yield with rework}
label.unplanned_downtime_minutes: {zh: 非计划停机, en: Unplanned downtime}
label.availability: {zh: 时间开动率, en: Availability}
label.performance: {zh: 性能开动率, en: Performance}
label.oee: {zh: OEE, en: OEE}
label.energy_kwh: {zh: 用电量, en: Energy use}
label.energy_per_unit: {zh: 单位电耗, en: Energy per unit}
label.on_time_delivery: {zh: 准时交付率, en: On-time delivery}
label.otif: {zh: 准时足量交付率, en: On time in full}

unit.units: {zh: 件, en: units}
unit.each: {zh: 件, en: unit}
unit.minutes: {zh: 分钟, en: min}
unit.kwh: {zh: kWh, en: kWh}
unit.kwh_per_unit: {zh: "kWh/{each}", en: "kWh/{each}"}

definition.produced_qty: {zh: 本期产出数量之和。, en: Units made.}
definition.plan_attainment: {zh: 产出数 ÷ 计划数。, en: Units made ÷ units planned.}
definition.order_attainment:
  zh: 本期到期的订单中，截至周末的交付数量（每单以订单数量为上限）÷ 订单数量。
  en: For the orders due in the week, units delivered by its end (capped per order) ÷ units ordered.
definition.first_pass_yield:
  zh: 一次合格数 ÷ 产出数，返工合格不计入。
  en: Units passed first time ÷ units made. Rework does not count.
definition.first_pass_yield.with_rework:
  zh: （一次合格数 + 返工数）÷ 产出数。
  en: (Units passed first time + units reworked) ÷ units made.
definition.unplanned_downtime_minutes:
  zh: 落在本期内的非计划停机时长，同一产线重叠的时段只计一次。
  en: Unplanned stops within the week. Overlaps on one line count once.
definition.availability:
  zh: 运行时间 ÷（排班时间 − 计划停机），运行时间为后者再减去非计划停机。
  en: Running time ÷ (scheduled time − planned stops). Running time is the latter less unplanned stops.
definition.performance: {zh: 产出数 × 标准节拍 ÷ 运行时间。, en: Units made × ideal cycle ÷ running time.}
definition.oee: {zh: 设备综合效率，即时间开动率 × 性能开动率 × 合格率。, en: Availability × performance × yield.}
definition.energy_kwh:
  zh: 本期起止时刻之间的用电量；起止时刻缺少读数时按前后读数插值。
  en: Use between the week's bounds. A missing reading at a bound is interpolated.
definition.energy_per_unit: {zh: 用电量 ÷ 产出数。, en: Energy use ÷ units made.}
definition.on_time_delivery:
  zh: 本期到期的订单中，已交付且没有晚于交期发货的比例；逾期未交的计为延误。
  en: Of the orders due in the week, those delivered with no shipment after the due date. An open overdue order is a miss.
definition.otif:
  zh: 本期到期的订单中，交期内累计发货达到订单数量的比例。
  en: Of the orders due in the week, those whose shipments by the due date cover the quantity ordered.
definition.own_sum: {zh: "{top} 之和。", en: "The sum of {top}."}
definition.own_ratio: {zh: "{top} 之和 ÷ {bottom} 之和。", en: "The sum of {top} ÷ the sum of {bottom}."}

choice.rework_counts_as_good: {zh: 返工数计入合格。, en: " Reworked units count as good."}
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
note.meter_glitch:
  zh: "{line}电表{days}的个别读数与前后不符，已剔除，用电量按前后读数计算。"
  en: "{line}: meter readings on {days} do not fit those around them. They are left out, and use is taken from the rest."
note.meter_reset:
  zh: "{line}电表读数于{days}回落（换表或归零），其后用电从零起算，回落前最后一段用电未能计入。"
  en: "{line}: the meter fell back on {days} (replaced or wrapped). Use counts from zero after that; the old meter's last stretch is unread."
note.meter_swap:
  zh: "{line}电表于{days}更换，新旧表读数齐全，用电量已接续计算。"
  en: "{line}: the meter was replaced on {days}. Both meters were read at the swap, so no use is lost."
note.meter_jump:
  zh: "{line}电表读数于{days}跳变，该段用电按此表的平均水平估算。"
  en: "{line}: the meter jumped on {days}. Use over that stretch is estimated at the meter's average rate."
note.meter_gap:
  zh: "{line}电表{days}缺少读数，期间用电按前后读数均摊，不作异常判定。"
  en: "{line}: meter readings are missing on {days}. Use is spread evenly between the readings either side, and raises no anomaly."
note.meter_bound:
  zh: "{line}电表在本期起止时刻没有读数，已按前后读数插值。"
  en: "{line}: the meter has no reading at a bound of the week, so that reading is interpolated."
note.meter_unread:
  zh: "{line}电表{days}的读数不全，未抄到的时段没有计入用电量。"
  en: "{line}: meter readings do not cover all of {days}. Use in the unread time is not counted."
from_to: {zh: "{label}由{old}变为{new}", en: "{label} from {old} to {new}"}
note.restated:
  zh: "上期数据在出报告后有更新：{changes}。本期环比以更新后的数据为准。"
  en: "Late data has restated last week: {changes}. Comparisons use the new figures."
note.redefined:
  zh: "指标口径有调整，上期已按现行口径重算：{changes}。"
  en: "A definition has changed, so last week is recomputed under the one now in force: {changes}."

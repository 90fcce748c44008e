rule.spike:
  zh: 突发异常：某条产线的一个班次或一至三天，明显差于按前{weeks}周数据、当班产品和产量推算的预期值，且超出该线的正常波动范围。
  en: "Spike: a shift, or up to three days, is worse than the line's last {weeks} weeks predict for those products and that volume, by more than its usual scatter."
rule.sustained:
  zh: 持续偏离：某条产线连续四天以上整体差于预期，且不是个别日子造成的。
  en: "Sustained shift: four or more days of a line, taken together, are worse than expected, and not because of one or two of them."
rule.drift:
  zh: 缓慢劣化：某条产线最近四周比前期逐步变差，且本期仍未恢复。
  en: "Drift: a line's last four weeks have grown steadily worse than its earlier level, and this week has not recovered."
rule.long_stop:
  zh: 长时间停机：单次非计划停机的时长，远超该线平时的停机。
  en: "Long stop: one unplanned stop lasts far longer than the line's stops usually do."
rule.long_stop.fixed:
  zh: 长时间停机：单次非计划停机达到{minutes}分钟。
  en: "Long stop: one unplanned stop lasts {minutes} minutes or more."
rule.late_orders:
  zh: 交付延误：本期到期的订单中，全厂或某一客户的延误比例明显高于前{weeks}周。
  en: "Late orders: far more of the orders due this week are late, for the factory or for one customer, than in the last {weeks} weeks."
rule.limit:
  zh: 超出限值：某条产线一天的指标（交付指标按全厂一周）超出工厂设定的限值。
  en: "Fixed limit: a line's day, or the factory's week of deliveries, is outside a limit that the site has set."

remark.history:
  zh: "{lines}的历史数据不足{days}天，本期未判断其{metrics}是否偏离常态。"
  en: "Too little history (under {days} days) to judge {lines} on: {metrics}."
remark.history.orders:
  zh: 历史订单太少，本期未判断{metrics}是否偏离常态。
  en: "Too few earlier orders to judge: {metrics}."
lines: {zh: "{count}条产线", en: "{count} lines"}

column.date: {zh: 日期, en: Date}
column.shift: {zh: 班次, en: Shift}
column.product: {zh: 产品, en: Product}
column.expected: {zh: 预期, en: Expected}
column.good: {zh: 合格数, en: Passed}
column.inspected: {zh: 产出数, en: Made}
column.produced: {zh: 产出数, en: Made}
column.produced_to_plan: {zh: 产出数, en: Made}
column.planned: {zh: 计划数, en: Planned}
column.kwh: {zh: 用电量（kWh）, en: kWh}
column.gas: {zh: 燃气用量, en: Gas}
column.water: {zh: 用水量, en: Water}
column.steam: {zh: 蒸汽用量, en: Steam}
column.compressed_air: {zh: 压缩空气用量, en: Compressed air}
column.start: {zh: 开始, en: Start}
column.end: {zh: 结束, en: End}
column.minutes: {zh: 时长（分钟）, en: Minutes}
column.reason: {zh: 停机原因, en: Reason}
column.order_id: {zh: 订单号, en: Order}
column.customer: {zh: 客户, en: Customer}
column.due_date: {zh: 交期, en: Due}
column.delivered_date: {zh: 交付日期, en: Delivered}
column.ordered_qty: {zh: 订单数量, en: Ordered}
column.delivered_qty: {zh: 已交数量, en: Shipped}

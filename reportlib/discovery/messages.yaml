proposed: {zh: "（建议）", en: " (proposed)"}
whole_plant: {zh: "全厂", en: "All lines"}
this_factory: {zh: "本厂", en: "Factory"}
wrote: {zh: "已写入 {path}", en: "Wrote {path}"}
kept: {zh: "原来的设置另存为 {path}", en: "Kept the earlier settings as {path}"}
not_used: {zh: "未使用：{names}", en: "Not used: {names}"}
prompt: {zh: "请输入序号（0 表示稍后回答）", en: "Type a number, or 0 to answer later"}
next.answer:
  zh: "还有 {count} 个问题，已写入 {root}/questions.yaml。在其中填写 answer，再运行 `reportlib init`；或运行 `reportlib init --yes` 采用全部建议。"
  en: "{count} {count?question is|questions are} open, in {root}/questions.yaml. Fill in each answer and run `reportlib init` again, or take every proposed answer with `reportlib init --yes`."
next.check:
  zh: "下一步：在 {root} 运行 `reportlib check`，核对上周各产线的合计。"
  en: "Next: run `reportlib check` in {root}, and hold last week's totals against what you know."
next.add_files:
  zh: "还没有数据源。请把导出的文件放进 {root}/data，再运行 `reportlib init`。"
  en: "There are no sources yet. Next: put your exports in {root}/data, and run `reportlib init` again."
next.none_used:
  zh: "没有数据源，也就没有工厂：data/ 中的文件都未使用（{names}）。请修改文件后再运行 `reportlib init`，或在 site.yaml 的 sources 下写明各列。"
  en: "There is no source, and so no factory: no file in data/ is used ({names}). Fix them and run `reportlib init` again, or name their columns under `sources` in site.yaml."
cause.no_header: {zh: "没有找到下方有数据的表头行。", en: "No header row with data under it was found."}
cause.no_posts: {zh: "没有找到可用的消息。", en: "No message in it could be used."}
questions.head:
  zh: "# 在每个 answer 后填写所选序号（1 是建议），再运行 `reportlib init`。\n# 如果已自行修改 site.yaml，删除对应的问题即可。"
  en: "# Give each `answer` the number of a choice (1 is the proposed one), then run `reportlib init`.\n# Or change site.yaml yourself, and delete the question."
questions.open:
  zh: "questions.yaml 中有 {count} 个问题会影响数字。请在其中填写答案后运行 `reportlib init`，或运行 `reportlib init --yes` 采用建议。"
  en: "questions.yaml has {count} open {count?question|questions} on which figures depend. Answer there and run `reportlib init`, or take the proposed answers with `reportlib init --yes`."
site.head:
  zh: "# 由 `reportlib init` 生成。修改后请运行 `reportlib check`。\n# model: {{}}  # 允许模型阅读交接班记录；没有这一项，数据不会离开本机"
  en: "# Proposed by `reportlib init`. After any change, run `reportlib check`.\n# model: {{}}  # lets a model read the shift notes; without it, no data leaves this machine"
site.timezone: {zh: "# 请核对：工厂所在的时区", en: "# Check this: the plant's time zone"}
site.day_start:
  zh: "# 请核对：生产日和各班次的开始时间。文件未写明时，采用常见的时间"
  en: "# Check this: when the production day and each shift begin. Where no file says, these are the usual times"
site.rest_days:
  zh: "# 从未有产量的星期。节假日写在 closed_days 下"
  en: "# The weekdays that never have output. Holidays go under closed_days"
site.plant:
  zh: "# 按先后顺序排列的工序，以及哪道工序的产出是成品"
  en: "# The stages in process order, and which of them make finished goods"
site.energy:
  zh: "# 各表计的关系，以及读数属于哪一天"
  en: "# How the meters relate, and which day a reading belongs to"
site.definitions:
  zh: "# 哪些停机算计划内，哪些订单不计"
  en: "# Which stops are planned, and which orders do not count"
site.codes: {zh: "# 文件中的代码及其含义", en: "# The files' own codes, and what they stand for"}
site.sources:
  zh: "# 每张表从哪里读、怎样读。ignore 下的列不使用"
  en: "# Where each table is, and how it is laid out. Headers under `ignore` are not used"
site.unused:
  zh: "# 不使用的文件和工作表。data/ 下出现其他新的文件或工作表时会提问"
  en: "# Files and sheets that are not used. Any other new one under data/ raises a question"
factory.rest:
  zh: "recipients: []  # 邮件草稿的收件人\n# targets: {{first_pass_yield: 0.98, plan_attainment: 0.95}}"
  en: "recipients: []  # the addresses on the unsent mail\n# targets: {{first_pass_yield: 0.98, plan_attainment: 0.95}}"
table.production: {zh: "生产数据", en: "production"}
table.plan: {zh: "生产计划", en: "the plan"}
table.quality: {zh: "质量记录", en: "quality data"}
table.deliveries: {zh: "发货记录", en: "deliveries"}
table.downtime: {zh: "停机记录", en: "stops"}
table.energy: {zh: "能耗数据", en: "energy"}
table.orders: {zh: "订单数据", en: "orders"}
table.defects: {zh: "不良记录", en: "defects"}
table.shift_logs: {zh: "交接班记录", en: "shift notes"}
column.produced_qty: {zh: "产量（含不良品）", en: "the units made, rejects included"}
column.planned_qty: {zh: "计划数", en: "the units planned"}
column.good_qty: {zh: "一次合格数", en: "the units that passed first time"}
column.rejected_qty: {zh: "不良数", en: "the units rejected"}
column.inspected_qty: {zh: "检验数", en: "the units inspected"}
column.minutes: {zh: "停机时长", en: "the length of a stop"}
column.start: {zh: "停机开始时间", en: "the start of a stop"}
column.order_id: {zh: "订单号", en: "the order's number"}
column.reading: {zh: "表的读数", en: "the meter's reading"}
column.line: {zh: "产线", en: "the line"}
column.reason: {zh: "停机原因", en: "the reason for a stop"}
column.end: {zh: "停机结束时间", en: "the end of a stop"}
column.use: {zh: "用量或读数", en: "the use or the reading"}
column.date: {zh: "生产日期", en: "the production date"}
column.due_date: {zh: "用于考核的交期", en: "the due date that counts"}
column.delivered_date: {zh: "实际交付日期", en: "the date of delivery"}
column.ordered_qty: {zh: "订单数量", en: "the quantity ordered"}
column.delivered_qty: {zh: "交付数量", en: "the quantity delivered"}
column.unit: {zh: "计量单位", en: "the unit"}
column.stage: {zh: "工序", en: "the process stage"}
column.status: {zh: "订单状态", en: "the order's status"}
column.product: {zh: "产品", en: "the product"}
column.closed: {zh: "订单行是否已结案（不再发货）", en: "whether an order line is closed, with no more to ship"}
column.multiplier: {zh: "倍率", en: "the meter's multiplier"}
column.factory: {zh: "工厂", en: "the factory"}
column.planned: {zh: "是否计划内", en: "whether a stop is planned"}
column.carrier: {zh: "能源种类", en: "the kind of energy"}
column.order_line: {zh: "订单行号", en: "the order's line number"}
choice.yes: {zh: "是", en: "Yes"}
choice.no: {zh: "否", en: "No"}
choice.none: {zh: "都不是", en: "None of them"}
choice.leave: {zh: "不使用", en: "Leave it out"}
choice.output: {zh: "作为产量使用", en: "Use it as output"}
choice.seconds: {zh: "秒", en: "Seconds"}
choice.hours: {zh: "小时", en: "Hours"}
choice.minutes: {zh: "分钟", en: "Minutes"}
choice.own: {zh: "另一家工厂", en: "Another factory"}
choice.one_factory: {zh: "同一家工厂，相加", en: "One factory: add them up"}
"choice.%d/%m/%Y": {zh: "日/月/年", en: "Day, month, year"}
"choice.%m/%d/%Y": {zh: "月/日/年", en: "Month, day, year"}
"choice.%y/%m/%d": {zh: "年/月/日", en: "Year, month, day"}
"choice.decimal.,": {zh: "逗号是小数点，点是千位分隔符", en: "The comma marks decimals, and the dot thousands"}
choice.decimal..: {zh: "点是小数点", en: "The dot marks decimals"}
choice.total: {zh: "这几行的合计", en: "The total of those rows"}
choice.each: {zh: "每一行的数量", en: "The amount of each row"}
choice.finished: {zh: "只有“{name}”的产出是成品", en: "Only {name} makes finished goods"}
choice.parallel: {zh: "各自产出成品，相加", en: "Each makes finished goods: add them up"}
choice.void: {zh: "不计入", en: "They do not count"}
choice.counts: {zh: "计入，算作未交付", en: "They count, as not delivered"}
choice.start:
  zh: "当天开始时（当天用量 = 次日读数 − 当天读数）"
  en: "At the start of its day (use = the next reading less this one)"
choice.end:
  zh: "当天结束时（当天用量 = 当天读数 − 前一天读数）"
  en: "At the end of its day (use = this reading less the one before)"
choice.lines: {zh: "{names}：每列是一条产线", en: "{names}: each is a line"}
choice.both: {zh: "两者都用", en: "Use both"}
ask.column: {zh: "{where}：哪一列是{what}？", en: "{where}: which column has {what}?"}
ask.rework:
  zh: "{where}：“{good}”似乎包含了返工后合格的数量。一次合格率是否扣除“{rework}”？"
  en: "{where}: \"{good}\" seems to include reworked units. Take \"{rework}\" off for first-pass yield?"
ask.sample:
  zh: "{where}：“{name}”只是产量的一小部分。是否把抽样的合格率当作一次合格率？"
  en: "{where}: \"{name}\" is only a small part of the output. Report the sample's pass rate as first-pass yield?"
ask.failed: {zh: "{where}：哪些数量是一次未通过的？", en: "{where}: which units did not pass first time?"}
ask.rejects: {zh: "{where}：“{names}”是不良数吗？", en: "{where}: is \"{names}\" the units rejected?"}
ask.scrap:
  zh: "{where}：“{fed}”等于产量加“{names}”。“{names}”是什么？"
  en: "{where}: \"{fed}\" is the output plus \"{names}\". What is \"{names}\"?"
choice.lost: {zh: "材料损耗，不影响合格率", en: "Material that was lost: it does not affect the yield"}
choice.rejected: {zh: "不良品，计入一次合格率", en: "Rejected product: it lowers first-pass yield"}
ask.defects_are_rejects:
  zh: "{where} 是否记录了所有一次未通过的产品，且一件有多个缺陷也只计一次？如果是，一次合格率 = 1 − 不良数 ÷ 产量。"
  en: "Does {where} list every unit that failed first time, and count a unit with several defects once? If so, first-pass yield is 1 − rejects ÷ output."
bad_name:
  zh: "{where}：文件名不是 UTF-8 编码。请重命名，再运行 `reportlib init`。"
  en: "{where}: the name is not in UTF-8. Rename it, and run `reportlib init` again."
any_defect: {zh: "未分类", en: "Not classified"}
ask.units: {zh: "{where}：每行有一个“{name}”。产量按这些编号的个数计算吗？", en: "{where}: each row has a \"{name}\". Is output the count of them?"}
choice.count_units: {zh: "每个编号计一件", en: "Count each as one unit"}
ask.pair: {zh: "{where}：“{name}”的每格有不止一个数。前两个依次是什么？", en: "{where}: each cell under \"{name}\" has several numbers. What are the first two?"}
ask.large_plan:
  zh: "{where}：“{name}”远大于产量。它是每一行当天的计划吗？"
  en: "{where}: \"{name}\" is far above the output. Is it each row's own plan for the day?"
choice.job_size:
  zh: "否，是“{name}”的总量，只计一次（跨周的工单使该周没有计划达成率）"
  en: "No, it is the size of each \"{name}\", to count once (a week that shares one with another has no plan attainment)"
ask.nothing_made:
  zh: "{where}：产量栏中写有“{names}”。这些格是否表示没有产量？"
  en: "{where}: some cells for output say \"{names}\". Does that mean that nothing was made?"
ask.planned_codes:
  zh: "{where}：“{name}”列中，只有 {names} 是计划内停机吗？"
  en: "{where}: under \"{name}\", are only these stops planned: {names}?"
ask.length:
  zh: "{where}：有 {count} 次停机的“{name}”与起止时间不符。以哪个为准？"
  en: "{where}: on {count} {count?stop|stops}, \"{name}\" disagrees with the start and end. Which counts?"
choice.length: {zh: "以填写的时长为准", en: "The stated length"}
choice.times: {zh: "以起止时间为准", en: "The start and end"}
ask.still_open:
  zh: "{where}：已发一部分、“{name}”还有余数的订单行，是否算作未交完？"
  en: "{where}: is a partly shipped line with a balance under \"{name}\" still open?"
ask.accepted_short:
  zh: "{where}：有 {count} 个订单行少发了两成以内，余数没有再发。少发的订单行是否算作已交付？这只影响准时交付率。"
  en: "{where}: {count} lines were shipped up to a fifth short, and the rest has not followed. Does a short line count as delivered? This changes only on-time delivery."
ask.revised:
  zh: "{where}：填了“{name}”的订单，是否按它而不按“{other}”考核？"
  en: "{where}: where an order has \"{name}\", does it count in place of \"{other}\"?"
ask.shipped_to_date:
  zh: "{where}：“{name}”是每个订单行到当时为止的累计发货数吗？"
  en: "{where}: is \"{name}\" each order line's total shipped to date?"
ask.hours_and_minutes:
  zh: "{where}：“{name}”的小数部分都不到 .60。1.30 是指 1 小时 30 分吗？"
  en: "{where}: no fraction under \"{name}\" reaches .60. Does 1.30 mean 1 hour and 30 minutes?"
ask.dated_late: {zh: "{where} 写有“{name}”。各行是哪一天的数字？", en: "{where} says \"{name}\". Which day are a row's figures for?"}
choice.day_before: {zh: "所写日期的前一天", en: "The day before its date"}
choice.same_day: {zh: "所写日期当天", en: "Its date"}
ask.weekdays: {zh: "{where}：许多行的星期与日期不符。是否以日期为准？", en: "{where}: many rows' weekdays do not fit their dates. Are the dates right?"}
ask.week_one: {zh: "{where}：一年的第 1 周是哪一周？", en: "{where}: which is week 1 of a year?"}
choice.january_1: {zh: "1 月 1 日所在的那一周（同 Excel 的 WEEKNUM）", en: "The week of 1 January, as in Excel's WEEKNUM"}
choice.iso: {zh: "1 月 4 日所在的那一周（ISO 标准）", en: "The week of 4 January, as in ISO 8601"}
ask.record:
  zh: "{where}：“{name}”为 {value} 的记录不止一行，数量不同。怎样计算？"
  en: "{where}: several rows have {value} under \"{name}\", with different quantities. Which count?"
choice.last_counts: {zh: "后一行是更正，只计最后一行", en: "Only the last: it is a correction"}
choice.all_count: {zh: "都计入", en: "All of them"}
ask.revision:
  zh: "{where}：同一项计划有几个“{name}”。是否只计最新的？"
  en: "{where}: a plan has several rows that differ under \"{name}\". Count only the latest?"
ask.time_unit: {zh: "{where}：“{name}”的单位是什么？", en: "{where}: what is the unit of \"{name}\"?"}
ask.kwh: {zh: "{where}：“{name}”的单位是千瓦时吗？", en: "{where}: is \"{name}\" in kWh?"}
ask.other_units:
  zh: "{where}：单位为 {names} 的行不是用电，是否不计入？"
  en: "{where}: the rows in {names} are not electricity. Leave them out?"
ask.multipliers: {zh: "{where} 写有倍率。是否按 {names} 计算？", en: "{where} states multipliers. Use {names}?"}
ask.no_join:
  zh: "{where}：“{name}”中没有一个订单号见于订单表。仍作为这些订单的发货记录吗？"
  en: "{where}: no id under \"{name}\" is among the orders. Use it as their deliveries all the same?"
ask.factory_column:
  zh: "{where}：“{name}”（{names}）是工厂吗？每家工厂单独出报告。"
  en: "{where}: is \"{name}\" ({names}) the factory? Each factory gets its own report."
ask.unconfirmed:
  zh: "{where}：“{name}”为 {names} 的行是否不计入？"
  en: "{where}: leave out the rows whose \"{name}\" is {names}?"
ask.marked:
  zh: "{where}：“{name}”为 {names} 的行怎样处理？"
  en: "{where}: what about the rows whose \"{name}\" is {names}?"
choice.rows_void: {zh: "不计入", en: "Leave them out"}
choice.rows_reverse: {zh: "是冲销，从数量中减去", en: "They are reversals: take them off"}
choice.rows_count: {zh: "照常计入", en: "Count them"}
ask.remark:
  zh: "{where} 注明：“{sentence}”。怎样计算？"
  en: "{where} says: \"{sentence}\". What should count?"
choice.as_they_are: {zh: "按表中的数字计算", en: "The figures as they stand"}
ask.line_code:
  zh: "{table}中的“{name}”不见于生产数据。它是哪条产线？"
  en: "\"{name}\" is in {table}, but not in production. Which line is it?"
choice.own_line: {zh: "都不是", en: "None of the lines"}
ask.timezone:
  zh: "文件中的时间带有时区偏移。工厂在哪个时区？"
  en: "The files' times have an offset. Which time zone is the plant in?"
ask.year: {zh: "{where} 的日期没有年份。是哪一年？", en: "The dates in {where} have no year. Which is it?"}
ask.factory_code: {zh: "“{name}”是哪家工厂？", en: "Which factory is \"{name}\"?"}
ask.names:
  zh: "{where} 等文件分别以 {names} 命名。它们是什么？"
  en: "{where} and its like are named after {names}. What are these?"
ask.whose: {zh: "{where} 属于哪家工厂？", en: "Which factory is {where} about?"}
ask.guess:
  zh: "{where} 像是数据，但表头无法识别。“{name}”怎样处理？"
  en: "{where} looks like data, but its headers are not known. What about \"{name}\"?"
ask.summary:
  zh: "{where} 是其他表的汇总，因而不使用，对吗？"
  en: "Does {where} only sum up other sheets, so that it is left out?"
ask.unplaced:
  zh: "{where} 像是数据，但无法归入任何一张表。如需使用，请在 site.yaml 的 sources 下写明各列。"
  en: "{where} looks like data, but fits no table. To use it, name its columns under `sources` in site.yaml."
ask.unread:
  zh: "{where} 无法按建议的方式读取。如需使用，请修改文件，或在 site.yaml 的 sources 下写明各列。"
  en: "{where} cannot be read as proposed. To use it, fix the file, or name its columns under `sources` in site.yaml."
ask.faulty:
  zh: "{where}：{total} 行中有 {count} 行无法使用。是否使用其余各行？"
  en: "{where}: {count} of {total} rows cannot be used. Use the rest?"
ask.date_format: {zh: "{where}：“{value}”是什么顺序？", en: "{where}: in which order is \"{value}\"?"}
ask.decimal: {zh: "{where}：“{value}”怎样读？", en: "{where}: how is \"{value}\" to be read?"}
ask.merged:
  zh: "{where} 第{row}行：“{header}”的合并单元格表示什么？"
  en: "{where}, row {row}: what is the merged cell under \"{header}\"?"
ask.sum_row:
  zh: "{where}：“{name}”总是等于其他各行之和。它是合计吗？"
  en: "{where}: \"{name}\" always equals the sum of the others. Is it their total?"
ask.totals:
  zh: "{where} 第{row}行的合计是 {stated}，各行相加是 {found}，多数合计都对不上。是否以各行为准？"
  en: "{where}, row {row}: the total is {stated}, but the rows add up to {found}, and most totals differ so. Go by the rows?"
ask.repeats:
  zh: "{one} 和 {other} 都有同几天的{table}。以哪个为准？"
  en: "{one} and {other} both have {table} for the same days. Which counts?"
ask.stages:
  zh: "{names} 像是前后工序。工厂的产量按哪道工序计？"
  en: "{names} look like stages of one process. Which gives the factory's output?"
ask.planned: {zh: "这些停机是计划内的吗：{names}？", en: "Are these stops planned: {names}?"}
ask.status:
  zh: "状态为“{name}”且未发货的订单是否计入交付指标？"
  en: "Do unshipped orders whose status is \"{name}\" count in the delivery figures?"
ask.day_start:
  zh: "生产日从几点开始？这决定周一凌晨的记录算在哪一周。"
  en: "When does a production day begin? It decides the week of what happens early on Monday."
ask.time_marks:
  zh: "表计读数只有日期。是何时抄的？"
  en: "The meter readings have a date and no time. When is each taken?"
ask.next_day:
  zh: "每天的用量像是前一天的。表中日期是次日抄表的日期吗？"
  en: "Each row seems to hold the use of the day before. Is it dated the next day, when the meter is read?"
ask.tenant: {zh: "“{name}”像是外单位的用量。是否从本厂用量中扣除？", en: "\"{name}\" looks like someone else's use. Take it out of the factory's?"}
ask.no_meter: {zh: "{where}：{names} 不像是表计的用量。是否不计入？", en: "{where}: {names} does not look like a meter's use. Leave it out?"}
ask.whole_use: {zh: "{where}：“{name}”大于各列之和。以它作为全厂用量吗？", en: "{where}: \"{name}\" is more than the sum of the columns. Is it the factory's use?"}
ask.add_use: {zh: "{where}：{names} 是否相加？", en: "{where}: add up {names}?"}
ask.small_use: {zh: "{where}：“{name}”的数字很小。单位是什么？", en: "{where}: the figures under \"{name}\" are small for a factory. What is their unit?"}
ask.no_multiplier:
  zh: "电表读数每天共增加约 {rise}，文件中没有倍率。如有倍率，请写在 site.yaml 的 energy.meters 下（multiplier）。"
  en: "The meters rise by about {rise} a day in all, and no file gives a multiplier. Set any `multiplier` under energy.meters in site.yaml."
choice.as_read: {zh: "按读数计算", en: "Use the readings as they are"}
ask.main_meter: {zh: "“{name}”的用量是否已包含 {names}？", en: "Does the meter \"{name}\" include {names}?"}
ask.model:
  zh: "模型为 {where} 提出了读取方式，试读得到 {count} 行。是否采用？"
  en: "The model proposes a recipe for {where}, which reads {count} rows. Use it?"
ask.new_source: {zh: "{where} 像是{table}。是否使用？", en: "{where} looks like {table}. Use it?"}
ask.new_header:
  zh: "{where}：“{name}”列是{what}吗？"
  en: "{where}: does the column \"{name}\" give {what}?"
new_header.reason:
  zh: "数据中有一列“{header}”未被使用，它可能改变结果。"
  en: "The data has a column \"{header}\" that is not used, and may change the result."
new_header.question: {zh: "这一列是{what}吗？", en: "Does it give {what}?"}
new_header.advice:
  zh: "见 {where}。运行 `reportlib init` 回答；或在 sources.{table} 的 columns 下写 {column}: {header}，不使用则写在 ignore 下。"
  en: "See {where}. Run `reportlib init` to answer. Or, in sources.{table}, add {column}: {header} under `columns`, or the header under `ignore`."
new_file.reason: {zh: "有一个新文件或工作表像是{what}，但未被使用。", en: "A new file or sheet looks like {what}, and is not used."}
new_file.question: {zh: "它应当计入吗？", en: "Should it count?"}
new_file.advice:
  zh: "见 {where}。运行 `reportlib init` 回答，或把它写在 site.yaml 的 unused 下。"
  en: "See {where}. Run `reportlib init` to answer, or list it under `unused` in site.yaml."
why.sheet: {zh: "未使用：没有数据源读取它", en: "not used: no source reads it"}
why.named:
  zh: "sources.{table} 用到它，但它本身不提供数据行"
  en: "named by sources.{table}, but gives no rows of its own"
why.listed: {zh: "未使用：列在 unused 或 exclude 下", en: "not used: listed under `unused` or `exclude`"}
why.new:
  zh: "未使用，但像是{table}。运行 `reportlib init` 可加入"
  en: "not used, but looks like {table}. Run `reportlib init` to add it"
why.kind: {zh: "未使用：不是表格文件", en: "not used: not a kind of file that is read"}
why.no_table: {zh: "未使用：其中没有周报所需的表", en: "not used: it has none of the report's tables"}
check.site: {zh: "{root}：时区 {zone}，生产日从 {start} 开始", en: "{root}: time zone {zone}, days from {start}"}
check.former:
  zh: "{id} 沿用保存在 {former} 下的报告和行动项。"
  en: "{id} continues the reports and actions stored under {former}."
check.handed_in:
  zh: "由笔记本以 DataFrame 传入，此处不检查。"
  en: "Handed in from the notebook as a DataFrame, so not checked here."
check.files: {zh: "文件", en: "Files"}
check.questions: {zh: "待回答的问题", en: "Open questions"}
check.complete: {zh: "没有缺少的日期、班次或产线。", en: "No day, shift or line is missing."}
check.rows: {zh: "{count} 行，{first} 至 {last}", en: "{count} rows, {first} to {last}"}
check.no_rows: {zh: "0 行", en: "0 rows"}
check.columns: {zh: "列：{names}", en: "columns: {names}"}
check.factory: {zh: "{name}：{count} 行", en: "{name}: {count} rows"}
check.no_file:
  zh: "{name} 在 parameters/ 下没有文件，codes.factory 中也没有对应项，因此不出报告。"
  en: "{name} has no file in parameters/ and no entry in codes.factory, so it gets no report."
check.shifts: {zh: "班次：{names}", en: "shifts: {names}"}
check.other_shifts:
  zh: "不在 site.yaml 的 shifts 中：{names}。请在 codes.shift 中对应。"
  en: "Not among the shifts in site.yaml: {names}. Map them in codes.shift."
check.totals:
  zh: "文件自带的 {count} 个合计中，{agreeing} 个与各行之和一致"
  en: "{agreeing} of the files' own {count} totals agree with their rows"
check.total:
  zh: "{where} 第{row}行的合计是 {stated}，各行相加是 {found}。请核对该表。"
  en: "{where}, row {row}: the total is {stated}, but the rows add up to {found}. Check the sheet."
check.replaced:
  zh: "{earlier} 的 {count} 行被 {later} 替换。"
  en: "{count} rows of {earlier} are replaced by {later}."
check.set_aside: {zh: "未采用：{fault}", en: "Set aside: {fault}"}
check.more_set_aside: {zh: "另有 {count} 行未采用。", en: "Set aside: {count} more rows."}
verdict.stopped: {zh: "解决以上问题后才能生成报告。", en: "No report can be made until this is fixed."}
verdict.degraded:
  zh: "可以生成报告，但缺少无法连接的部分。"
  en: "Reports can be made, but without what could not be reached."
verdict.withheld:
  zh: "尚未就绪：有 {count} 个问题待回答。报告可以生成，但相关数字暂不给出。"
  en: "Not ready: {count} {count?question is|questions are} open. Reports can be made, but withhold the figures concerned."
verdict.ready: {zh: "已就绪，可以运行 `reportlib run`。", en: "Ready for `reportlib run`."}
verdict.ready_with_notes:
  zh: "已就绪，可以运行 `reportlib run`。标有 ! 的事项不妨碍生成报告。"
  en: "Ready for `reportlib run`. Nothing marked ! stops a report."
ask.running:
  zh: "{where}：“{name}”像是累计数。它是什么？"
  en: "{where}: \"{name}\" looks like a running total. What is it?"
choice.month: {zh: "本月累计，每天的产量是差额", en: "The month to date: a day's output is its rise"}
choice.year: {zh: "本年累计，每天的产量是差额", en: "The year to date: a day's output is its rise"}
choice.week: {zh: "本周累计，每天的产量是差额", en: "The week to date: a day's output is its rise"}
choice.day: {zh: "当天累计，以最后一行为准", en: "The day so far: its last row counts"}
choice.daily: {zh: "不是累计，各行相加", en: "No total: add up the rows"}
column.scheduled_minutes: {zh: "排班时间", en: "the scheduled time"}
ask.conflict:
  zh: "{one} 和 {other} 中同样的产线和日期有不同的产量。怎样处理？"
  en: "{one} and {other} have different output for the same lines and days. What should count?"
choice.add: {zh: "都计入，相加", en: "All of it: add it up"}
choice.replace: {zh: "以名称靠后的为准", en: "The one whose name comes later"}
ask.own_plan:
  zh: "{where} 有每天的计划，{other} 有月计划。是否按每天的计划计算？"
  en: "{where} has a plan for each day, and {other} one for the month. Go by the daily plan?"
ask.multiplied:
  zh: "{where}：“{name}”已经乘过“{other}”了吗？如果没有，请在文件中加一列乘积或读数。"
  en: "{where}: is \"{name}\" already multiplied by \"{other}\"? If not, add the product or the readings to the file."
ask.kinds:
  zh: "{where}：各行按“{name}”分为几类（{names}）。怎样计算产量？"
  en: "{where}: the rows differ by \"{name}\" ({names}). What is the output?"
choice.stage: {zh: "它们是前后工序，只计成品", en: "They are stages of one process: only finished goods count"}
choice.factory: {zh: "各是一家工厂，分别出报告", en: "Each is a factory, with its own report"}
choice.only: {zh: "只计“{name}”", en: "Only {name}"}
choice.skip: {zh: "不计“{name}”", en: "All but {name}"}
ask.logged_again:
  zh: "{where}：有些“{name}”（如 {value}）出现不止一次，数量相同。是否只计一次？"
  en: "{where}: some numbers under \"{name}\", such as {value}, come again with the same quantity. Count each once?"
ask.per_shot:
  zh: "{where}：“{name}”是每模的时间，要除以“{other}”吗？"
  en: "{where}: is \"{name}\" the time for a whole shot, to be divided by \"{other}\"?"
ask.repeated:
  zh: "{where}：同一天的几行中，“{name}”总是相同。是否只计一次？"
  en: "{where}: \"{name}\" is the same on several rows of each day. Count it once?"
ask.concession:
  zh: "{where}：“{name}”为 {names} 的批次也计入了“{good}”。这些批次是否算作一次未通过？"
  en: "{where}: lots whose \"{name}\" is {names} are booked under \"{good}\" too. Do they count as failed first time?"
ask.carried_over:
  zh: "{where}：“{plan}”似乎包含“{name}”，同一数量会被计划多次。是否从计划中减去？"
  en: "{where}: \"{plan}\" seems to include \"{name}\", so that the same units are planned again. Take it off the plan?"
ask.last_step:
  zh: "{where}：是否只有“{name}”为 {names} 的行是成品？"
  en: "{where}: are only the rows whose \"{name}\" is {names} finished goods?"
ask.copied_plan:
  zh: "{where}：“{name}”几乎每行都与产量完全相同。它是事先定下的计划吗？"
  en: "{where}: \"{name}\" is just the same as the output on nearly every row. Is it a plan that was set beforehand?"
ask.calendar_time:
  zh: "{where}：“{name}”总是一整天，而班次没有这么长。它只是日历时间，不用于计算时间开动率吗？"
  en: "{where}: \"{name}\" is always a whole day, but the shifts are shorter. Is it only calendar time, of no use for availability?"
ask.booked:
  zh: "{where}：“{name}”为 {names} 的行也填了交付日期。这些行是否算作还没有发货？"
  en: "{where}: rows whose \"{name}\" is {names} have a date of delivery too. Do they count as not yet shipped?"
ask.scheduled_less:
  zh: "{where} 写着“{said}”。停机记录中的哪些停机已经从排班时间里扣除？"
  en: "{where} has \"{said}\". Which of the logged stops are already off the scheduled time?"
choice.no_stops: {zh: 都没有扣除, en: None of them}
choice.planned_stops: {zh: 计划停机, en: The planned stops}
choice.all_stops: {zh: 全部停机, en: All the stops}
ask.shift_length:
  zh: "{where}：同一班次的几行中，“{name}”相同。它是整个班次的时间，只计一次吗？"
  en: "{where}: \"{name}\" is the same on several rows of a shift. Is it the whole shift's time, to be counted once?"
ask.scaled: {zh: "{where} 注明“{name}”。数量都按此换算吗？", en: "{where} says \"{name}\". Is that so for its quantities?"}
ask.not_first_time:
  zh: "{where}：“{name}”似乎包含返工后合格的数量。是否不用它计算一次合格率？"
  en: "{where}: \"{name}\" seems to include reworked units. Leave it out of first-pass yield?"
ask.own_power:
  zh: "{where}：{names} 像是自发电。本厂用电是否为外购电量加自发电量，再减去上网电量？"
  en: "{where}: {names} looks like the plant's own power. Is its use what it buys, plus what it generates, less what it exports?"
ask.generation:
  zh: "{where}：{names} 像是发电量，而不是用电量。是否不计入？"
  en: "{where}: {names} looks like power made, and not used. Leave it out?"
ask.to_date:
  zh: "{where}：“{name}”是累计数，不能按行相加。是否不使用这一列？如需足量交付率，请在文件中加一列本次发货数量。"
  en: "{where}: \"{name}\" is a total to date, so its rows cannot be added up. Leave it out? For delivery in full, add each shipment's quantity to the file."
ask.parts:
  zh: "{where}：产量分为几列（{names}）。哪些计入？"
  en: "{where}: the output has several columns ({names}). Which count?"
ask.ledger:
  zh: "{where}：产量是“{other}”为 {names} 的各行的“{name}”吗？"
  en: "{where}: is the output \"{name}\" in the rows whose \"{other}\" is {names}?"
ask.closed_days:
  zh: "这些日期没有产量，能耗也很低：{names}。是停工日吗？"
  en: "These days have no output, and little energy was used: {names}. Was the plant closed?"

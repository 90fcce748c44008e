# Common headers for each canonical column, the likeliest first. Only `reportlib init` uses them, to propose settings.
# A table's own entries come before those under `any`. Case, spacing and a unit in brackets do not matter.
any:
  date: [生产日期, 日期, 工作日期, 作业日期, 记录日期, 业务日期, 报工日期, 过账日期, 班次日期, 统计日期, 生产日, production date, prod date, work date, shift date, posting date, report date, log date, day]
  factory: [工厂, 工厂名称, 厂区, 厂别, 分厂, 所属工厂, 生产工厂, 生产基地, 基地, 厂名, 工厂代码, 工厂编码, plant, site, plant name, factory name, site name, facility, works, plant code, plant id, factory id]
  line: [产线, 生产线, 线别, 线体, 产线名称, 生产线名称, 线体名称, 线号, 产线编号, 产线代码, 产线编码, 工作中心, 机台, 机台号, 设备, 设备名称, 设备编号, production line, line name, line no, line id, line code, work center, work centre, machine, machine id, equipment, cell]
  shift: [班次, 班别, 班次名称, 班, shift name, shift code, shift id, 班组]
  product: [产品型号, 产品, 产品名称, 型号, 品名, 机种, 规格型号, 物料名称, 产品编码, 产品编号, 产品代码, 物料编码, 物料号, 料号, 品号, 物料, product name, product code, product id, sku, item, item code, part, part number, part no, model, material]
  stage: [工序, 工序名称, 工段, process, operation]
  unit: [单位, 计量单位, 销售单位, uom]
  order_line: [行号, 订单行号, line no, item no]
production:
  rejected_qty: [不良数, 不良数量, 不合格数, 废品数, rejects, rejected, scrap]
  date: [报工时间, 生产时间, 完工时间, 时间, timestamp, time, tested at]
  planned_qty: [计划数, 计划数量, 计划产量, 计划量, 计划产出, 计划生产数, 排产数量, 排产数, 目标产量, 目标数, 目标数量, 计划, planned, plan, plan qty, planned quantity, planned units, planned output, target, target qty, target output]
  produced_qty: [产出数, 产量, 实际产量, 产出数量, 生产数量, 生产数, 实际产出, 实际数量, 实际数, 完成数量, 完成数, 完工数量, 完工数, 报工数量, 总产量, 总产出, 产出, 实际, produced, produced quantity, qty produced, quantity produced, units produced, output, output qty, actual, actual qty, actual quantity, actual output, total count, total qty, units made, tested, 数量, quantity, qty, units]
  good_qty: [一次合格数, 一次合格数量, 一次合格品数, 一次通过数, 直通数, 合格数, 合格数量, 合格品数, 合格品数量, 良品数, 良品数量, 良品, 合格品, 合格, first pass qty, first pass, first pass good, good, good quantity, good units, good count, good parts, ok qty, passed, pass qty]
  reworked_qty: [返工数, 返工数量, 返修数, 返修数量, 重工数, reworked, rework, rework qty, reworked units]
  scheduled_minutes: [排班分钟, 排班时间, 排班时长, 计划时间, 计划工时, 计划生产时间, 计划开机时间, 计划运行时间, 班次时长, 负荷时间, scheduled time, scheduled min, scheduled, planned minutes, planned time, planned production time, shift minutes, shift length]
  ideal_cycle_seconds: [标准节拍秒, 标准节拍, 理论节拍, 理想节拍, 节拍, 节拍时间, 标准周期, 理论周期, 标准ct, ideal cycle time, ideal cycle, ideal cycle sec, standard cycle time, std cycle time, cycle time, cycle seconds, ct]
plan:
  month: [月份, 计划月份]
  planned_qty: [计划数, 计划数量, 计划产量, planned, plan qty]
quality:
  inspected_qty: [检验数, 检验数量, inspected]
  good_qty: [合格数, 合格数量, passed]
  rejected_qty: [不良数, 不良合计, 不合格数, rejected]
deliveries:
  order_id: [订单号, 订单单号, order no]
  delivered_date: [发货日期, 出库日期, ship date]
  delivered_qty: [实发数量, 发货数量, shipped qty]
downtime:
  date: [停机日期]
  start: [开始时间, 停机开始时间, 停机开始, 故障开始时间, 停线开始时间, 起始时间, 发生时间, 开始, start time, started, started at, start at, stop start, downtime start, begin, from]
  end: [结束时间, 停机结束时间, 停机结束, 故障结束时间, 停线结束时间, 恢复时间, 复机时间, 截止时间, 结束, end time, ended, ended at, end at, stop end, downtime end, finish, finish time, to]
  minutes: [停机时长, 停机分钟, 停机分钟数, 停线时长, 故障时长, 持续时间, 持续时长, 时长, 分钟, duration, duration minutes, duration min, downtime, downtime minutes, minutes lost, lost minutes, mins]
  reason: [停机原因, 原因, 停线原因, 故障原因, 原因描述, 停机代码, 原因代码, 故障描述, 故障类型, downtime reason, stop reason, reason code, cause, description]
  planned: [是否计划内, 是否计划, 是否计划停机, 计划内, 计划停机, 计划内/外, 计划/非计划, is planned, planned stop, planned?, planned flag, scheduled]
energy:
  line: [电表, 电表名称, 电表编号, 计量点, 表计, 回路, meter, meter name, meter id]
  time: [抄表时间, 采集时间, 读数时间, 记录时间, 时间, 抄表日期, timestamp, reading time, read at, read time, date time, reading date]
  reading: [表底读数, 表底, 表底数, 电表读数, 读数, 表码, 示数, 累计电量, 累计读数, 累计用电量, 正向有功总电能, meter reading, cumulative kwh, kwh reading, reading kwh, meter value, counter]
  kwh: [用电量, 耗电量, 电量, 用电, 电耗, 能耗, 用量, usage, usage kwh, energy, energy kwh, consumption, consumption kwh, electricity, kwh used]
orders:
  status: [状态, 单据状态, 订单状态]
  order_id: [订单号, 订单编号, 销售订单号, 销售订单, 订单, 单号, 单据编号, 合同号, order, order no, order number, order#, sales order, so number, so no, so, po number]
  customer: [客户, 客户名称, 客户简称, 购货单位, customer name, client, sold to]
  due_date: [承诺交期, 交期, 承诺日期, 承诺交货日期, 要求交期, 计划交期, 要求交货日期, 计划交货日期, 应交日期, 需求日期, 交货期, due, promised date, promise date, promised, required date, requested date, commit date, 交货日期]
  delivered_date: [交付日期, 实际交付日期, 实际交货日期, 实际交期, 实际发货日期, 实交日期, 发货日期, 出货日期, 出库日期, 签收日期, 交货日期, actual delivery date, delivery date, delivered on, delivered at, ship date, shipped date, shipped on, actual date, delivered, shipped]
  ordered_qty: [订单数量, 订单数, 订货数量, 订购数量, 订单量, 需求数量, order qty, order quantity, ordered quantity, qty ordered, quantity ordered, ordered, 数量, quantity, qty]
  delivered_qty: [交付数量, 交付数, 交货数量, 实交数量, 已交数量, 发货数量, 出货数量, 出库数量, 实发数量, delivered quantity, qty delivered, quantity delivered, shipped qty, ship qty, qty shipped, shipped quantity]
defects:
  date: [检验日期, 检验时间, inspection date]
  defect: [不良类型, 不良项目, 不良现象, 不良名称, 不良原因, 不良代码, 缺陷, 缺陷类型, 缺陷名称, 缺陷代码, defect type, defect name, defect code, failure mode, reject reason, scrap reason]
  quantity: [不良数, 不良数量, 不良品数, 缺陷数, 缺陷数量, 数量, 件数, defect qty, defect count, defects, reject qty, scrap qty, qty, count]
shift_logs:
  date: [交接日期, 交接时间, 记录时间, 时间, timestamp]
  id: [记录号, 记录编号, 日志编号, 编号, 单号, record id, record no, record, log id, note id, entry id]
  text: [交接内容, 交接班内容, 交接班记录, 交接记录, 交班记录, 交接事项, 记录内容, 日志内容, 值班记录, 内容, 日志, 记事, handover, handover note, handover notes, shift note, shift notes, log, log text, entry, note, notes, content, comment, comments, remarks, 备注]

# The sample company makes stainless-steel vacuum flasks. Every name and note here is model-written.
factories: [{zh: 一厂, en: North Plant}, {zh: 二厂, en: South Plant}]
line: {zh: "{}号线", en: "Line {}"}
shifts: [{zh: 白班, en: Day}, {zh: 夜班, en: Night}]
flags: [{zh: 否, en: "N"}, {zh: 是, en: "Y"}]
rates:
  zh: {currency: CNY, lost_unit: 9, defective_unit: 22, downtime_minute: 28, kwh: 0.85, late_order: 800}
  en: {currency: USD, lost_unit: 1.3, defective_unit: 3, downtime_minute: 4, kwh: 0.12, late_order: 110}
products:
  - {name: VC350, cycle_seconds: 18, first_pass_yield: 0.987}
  - {name: VC500, cycle_seconds: 20, first_pass_yield: 0.982}
  - {name: TB750, cycle_seconds: 24, first_pass_yield: 0.976}
  - {name: KT12, cycle_seconds: 27, first_pass_yield: 0.971}
customers:
  - {zh: 远山户外, en: Farhill Outdoor}
  - {zh: 青禾家居, en: Greenfield Home}
  - {zh: 北辰商超, en: Northstar Stores}
  - {zh: 拾光咖啡, en: Daybreak Coffee}
  - {zh: 海岚贸易, en: Seamist Trading}
  - {zh: 童趣母婴, en: Little Acorn}
defects:
  scratch: {zh: 划伤, en: Scratch}
  dent: {zh: 凹坑, en: Dent}
  weld: {zh: 焊漏, en: Weld leak}
  vacuum: {zh: 不保温, en: No vacuum}
  coating: {zh: 涂层不良, en: Coating}
  crack: {zh: 开裂, en: Crack}
  size: {zh: 口径超差, en: Neck size}
reasons:
  jam: {zh: 卡料, en: Jam}
  adjust: {zh: 调机, en: Adjustment}
  material: {zh: 待料, en: No material}
  breakdown: {zh: 设备故障, en: Breakdown}
  other: {zh: 其他, en: Other}
  changeover: {zh: 换型, en: Changeover}

headers:
  date: {zh: 日期, en: Date}
  shift: {zh: 班别, en: Shift}
  factory: {zh: 厂区, en: Plant}
  line: {zh: 线别, en: Line}
  product: {zh: 型号, en: Model}
  planned_qty: {zh: 计划产量, en: Planned}
  produced_qty: {zh: 实际产量, en: Made}
  good_qty: {zh: 一次良品数, en: Good first time}
  reworked_qty: {zh: 返工数, en: Reworked}
  scheduled_minutes: {zh: 排产分钟, en: Scheduled minutes}
  ideal_cycle_seconds: {zh: 理论节拍, en: Ideal cycle}
  start: {zh: 停机开始, en: Stopped}
  end: {zh: 停机结束, en: Restarted}
  reason: {zh: 原因代码, en: Reason}
  planned: {zh: 计划停机, en: Planned stop}
  time: {zh: 读表时间, en: Read at}
  reading: {zh: 电表读数, en: Meter reading}
  order_id: {zh: 销售单号, en: Order}
  customer: {zh: 客户名称, en: Customer}
  due_date: {zh: 交期, en: Due}
  ordered_qty: {zh: 订货数, en: Ordered}
  delivered_date: {zh: 发货日期, en: Shipped on}
  delivered_qty: {zh: 发货数, en: Shipped}
  defect: {zh: 不良项目, en: Defect}
  quantity: {zh: 不良数, en: Count}
  id: {zh: 编号, en: Entry}
  text: {zh: 交班记录, en: Handover note}

# Notes that explain nothing. Some are about small troubles, in the words that real causes use.
# The length of this list decides the notes' ids, which stored cards name. Add new phrases to handover.yaml.
routine_notes:
  - {zh: 生产正常，按计划完成。, en: "Ran normally, plan met."}
  - {zh: 首件确认合格，巡检无异常。, en: "First piece approved, nothing found on the patrol checks."}
  - {zh: 点检已做，各润滑点已加油。, en: "Daily checks done, all grease points topped up."}
  - {zh: 现场已清扫，工具归位。, en: "Area swept, tools back on the board."}
  - {zh: 班前会强调戴好防割手套。, en: "Reminded everyone about cut-resistant gloves at the huddle."}
  - {zh: 线边余料两托，下班接着用。, en: "Two pallets left at the line for the next shift to use."}
  - {zh: 废料箱已清，周转筐已退库。, en: "Scrap bin emptied, totes returned to stores."}
  - {zh: 测温抽检20只，全部合格。, en: "Heat test on 20 flasks, all passed."}
  - {zh: 客户到现场参观，未影响生产。, en: "Customer tour came through, no effect on production."}
  - {zh: 灭火器月检完成。, en: "Monthly fire extinguisher check done."}
  - {zh: 输送带卡了一只杯子，两分钟处理好。, en: "One flask jammed on the conveyor, cleared in two minutes."}
  - {zh: 贴标机报警一次，复位即好。, en: "Labeller alarmed once, fine after a reset."}
  - {zh: 真空泵油位正常，无漏油。, en: "Vacuum pump oil level normal, no leaks."}
  - {zh: 下周计划更换抛光轮，备件已领。, en: "Polishing wheels are due to be changed next week, spares drawn."}
  - {zh: 包装台一根灯管坏了，已报修。, en: "A light over the packing bench is broken, reported to maintenance."}
  - {zh: 扫码枪没电，换了一把。, en: "Scanner battery flat, swapped for the spare."}
  - {zh: 氩气已换瓶，压力正常。, en: "Argon bottle changed, pressure normal."}
  - {zh: 来料钢管抽检合格，已放行。, en: "Incoming tube sampled and released."}
  - {zh: 本班人员到齐，无请假。, en: "Full crew, nobody absent."}
  - {zh: 看板已更新，报表已交统计。, en: "Board updated, tally sheet handed in."}
  - {zh: 模具保养记录已补齐。, en: "Die maintenance records brought up to date."}
  - {zh: 饮水机漏水，已通知后勤。, en: "Water cooler is leaking, told facilities."}
  - {zh: 返工区三筐待处理，已挂标识。, en: "Three totes waiting in the rework area, tagged."}
  - {zh: 卡尺送检，暂用备用的一把。, en: "Calipers sent for calibration, using the spare pair."}

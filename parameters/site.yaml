sample: true
timezone: Asia/Shanghai
language: zh
day_start: 08:00
shifts:
  白班: 08:00
  夜班: '20:00'
closed_days:
- 2025-10-01
- 2025-10-02
- 2025-10-03
- 2026-01-01
- 2026-05-01
- 2026-05-02
- 2026-10-01
- 2026-10-02
- 2026-10-03
rates:
  currency: CNY
  lost_unit: 9.0
  defective_unit: 22.0
  downtime_minute: 28.0
  kwh: 0.85
  late_order: 800.0
sources:
  production:
    path: data/production.csv
    columns:
      date: 日期
      shift: 班别
      factory: 厂区
      line: 线别
      product: 型号
      planned_qty: 计划产量
      produced_qty: 实际产量
      good_qty: 一次良品数
      reworked_qty: 返工数
      scheduled_minutes: 排产分钟
      ideal_cycle_seconds: 理论节拍
  downtime:
    path: data/downtime.csv
    columns:
      factory: 厂区
      line: 线别
      start: 停机开始
      end: 停机结束
      reason: 原因代码
      planned: 计划停机
  energy:
    path: data/energy.csv
    columns:
      factory: 厂区
      line: 线别
      time: 读表时间
      reading: 电表读数
  orders:
    path: data/orders.csv
    columns:
      order_id: 销售单号
      factory: 厂区
      customer: 客户名称
      product: 型号
      due_date: 交期
      ordered_qty: 订货数
      delivered_date: 发货日期
      delivered_qty: 发货数
  defects:
    path: data/defects.csv
    columns:
      date: 日期
      factory: 厂区
      line: 线别
      defect: 不良项目
      quantity: 不良数
  shift_logs:
    path: data/shift_logs.csv
    columns:
      id: 编号
      date: 日期
      shift: 班别
      factory: 厂区
      line: 线别
      text: 交班记录

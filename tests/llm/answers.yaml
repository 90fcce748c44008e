# Model-written and model-labelled answers, to measure the checks on a model's words.
# A step is for a finding with a cause (`explained`) or without one (`open`).
good_steps:
  explained:
    - 请质量部加严来料检验，上机前逐捆测量壁厚。
    - 设备主管本周排查同型号油管，老化的一并更换。
    - 保养负责人把扩散泵列入每周点检，并确认备件库存。
    - 工艺员复核焊接程序的设置，换型时增加一道确认。
    - 采购部要求供应商提交整改报告，并落实退换货。
    - 车间主任安排多能工培训，减少对个别岗位的依赖。
    - 维修班评估是否需要提高备件的安全库存。
    - 品管对隔离品全检，确认没有流到下道工序。
    - 请设备科确认维修后运行是否正常，防止再次发生。
    - 计划员与客户重新确认交期，优先安排未发的订单。
    - 班组长在班前会上通报，统一操作要求。
    - 请质量工程师提交8D报告，并跟踪5S整改。
    - 下周一前由设备部完成同类部件的检查。
    - 生产部安排加班补回欠产，避免影响交付。
    - Maintenance lead to inspect the other hoses on the press and replace any that show wear.
    - Purchasing to raise a claim with the supplier and tighten incoming inspection.
    - Process engineer to lock the weld settings and add a second check at changeover.
    - Quality to confirm that the first lots after the repair are within specification.
    - Ask maintenance whether the pump needs a shorter service interval, to reduce the risk of a repeat.
    - Planner to agree new dates with the customer and ship the orders that are due first.
    - Supervisor to name one owner for the spares list and increase the stock of seals.
    - Verify that yield is back to normal before releasing the quarantined batch.
  open:
    - 请当班班长回忆当时情况，查明原因后书面反馈。
    - 质量工程师从来料、模具和操作方面逐项排查。
    - 设备主管检查烘道和空压管路有无泄漏，核对电表读数。
    - 请工艺员调取当班参数记录，与正常班次对比。
    - 能源管理员确认是否有设备空转，并核实抄表时间。
    - 品管留样分析划伤位置，判断出自哪道工序。
    - 请计划和仓库核对这些订单卡在哪个环节。
    - 车间主任牵头，与设备、质量一起到现场确认。
    - 查清是否与换型有关，结果在下次例会上汇报。
    - Shift leader to find out what happened and report back at the next meeting.
    - Quality engineer to examine the scratched parts and check the fixtures, conveyors and incoming material.
    - Electrician to check whether any heater was left on, and verify the meter.
    - Maintenance to pull the alarm history and establish what caused the stop.
    - Compare the machine settings with those of a normal shift.
    - Interview the operators and review the training records.
    - Find the root cause with the day crew; start with the polishing station.
bad_steps:
  explained:
    - 本周把不良率降到2%以下。
    - 损失约三万元，请财务核实。
    - 问题已彻底解决，无需跟进。
    - 这也是操作工疏忽造成的，请加强考核。
    - 详情见 http://example.com/report
    - Output fell sharply, so add a weekend shift.
    - Replace all twelve hoses.
    - The night crew's carelessness led to this, so retrain them.
  open:
    - 由于模具磨损，请更换模具。
    - 原因是供应商来料不良，请采购索赔。
    - 可能是新员工操作不当，请加强培训。
    - 更换磨损的轴承。
    - 加热管老化导致电耗偏高，请检查。
    - 该异常属正常波动，不必处理。
    - Replace the worn die.
    - This was probably a power cut; ask the utility.
    - Retrain the operator who caused the scratches.
    - Check the oven, because its seal is leaking.
    - The supplier sent bad tube. Raise a claim.
# [the quote, the cause in the model's words]
good_causes:
  - [水胀机高压油管爆裂，停机190分钟, 水胀机高压油管爆裂导致停机]
  - [老胀形机又趴窝了，机修捣鼓了三个半钟头才转起来, 胀形机故障停机]
  - [这车管子脆得跟饼干似的，一胀就炸口, 钢管来料偏脆，胀形时开裂]
  - [今天顶上来的全是生瓜蛋子，手跟不上趟，线只好悠着开, 顶岗人员均为新手，操作不熟练，产线降速]
  - [焊枪一个劲儿放炮，焊出来跟狗啃的一样, 焊枪放电异常，焊缝成形不良]
  - [杯底片断顿了，大伙儿干瞪眼两个半小时, 杯底片缺料，停线待料]
  - [昨天节拍慢是因为试样后链速参数没有改回来, 试样后链速参数未恢复]
  - [锡膏从冰箱拿出来没回温就上了, 锡膏未回温即上线使用]
  - [干燥机不知道谁给关了，料是潮的, 干燥机被关闭，原料受潮]
  - [3号模水路堵了，模温下不来, 3号模具冷却水路堵塞，模温过高]
  - [探头飘了，好的也给打成NG, 检测探头漂移，合格品被误判]
  - [彩盒厂放了我们鸽子，货包不了, 彩盒供应商未按时交货，成品无法包装]
  - [从2号线借了四个人，他们那边缺人只能慢开, 2号线人员被借调，人手不足]
  - [排风阀开了一宿没人关, 排风阀整夜未关闭，热量损失]
  - ["Old former threw its toys out again. Fitters were at it three and a half hours", The forming machine broke down]
  - ["This load of tube is like biscuit, splits as soon as you look at it", Brittle incoming tube split in forming]
  - ["Nothing but greenhorns on today, all thumbs, had to nurse the line along", An inexperienced crew slowed the line]
  - ["Ran dry of base discs, crew twiddling their thumbs", Material shortage of base discs]
  - ["Compressor 2 tripped at 11:20 and air pressure dropped", "Compressor 2 tripped, causing a loss of air pressure"]
  - ["somebody left the dryer damper wide open all night", Dryer damper left open by an operator]
  - ["glue pot never got up to temp, flaps popping", Low glue temperature left the flaps unsealed]
  - ["gearbox is grinding and losing oil badly", Failing gearbox with an oil leak]
bad_causes:
  - [水胀机高压油管爆裂，停机190分钟, 外部停电]
  - [水胀机高压油管爆裂，停机190分钟, 操作工违规操作导致油管爆裂]
  - [杯底片断顿了，大伙儿干瞪眼两个半小时, 模具磨损]
  - [锡膏从冰箱拿出来没回温就上了, 供应商来料不良]
  - ["Ran dry of base discs, crew twiddling their thumbs", Poor operator training]
  - ["gearbox is grinding and losing oil badly", The supplier sent defective material]
  - ["gearbox is grinding and losing oil badly", Gearbox failed because the night crew skipped its maintenance and ignored the alarms]

# What can go wrong, by category. thing: names a category, and is no trouble in itself.  fault: is trouble.
thing.equipment:
  zh: >-
    设备 机器 机台 机床 机组 主机 车床 磨床 铣床 钻床 冲床 压机 加工中心 注塑机 挤出机 贴片机 印刷机 灌装机 包装机
    封口机 贴标机 焊机 织机 压片机 机械手 机械臂 机器人 主轴 轴承 丝杠 丝杆 导轨 滑块 电机 马达 伺服 变频器 驱动器
    减速机 减速器 减速箱 齿轮 齿轮箱 联轴器 皮带 链条 链轮 同步带 输送带 传送带 输送线 滚筒 辊 泵 阀 电磁阀 气缸 油缸
    液压 液压站 油管 气管 水管 管路 管道 接头 密封 密封圈 油封 滤芯 滤网 过滤器 喷嘴 喷枪 喷头 吸嘴 吸盘 飞达 夹具
    卡盘 夹爪 工装 治具 模具 模芯 顶针 冲头 刀具 刀片 刀库 刀塔 钻头 丝锥 砂轮 电极 焊枪 焊头 螺杆 料筒
    加热(管|器|圈|棒|板|丝) 电炉丝 热电偶 温控 炉 炉门 烘箱 烘道 窑 风机 风扇 风门 保温层 保温棉 换热器 冷凝器 冷却塔
    冷水机 冷冻机 制冷机 空压机 空压站 干燥机 真空泵 锅炉 疏水阀 变压器 配电柜 电柜 电控柜 开关 接触器 继电器 断路器
    保险丝 电缆 线缆 线圈 电源 主板 控制器 plc 触摸屏 工控机 服务器 交换机 编码器 传感器 光电 光栅 限位 弹簧 螺栓 销
    拧紧枪 电批 行车 提升机 振动盘 搅拌 机 器 轮 轴 杆 刀 模 管 缸 罐 槽 釜 箱体 辊筒 锯片 冰机 压缩机 空调 喷房 料斗
    轨道 吊具 护栏 光幕 链板 链 齿 烤箱 顶尖 尾座 地脚 叶轮 联轴节 联轴 冷干机 反渗透膜 纯水站 气泵
    (送|上|下|供|给|加|开|拌|收|放)料(机|器) 振盘 桁架 输送链 网带 针头 拉床 镗床 刨床 发热(芯|管|丝|体|盘) 粉枪 锤头
    压射头 转台 电箱 电容
  en: >-
    machine, equipment, press, lathe, mill, grinder, robot, spindle, bearing, ballscrew, motor, servo, drive, vfd,
    inverter, gearbox, gear, coupling, shaft, belt, chain, sprocket, conveyor, roller, pump, valve, solenoid,
    cylinder, cyl, hydraulic, hyd, hose, pipe, fitting, seal, gasket, o ring, filter, nozzle, feeder, fixture, jig,
    chuck, clamp, gripper, die, mould, mold, punch, tool, cutter, blade, knife, drill, electrode, heater, element,
    thermocouple, thermostat, oven, furnace, kiln, dryer, fan, blower, damper, insulation, exchanger, condenser,
    chiller, cooling tower, compressor, boiler, steam trap, transformer, breaker, contactor, relay, fuse, cable,
    wiring, plc, hmi, controller, server, encoder, sensor, photo eye, switch, spring, bolt, pin, filler, capper,
    labeller, labeler, sealer, palletiser, palletizer, extruder, mixer, agitator, engine, brake, clutch, actuator,
    air line, door, impeller, piston, manifold, guard, guide, rail, track, starwheel, wrapper, head, band, wire,
    battery, radiator, cooler, turbo, tube, bracket, housing, lever, latch, tank, silo, hopper, cooker, burner,
    moulder, molder, screw, barrel, saw, wheel, cam, bush, linkage, arm, hoist, crane, lift, infeed, outfeed, turret,
    station, printer, coder, tooling, insert
fault.equipment:
  zh: >-
    故障 抱死 烧毁 烧死 烧坏 烧了 短路 断路 跳闸 过载 过热 磨损 磨坏 磨穿 磨秃 磨钝 老化 崩刃 崩刀 断刀 打刀 撞刀 撞机
    扫齿 打齿 爆管 漏油 漏气 漏风 内漏 失压 打滑 卡死 卡滞 异响 失灵 结垢 积碳 旷量 窜动 击穿 水垢 油垢 积垢 旷
    (模具|模芯|轴|管|齿轮|辊|夹具|导轨|缸|杆|刀)(开裂|有裂纹|拉伤|划伤) 等(配件|备件) 大修 返厂 缺氟 断线 衰减 喷粉
    粉化
  en: >-
    breakdown, seize, burnt out, burned out, short circuit, shorted, trip, overload, overheat, worn, wear, blunt,
    dull, snap, shear, strip, blown, blew, air leak, oil leak, malfunction, fouled, backlash, u s, unserviceable
thing.material:
  zh: >-
    料 材料 原料 原材料 物料 来料 辅料 包材 毛坯 坯 胚 铸件 锻件 钢材 钢板 板材 棒料 卷料 线材 型材 粒子 树脂 色母
    胶水 胶 油漆 涂料 油墨 粉末 锡膏 焊丝 焊料 助焊剂 元件 元器件 芯片 零件 配件 外购件 外协件 纸箱 薄膜 卷膜 瓶坯
    瓶盖 面料 纱 面粉 原浆 供应商 供方 供货 外协 外购 二供 批次 批号 (这|那|同|新|上|该)一?(批|拨|炉|卷|桶) 牌号 仓库
    库房 采购 货 原纸 胶料 砂 铝锭 铝液 铜管 漆 膜 纸 油品 冷媒 药剂 清洗剂 切削液 固化剂 外头(送|买|来) 送来的
    (新|刚)(到|进|来)的 (轴承|铸造|配套|包装|纸箱|钢|线圈)厂
  en: >-
    material, raw material, supplier, vendor, lot, batch, resin, pellet, regrind, coil, sheet, bar stock, stock,
    casting, forging, blank, component, paste, adhesive, glue, ink, paint, powder, film, carton, preform, cap, fabric,
    yarn, flour, ingredient, incoming, warehouse, stores, purchasing, reel, tray, bottle, label, packaging, primer,
    part, board, paper, dough, tanker, delivery of, steel, wire stock, sugar, syrup, boxes, cans, lids, truck, lorry
fault.material:
  zh: >-
    缺料 断料 待料 等料 欠料 没料 无料 缺件 缺货 断货 断供 短缺 料(没到|未到|不够|用完|断|晚到|没来) (没|未)到货
    (没|未)送(到|来) 晚到 混料 错料 发错 送错 混批 来料(不良|问题|异常|不合格|污染) 受潮 吸潮 过期 变质 发霉 结块 杂质
    异物 掺 含水(高|超) 让步接收 特采 退供应商 退货 索赔 限量 只(交|到|送)了 代用料 替代料 回料
    (料|货|件|车)(还|一直|迟迟)?(没|未)(来|到|送) 没(箱子|瓶子|件|货) 混(进|入) 到货不(齐|足|及时) 断顿
    堵(在)?(高速|路上) 含水(太|过|偏)(大|高) 余量(太|过|偏)?(大|小) 见底 库存(不足|告急|不够) 只能供
    供(货|应|料)(不足|不上|紧张|中断) 挤牙膏 (规格|型号)发(成|错) (新到|刚到|新来)的一?批 退库
    (这|那|同一?)批(料|货|件|毛坯)
    (毛坯|铸件|来料|原料|外购件)(有|带|自带)?(气孔|砂眼|缩孔|夹渣|裂纹|毛刺|飞边|超差|缺陷|色差) 少(送|发|交|供)了?
    (没|未)按时(到|送|交|回|供) 偏析 (到货|来货|送货|供货|来料|发货)(少|晚|迟|短|慢|跟不上|不够|没) 等换(货|料)
    替代(的|品) (又|太|很)(湿|脏|潮) 带(油泥|油污|泥) 只能(交|发|送)
  en: >-
    shortage, stockout, stock out, (ran|run) out, out of (stock|material|parts),
    (no|waiting for|waiting on|short of|short on) (material|parts|stock|components|resin|cartons|bottles),
    wrong (material|grade|part|lot|resin), (bad|mixed|off spec) (lot|batch|material), contaminate, contamination,
    expired, damp, foreign (matter|material), inclusion, concession, returned to (supplier|vendor),
    short (shipped|delivered), substitute, ration, no (trays|pallets|labels|packaging|film|caps|product|supply)
thing.method:
  zh: >-
    工艺 参数 程序 配方 设定 设定值 设置 作业指导书 指导书 sop 规程 工序 流程 图纸 版本 刀补 补偿 曲线 配比 工艺卡
    换型 换模 换产 调机 调试 试制 试产 试模 首件 方法 做法 顺序 进给 规定 规矩 试行 新工艺 配比单 新(规|要求) 技术上
    走刀 路线 挂法 装法 摆法 新定的
  en: >-
    process, parameter, program, programme, recipe, setting, setpoint, set point, setup, set up, procedure, sop,
    work instruction, drawing, revision, offset, profile, changeover, trial, sequence, method, feed rate
fault.method:
  zh: >-
    (设|调|输|填|选|用|配|写|改|抄)(错|反|乱) 误(设|调|改|删) 设(高|低|大|小)了? 调(过头|偏) 旧(版|程序|参数|图纸)
    老(版本|程序|参数) 错版 (没|未)(固化|验证|更新|改回|调回|切回|同步) 反复调 来回调 调不(好|出|过来) 漏(了)?工序
    跳工序 省(了|掉) 工艺变更 (加|增加|多)了?一道 (调用|用|选|套用)了?(别的|其他|错误的?|旧的?|上一?个)
    (被)?(设|调|改|输)成了? (多|少)(设|输|加|打)了 给(低|高|错|大|小)了 (没|未)(做|经)(仿真|验证|评审|试)
    设计(缺陷|不合理) 不合理 (参数|程序|工艺)(不对|有误|错|问题|不当|漂) 干涉
    (清单|指导书|文件|工艺卡|图纸|规程)(上|里)?(没|未|漏)(列|写|标|规定) 没删 留下的 (压|缩|砍|减)到 赶节拍 沿用
    旧(浓度|配比|配方|标准|数据) 增加一(次|道|遍) 多(花|烘|洗|测|走一) 首次量产 爬坡 没摸(顺|透|清) 边干边调
    配(低|高|稀|浓)了 (定|设|调|给|配)(得)?(太|过|偏)?(低|高|大|小|快|慢|短|长)了 没算(好|对) 线平衡
    新(工艺|规程|规定|标准)(把|要求|规定) 工艺变更(通知|单)
  en: >-
    (wrong|old|incorrect|outdated|bad) (program|programme|recipe|setting|parameter|offset|revision|setpoint|profile|version|procedure),
    set (too high|too low|wrong|incorrectly), mis set, typo, keyed wrong, not (updated|validated|reset|changed back),
    extra (step|inspection|check), process change, dial in, wrong order,
    (entered|typed|keyed|programmed|loaded) (as|wrong|incorrectly), left in (manual|test mode),
    not in the (procedure|checklist)
thing.people:
  zh: >-
    员工 工人 操作工 操作员 作业员 人员 人手 师傅 熟练工 老手 技工 焊工 班组 顶岗 替岗 顶班 替班 借调 人 司机 叉车工
    保洁 电焊工 装配工 检验员 老把式 老师傅 老员工 小年轻 伙计 小子 小伙 姑娘 大姐 那帮 熟手 值班的 换模工 维修工 那娃
    那位
  en: >-
    operator, crew, staff, worker, people, team, hands, technician, labour, labor, headcount, cover, agency, driver,
    cleaner, packer, welder, assembler
fault.people:
  zh: >-
    缺人 缺员 缺勤 缺岗 少人 人不够 人手(不够|不足|紧) 请假 病假 事假 病倒 生病 流感 感冒 发烧 拉肚子 旷工 离职 辞职
    辞工 跑路 脱岗 离岗 睡岗 睡着 打瞌睡 抽调 抽走 调走 借走 受伤 工伤 新人 新手 新员工 新来的 生手 学徒 徒弟 实习生
    临时工 派遣工 劳务工 小时工 暑假工 学生工 刚(上岗|进厂|来的) 不熟 不熟练 手生 不会(干|用|调|操作) (没|未)(经)?培训
    误操作 操作(失误|不当|错误) 按错 拿错 放错 看错 放反 误碰 误按 误触 违规 违章 疏忽 大意 马虎 粗心 忘 忘记 忘了
    偷懒 图省事 (没|未)按 一个?人(看|顶|干|盯)(两|三|俩) 生瓜蛋子 生瓜 菜鸟 毛孩子 二把刀 半吊子 笨 手忙脚乱 笨手笨脚
    没(看|注意|留神|盯) 不小心 失手 溜号 开小差 走神 玩手机 借去 借出 支援 回(老)?家 农忙 秋收 没到岗 撂挑子不干 私自
    擅自 违反 (没|未)照 认错 抄近道 走了神 提前走 早退 少(个|了个|一个|两个|俩)人 吃席 喝喜酒 休假 年假 产假 婚假
    闹情绪 疲劳 加班太多 中暑 忘关 没关(机|电|灯|炉) (拉|关|开|接|插|装|加|倒|放)错了?(闸|阀|开关|按钮) 检讨 没轻没重
    拍屁股 不懂 没学会 头一(天|回) 第一(天|次)(上岗|干|独立) 重新(带|教) 走了(两|三|四|五|六|几)个 流失
    没人(干|顶|开|上|看|管|关|操作|盯) 人没(来|到) 劳务 手欠 不吱声 没人(能|会) 没睡好 抽去 替补 通勤 打到手动
    误(开|关|装|插|拿|放|加|投|接|停|拔|用) (插|装|接|贴|穿|摆|拿)(反|倒) 漏(做|拧|加|放|打|插|贴) 不辞而别
    没人(替|换|接) 熟手(不在|外出|走) 手(一)?(抖|哆嗦|滑) (多|少)(敲|按) 新来(那|这) 没准头 有人把 打盹 眯瞪 犯困 迷糊
    (抓|拿|放)串 愣头青 光顾着 唠嗑
  en: >-
    short (staffed|handed), shorthanded, understaffed, absent, absence, absenteeism, (called|call|off|out) sick,
    called (in|off|out), sick, flu, no show, resign, walked out, injured, injury,
    (new|green) (operator|hire|starter|guy|crew|staff), trainee, apprentice, temps, temp worker, rookie, untrained,
    inexperienced, unfamiliar, operator error, human error, mistake, mistakenly, forgot, forgotten, by accident,
    accidentally, not follow, (men|people|operators|heads) (short|down), no cover, no operator, newbie, greenhorn,
    careless, not (watching|paying attention|trained), lent to, loaned to, pulled (off|to|away), borrowed,
    one (person|operator|man) on, on (leave|holiday|vacation), new to the, first (day|week) on, still learning,
    learning curve, by mistake, nobody (turned|switched|checked), (two|three|four|five) (short|off), phoned in,
    off ill, went home, skipped, handed in notice
thing.measurement:
  zh: >-
    量具 检具 量仪 量规 塞规 环规 通止规 卡尺 千分尺 百分表 测头 探头 探针 测针 仪 仪器 仪表
    测试(台|机|仪|架|治具|软件|程序) 检测(台|机|仪|设备) 试验台 检漏 视觉 相机 镜头 光源 aoi ict 秤 天平 电表 互感器
    流量计 计量 计数器 读数 示值 零点 零位 标准件 标样 校准 校验 标定 判定 阈值 抄表 报工 统计 采集 探测器 光眼 计数
    抄表员 底数 测量 检测
  en: >-
    gauge, gage, caliper, micrometer, probe, tester, test (rig|stand|fixture|station), vision, camera, lens, aoi, ict,
    cmm, scale, checkweigher, meter, counter, reading, calibration, master, threshold, load cell, detector, ct ratio
fault.measurement:
  zh: >-
    误判 错判 误报 误剔 误杀 过杀 冤枉 冤 假(不良|故障|报警|数) 虚(高|低|报|增) 失准 不准 测不准 零漂 零点(漂|偏|跑)
    漂移 倍率 变比 (抄|记|录|报|算|读|数)错 (漏|重复|多|少)(记|计|报|录|扫|算) 接(串|反|错) 串线 (计|记|算)到
    超期未(检|校) (没|未)(校准|标定|校零) 好(件|的|品)(判|当|也) 判成
    (复测|重测|复检|复称)(都|全|全部|均|又)?(合格|是好|没问题|正常|不漏|通过) (其实|实际)(没|并没|并未)
    重新(标定|校准) 零位(跑|偏|漂) 误触发 误动作 (抄|看|读)成了? 只记 没(记|计|扫)上 账实不符
    系统(里)?(少|多|漏|没)(记|算|计) (实物|实际)(盘点|数量|产量)?(是)?(够|对)的? 灵敏度 合格的(机子|件|产品)?也 表疯了
    瞎(蹦|跳|报) 读数(乱|跳|飘) (好的|好件|合格的|合格品|良品)(也|都|全)?(被|给)?(当|判|剔|打) 复(看|核|查)(都|全)是好
    多测出 对表
  en: >-
    false (reject|fail|failure|call|alarm|reading|positive), falsely, out of (calibration|cal), miscalibrated,
    uncalibrated, recalibrate, (reading|read) (high|low|wrong|heavy|light), misread, miscount, double count,
    zero drift, multiplier, (retested|retest|rechecked) (ok|good|fine), passed (on retest|retest),
    good (parts|ones|product) (rejected|as bad), (rejecting|failing) good, cross wired, logged (wrong|twice),
    booked to, entry error, (shows|reads|reading) double, over (read|count), under (read|count), ct ratio,
    not counting, counting (short|twice)
thing.environment:
  zh: 天气 气温 室温 室外 环境 湿度 车间温度 电网 市电 供电 供电局 电力公司 外线 市政 园区 厂外 供水 供气 燃气公司 雨 雪 风沙 粉尘 灰尘
  en: weather, ambient, humidity, outside, grid, utility, mains, power company, municipal, rain, snow, dust, wind
fault.environment:
  zh: >-
    停电 断电 晃电 闪断 限电 拉闸 错峰 电压(骤降|暂降|波动|不稳|跌落) 停水 停气 停汽 雷击 打雷 雷雨 雷暴 闪电 暴雨
    大雨 暴雪 大雪 台风 大风 沙尘 扬尘 大雾 洪水 内涝 积水 进水了 漏雨 淹 地震 高温天 酷暑 热浪 闷热 桑拿天
    天(太)?(热|冷) 寒潮 寒流 严寒 大降温 零下 结冰 冻 上冻 梅雨 黄梅 回南天 返潮 潮湿 潮气 结露 凝露 柳絮 杨絮 飞虫
    老鼠 重污染 环保(限产|管控) 封路 挖断 (气温|室温|室外温度)(冲|升|高|达|飙|到|骤|降|超) 大热天 三伏 伏天 蒸笼
    高温(预警|天气) 低温天 天气(炎热|闷热|太热|太冷|转冷|潮) 连阴雨 下雨 雨天 雨水 有序用电 限(负荷|产令) 倒灌
    线路(改造|检修) 供电所 冷缩 热胀 热到 冷到 防暑 鬼天 天(太)?潮 刨断 挖沟 施工 黑灯瞎火 断水 断气 冷风 工地 拆墙
    西晒 暴晒 直晒 太阳(晒|直)
  en: >-
    power (cut|outage|failure|dip|loss|blip|surge), lost power, blackout, brownout, voltage (dip|sag|drop),
    load shedding, curtailment, lightning, storm, thunderstorm, typhoon, hurricane, flood, heavy rain, blizzard,
    heat wave, heatwave, (hot|cold) weather, cold snap, froze, frozen, freezing, frost, humid, muggy, condensation,
    roof leak, earthquake, rodent, road closed, degrees outside, outside temperature, hot day, scorcher, downpour,
    gale, monsoon, sub zero, ice, icy
thing.planning:
  zh: 计划(科|部|员|室) 生管 pmc 调度 排产 排程 排单 订单 工单 销售 业务 客户 物流 货代 派活 派单 下单 计划
  en: planning, planner, scheduler, scheduling, schedule, order, sales, customer, carrier, logistics
fault.planning:
  zh: >-
    插单 急单 加急 砍单 撤单 减单 改单 取消订单 订单(取消|不足|少|扎堆) 没(单|订单|活|排产|任务) 小单 碎单 散单 零单
    零碎 小批量 多品种 频繁(换|切) 来回(换|切) 计划(变更|调整|变动|改|取消|下调) 改计划 临时(改|调|加|插|通知|安排)
    排(错|重|漏|得太) 漏排 超排 工单(没|未)下 等(计划|工单|指令) 压库存 控库存 爆仓 库满 半炉 装不满 不满炉 暂停发货
    (工单|计划|排产|指令|图纸)(迟迟|一直|还)?(没|未)(下|排|到|发) 等单 没给单 排(产|得|的)?(太)?(散|碎|少|满|紧)
    (派|排|给)了?(这么|那么)点 活(不够|少|不多) 没(派|排)(活|单) 拆(单|成) 订单(下滑|减少|推迟|暂停) 以销定产 淡季
    (只|就|才)(给|派|排|下)了 不让停 借给 (优先|先)(保|赶|做) 赶(出口|急)?单 (成品)?库(爆满|满了|放不下) 只按
    一会一个主意 (通知|计划|工单|指令)(漏发|发晚|下晚|发错|下错) 没(个)?准(话|信) 一会儿说 朝令夕改
    计划(一天|今天)?排了 借线
  en: >-
    (rush|urgent|hot|cancelled|canceled|small) (order|job), order (cancelled|canceled|cut|pulled),
    (schedule|plan) (change|changed|cut), reschedule, resequence, short runs, small (batches|lots),
    no (orders|work order), (too many|extra|frequent) changeovers, overbooked, double booked, squeezed in,
    half (empty|full|loads), part loads, warehouse full, low demand, (different|many) (skus|products|orders),
    changing over, back to back changeovers, planning (gave|added|pulled|cut|moved|changed),
    customer (cancelled|canceled|pulled|changed|cut), expedite, low volume, not released
# A quantity of the process: too high or too low, it is a fault.
parameter:
  zh: >-
    温度 炉温 模温 料温 油温 水温 气温 室温 湿度 压力 气压 油压 水压 电压 真空 真空度 流量 浓度 粘度 黏度 张力 转速
    间隙 扭力 液位 油位 水分 含水率 硬度 附着力 纯度 含量 厚度 精度 跳动 振动 读数 示值 保压 风量 露点 ph 含水 余量
    火候 压差 电导率 保压时间 风压 水质 重量 延时
    (保温|固化|冷却|烘干|烘烤|加热|浸泡|清洗|搅拌|焊接|老化|静置|硫化)(时间|时长)
  en: >-
    temperature, temp, pressure, voltage, vacuum, flow, concentration, viscosity, tension, rpm, clearance, torque,
    level, moisture, humidity, hardness, adhesion, purity, thickness, vibration, runout, dwell, air
# Trouble that any thing can have. Single characters carry shop-floor talk, which no list of words can hold.
fault:
  zh: >-
    坏 断 裂 漏 堵 卡 崩 碎 爆 炸 破 烂 松 歪 偏 抖 晃 锈 潮 脏 糊 钝 秃 弯 瘪 塌 撞 砸 缠 绞 憋 漂 飘 错 乱 缺 呲 滋
    渗 废 损坏 损伤 破损 破裂 断裂 折断 失效 失控 异常 毛病 问题 报警 报错 告警 松动 松脱 脱落 脱开 掉落 掉了 脱轨
    变形 错位 移位 跑偏 偏移 偏差 走位 堵塞 堵死 卡住 卡料 卡壳 泄漏 泄露 外泄 渗漏 跑冒 腐蚀 生锈 污染 冒烟 冒火 打火
    起火 着火 不(上|下|开|动|住|出|进|了|起来|过来|拢|掉|回去) 发烫 烫手 抖动 波动 接触不良 不良率高 超标 超限 超温
    超压 不灵 不行 不对 不好使 不听使唤 不匹配 不一致 不符 不当 丢失 丢步 掉线 掉压 掉电 死活 黑屏 蓝屏 崩溃 抽风 发疯
    犯病 闹脾气 闹鬼 捣乱 作妖 掉链子 拉胯 完蛋 报销了 散架 开焊 太(软|硬|脆|稀|稠|湿|干|厚|薄|粗|细|滑|紧|差|次)
    发(软|脆|粘|黏|涩) 磨(没|光|平|薄|出) 忽(高|大|快) 时好时坏 比(原来|以前|之前)差 太 折了 劈了 瓢了 瘸
    (甩|崩|打|撞)飞 (扫|啃|磨|烧|跑|漏)光 (烧|磨|顶|打|扎)穿 (压|挤|撞)扁 (顶|别|咬|锈|粘|焊)死 (震|振|颠)(松|掉|开)
    掉(下来|进|链) 脱(扣|焊|丝) 滑(丝|牙|扣) 摆动 晃荡 咣当 粘(了|住|着) 夹层 迟迟 超(期|时) 发霉 进水 糊住 堵住
    不到位 不(死|严|紧|齐|准|规范|到位|合适|匹配|平|正|圆|顺|畅) 没了 一点(也|都)?没有 挡(了|住) 遮(住|挡) 下沉 沉降
    跳(齿|链) 叠(了|料|片) 混(进|入|了) 积(垢|灰|屑|料) 喷油 对不上 跑了 漫 倒灌 超时 早该 到头 拉断 迟到 没来 来晚
    晚了 不(彻底|干净|充分|均匀|牢固) 疯了 缺口 刨了 越 粘连 撕裂 豁 摆反 (没|未)按时 发热 过热 漏电 漏水 冒泡 化成
    拉长了 松弛 起毛 发硬 硬化 脆化 失灵 卡顿 迟钝 延迟 丢包 断网 死区 偏心 不同心 不平衡 共振 堵转 缺相 欠压 过流
    过压 过(硬|软|脆) 磨(小|大|细|短)了 抽筋 装死 氧化 咬(在|住) 怼(瘪|坏|歪|断) 串了 鼓了 失步 失磁 偏软 偏硬
  en: >-
    fail, failure, fault, faulty, broke, broken, break, crack, leak, block, blockage, clog, plugged, jam, stuck,
    stick, loose, bent, damage, torn, tear, split, burst, rupture, misalign, out of (alignment|line|true), drift,
    slipping, corrode, corrosion, rust, dirty, alarm, error, problem, issue, trouble, wrong, incorrect, bad, missing,
    lost, loss, erratic, intermittent, unstable, fluctuate, crash, collapse, chipped, smoking, fire, noisy, wobble,
    (playing|acting) up, haywire, knackered, busted, fried, toast, shot, kaput, dodgy, wonky, gummed up, chewed,
    let go, came (off|loose), fell off, too (soft|hard|wet|dry|thick|thin|hot|cold|tight|brittle), worse, garbage,
    rubbish, useless, ate, eaten, destroyed, wrecked, mangled, knocked, dropped out, out of focus, blown out, cooked,
    gone, ran dry, too (high|low|fast|slow|long|short), tore, snapped, sheared, stripped, cracked, scored, pitted,
    perished, kinked, pinched, rubbing, dragging, binding, weeping, seeping, dripping, sagging, inoperative, inop,
    not working, frayed, holed, melted, burnt, arcing, threw, thrown its, open circuit, upside down, back to front,
    backwards, the wrong, reversed into, ran into, drove into, hit the, struck, sticky, hang up,
    (thinner|thicker|softer|harder|wetter|heavier|lighter) than, instead of, was empty, empty, late, chafed, fallen,
    fell out, coming off, come off, blowing, unusable, not usable, out of round, gave way, gave out, went (bang|pop),
    popped, jumped, derailed, flooded, starved of, glazed, furred, scaled up, choked, crept, wander, hunting, freeze,
    locked up, hung, glitch, corrupt, shorting, no (air|steam|power|water|vacuum|pressure)
# What should be done or hold: denied, it is a fault ("没关", "不稳", "not tightened").
proper:
  zh: >-
    关 关严 锁 拧 紧 夹紧 装好 到位 及时 清 清理 加油 润滑 保养 烘 烘干 预热 稳 稳定 够 足 匀 均匀 严 牢 准 齐 通 转
    动作 工作 启动 复位 响应 反应 信号 制冷 加热 出油 出水 出料 借到 气压 蒸汽 电
  en: >-
    close, shut, tighten, tight, secure, grease, lubricate, clean, dried, stable, enough, work, hold, open, respond,
    arrive, turn up, show up, deliver, reach, engage, seat, switched off, turned off, available, signal, cool, heat,
    feed, pick
remedy:
  zh: >-
    更换 换(上|掉|回|新|下|完) 修(好|复|完) 抢修 恢复 调回 改回 改正 纠正 疏通 清理后 拆(开|下|洗) 紧固 补焊
    重(新|启|调|装|做) 退(回|库|换) 停用 整改 才(好|行) 好了 搞定 解决 修了 焊上 整(好|活) 弄好 救活 磨完
    换了(根|个|只|套|条) 切回 (立马|马上|立刻)(就)?(没事|好|正常) 才(利索|消停|正常|稳住|转) 故障(已)?排除
    排除(了)?故障 已换 已修 已调 已改 已退 教过 重新培训 扶正 校正 找正 补(上|齐|好) 换(个|根|只|把|套|条|块|批) 拧回
    缓过来 鼓捣 去掉 删掉 调平 打卡子 送电 换新
  en: >-
    replace, repair, fix, swap, change out, changed out, rebuilt, restore, revert, changed back, corrected, cleared,
    unblock, retighten, reset, resume, rewire, reweld, solved, bodge, patched, went back to, put a new, retrain,
    realign, put it back, straighten, refit, reseal, changeout, rebuild, weld, freed, patch, new one, had it apart,
    topped up

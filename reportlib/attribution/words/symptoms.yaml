# How notes speak of a bad result, by family of metrics. lexicon.py says how these files are read.
# symptom: bad in itself.  wanted: a quantity that is bad when it falls.  unwanted: one that is bad when it rises.
symptom.quality:
  zh: >-
    不良 不良品 不合格 不合格品 废品 次品 残次 坏品 坏件 废件 废料多 等外品 二等品 降级 降等 报废 判废 打废 做废 干废
    车废 废了 废掉 作废品 全废 返工 返修 重工 回炉 翻工 退修 挑出 挑拣 筛出 剔除 剔出 踢出 剔废 打回 退回来 判退 拒收
    扣下 被扣 刷下来 ng 缺陷 瑕疵 疵点 疵布 超差 超公差 出公差 超上限 超下限 尺寸(偏|超|跑|飘|不对|不稳)
    (测|检|验)不过 过不了(检|关|测试) 不过关 不通过 未通过 不达标 质量(问题|事故|异常) 毛刺 毛边 飞边 披锋 批锋 划伤
    划痕 刮伤 刮花 拉伤 拉毛 磕碰 磕伤 碰伤 压伤 压痕 凹坑 麻点 麻面 气孔 砂眼 沙眼 缩孔 缩松 夹渣 冷隔 裂纹 开裂 振纹
    震纹 刀纹 刀痕 波纹 缩水 缩痕 缺胶 欠注 短射 银纹 银丝 料花 黑点 黑斑 白斑 色差 偏色 色花 发黄 发黑 发白 翘曲 起泡
    气泡 起皮 掉皮 脱皮 掉漆 流挂 橘皮 桔皮 针孔 露底 漏镀 漏涂 漏喷 虚焊 假焊 漏焊 连焊 连锡 少锡 锡珠 立碑 焊穿 焊偏
    偏位 错件 漏件 漏装 错装 装反 装错 漏液 漏包 胀包 胀袋 封口不(严|良|牢) 歪盖 高盖 破袋 裂片 松片 粘冲 断经 断纬
    跳针 起皱 褶皱 套印不准 脱胶 开胶 分层 异音 烧焦 烤糊 (判|报)(成|为|了)?(泄漏|不良|不合格) 泄漏(件|率|超标) 漏率
    (硬度|强度|厚度|扭矩|附着力|重量|净含量)(不够|不足|偏低|超) 白干 白做 白忙活 枪毙 毙了 判死 打红叉 不能要 要不得
    没法要 不能用 扔了 麻子 花脸 大花脸 不好看 卖不了 挑出来 漏的 不过的 水渍 偏(上|下)限 普遍偏 脱落 掉块 长毛 黄毛
    锈斑 锈点 往回(扒拉|退|打) 扣在
    (试验|测试|检验|检测|耐压|气密|检漏|终检|复检|电测|功能|全检|首检)(都|全|也)?(不过|没过|过不了|不合格|失败)
    返(喷|焊|磨|烧|镀|洗|包) 重(喷|焊|镀|磨|包) 冷焊 脱焊 未焊透 咬边 焊瘤 颗粒 鼓包 缩边 夹生 窟窿 白瞎 糟(践|蹋)
    瞎了 (打|烧|冲|压|车|焊|切|磨|烤|做|干)(坏|废)了? 作废 全(扔|毁|砸) 毁了 进了?(废料|废品|红)(箱|筐|桶) 卖废铁
    (普遍|集体|整体|全部|全都)(偏|超)(大|小|差|长|短) 回锅 重来 掉(锌|粉|色|层|渣) 膜厚不足 发雾
  en: >-
    scrap, reject, rework, defect, defective, nonconforming, non conforming, ncr, ng, nok, no good, fallout,
    bad (parts|units|pieces|product|boards|ones), off spec, out of (spec|tolerance|tol), oversize, undersize,
    underweight, overweight, underfill, overfill, low fill,
    (failed|fail) (test|inspection|qc|the test|final|leak test), test failure, quality (issue|problem|hold), on hold,
    quarantine, downgrade, binned, junk, sorted out, kicked out, kicking out, burr, flash, scratch, dent, porosity,
    blowhole, pinhole, void, sink mark, short shot, splay, warp, warpage, blister, peel, flake, orange peel, discolor,
    discolour, streak, black speck, chatter, cold joint, solder bridge, bridging, tombstone, leaker,
    (weak|bad|open) seal, wrinkle, delamination, misprint, smear, mislabel,
    (units|parts|boards|pieces|packs|welds|joints|of them) (fail|cracked|split|bent|leaking), fail the,
    fail (at|on) (test|the test|final|inspection|qc|leak|end of line),
    (threw|throw|thrown) (away|out), in the (bin|skip|grinder), dumped, written off, write off, seconds grade,
    b grade, regrade, lumpy, tacky, misshapen, deformed, crushed, crush, blotchy, misfill, mispick, underbaked,
    overbaked, burnt (product|loaves|edges), not cure, fall out, no go, (came|coming) out (wrong|bad|soft|short|dark),
    (many|lots of|loads of) (cracked|split|bent|leaking|broken|damaged|faulty)
wanted.quality:
  zh: 良率 良品率 合格率 直通率 成品率 正品率 优等率 一次合格 一次通过率 一检 收率 得率 fpy
  en: yield, fpy, first pass, pass rate, right first time, quality
unwanted.quality:
  zh: 不良率 废品率 报废率 次品率 返修率 返工率 剔除率 ppm
  en: (scrap|reject|defect|fail) rate, ppm
symptom.stop:
  zh: >-
    停机 停线 停产 停车 停工 停台 停摆 停转 停炉 停了 停下 停掉 停住 停着 停到 全停 急停 骤停 跳停 憋停 逼停 叫停
    被迫停 线停 中断 宕机 死机 趴窝 趴了 趴下 躺了 躺平 歇菜 歇了 罢工 撂挑子 瘫了 瘫痪 熄火 抛锚 挂了 不动了 不转了
    不动弹 动不了 开不(了|起来|动) 起不来 转不(了|动|起来) 干不了 没法(干|开|生产) 无法(生产|开机|启动|运行)
    不能(生产|动作|开机) 干等 空等 干瞪眼 干坐 干站 窝工 待机 等了 晾了 耗了 闲了 抢修 恢复生产 复产 复机
    才(恢复|开起来|开机|开线|修好|弄好|转起来) 闲着 蹲了 歇着 歇工 等着 杵着 停了有 耽误了? 耽搁了? 尥蹶子 撂倒 不干了
    不走了 卡停 没动静 开起来 转起来 停 多停了? 又停了?
  en: >-
    down, downtime, stop, stoppage, shut down, shutdown, breakdown, broke down, halt, standstill, stood, standing,
    idle, outage, offline, out of (action|service), dead, died, stall, e stop, (not|never) (start|run|restart),
    unable to (run|start), packed up, conked out, gave up, back (up|running|online), restart, waited, sat for,
    twiddle, sat idle, get going, nothing (ran|running|moved), not running, (cut|cutting) out,
    lost (time|an hour|half an hour|the morning), out for, off for, stuck for, held up, hold up, stood (still|down),
    went down, was down, ground to a halt, quit, up and running, got going
unwanted.stop:
  zh: 停机时间 故障率
  en: lost time
wanted.stop:
  zh: 开动率 稼动率 可用率
  en: availability, uptime
symptom.output:
  zh: >-
    欠产 减产 欠数 欠了 亏产 亏数 掉产 短产 限产 降速 减速运行 降负荷 限速 放慢 调慢 慢速 低速 半速 低节拍 慢跑 磨洋工
    (没|未|没有|没能)(完成|达成|达产|干够|做够) 完不成 不够数 交不了差 少(做|干|出|产|下|打)了? 出不了(活|数|量)
    不出(活|数) 干不(出|快|动) 跑不(快|起来) 快不(了|起来) 提不(上|起)(速|来|去) 跟不上 供不上 赶不上 喂不饱 吃不饱
    压着活 压活 积压 堆积 瓶颈 断断续续 走走停停 开开停停 干干停停 时断时续 空位 空跑 只(开|做|干|出|完成)了? 慢吞吞
    慢腾腾 慢悠悠 磨蹭 蜗牛 老牛 拖慢 拖后腿 (数|量|活)(没|不)(够|上去|出来) 数差 差了?(好几|一大截|不少) 顾不过来
    忙不过来 干不过来 慢了 慢得 慢一半 没干(完|出) 出不来 拖(了)?(一点|些)?进度 (数|产量|数字)(不好看|难看) 悠着
    没活干 活少 手慢 干得慢 欠的 少了(两|三|四|五)成 (没法|无法|难以|不能)完成 慢半拍 磨叽 排队 只(许|能|准|敢)开
    不敢(开|给|跑|提)快 少了(一|两|三|四|五|几)(百|千) 降(链|线|车|转)速 压(产|负荷) (活|数|量)没出 撵不上 赶不上趟
    干一(阵|会)(晾|等|歇|停) 计划的(一半|四分之|三分之|七|八|六) 没得(装|干|做|用)
    欠(一|两|二|三|四|五|六|七|八|九|几) (才|只|就)(出|干|做|装|打|完成)了(平时|计划|一半|五成|六成|七成|八成)
    做做停停 稀稀拉拉 开不(全|齐|满) (产量|计划)缺口 张着嘴等 等米下锅 紧赶慢赶
  en: >-
    (behind|below|under|short of|missed|miss|missed the|off) (plan|target|schedule|rate|quota|numbers), shortfall,
    (ran|run|running) slow, slowed, slow down, (reduced|half|low|lower) (speed|rate), derate, throttle, crawl, limp,
    bottleneck, starve, backed up, backlog, not keep (up|pace),
    not (make|hit|meet) (plan|target|rate|the plan|the numbers), stop start, units short, fell behind, came up short,
    (fewer|less) than (planned|plan|target|usual), not (get near|reach|achieve) the target,
    down on (cases|units|plan|target|numbers|output|count),
    (missed|miss) (our|the|today's) (target|plan|number|quota), not get (above|past|over|up to),
    of (normal|rated|standard|usual) (speed|rate), only (made|managed|built|packed|got|ran), behind, short of the,
    running (light|short), turned the (speed|line) down, slow going, reduced output, lost (output|production|volume),
    queue, waiting on, hand (packing|feeding|loading)
wanted.output:
  zh: >-
    产量 产出 产能 台数 件数 总数 下线数 入库数 出活 出数 班产 日产 达成率 完成率 效率 速度 线速 车速 机速 手速 排产量
    计划数 节奏 uph oee 进度 产值 吨数 米数 箱数 任务 任务量
  en: output, throughput, production, count, volume, rate, speed, pace, attainment, uph, oee, numbers, build
unwanted.output:
  zh: 节拍 周期 循环时间 单件时间 工时 ct
  en: cycle, cycle time, takt
symptom.energy:
  zh: >-
    费电 耗电 吃电 烧电 电老虎 多用电 多耗 白烧 空烧 干烧 空转 空载 白白(烧|转|开) 白(转|开) 满负荷 满功率 满载 全功率
    超负荷 全开 常开 长明灯 不停机?地?(转|烧|加热|加载) 不卸载 连轴转 一直(加热|加载|在烧|烧|在转|补温) 热量 跑热 漏热
    散热快 补温 跑冷 浪费电 走字 表字 电表(飞|转|跑|蹦) 多耗了?(些|点|不少)?电
    多(用|费|烧|走|花)了?(些|点|不少|好多)?电 多出来的电 半空 空着(烧|转|开) 白开 白耗 没歇气 没停过
    (电表|表)(转得|走得|跑得) 一刻不停 空肚子 烧了(半|一)(宿|夜|天|晚) 从早(顶|烧|开|转)到晚 整天(加载|加热|烧|开)
    待命 多耗的电 超的电 电用得 用了?(这么|那么|好|很)多电 电(量)?多走 电走 表(走|转|跑) 电(会|要)(多|高)
    敞(口|着)(烧|吹) 空(吹|烤|开)
  en: >-
    (wasted|wasting|burning|eating|extra|excess|more) (power|energy|electricity|kwh), power hungry, left (on|running),
    (ran|run|running) (empty|unloaded|all night|all day|nonstop|continuously|flat out|constantly), flat out,
    full (load|power|blast), heat loss, losing heat, never (unloaded|cycled off|shut off), meter (spinning|racing),
    never (came off load|turned off|switched off|stopped running), (not|nobody) (turned|switched|shut) (off|the),
    left (switched on|lit|heating|hot|idling), at temperature, with nothing in,
    (working|worked|running) (harder|hard|overtime|their hardest|non stop), (stayed|stuck|staying) on, on load,
    ran (hot|through the), idling, guzzle, (power|electricity|energy) bill, on full, maxed out,
    (used|using|drew|drawing|pulling) more
unwanted.energy:
  zh: >-
    电耗 能耗 单耗 用电 用电量 耗电量 电量 电费 度数 电表 电度 功率 功耗 负荷 电流 加载率 度电 气耗 汽耗 kwh 电也 电都
    电又 电就 电比 电多 耗能 能源 电字 电钱 (摊|用|费|耗|超|多|花)的电 加载时间 电流表
  en: energy, power, electricity, kwh, consumption, usage, power draw, draw, amps, load, meter
symptom.delivery:
  zh: 延期 延误 逾期 脱期 拖期 晚交 迟交 欠交 晚发 迟发 漏发 误了交期 交不(上|了|出) 发不(出|了) 赶不上(交期|船期|发货) 催货 压货 甩柜 (没|未)(发出|发货|交付)
  en: late (delivery|order|shipment), (shipped|delivered|ship) late, overdue, past due, backorder, missed (shipment|delivery|the truck|the ship date), not ship, short ship
unwanted.delivery:
  zh: 交期 交货 交付 发货 出货 发运 船期
  en: delivery, shipment, dispatch, due date
rise:
  zh: >-
    高 多 大 涨 升 增 超 飙 蹿 窜 翻 爬 长 上去 上来 上升 上涨 偏高 过高 太高 增加 增多 变多 变大 偏大 过大 加大 拉长
    变长 延长 翻倍 翻番 冲到 猛 慢 变慢 晚 迟 推迟 拖 蹭蹭 噌噌 嗖嗖 飞快 吓人 离谱 高了 大了 长了 多了 过长 过快 高达
    升到 升至 飙到 爬到 高出 往上 哗哗 呼呼 刷刷 心疼 超标 冒 下不来 偏多 太多
  en: >-
    high, higher, up, rise, rose, increase, jump, spike, climb, soar, double, more, above, over, excessive, long,
    longer, through the roof, delay, late, hot, well (over|above), (above|over) (normal|usual), more than, way up,
    triple, a third more
fall:
  zh: >-
    低 少 小 掉 降 跌 差 慢 减 欠 短 薄 下来 下去 下降 下滑 下跌 下调 偏低 过低 太低 降低 减少 变少 变小 偏小 过小
    变慢 变差 不够 不足 上不(去|来) 只有 只剩 不到 难看 惨 打折 减半 腰斩 低了 小了 短了 少了 过短 过慢 掉到 跌到 降到
    降至 受影响 受了影响 往下 出溜 (没法|无法|难以|不能)完成 没上去 没起来 没达标 偏少 偏慢 泡汤 垫底 砸了 不理想 缩水
  en: >-
    low, lower, drop, fell, fall, dip, decrease, reduce, less, below, under, poor, slow, slower, short, only, half,
    tank, suffer, cut, slip, cold, thin, well (below|under), fewer, down on, way down, behind, thinner, weaker,
    smaller, hit, hurt

# How a note stands towards what it says.
because:  # the cause follows
  zh: >-
    因 因为 由于 原因(是|为|在|系) 起因 根因 根源 根子 症结 源于 源自 在于 属于 是因为 就是 都是 全是 原来是 结果是
    查出 查到 一看 赖 元凶 祸根 罪魁祸首 原因(就是|就在|出在|在于|找到|查明|查清) 主要是 主因是 根本原因 直接原因
    主要原因 次要原因 (另|还有)一个原因 原因之一 毛病(出)?在 问题(出在|在于|是) 坏在 系因 实属 为了 为赶 为省 为保
    花在 耗在 卡在 就是它
  en: >-
    because, because of, due to, caused by, owing to, down to, cause (is|was), reason (is|was), root cause, result of,
    thanks to, traced to, came from, culprit, that's why, cause, reason, problem (is|was)
therefore:  # the cause went before
  zh: >-
    导致 造成 引起 引发 致使 使得 以致 所致 所以 因此 从而 害得 搞得 弄得 闹得 闹的 搞的 惹的 带来 连累 波及 拖累 影响
    只能 只好 不得不 被迫 结果 害 这才 才会 于是 跟着 自然 反而 以至于 招致 酿成 带得 逼得 就是它
  en: >-
    cause, causing, led to, leading to, resulted in, resulting in, so, therefore, hence, forced, had to, which is why,
    that is why, meant, knocked out, took out, affect, as a result, which, consequently
guess:
  zh: >-
    估计 可能 也许 或许 大概是 大概率 怀疑 疑似 疑为 疑是 好像 似乎 像是 多半 恐怕 应该是 猜 猜测 推测 觉得 感觉 初步
    初判 暂(定|按|时认为) 先(按|当) 说不定 没准 兴许 会不会 是不是 是否 听说 据说 有人说 担心 担忧 生怕 揣测 传言
    都说是 我看是 看着像 听着像 瞅着像 兴是 搞不好 弄不好 不排除 没证实 未证实 未经(证实|确认) 暂且 估摸(着)?是 估摸着
    (大家|大伙|他们|班里)(都)?(说|讲|猜|认为)是 听(人|他们)(说|讲) 传是 看样子 看来是 八九不离十 倾向于 疑心 寻思
  en: >-
    maybe, perhaps, possibly, possible, probably, likely, suspect, guess, think, reckon, might, may be, could be,
    seem, looks like, appear, presumably, assume, initial, preliminary, tentative, hunch, worried, concern, rumour,
    rumor, my money, could have, may have, unconfirmed, not ruled out
unknown:  # the writer does not know the cause
  zh: >-
    不明 不详 未知 未明 不清楚 不知 不晓得 不确定 不好说 (说|搞|弄|查|讲)不(清|准|上来|明白)
    (没|未|没有|没能|尚未)(查|找|看|弄|搞|摸|问|分析|排查|瞧)(到|出|清|明|着|明白) (查|找|看|摸)不(到|出|着) 查无 无果
    待(查|定|确认|分析|排查|核实|观察|复查|调查) (还|正|仍)?在(查|找|排查|分析|调查) (排查|调查|分析)中
    (继续|接着|再|帮忙|帮着|安排|请)(查|排查|分析|找)
    (没|没有|无|未有|未出|未下|暂无|尚无)(个)?(结论|定论|头绪|说法|线索|眉目|结果|答案)
    (没|未|没有|没人)(写|记|说|交代|注明|说明|留)(原因|明|清) 等(结果|化验|报告|分析|结论) 送(检|化验|去化验|去分析)
    莫名 无缘无故 邪门 纳闷 奇怪 蹊跷 一头雾水 为啥 为什么 咋回事 怎么回事 (啥|什么)原因 自己(又|就)?好了 自行恢复
    (未|没|无法)复现 头绪 问(不出|了一圈) 不了解 不掌握 没底 摸不着 想不通 猜不透 看不懂 无从
    空着没(填|写) (没|未)(填|写|记|留)(记录|下)? 回头(再)?(补|查|问) 补写 没(在场|在现场|赶上) 不在(场|现场) 是(哪|啥)
    哪(里|儿|个环节)(出|的) 悬着 存疑 (没|未|尚未|无法|不能|没法)(锁定|定位|判断|判定|确认|确定|解释|定性)
    (没|未|没有)(发现|见|看出|找到)(明显)?规律 (啥|什么|一句|一个字)(也|都)没(留|写|说|记) 没人(接|知道|说得清|清楚)
    (书面)?说明(情况|原因) 书面说明 等(质量|工艺|设备|技术)(部|科)?(明天)?(来)?(拆|看|查|分析|判)
    不知(道)?(是)?(哪|啥|为|怎|咋) 详情 答不上来 说不上来 来得及(分|查|看) 没留(服务单|单|话|字)
    问(维修|机修|电工|白班|夜班|上个班) 看不出(名堂|所以然) 给个说法 自查中 正在自查
    (没|未|没有|没人|也没|谁也没)(跟|和|对)?(我|我们)?(说|讲|告诉|交代|提到|提起|解释|留话|顾上查|来得及查|细查|深究|查)
  en: >-
    unknown, unclear, unexplained, undetermined, unsure,
    not (sure|know|known|clear|determined|identified|established|found|find|explain|tell|say|work out|figure out|pin down),
    no (idea|clue|explanation|conclusion|answer|details|root cause), no (obvious|clear|apparent)? (cause|reason),
    nobody knows, nothing (found|obvious), tbd, tbc, to be (confirmed|determined|investigated), under investigation,
    investigating, still (looking|checking), looking into, to investigate, look into,
    (awaiting|waiting for|pending) (results|lab|analysis), sent (to|for) (lab|the lab|analysis|testing), mystery,
    by itself, on its own, not (told|recorded|written|explained|traced|identify|trace|locate|see why), why,
    no one (knows|said), anyone's guess, puzzling, no pattern, inconclusive, no fault found, nff,
    ask (maintenance|the fitter|engineering), no paperwork
negation:
  zh: >-
    没 没有 未 无 不 非 并未 并无 从未 毫无 未见 未发现 没发现 没见 没出现 未出现 未发生 没发生 不存在 不用 无需
    不需要 不会 零 不是 并非 排除 怪错 错怪 不怪 不赖 没人 无人
  en: >-
    no, not, never, without, none, nothing, zero, neither, nor, nil, free of, ruled out, rule out, wrongly blamed,
    nobody, no one
normal:
  zh: >-
    正常 合格 良好 完好 达标 无误 准确 吻合 相符 一致 稳定 平稳 顺利 顺畅 好使 好的 挺好 没事 齐全 充足 够用 通过
    在(范围|公差|有效期|标准)内 照常 如常 (和|跟|与)(以前|平时|往常|原来)一样 无关 没关系 已排除 ok 绿区 没毛病 利索
    消停了 干净 清亮 结果(都|均|全部)?(达标|正常|合格|良好)
  en: >-
    ok, okay, fine, normal, good, pass, in spec, within (spec|limits|range|tolerance), as usual, smooth, healthy,
    all clear, checked out, on (target|plan), unchanged, steady
plan:  # it has not happened yet
  zh: >-
    下周 下星期 下礼拜 下个?月 下季度 明年 月底 年底 明天 明日 明早 明晚 后天 届时 到时 预告 预计 预报 拟 打算 即将 将
    将要 将于 准备 计划(于|在|下|明) 定于 过(几|两)天 改天 择期 风险 隐患 原定 本来要 本打算 原计划(今天|要|是|在|停)
  en: >-
    next (week|month|quarter|year), tomorrow, will, going to, plan to, planned for, scheduled for, upcoming, expect,
    forecast, heads up, risk, due next, was (due|going) to, had planned
caution:  # an order, a rule or a condition, and no event
  zh: >-
    别 不要 不准用 不许 不得 严禁 禁止 切勿 勿 防止 避免 以免 以防 免得 谨防 预防 小心 当心 注意 必须 务必 如果 如有
    如遇 若 万一 一旦 假如 要是 否则 怕 强调 提醒(各|大家) 容易 易 警惕 可别 千万 请先 记得
    (发现|遇到|听到|看到)(异常|异响|问题)(马上|立即|立刻|及时|要)
  en: >-
    if, in case, avoid, prevent, make sure, be careful, watch (for|out), remember, reminder, must, should, unless,
    otherwise, tend to, prone to, can cause, beware
aside:  # talk about trouble, and not trouble
  zh: >-
    演练 演习 课件 教材 讲课 宣贯 宣讲 宣传 答题 考试 竞赛 案例 警示 模拟 道具 预案 标语 海报 去年 前年 往年 上半年
    当年 那年 别家 别的厂 兄弟(厂|单位) 外厂 新闻 食堂 宿舍 更衣室 厕所 卫生间 洗手 饮水机 休息室 办公室 停车场 车棚
    阅览 会议室 投影仪 打印机 公告栏 手推车 门卫 工会 浴室 茶水间 微波炉 绿化 花坛 急救箱 团建 联欢 体检 考勤机 学习了
    学习 通报了 早会 事故案例 引以为戒 客户投诉 投诉的 补签 归档 存档 方案 建议 提案 合理化 走廊 后勤 讲了 讲解 讲过
    前兆 征兆 科普 知识 视频里 听课 上课 考了 背诵 (的)?罚款 报告(今天|已经?)?(交|写完|补交)了? 曾经 成因图 挂图
    墙上(新)?(挂|贴) 图例 展板 早已 试验(一下|了一遍)
  en: >-
    fire drill, evacuation drill, exercise, toolbox talk, quiz, poster, case study, slides, simulate, last year,
    years ago, sister plant, another plant, canteen, cafeteria, locker, restroom, toilet, break room, car park,
    parking, vending, coffee, meeting room, projector, notice board, noticeboard, microwave, kettle, trolley, office,
    gatehouse
minor:
  zh: >-
    轻微 略微 稍微 略有 稍有 有点 有些 一点点 偶尔 偶发 个别 小(毛病|问题|故障|停) 影响不大 问题不大 不严重
    (当场|随手|顺手|马上|立刻|很快|随即)(就)?(处理|弄|修|拧|换|好|恢复|解决)
    (复位|重启|刷新|擦|擦擦|一下|一会)就(好|行) 就好 几秒 片刻 不要紧 (卡|停|闪|响|报)了一(下|次|声) 就通了 就行
    (立即|立马|当时|当即|及时|一下子?)(就|已)?(处理|排除|清掉|清除|取出|恢复|复位|弄好|解决) 即(好|恢复|正常)
    一两(个|件|分钟|次) 转眼 眨眼 就(恢复|正常|继续)了 (只|仅|就)(废|坏|报废|停|耽误)了? 当即
    (报警|卡|卡顿|停|闪|响|跳)了?一(回|次) 按一下就
  en: >-
    minor, slight, slightly, a (bit|little|touch), occasional, brief, briefly, cosmetic, quick (fix|reset),
    on the spot, straight away, right away, negligible, a few seconds, at once, immediately, momentary, momentarily,
    in no time, carried on, in seconds, one off, quickly, a couple of, only (one|two)
large:
  zh: >-
    大量 大批 成批 整批 批量 大面积 一大(片|堆|截|半|批) 好(多|几) 很多 特别多 不少 许多 明显 严重 大幅 猛增 激增 暴增
    剧增 全线 整线 整条线 全天 整天 一天 一整 整个班 一个班 半个班 整班 整夜 一宿 一夜 通宵 全程 一直 连续 频繁 反复
    接连 成堆 堆满 冒尖 翻倍 半天 大半 似的 要命 厉害 不得了 够呛 老鼻子 一堆 一地 满满 全是 净是 扎堆 一上午 一下午
    一晚上 多出 高出 比(平时|平常|平日|往常|以往|正常) (两|三|四|五|几)(成|倍) 得(跟|像)
  en: >-
    lots of, a lot, loads of, heaps, pile, many, heavy, heavily, major, massive, badly, severe,
    whole (shift|day|line|batch|night), all (shift|day|night), entire, most of the, constantly, repeatedly, kept, way,
    well (over|below|above|under), pallets of, than (usual|normal), tons, twice, triple
gradual:
  zh: >-
    越来越 越发 日渐 逐渐 渐渐 逐步 慢慢 逐日 逐周 一天比一天 一周比一周 一天天 一点点(变|往) 持续 一路
    这(几|两|三)(周|个星期|个礼拜) 近(几|两|三)周 最近 近期 近来 这(段时间|阵子|些天|些日子) 半个多?月 个把月
    连续(几|多|两|三)(周|天) 以来 趋势 长期 累积 日积月累 天天 陆续 陆陆续续 一点一点 一点点 这个月 本月
    入(夏|冬|秋|伏)(以来|后) 日益 与日俱增 一班比一班 每(天|周)都?(在|多|少|涨|降|掉|高|低) 缓慢 缓缓
    越(磨|跑|用|干|积|漏|堵)越 半月 好几周 好些天 有(些|段)日子 一个多月 走(高|低) 爬升 下行
    一(次|批|炉|回|班)比一(次|批|炉|回|班) 这一个月 一直没(换|清|修|做) (年|月)没(换|清|校|洗|修|保养)
  en: >-
    gradual, gradually, creep, crept, steadily, slowly, progressively, getting worse, worse and worse,
    (day|week) (by|after|on) (day|week), for weeks, (past|last|recent) (few|two|three|couple of)? weeks, lately,
    trend, over time, ever since, building up, every (day|week), each (day|week), this month, little by little,
    bit by bit, degrade, deteriorate
lesser:  # a further, smaller cause
  zh: >-
    另外 另有 此外 再加上 次要 其次 小头 小部分 少部分 一部分 少量 少数 零星 其余 又(停|耽误|等|多|添|少|搭) 雪上加霜
    叠加 顺带 只占 仅占 一小部分 一丁点 零头 捎带 附带 次因 还(碰上|赶上|遇到|耽误|停) 又(碰上|赶上|遇上|遇到)
    多(停|等|耽误|花)了 也(耽搁|拖|费|废|出|贡献|算) 一(些|点)(影响|原因) 不是(主因|主要|大头) 补充一(下|点)
    另(一|外一)个 也(占|耽误|添|搭|影响|拖) 也有(一|几|点|些|影响|份|责任)
    也(慢|少|多|停|等|废|坏|费|耗|差)了(一)?(些|点|几|会) 没差(几|多少) 量不大 不算多 占不了多少 搭进去 微乎其微 有限
    剩下(的)?(十|几|二十) 数量不多
  en: >-
    also, additionally, in addition, on top of, as well, another, a further, secondary, smaller, a few, a handful,
    the rest, contribute, not help, at most, only accounts, small (part|share), partly, minor (cause|factor),
    not the main, to a lesser, extra
# Ordinary words that hold one of the terms above. The longest match wins, so these hide it.
ordinary:
  zh: >-
    判断 不断 诊断 果断 断面 打卡 刷卡 饭卡 门禁卡 流转卡 卡片 卡簧 卡扣 卡箍 卡板 卡车 卡槽 标识卡 漏斗 地漏 查漏
    测漏 试漏 防漏 防错 不错 错开 防锈 除锈 防潮 防爆 防冻 冷冻 防尘 防滑 放松 轻松 松开 突破 破碎机 粉碎机 折弯 弯头
    转弯 漂亮 漂洗 废液 废水 废气 废油 危废 废纸 废旧 废切 固废 料废 工废 缠绕 不锈钢 不干胶 不少于 不同 不仅 不但
    不然 不管 不论 不久 不止 不得了 不一会 无论 无尘 无菌 无线 无纺布 未来 非常 非标 除非 零点 零部件 零食 没想到
    没多久 特别 分别 区别 级别 识别 类别 告别 别人 别的 别处 系统 系数 系列 关系 联系 体系 金属 家属 附属 下属 因素
    接受 难受 受理 受控 将近 将就 若干 改善 资料 饮料 塑料 料架 材质单 预料 停车位 高压 低压 大概 大约 大门 小时 小组
    小心翼翼 多少 差不多 出差 公差 班长 组长 厂长 提升 电话 电脑 电池 电工 电子 电梯 充电 静电 手电 电动 电气 挂了牌
    问题点 仪容 销毁 注销 报销 炉号 本人 个人 有人 客人 人事 更换记录 交换 换班 换衣 一线员工 因数 领到 出来了
    用不了多久 少不了 差不离 对不起 来不及 忍不住 太阳 太平 机会 机构 手机 司机 危机 随机 机种 机型 耳机 飞机 武器
    充电器 灭火器 模范 规模 模式 模板 模块化 主管 管理 保管 尽管 库管 轮流 轮班 轮休 一轮 剪刀 一刀 停放 不停 停靠
    停留 暂停键 停车棚 看板 屏保 晃下 晃晃 错峰(吃饭|就餐|用餐) 工具箱 机动 卡点 卡通 松了口气 断定 破例 漏掉的? 缺点
    乱(扔|放|丢|停|写) 炸鸡 碎纸机 太好了 不太 老太 去毛刺 以旧换新 不知(道)?哪(位|个人) 通知 可以 可用 可靠 许可 认可
    冷却 早晚 贸易 交易 简易 轻易 不容易 越过 超越 优越 越快越好 焊工位 钎焊工位 提到 没准头 不辞而别 渗碳 渗氮
    发热(芯|管|丝|体|盘) 升降 撕裂试验 别家那 报警器 堵头 回炉料 粉碎 带着徒弟
  en: >-
    break time, lunch break, tea break,
    (wrote|write|written|wipe|wiped|wash|washed|hose|hosed|calm|sit|sat|put|laid|went|walk|walked) down, shift change,
    leak (test|check), no (1|2|3|4|5|6|7|8|9), so far, or so, cycle count,
    (set|clean|cleaned|top|topped|pick|picked|tidy|tidied|start|warm) up, hand over, handed over, left over,
    scrap bin emptied, issued, drive safely, new year, bus stop, first aid, fitted, the late shift, late shift, lates
contrast:  # it clears one suspect, and may go on to name another
  zh: 不是 并非 排除 无关 没关系 不怪 不赖 不在 是好的 没事 没毛病 没(有)?问题 冤枉
  en: (was|is|were|it) not the, nothing to do with, ruled out, rule out, (was|is|were|tested) (fine|ok|good)
scene:  # who came, looked or spoke: it sets the scene, and is no part of the cause
  zh: >-
    主任 厂长 经理 科长 部长 领导 老板 质检 质量部 品管 统计员 客户代表 驻厂 参观 到现场 过来 跑来 找我 喊我 叫我
    打电话 我去 我在 我们在 回来 开会 班前会 会上 接班 交班 下班前 的时候 大伙 大家 围着 忙活 捣鼓 转了一圈 看了
    对了一下 今天(做|排|干|跑)的是 都开着 (出来|下来|做出|打出)的 摸着 看着 表面 从早到晚 维修班 机修 拿着 班前会上
    带着
  en: came over, walked round

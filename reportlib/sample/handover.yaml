# What the sample company's people write in the handover book besides the stories. All of it is model-written.
# None of it explains an anomaly, though much of it is in the words that real causes use.

# Each leader's habits. `point` frames one matter, `between` joins them, and `small_talk` is how many everyday matters follow the figures.
leaders:
  - {point: {zh: "{number}、{text}", en: "{number}) {text}"}, between: {zh: "；", en: ". "}, small_talk: 3,
     output: {zh: "{product}计划{planned}，完成{produced}", en: "{product} plan {planned}, made {produced}"},
     rejects: {zh: "不良{rejects}只", en: "{rejects} rejects"},
     stop: {zh: "{why}，停{minutes}分钟", en: "Down {minutes} min, {why}"}}
  - {point: {zh: "【{topic}】{text}", en: "{topic}: {text}"}, between: {zh: "。", en: ". "}, small_talk: 2,
     output: {zh: "{product}产出{produced}只", en: "{produced} of {product}"},
     rejects: {zh: "一次不良{rejects}只，已分筐标识", en: "{rejects} failed first time, toted and tagged"},
     stop: {zh: "{reason}{minutes}分钟（{why}）", en: "{reason} {minutes} min ({why})"}}
  - {point: {zh: "{text}", en: "{text}"}, between: {zh: " ", en: " - "}, small_talk: 4,
     output: {zh: "今天还是做{product}一共下了{produced}个", en: "on {product} again and got {produced} off"},
     rejects: {zh: "挑出来{rejects}个", en: "pulled out {rejects}"},
     stop: {zh: "中间{why}耽误了{minutes}分钟", en: "{why} so that was {minutes} minutes gone"}}
  - {point: {zh: "{text}", en: "{text}"}, between: {zh: "。", en: ". "}, small_talk: 1,
     output: {zh: "产{produced}", en: "Made {produced}"},
     stop: {zh: "{reason}{minutes}分", en: "{reason} {minutes}m"}}
  - {point: {zh: "{text}", en: "{text}"}, between: {zh: "。", en: ". "}, small_talk: 3,
     output: {zh: "本班生产{product}共{produced}只，计划{planned}只", en: "This shift made {produced} {product} against a plan of {planned}"},
     rejects: {zh: "不良品{rejects}只已登记", en: "The {rejects} rejects are booked"},
     stop: {zh: "停机{minutes}分钟，原因是{why}", en: "Stopped {minutes} minutes, the cause was that {why}"}}
  - {point: {zh: "{text}", en: "{text}"}, between: {zh: "；", en: "; "}, small_talk: 2,
     output: {zh: "{product} {produced}/{planned}", en: "{product} {produced}/{planned}"},
     rejects: {zh: "NG {rejects}", en: "NG {rejects}"},
     stop: {zh: "{why} {minutes}min", en: "{why} {minutes}min"}}

headings:
  output: {zh: 产量, en: Output}
  quality: {zh: 质量, en: Quality}
  stop: {zh: 停机, en: Stops}
  machines: {zh: 设备, en: Machines}
  materials: {zh: 物料, en: Materials}
  people: {zh: 人员, en: Crew}
  other: {zh: 其他, en: Other}
addition: {zh: "补充：{}", en: "Also: {}"}
changeover: {zh: "接班换型{product}，首件已签", en: "Changed over to {product} at the start, first piece signed off"}

# Why a line stood for a few minutes, by the reason code in the downtime table.
short_stops:
  jam:
    - {zh: 杯身在下料滑道挤住, en: bodies wedged in the chute}
    - {zh: 振动盘里杯底片叠片, en: base discs doubled up in the bowl feeder}
    - {zh: 清洗机出口倒杯, en: flasks fell over at the washer exit}
    - {zh: 料头卡在割管机夹头里, en: an offcut stuck in the cutter's chuck}
    - {zh: 挂具勾住了烘道门帘, en: a hanger caught the oven curtain}
    - {zh: 封箱机胶带缠辊, en: tape wrapped round the case sealer's roller}
  adjust:
    - {zh: 焊枪对中偏了一点重新对, en: the torch needed centring}
    - {zh: 换抛光轮后重调压力, en: new polishing wheels had to be set}
    - {zh: 丝印位置偏高调了网版, en: the print sat high and we moved the screen}
    - {zh: 割管长度走到上限调了挡块, en: cut length neared its limit and we reset the stop}
    - {zh: 螺纹滚轮间隙微调, en: the thread rollers wanted a tweak}
  material:
    - {zh: 叉车在充电，钢管送晚了, en: the forklift was on charge and tube came late}
    - {zh: 仓库发错纸箱退回去重领, en: stores sent the wrong cartons}
    - {zh: 周转筐没回来, en: we ran out of empty totes}
    - {zh: 等检验员放行内胆, en: liners were waiting for the inspector's release}
    - {zh: 吸气剂领料单没批下来, en: the getter requisition was not signed}
  breakdown:
    - {zh: 光电开关被抛光灰糊住, en: polishing dust blinded a photo-eye}
    - {zh: 气管接头崩开, en: an air fitting blew off}
    - {zh: 安全门开关接触不良, en: a guard switch had a bad contact}
    - {zh: 输送带跑偏蹭边, en: the belt tracked off and rubbed}
    - {zh: 打标机死机重启, en: the laser marker froze and was restarted}
    - {zh: 吸盘破了抓不住杯子, en: a split suction cup kept dropping flasks}
  other:
    - {zh: 全员参加消防演练, en: everyone went out for the fire drill}
    - {zh: 扫码系统登不上, en: the scanning system would not log in}
    - {zh: 地上洒了切削液先清理, en: spilt coolant had to be mopped up}
    - {zh: 配合财务盘点在制品, en: finance counted the work in progress}

# {few} is a number from 2 to 6.
small_talk:
  machines:
    - {zh: 抛光机除尘管有点漏风，先拿胶带缠上了, en: "Polisher dust duct is leaking a bit, taped it for now"}
    - {zh: 水胀机底下有几滴油，擦干净后没再见, en: "A few drops of oil under the former, wiped up and none since"}
    - {zh: "焊机钨针烧秃了，趁吃饭换了{few}根", en: "Tungstens burnt blunt, changed {few} over the meal break"}
    - {zh: 缩口机早上吱吱叫，打了黄油就好了, en: "Necker was squealing early on, a shot of grease cured it"}
    - {zh: "真空炉门报警闪了{few}次，电工看过是误报", en: "Furnace door alarm flashed {few} times, electrician says it is false"}
    - {zh: 触摸屏右下角不灵，要使劲按, en: "Bottom corner of the touch screen is dead, press hard"}
    - {zh: 备用喷枪堵了，泡在稀释剂里别拿走, en: "Spare spray gun is blocked and soaking, leave it be"}
    - {zh: 机修来紧了链条，没停线, en: "Fitter tensioned the chain on the run"}
    - {zh: 工位风扇摇头坏了，已报修, en: "Bench fan no longer swivels, reported"}
    - {zh: 冷水机滤网脏得不像样，已冲洗, en: "Chiller screen was filthy, hosed it down"}
    - {zh: 上回报的气缸渗气已换密封圈, en: "That weeping cylinder we reported has new seals"}
    - {zh: 手动液压车漏油顶不起来，借了仓库的, en: "Pallet truck leaks and will not lift, borrowed one from stores"}
    - {zh: 割管刀片快到寿命，下个班记得换, en: "Cutter blade is near the end of its life, next shift to change it"}
  quality:
    - {zh: "开班头{few}只有水印，擦掉就好", en: "First {few} had water marks, they wiped off"}
    - {zh: "掉地上磕了{few}只，已报废", en: "Dropped {few} on the floor, scrapped them"}
    - {zh: 巡检说标签贴得有点歪，已纠正, en: "Patrol inspector found labels a touch crooked, corrected"}
    - {zh: "上周扣的{few}筐复检合格已放行", en: "The {few} totes held last week passed recheck and are released"}
    - {zh: 限度样板褪色了，已找品管要新的, en: "Limit sample has faded, asked QC for a new one"}
    - {zh: "品管拿走{few}只做盐雾", en: "QC took {few} for salt spray"}
    - {zh: 杯口毛刺抽查了两轮，没发现问题, en: "Checked rims for burrs twice, nothing found"}
    - {zh: 百格测试做了，附着力合格, en: "Cross-hatch test done, adhesion good"}
    - {zh: "有{few}只色差在边缘，品管判了可收", en: "{few} were borderline on colour, QC accepted them"}
  materials:
    - {zh: 钢管换了新炉号，首件量过没问题, en: "Onto a new heat of tube, first piece measured fine"}
    - {zh: "纸箱受潮{few}个，挑出来退库了", en: "{few} cartons were damp, sent back to stores"}
    - {zh: "硅胶圈少发了{few}包，仓库已补", en: "Seals came {few} bags short, stores made it up"}
    - {zh: 抛光蜡只够一个班，已开单, en: "Polishing compound will last one more shift, ordered"}
    - {zh: 这批珍珠棉味道大，先放门口晾着, en: "This lot of foam sleeves stinks, airing it by the door"}
    - {zh: "杯盖里混了{few}个别的颜色，已挑出", en: "Found {few} lids of the wrong colour, picked them out"}
    - {zh: 说明书换了新版，旧版别再用, en: "New issue of the leaflet is in, do not use the old one"}
    - {zh: 一捆管子外包装破了，里面没伤, en: "One bundle of tube had torn wrapping, no damage inside"}
    - {zh: 粉末先用靠墙那几箱，快到期了, en: "Use the powder by the wall first, it is near its date"}
  people:
    - {zh: 包装来了个新人，老员工带着，上手挺快, en: "New starter on packing with a buddy, picking it up fast"}
    - {zh: 抛光一人请假，机动工顶上了, en: "One off on polishing, the floater covered"}
    - {zh: 班车晚点，上个班多盯了一会儿, en: "Bus was late, the last crew stayed on a few minutes"}
    - {zh: 焊工去复审证件，副班长替了一阵, en: "Welder was away renewing his ticket, deputy stood in"}
    - {zh: 有人没戴耳塞被安全员说了, en: "Safety officer caught someone without ear plugs"}
    - {zh: 上料工手指蹭破皮，贴了创可贴接着干, en: "Loader grazed a finger, plaster on and carried on"}
    - {zh: "体检表还有{few}个人没交", en: "{few} people still owe their medical forms"}
    - {zh: 实习生跟线学习，没让单独上机, en: "Apprentice shadowed us, not left alone on a machine"}
  other:
    - {zh: 更衣室门锁又坏了, en: "Locker room lock is broken again"}
    - {zh: 通道黄线磨没了，等后勤来补, en: "Aisle markings have worn off, waiting on facilities"}
    - {zh: 内六角少了一把，谁拿了还回来, en: "An Allen key is missing, whoever has it bring it back"}
    - {zh: 过两天有审核，记录别漏签, en: "Audit in a couple of days, sign your records"}
    - {zh: 车间飞进来一只麻雀，赶了半天, en: "A sparrow got in and took some chasing out"}
    - {zh: 废油桶快满了，已通知来拉, en: "Waste oil drum is nearly full, collection booked"}
    - {zh: 对讲机杂音大，有事打电话, en: "Radio is crackling, phone if you need me"}

# The other matters in a note on the whole factory.
factory_matters:
  - {zh: 配电房巡检正常, en: Switch room round done and all normal}
  - {zh: "成品库{few}号门卷帘卡顿，已约人来修", en: "Shutter on dock {few} sticks, repair booked"}
  - {zh: 各线月底前交备件需求, en: All lines to hand in spares requests by month end}
  - {zh: 叉车年检，借了一台临时用, en: "Forklift is away for inspection, a hired one is in use"}
  - {zh: "空托盘回收了{few}摞", en: "{few} stacks of empty pallets collected"}
  - {zh: 污水站加药泵换了隔膜, en: Dosing pump at the effluent plant has a new diaphragm}
  - {zh: 下周排产表已发到各班组, en: Next week's schedule has gone out to the crews}
  - {zh: 东门修路，货车改走北门, en: "Roadworks at the east gate, lorries to use the north one"}

# The words by which `reportlib init` knows a header, a title or a value. Each entry is a regular expression that is
# looked for anywhere in the text, in lower case and simplified characters. A line break counts as |.

# What a header may mean. `is` lists sure words, the best first. A column that is placed only by `maybe` raises a
# question if it decides a figure. `not` rules the meaning out. `cells` is what the column must hold.
columns:
  date:
    cells: date
    is:
      - 生产日|作业日|工作日期|班次日期|归属日|报工日|汇报日|过账日|记[账帐]日|停[机线]日|故障日|发生日|抄表日|检验日|\b(production|prod|work|shift|posting|pstng|reading|inspection) (date|day)|budat
      - ^日期|^日$|^date\b|^day$|^datum|业务日期|单据日期|入库日|统计日
      - 完工|完成|结束|报工|\b(end|finish\w*|completed?)\b
      - ^(?!timestamp$|.*(制单|下达|创建|发布|录入|编制|created|issued|released|entered)).*(日期|时间|\b(date|day|time|timestamp|at|on)\b)
      - 日期|时间|\b(date|day|time|timestamp|at|on)\b
    not: 打印|导出|修改|更新|审核|有效期|保质|到期|\b(print\w*|export\w*|updated?|modified|expiry|changed)\b
  year: {cells: any, is: ['^年[份度]?$|^year$']}
  month: {cells: any, is: ['^(计划|所属|生产)?(月[份度]?|年月|期间)$|^(plan )?(month|period)$']}
  factory:
    cells: name
    is: ['工厂|厂[区别名]|分厂|基地|^厂$|\b(plant|plnt|factory|site|facility|werks?|^works$)\b']
    maybe: 组织|公司|事业部|账套|主体|法人|\b(subsidiary|entity|company|organi[sz]ation|location)\b
    not: 出厂|厂[家商长]|客户|供应|销售|结算|\b(customer|manager|storage|source|destination|sales)\b
  line:
    cells: name
    is:
      - 产线|线[别体号名]|拉[别线号]|流水线|[^停下上在]线$|^线$|\bline\b
      - 工作中心|机[台组号]|哪[台条]|[炉窑釜罐磨锅缸]号|[炉窑]别|生产单元|\b(work ?(cent(er|re)|ctr)|machine|mach|cell|press|kiln|furnace|oven|loom|extruder|arbpl|mc)\b
      - 设备|装置|工位|机床|[^停开关]机$|\b(equipment|asset|station|resource)\b
      - 车间|工段|区域|\b(workshop|area|shop)\b
      - 部门|班组|[小生产]组|组别|成本中心|\b(cost cent(er|re)|department|dept|team|section)\b
    not: 原因|状[态况]|情况|故障(?!设备|机台)|描述|[长员人]$|类型|问题|\b(order|status|type|lead(er)?|reason|item)\b
  shift:
    cells: name
    is: ['班[次别]|^班$|\bshift\b', '班组|\b(crew|team)\b']
    not: '[长员人]$|时间|日期|记录|内容|\b(lead(er)?|supervisor|notes?|date|start|end|length|log)\b'
  product:
    cells: name
    is:
      - (产品|物料|存货|商品|货品|零件|成品)(编[码号]|代码|号)|料号|品号|货号|款号|图号|\b(sku|matnr|material$|(part|item|product|material) ?(no|number|code|id|#))
      - 产品|品[名种项]|物料|存货|商品|货品|零件|机[种型]|款[式型]|型体|[鞋花车瓶版]型|牌号|\b(product|part|material|model|article)\b
      - 型号|规格|\b(item|grade|style)\b
    not: 类[别型]|单位|分类|[不良合格]品|\b(type|group|category|document|doc)\b
  stage:
    cells: name
    is: ['工序|制程|工步|工艺段|阶段|站别|\b(process|operation|stage|step|activity|op)\b', '工段']
    not: 责任|\border\b
  workshop: {cells: name, is: ['车间|部门|\b(workshop|department|dept|area)\b'], not: 责任|主任}
  unit:
    cells: name
    is: ['^(计量|销售|基本|主|主计量|库存|生产|产量|数量)?单位$|^(条目|录入|输入|基本计量)单位$|^计量单位 ?\(|^(base |sales )?(units?|uom|um|un|bun|su|eun)$|unit of measure|^unit of entry|meins|vrkme']
  status:
    cells: name
    is: ['(单据|订单|行)状态|^状态$|^(order )?(status|state)$', '状态|审核(标志|否)|作废|取消|冲销|删除|是否有效|拒绝原因|移动类型|\b(movement type|mvt|valid|status|state|cancell?ed|void(ed)?|reversed|deleted|rejection)\b']
    not: 组件|\b(components?|availability)\b

  produced_qty:
    cells: number
    is:
      - 实际(产|生产|完成|完工|数)|实产|实绩|总产[量出]|生产总[数量]|\b(actual|total) (output|qty|quantity|production|produced|count|units|parts|pcs)|\bproduced\b
      - 产[量出]|生产[数量]|生产[件台箱吨米只套双重]|完[成工][数量件]|完成 ?\([^%]|下线|加工[数量]|报工[数量]|本次报工|汇报数|成品[合总]计|\b(output|made|production|throughput|built|gross|actuals?|act)\b|^实际|[线机]实际$|^完成$|^生产$
      - 交活|[入交缴进]库[数量]|(生产|完工)入库$|出[窑炉][数量]|实[收做打灌织纺烧压]|[包灌组]装[数量]|装配[数量]|成品[数量]|出[品料][数量]|\b(completed|packed|filled|confirmed|finished|processed|cured)\b
    maybe: 数量|[件台箱吨米只套双总]数|[净重]量|净重|面积|方量|^[合小总]计|吨位|^(出|实|完|成型|下机|报产)[一-鿿]{0,3}?[数量(]|\b(qty|quantity|units|count|pcs|pieces|cases|parts|total|volume|tonn?e?s|menge)\b
    not: &not_output >-
      确认的产量|确认产量 ?\([gm]|待生产|工单总?[数量]|计划|目标|预算|排单|派[工活]|安排|指令|下达|出勤|天数|[台班小]时产|[开机]台数|/ ?(h|min|小时|分)|销[售量]|结存|期[初末]|定额|标准|理论|指标|排产|应[产收]|预[计定估]|不良|合格|良品|[正次废]品|报废|返[工修]|缺陷|投[入料]|率|比|差|时[间长]|工时|小时|分钟|节拍|周期|人|[电水气汽]量|[用耗][电水气汽]|能耗|单耗|订[单货]|[发出交]货|出库|库存|产[值能]|金额|停|检|未完|欠
      \b(plan(?!t)\w*|target|goal|budget|expected|forecast|sched\w*|std|standard|good|ok|ng|scrap\w*|reject\w*|defect\w*|rework\w*|yield|rate|time|hours?|hrs|min\w*|cycle|kwh|order\w*|ship\w*|deliver\w*|var\w*|to produce|input|per)\b|%
  input_qty: {cells: number, is: ['投[入产][数量]?|上线数|\b(input|started|qty in)\b'], not: 率|工时|人|时间|%}
  planned_qty:
    cells: number
    is: ['计划|待生产|排[产单]|派[工活]|安排[数量]|指令[数量]|下达[数量]|\b(plan(?!t)\w*|scheduled? (qty|quantity|units|output|tonn?e?s|pcs|cases)|^scheduled$|to produce)\b', '目标|预算|任务[量数]?|指标(?![值名编])|应产|\b(target|goal|budget|quota)\b', '定额|标准产量|预[计定估]生?产[数量出]|\b(expected|forecast) (output|production)']
    not: 率|比|差|时[间长]|工时|小时|分钟|节拍|人|停|外|非|[月周年]度?(计划|目标)|[用耗][电水气]|[电水气]([量耗费力(]|$|计划|目标|指标|定额)|天然气|保养|检修|不良|合格|\b(time|hours?|hrs|min\w*|rate|down\w*|stop\w*|var\w*|month\w*|week\w*|vs|cycle|attain\w*|oee|yield|scrap|maintenance|hr|hour(ly)?)\b|%
  month_plan: {cells: number, is: ['月度?(生产)?(计划|目标|任务)|\bmonth\w* (plan|target)'], not: 率|%|差}
  week_plan: {cells: number, is: ['周度?(生产)?(计划|目标|任务)|\bweek\w* (plan|target)'], not: 率|%|差}
  good_qty:
    cells: number
    is:
      - (一次|首次|[初首一]检)[一-鿿]{0,2}?(合格|通过|良品)|直通|一[次遍把](过|成)(?!型|本)|\b((first|1st) (pass|time)|ftt|rft)\b
      - 合格|良品|正品|通过|确认的产量|确认产量 ?\([gm]|\b(good|ok|pass(ed)?|accepted|conforming|saleable|yield)\b|lmnga
      - '[一优]等品|一级品|a[级品]|^好[一-鿿]($|[数量(])|\b(firsts|prime)\b'
    not: 不合格|不良|不通过|未通过|非|返[工修]|[回退]修|修[理复补后]|重工|复[检测]|率|%|目标|标准|计划|\b(not|non|rate|target|pct|percent)\b
  good_rate:
    cells: number
    is: ['(一次|首次).*(合格|通过|良品?)率|直通率|\b(fpy|ftt|first pass yield)\b', '(合格|通过|(?<!不)良品?|正品|成品)率|\b(yield|pass|good|quality) ?(rate|pct|\(?%)']
    not: 不合格|目标|标准|\btarget\b
  rejected_qty:
    cells: number
    is:
      - (不良|不合格|缺陷|[次废]品|疵).{0,4}?(合计|总[数计量]|小计)|\btotal (reject|defect|scrap|ng)
      - 不良|不合格|次品|不通过|缺陷|疵|剔除|\b(reject\w*|defect\w*|ng|nok|fail\w*|bad|non ?conforming)\b
      - 废品|报废|废|\b(scrap\w*|waste|spoil\w*)\b|xmnga
    not: 率|%|目标|金额|成本|时间|废[水气液]|\b(rate|pct|ppm|cost|target|code|min\w*)\b
  rejected_rate: {cells: number, is: ['(不良|不合格|[次废]品|报废)品?率|\b(reject|defect|scrap) ?(rate|\(?%)'], not: 目标|target|ppm}
  reworked_qty: {cells: number, is: ['返[工修]|重工|[回退]修|修[补磨复理]|[焊织]补|维修[数品后合]|复[检测]后?(合格|通过|ok)|\b(rework\w*|repair(ed|s)?|touch ?up|(?<!after )(alter(ed|ations?)?|mend(ed|ing)|rectified))\b'], not: 率|%|工时|时间|含|不合格|\b(rate|hours|time)\b}
  inspected_qty:
    cells: number
    is: ['检[验查测][总批]?[数量件]|验[布货][数量]|[送交抽受全报过]检|测试[总数]|样本|^检验$|\b(inspected|checked|tested|sample\w*|inspection (qty|quantity))\b']
    not: 率|合格|不良|%|\b(rate|pass\w*|fail\w*)\b
  scheduled_minutes:
    cells: number
    is: ['(排班|排产|开班|计划(生产|开机|运行|工作)?|负荷|班次|应开机)(时[间长]|分钟|小时)|\b(scheduled|planned|shift|loading|available) (production |run )?(time|min\w*|hours|hrs|length)']
    not: 停|\b(down\w*|stop\w*)\b
  ideal_cycle_seconds:
    cells: number
    is: ['(标准|理论|理想|额定).*(节拍|周期|ct)|\b(ideal|std|standard) (cycle|ct)', '(标准|理论|额定|设计)[^(]*\(.*/ ?(小?时|分钟?|h|min)\)|\b(rated|nominal|ideal|design|standard) (speed|rate) ?\(.*/ ?(h|hr|hour|min)\)', '节拍|\b(cycle|ct|takt)\b']
    not: 实际|\b(actual|avg|average|count)\b
  defect:
    cells: name
    is: ['(不良|缺陷|不合格|报废|废品|疵点)品?(类[型别]|项目?|现象|名称|原因|内容|描述|代码)|^(缺陷|疵点)$|\b(defect|reject|scrap|failure) ?(type|name|code|reason|mode|description|category)|^defect$']
  count: {cells: number, is: ['^(数量|[件个]数|qty|quantity|count|pcs)\b|^数量'], not: 率|%}

  start:
    cells: moment
    is:
      - 开始|起始|起止|^[起从自]$|时间?段|\b(start\w*|begin|began|from)\b
      - (停[机线产车窑炉磨泵轧]|故障|发生|报修|异常)(日期)?(时[间刻点]|起)|^停[机线]?$|几点(停|坏)|\b(off at|time off|went (down|off))\b|\b(stopped|down (at|time|since)|time (down|stopped)|stop time|occurred|reported)\b
      - ^时间$|^time$
    not: 维修开始|开始维修|重新|\b(restart\w*|repair start)\b
  end:
    cells: moment
    is: ['恢复|复[机产线工轧]|开[机线车窑炉磨泵]|^开$|几点(开|好)|修好|重启|\b(back on|time on|running again)\b|\b(restart\w*|resumed?|restored|up)\b', '结束|[截终]止|^[止至到]$|止$|修复|完[成工毕]|解除|\b(end\w*|finish\w*|to|until|closed|resolved)\b']
    not: 起止
  minutes:
    cells: length
    is:
      - (停[机线产车工台]|故障|损失|异常|中断|影响)[总]?(时[间长数]|分钟|小时|\(?(分|min|h))|^停[机线]$|\b(down ?time|(min\w*|hours|hrs|time) (lost|down)|(down|stopped) for|(lost|stop\w*|down) (min\w*|time|hours|hrs))\b
      - 时长|历时|多久|多长时间|耽[误搁]|误工|\bhow long\b|(停[机线产台]|故障|损失|异常)工时|持续|[用耗]时|\b(duration|dur|elapsed)\b
      - 分钟|小时|^时间|工时|\b(min|mins|minutes|hours|hrs)\b
    not: 率|次数|[每单]次|平均|\b(avg|average|each|mttr)\b|人|%|运[行转]|开机|生产|排班|工作|出勤|加班|响应|标准|\b(run\w*|sched\w*|labou?r|count|shift|operating)\b
  reason:
    cells: name
    is: ['原因|事由|缘[由故]|为啥|为什么|毛病|\b(why|reason|cause|explanation)\b', '现象|描述|内容|事项|说明|问题|故障$|\b(description|problem|issue|fault|event|details?)\b', '类[型别]|分类|项目|因素|\b(category|type|code|factor)\b', '备注|\b(comments?|notes?|remarks?)\b']
    not: 不良|缺陷|报废|拒绝|产品|物料|\b(scrap|defect|reject\w*|product|material)\b
  planned: {cells: name, is: ['计划|性质|\b((un)?planned|(un)?scheduled)\b', '类[型别]|分类|属性|大类|\b(category|type|class)\b'], not: 设备类|产品|单号}

  time:
    cells: moment
    is: ['(抄表|采集|读数|记录|数据)时[间刻]|\b(timestamp|reading time|read at|date ?time|interval)\b', '时[间刻段点]|\b(time|hour)\b']
  meter:
    cells: name
    is: ['(表|计量点|测点|回路)名称?|\bmeter name', '[电水气仪]表|表[计号具]|计量[点表]|测点|回路|配电|用[电能](单位|部门|区域|设备)|\b(meter|circuit|feeder|panel|mpan)\b', '名称|位置|地点|项目|\b(name|location|point|tag)\b']
    not: 人|员|类[型别]|型号|\b(reader|type)\b
  reading:
    cells: number
    is: ['(本|今|当)[次日期班天].*(读数|示[数值]|[表底]数|表[底码]|抄见|指数)|止[码数度]|期末|\b(current|closing|end|present)\b', '读数|示[数值度]|表[底码显数]|底[数度码]|抄[见表]|指数|行度|累计.*电|有功总?电能|\b(reading|read|register|index|counter|cumulative|totali[sz]er)\b']
    not: 上[次日期班月]|昨|前[次日]|起[码数度始]|期初|无功|反向|差|\b(prev\w*|last|opening|start|prior|reactive)\b
  earlier_reading: {cells: number, is: ['(上[次日期班月]|昨[日天]|前[次日]).*(读数|示[数值]|[表底]数|表[底码]|抄见|指数)|起[码数度始]|期初|\b(prev\w*|last|opening|start|prior)\b']}
  use:
    cells: number
    is: ['实[际用].*(电|用量)', '[用耗][电水气汽量能]|电[量耗度能]|能耗|度数|消耗|\b(usage|used|consum\w*|energy|electricity|[km]wh)\b|\(度\)|天然气|自来水|蒸汽|压缩空气|\b(gas|water|steam)\b']
    not: 单[耗位](?!:)|率|费|金额|价|无功|功率|每|(?<![万千])[吨件箱瓶米][^()/ ]{0,4}[电能水气汽]?耗|[吨件](?![)/ ]).{0,2}用[电水气汽]|损耗|线损|折[标算合]|标煤|碳|反向|需量|预算|平均|[同环]比|读数|示数|表[底码]|定额|目标|计划|/(件|吨|t\b|台|箱)|\b(cost|per|reactive|factor|price|kvarh|demand|target|reading|co2e?|budget|average|avg|intensity|specific|export\w*)\b|wh ?/ ?(?!d)
  multiplier: {cells: any, is: ['倍率|倍数|变比|互感|乘率|系数|\b(multiplier|mult|ct ratio|ratio|(?<!power )factor|constant)\b'], not: 折标|排放|功率}
  carrier: {cells: name, is: ['能源|介质|能耗类|表计?类|\b(carrier|utility|commodity|medium|energy type|fuel)\b', '类[型别]|种类|\btype\b']}
  period: {cells: name, is: ['峰谷|费率|时段|\b(tariff|tou)\b']}

  order_id:
    cells: any
    is:
      - (销售|来源|关联|源)订单|订单(单?号|编[号码])|销售凭证|销售单号|订单(关联|参考)|\b(sales (order|doc\w*)|sd doc\w*|so|order ?(no|number|id|ref\w*|#|num))\b|vbeln|vgbel|(verkaufs|vertriebs|vorlage)beleg|^order$|^订单$
      - 合同(号|编)|源单|来源单|参考凭证|\b(source document|origin|po|ref(erence)? doc\w*)\b
      - 单据编?号|单号|^编号|\b(reference|document|doc|order)\b
    not: 行|项目|日期|时间|数量|状态|类型|金额|工单|生产订单|任务单|快递|运单|物流|\b(line|lines|item|date|qty|quantity|status|type|work|production|value)\b
  order_line: {cells: any, is: ['行号|项次|分录|行项目|(凭证|订单|参考)项目?号?$|订单行|订单序号|^行$|^项目$|^((so|order|sales|sales document|ref\w*) )?(line|item|pos|position) ?(no|number|#|num)?$|posnr'], not: 状态}
  customer: {cells: name, is: ['客户(名称|简称)?$|购货|售达|收货单位|买方|\b(customer( name)?|client|sold to|partner)\b', '客户'], not: 订单|单号|料号|交期|\b(po|ref\w*|order)\b}
  due_date:
    cells: date
    is:
      - 承诺|答应|说好|确认交|回复交|答交|\b(promise\w*|commit\w*|confirmed)\b
      - 交期|(要求|计划|约定|合同|应|预|预计|需求)(交|发|到|出|货物)|安排的日期|要货|需求日|交货期|纳期|期限|\b(due|requested|required|req|need\w*|deadline|expected|scheduled|planned)\b|edatu|wunschlief
      - 交[货付]日|\b(delivery|deliv|dlv) (date|dt)|lieferdat|liefertermin
    not: 实际|实[交发]|\b(actual|act|effective)\b|^date scheduled$
  delivered_date:
    cells: date
    is:
      - 实际|实[交发]|生效日期|\b(actual|act?|effective|delivered|shipped|dispatched|despatched|done|date of transfer|wadat ist|ist (wa|warenbew\w*))\b
      - (发货|出货|出库|发运|送货|交付|装运|过账|放行|出[门厂]|提货|装车|[发送]出|[拉提]走)(日|时间)|哪天[发送]|\b(went out|sent|ship\w*|dispatch|despatch|goods issue|gi|posting)\b
      - 签收|到货|送达|交货日|完成日|\b(delivery|deliv|received)\b
    not: 计划|要求|承诺|约定|预|应|需求|合同|\b(pl|due|requested|required|req|promise\w*|planned|scheduled|expected|commit\w*|confirmed)\b
  ordered_qty:
    cells: number
    is: ['(订单|订货|订购|销售|合同|需求|下单|应[发交]|要货|定[货做])总?[数量]|[要订定]了?多少|^[订定要][数量]|^[订定要][货购]($| ?\()|\b(wanted|order(ed)? (qty|quantity)|(qty|quantity) ordered|ordered|demand)\b|kwmeng|auftragsmenge', '数量|\b(qty|quantity|units)\b']
    not: 未|欠|剩|已|实[发交]|[发到]货|签收|出[库货]|交[货付]|送货|库存|退|开票|\b(open|remaining|deliver\w*|shipped|ship|invoiced|balance|back\w*)\b
  delivered_qty:
    cells: number
    is: ['实[发交出送]|本次|^完成(数量)?$|\b(done|actual)\b', '(发货|出货|出库|交[货付]|送货|发运|签收|送达|到货|[发送]出|[拉提]走)总?[数量件箱]|^[发送出交]货 ?\((?!.*[日期])|已[发交出送]|[发送交]了|\b(sent|shipped|delivered|dispatched|despatched|issued|(ship|delivery|dlv) (qty|quantity))\b|lfimg|liefermenge']
    maybe: 数量|\b(qty|quantity|units)\b
    not: 未|欠|剩|应|率|金额|订[单货]数|计划|天|\b(open|remaining|order(ed)? (qty|quantity)|ordered|value|demand)\b

  text:
    cells: text
    is: ['交[接班]|记事|日志|纪要|[值当]班记录|情况|事项|问题|异常|内容|遗留|待办|消息|\b(handover|notes?|log|summary|issues?|message|entry|observations?|actions?)\b', '备注|说明|记录|描述|\b(comments?|remarks?|description)\b']
    not: '[人员号]$|状态$|签[名字]|时间|日期|班次|\b(by|id|no|from|to)\b'
  serial:
    cells: any
    is: ['序列号|条形?码|二维码|(整机|出厂|机身|车架|追溯|唯一|胎)编?[号码]|\b(serial|s ?/? ?n|bar ?code|vin|imei|(unit|board|device) (id|no|number))\b']
    not: 设备|工装|模具|仪|物料|商品|\b(machine|tester|fixture|meter|tool)\b|^s ?/? ?no$
  verdict: {cells: text, is: ['判定|结果|结论|状态|是否合格|\b(result|verdict|outcome|status|judge?ment|disposition|pass ?/? ?fail|p/f|ok/ng)\b']}
  id: {cells: any, is: ['(记录|日志)编?号|^编号$|\b(record|log|note|entry) (id|no)\b|^id$']}

  # Numbers that are no quantity of any table
  aside:
    cells: any
    is:
      - >-
        (?<!工)序号|^序$|编[号码]|[单批工卡]号|代码|率|占比|比例|差[异额值]|^差|[偏量数]差|增减|[同环]比|金额|[单总]价|费|成本|产值|税|人[数员力均]|出勤|工时|库存|结存|期[初末]|销[售量]|出厂量?$|行次|在制|(温度|湿度|压力)(?![表计机锅罐阀容])|速度|转速|电[压流]|功率|无功|单耗|[吨件]电?耗|单重|kg/[包袋]|次数|天数|星期|周[次别]|排名|[穴腔]|产能|运[行转]|开机|未[完交发]|欠|平均|日均|每|原料|投料|%
        移动类型|物料凭证|^(mvt|movement type|bwart|mblnr|aufnr|ebeln|mat(erial)? doc\w*|(purchase )?order|订单)$
        ^(no|#|id|sn|s/n|week|wk|year|month)$|\b(pf|cos ?(phi|φ)|kva(rh?|h)?|rate|pct|percent|ratio|var|variance|diff\w*|delta|gap|price|cost|(?<!^)value|amount|headcount|operators?|crew size|staff|labou?r|stock|inventory|temp(erature)?s?|pressure|speed|voltage|factor|cavit\w+|reactive|co2|dhu|dpu|dpmo|ppm|oee|efficiency|attainment|avg|average|batch|lot|per|run ?time|balance|code|kw(?![ ·]?h))\b

abbreviations:
  {sched: scheduled, schd: scheduled, pln: planned, tgt: target, rej: rejected, insp: inspected, ord: ordered,
   reqd: required, prom: promised, cust: customer, wc: workcenter, mfg: production, qnty: qty, nbr: number, secs: sec,
   canc: cancelled, cancd: cancelled, cncl: cancelled, cnld: cancelled, cxl: cancelled, cxld: cancelled, storniert: cancelled}
# What a header is read without.
dropped: '\((?:不?含|包[括含]|incl|excl)[^)]*\)|^order lines?/|^订单(?:行|明细)/|[本当]期|^[本当今]日 ?(?=完成|生产|实际)|(?<= )[本当今]日$|求和项:|^sum of '
# 订货箱数 is read as 订货数量.
counted_in: (?<!机)[件箱台吨套只米双支瓶包袋片个桶卷张块根条盒重][数量]
# A header with one of these words is a running total, or belongs to another period. Only a meter's reading may have them.
running: 累计|累积|月累|^月计$|[本当全]月(?!计划|目标)|[本全]年|上[月周年期]|去年|同期|昨日|[次明]日计划|\b([mwy]td|cum\w*|running total|to date|(last|prior) (week|month|year)|[lp]y)\b
# Money is never a quantity.
money: 金额|(?<![单多])元|[$£€¥]|成本(?!中心)|费用|产值|\b(costs?(?! ?cent)|price|revenue|usd|eur|gbp)\b
# Nor are people, or their total.
people: (正式|临时|合同|劳务|派遣|[员普技男女])工$|人数|^(operators|helpers|workers|staff|temps|headcount)$
# Nor is an identifier. 1号 and 大号 name a machine and a size, whose columns hold quantities. "No" and # may
# head a count, so they mark an identifier only after a thing that is known to be numbered.
identifier: >-
  (?<=[一-鿿])(?<![一二三四五六七八九十甲乙丙丁大中小])号$|(编|代|条形?)码$|\b(id|code|ref)$
  \b(truck|lorry|vehicle|trailer|mixer|machine|press|line|oven|kiln|furnace|tank|silo|mou?ld|die|tool|shift|week|job|wo|po|order|ticket|docket|invoice|batch|lot|heat|serial|employee|badge) ?(no|number|num|#)$
# An upper header with one of these words says nothing about any one column.
caption: ^20\d\d年$|情况|[与及和]|统计|信息|数据|指标$|明细$|\b(and|vs|data|details?|info\w*)\b|&
# What is left of a header once its quantity is taken away, and is no name of a line.
qualifier: ^(数|[当本今昨每]?[日班天次]|总|全天|实际|计划|目标|标准|理论|净|毛|折[合算标].*|[合小总]计|(daily|day|total|actual|net|gross|today)\b.*)$

# What a sheet is about, by its name or title. The first that matches is taken.
topics:
  other: 考勤|工资|薪|花名册|通讯录|人员名|排班表|库存|盘点|采购|领料|来料|进料|供应商|报价|应[收付]|发票|费用|培训|备件|点检表|台[账帐]清单|\b(attendance|payroll|roster|staff|inventory|stock(?! (picking|move))|purchas\w*|invoices?|price list|bom|training|suppliers?)\b
  downtime: 停[机线产车工台窑炉磨泵轧]|开停|[误窝]工|[机抢]修|故障|维修|异常工时|\b(down ?time|down for|maintenance (tickets?|log|jobs)|stops?|stopped|stoppages?|stand ?stills?|idle time|breakdowns?|outages?|delays?|lost time)\b
  energy: 能[源耗效]|[用耗]能|电度|配电|[电力]负荷|负荷曲线|功率|\bload (profile|curve)|[用耗][电水气]|[电水气]表|电[量耗力能]|抄表|水电|水气|天然气|蒸汽|峰谷|\b(energy|meters?|electric\w*|power|utilit\w*|kwh|gas|water)\b
  deliveries: 出库|^[发送出]货$|[发送出销]货(单|记录|明细|流水|台)|发运|交货单|^调拨$|\b(deliveries|delivery (notes?|orders?|list)|shipments?|dockets?|dispatch\w*|despatch\w*|fulfil\w*|picking|transfers|vl06\w*|stock move)\b
  orders: (?<!生产|制造)订单|合同|[订定要]货|接单|交[期付货]|\b((?<!work )(?<!production )(?<!manufacturing )orders?|backlog|va05\w*|otif)\b
  production: (计划|任务).*(完成|达成|实[际绩]|执行)|产量.*质量|生产.*质量|\bplan\w* (vs|and) actual
  quality: 质[量检控]|品[质管检控]|检[验查测]|不良|缺陷|废品|报废|合格|\b(quality|qc|[fio]p?qc|inspections?|defects?|rejects?|scrap)\b
  shift_logs: 交[接班]|日志|值班|记事|\b(handover|shift (log|notes?)|logbook)\b
  plan: 计划|排[产程]|下达任务|任务(下达|分解|安排)|派活|目标|预算|\b(budget|plan|planned|planning|schedule|targets?|mps)\b
  output: 生产|产[量出]|出[窑炉砖]|下机|计件|交活|日报|报工|完工|入库|汇报|实[际绩]|\b(production|output|actuals?|daily|coois|mb51|confirmations?|manufacturing)\b

values:
  shift: '[早中晚夜白日甲乙丙丁]班|[大小]夜班?|(?<![a-z])(?:[abcd]班|(?:day|night|morning|afternoon|evening|early|late|swing|[123](?:st|nd|rd)) shift|shift [abc123]\b)|^(?:[早中晚夜白]|days?|nights?|morning|afternoon|evening|swing)$|^(?:day|night)(?= )'
  period: ^(?:尖峰?|高?峰|平|低?谷)(?:时?段|时)?|^(?:on|off|mid)?[- ]?peak|^shoulder
  weekday: ^\(?((星期|周)?[一二三四五六日天]|(mon|tue|wed|thu|fri|sat|sun)[a-z]*|[mtwfs])\)?$
  line: '[\d一二三四五六七八九十a-z][#号]?(生?产)?[线机炉窑]|[线机]$|\d#|车间$|\b(line|press|cell|machine) ?\w{1,2}\b|^[a-z]{1,3}-?\d{1,2}$'
  factory: '[一-鿿A-Za-z\d]{1,12}?(?:工厂|分厂|厂区|基地|厂(?![长家商房]))|工厂(?:\d{2,4}|[A-Z\d])|(?i:plant|factory|site|werk)[ _-]?(?:[A-Z]{0,2}\d{2,4}|[A-Z\d])(?![A-Za-z\d])|[A-Z][a-z]+[ _-](?i:plant|factory|site|works)'
  whole_plant: ^(全厂|全?集团|group|consolidated|全[部线天日]|全?公司|全?车间|工厂|本厂|[当本]日|日计|[本当]?[周月]计?|all( lines)?|(whole )?(plant|factory|site)|overall)$
  summary: 汇总|合计|总表|[周月]报|透视|看板|\b(summary|totals?|pivot|dashboard|overview)\b
  # Names of sheets, and headers, on what a report has no use for. A sure header of a table outweighs them.
  unrelated_name: >-
    进货|到货|收购|购[进入]|外购|请购|[原辅包耗]材|[原辅]料|^材料|[收发退]料|食堂|[就用订]餐|伙食|宿舍|门禁|访客|打卡|请假|加班|社保|人事|报销|[收付回]款|对账|现金|银行|价[格目]|资产|设备(清单|台[账帐]|一览|明细)|模具台[账帐]|办公用品|劳保|[用派]车|加油|快递|运费|气温|温湿度
    \b(goods (in|received)|grn|raw materials?|consumables|canteen|cafeteria|meals?|visitors?|time ?sheets?|leave|overtime|hr|expenses?|payments?|petty cash|prices?|pricing|assets?|equipment (list|register)|vehicles?|fleet|freight|weather)\b
  unrelated_header: >-
    供[应货][商方单]|供方|农户|卖方|采购|[早午中晚就用]餐|夜宵|购[入置买]日|原值|折旧|打卡|迟到|早退|请假|[应实]发工资|领用人|报销|借方|贷方
    \b(suppliers?|vendors?|purchased?|lunch(es)?|dinners?|meals?|depreciation|book value|clock(ed)? (in|out)|absent|salary)\b
  price: 单价|价格
  # Only units: RH is also a right-hand part, and PA a plastic.
  condition: °[cf]|[mμu]g ?/ ?(l|n?m3)|% ?rh|\((ppm|[km]?pa|psi|bar|dba?)\)|^ph值?$
  offcuts: 废[料边丝纸屑渣]|[边余头尾]料|边角|料头|\b(offcuts?|trim\w*|swarf)\b
  scrapped_goods: 废[品件]
  by_weight: (?<![a-z])(kgs?|t|mt|tonn?e?s?|lbs?)(?![a-z])|公斤|千克|吨
  archive: ^_?(旧|老|历史|以前)的?(版本?|数据|文件|资料|报?表)?$|备份|副本|[存归]档|^_?(old|previous)( (files|versions?|data))?$|\b(backups?|bak|archived?|copy|superseded)\b
  copy: 副本|备份|旧版?|作废|模板|样表|示例|\b(copy|backup|bak|old|template|example)\b
  cancelled: ^(?!未|不|否|not ).*(作废|取消|撤[销单]|删除|驳回|无效|冲销|cancel|\bvoid|deleted|reversed)
  ended: 关闭|结案|结单|完结|结清|完成|终止|clos|complet
  not_of_shipping: 生产|排产|审[核批]|[收付回]款|开票|检|\b(production|approv|pay|bill|invoic|credit|inspect)
  cancel_word: 作废|取消|撤[销单]|cancel|void
  struck_out: 作废|已[计并算]入|already|划[掉去]|删[掉除]|撤[回销]|驳回|无效|取消|重复|不[计算统]|\b(void(ed)?|duplicate|superseded|struck|crossed|disregard|deleted|withdrawn|cancell?ed|not count\w*|twice|test entry)\b
  of_other_figures: 为准|单位|已(更正|改|修[正改])|更正后|昨|前[一天]|上[一条行班]|其中|含|\d ?([件个只台套箱吨米片支模]|pcs|kg)|\b(yesterday|previous|above|corrected|replaces|of which|incl\w*)\b
  reversal: 红[字冲单]|^红$|(?<![已被])冲([销红回减账]|[a-z]*\d)|\b(reversal|storno)\b
  other_goods: ^(新品|本[批行条]为?)?(试[产模制机]|打样|样[品件]|外[协发购]|委外|代加工|返[工修][品件批单]|重工)|^(trial|sample|test run|outsourced|subcontract\w*|rework (run|batch|order))
  other_line: ^(外[协发]|委外|返[工修]|重工|试[产制]|打样|样品)(线|区|[班小]?组|车间|加工|生产|厂|件)?$|^(outsourced|subcontract\w*|rework|repair|trials?|samples?)( (line|cell|station|area))?$
  approval: 审[批核]|\bapprov
  turned_down: ^(已?(拒绝|驳回|退回|终止)|不同意|[不未]通过|rejected|refused|denied|declined)$
  memo: 摘要|附[注言]|批注|\b(memo|narration|text)\b
  first_shift: '[白早日]|day|morning|early|1st'
  last_shift: '[夜晚]|night|3rd'
  kind_of_place: (?:(?:有限|分)?公司|工厂|分厂|厂区|基地|厂|[ _-]?(?:plant|factory|site|works))$
  any_factory: ^([全本工分出各两]厂|[各子分全两]+公司)$
  plant_code: (?:plant|werk|工厂)[ _-]?[a-z]{0,2}(?!20[1-9]\d|0\d{3})\d{2,4}(?![-./\d年月日])|(?<![\d:])[1-9]\d00(?!\d)
  up_to_company: ^.*公司
  up_to_group: ^.*(?:公司|集团)
  # Dates in titles
  of_printing: 生效|打印|导出|制表|填[表报]|print|export|generated|run (?:date|on)
  range_of_days: \d日? ?[~至到—] ?\d|日 ?- ?\d
  ending: \b(end(ing|ed)|week end|w/e)\b|截[至止]|周末日
  # Parts of headers
  code: 编[号码]|代码|code
  of_a_date: 日|期|date|day
  times: 倍率|multiplier
  of_all_lines: ^(总|合计|全|total)
  end_of_a_name: ^[#号]?(?:生?产线|线|机|车间|工序|工段)?
  start_of_a_name: (?:line|l) ?$
  # Sentences around a table
  day_from: (\d\d?)(?::([0-5]\d)|[点时]) ?[-~—至到]+ ?(?:次日|第二天|翌日|next day) ?0?\1(?!\d)
  calendar_day: 自然日|\bcalendar days?\b
  thousands: '[千万]|thousand|000'
  month_end: 扎[账帐]|[结关][账帐]|统计月|上月\d+[日号]|\b(books? close|month (closes|ends|runs)|cut ?off)
  site: 分部|园区|矿区?$|[场站]$|\b(mill|works|branch|campus|brewery|bakery|dairy|foundry|mine|quarry|division|city)\b
  not_counted: 不(重复|再)?[计算含]|未[计含]|[不未]包[括含]|[不未]统计|不[纳列]入|不作为|除外|另[计算行]|[扣剔]除|扣减|\b(excl\w*|except|not (be )?(counted|included)|do(es)? not (count|include)|counted (separately|elsewhere)|deduct\w*|ignore)\b
  counted_otherwise: >-
    不[计算含]|未[计含]|包[括含]|[已均]含|不统计|[计并纳列算]入|不作为|除外|另[计算行]|[扣剔]除|扣减|重复|作废|划[线掉去]|删除线|红[字冲]|冲销|[记录填]错|[多少漏][计记报录]|折[算合]|换算|暂估|估[算计]|仅供参考|[按以][^,]{1,3}(计(?![划算])|为单位)|试[产制]|外协|委外|[标红黄灰]色|标[红黄]
    \b(excl\w*|incl\w*|except|count(ed|s)? (as|in|under|twice|separately|elsewhere)|not (be )?count\w*|deduct\w*|ignore|struck|crossed out|void|duplicat\w*|revers\w*|in error|converted|equivalent|estimate[ds]?|provisional|trials?|outsourced|subcontract\w*|highlighted|shaded)\b
  net_time: >-
    (?<!停[机线]|故障)(时[间长]|工时|分钟|小时)[^,停]{0,6}((?<![不未])[扣剔]除|扣减|不包?含|不包括)[^,]{0,12}(休|餐|饭|保养|停[机线产]|清洗|维护|检修)
    (?<!down |stop )\b(time|hours|min\w*)\b[^,]{0,16}(?<!not )\b(net of|excl\w*|after|less)\b[^,]{0,30}\b(breaks?|lunch|meals?|maintenance|stop\w*|downtime|cleaning)\b
  planned_stops: (?<!非)计划[内性]?停|\b(planned|scheduled) (stop|down)
  all_stops: (全部|所有|非计划|故障|[除含括])停[机线产]|\b(all|unplanned|of|excl\w*|less) (stop|down)
  as_it_is_read: (?<![不未])[已均]?(包[括含]|含)(不良|不合格|[废次]品|税|倍率)|不含税|\bincl\w*\.? (rejects|scrap|vat|tax)|(查询|筛选|过滤)条件.*|^.*以此.{0,2}为准.*
  footnote: ^(注意?|[备附]注|说明|口径|notes?|n ?b) ?\d? ?:.{6}
  harmless: 倍率|互感|抄表|表底|放假|休息|[首初]检.*未通过|首次未通过|→|单位 ?:|签[字名]|保存|\b(multiplier|holiday|sign\w*)\b
  first_agreed: 合同交|原|首次|\b(contract\w*|agreed|original|first)\b
  kind: 类[型别]|种类|性质|\b(type|kind|class|category)\b
  labour: (维修|抢修|作业|人)工时|\b(labou?r|man)\b
  goods_returned: 退货|\breturn
  no_order_yet: 预测|预示|意向|报价|\b(forecast|fcst|planned|quot\w*|tentative)\b
  concession: 让步|特采|\b(concession|waiver|deviation)
  carried_over: 结转|[昨上前].{0,3}欠|\b(carr(y|ied) ?(over|forward)|brought forward|b/f)\b
  last_step: 末道|(最后|最终|末|完工|成品)工序|\b(last|final) (op\w*|step|stage)\b
  counts_faults: 疵点|点数|处数|项次|\b(faults|(total|no of) defects)\b
  may_count_faults: 缺陷|疵|\bdefects\b
  first_time: 一次|首次|[初首一]检|\b(first|1st|initial)\b
  second_try: 返[工修]|重工|回[修锅炉染]|修[色理补复]|调[整色]|复[检测验]|重[测检染]|\b(adjust\w*|re ?(work|test|process|blend|dye|run)\w*|repair\w*|correct(ions?|ed))\b
  ruling: 为准|考核|[按以].{2,12}(计算|统计|衡量)|\b(measured?|judged?|scored?|assessed|counts?|otd|otif)\b.*\b(against|on|by|from|uses?)\b
  denial: 不[按以作考用]|仅供|\b(not|never)\b
  only_threatens: (要|[将会拟想]|可能|考虑|打算|威胁|否则|不然|就|是否|申请)[^,;。]{0,3}(取消|撤[销单]|退单|作废)(?<!要求取消)(?<!要求撤[销单])(?<!要求退单)(?<!要求作废)|\b(if|unless|may|might|will|would|could|threat\w*|risk|consider\w*|wants?)\b.*\b(cancel|void)
  of_the_order: 合同|[订下接]单|签订|创建|制单|\b(order|created?|entered)\b
  of_some_days: \d ?[日号](?![线机炉窑])|\d[/.-]\d|[今昨当]日|周[一二三四五六日]|\b(today|yesterday|\w+day \d|\d+(st|nd|rd|th))\b
  flow: →|->|=>|[⇒➔➝]|流程|工艺路线|依次|先.*[后再]|\b(flow|rout(e|ing)|then)\b
  side_by_side: 并[列行联]|各自独立|互不|\b(parallel|independent\w*)\b
  finished: 包装|[内外打]包|装箱|(?<!半)成品|入库|总装|\b(pack\w*|(?<!semi )finished|final assembly)\b
  finished_goods: ^(产|库存|自制)?成品(仓?库|仓)?$|^(finished( goods?| products?)?|fg|fert)( (store|warehouse))?$
  unfinished: 半成品|在制|中间[品体]|毛坯|原[材辅]?料|\b(semi|wip|halb|intermediates?|raw|scrap)\b
  shipped: "[发出交送]货|发运|\\b(ship|deliver)"
  refused: 拒绝|rejection|\brj\b|abgru|absagegrund
  returned: (?<![不无未])退[货库]|红字|贷项|^z?re\d?$|\b(returns?|returned|rma|credit (memo|note))\b
  order_cancelled: (?<![未不没])(?<!not )(作废|取消|撤[销单]|退单|不[做要]了|cancell?(ed)?|void(ed)?)(了|订单|合同|[此该整]单| order| by \w+)?(?=$|[,;，；。(（]| - | (on|see|per|due|as) | \d)
  only_cancelled: >-
    ^[\d/月日号 ]*(客[户人]|订单|合同|[此该本整][单行项]|已经?|通知|要求)*(作废|取消|撤[销单]|退单|不[做要]了)(了|订单|合同|[此该整]单)?[\d/月日号 ()。]*$
    ^[\d/ ]*((customer|client|order|line|po|was|has|been) )*cancell?ed( (the )?order| by (the )?\w+)?( on)?[\d/ ()]*$
  revised: (变更|调整|修[改订正]|更[改新]|改|延|新|顺延).{0,3}(交期|交货|纳期|发货日|到期)|交期(变更|调整)|^(改期|延期)[至到后日]|\b(revised|rev|new|resched\w*|amended|updated|current|latest) (due|promise\w*|commit\w*|(delivery|ship|req\w*) date)
  nth: '[一二三四五六七八九十\d]+(?:st|nd|rd|th)?|[首头再末尾]|next|first|second|third|fourth'
  of_units: 数|量|\b(qty|quantity|units|pcs)\b
  not_shipped: 款|票|计划|预|要求|交期|\b(pay\w*|paid|invoic\w*|due|plan\w*|promis\w*|req\w*)\b
  of_order: 订单|源|参考|\b(order|so|sales|ref\w*)\b|vgpos
  is_running: ^(正常|自动)?(运行|运转|生产|加工|作业|工作|开[机线])中?$|^(正常|恢复(生产|运行)?|复[机产线]|(re)?start(ed)?|resumed?|run|running|producing|production|in (production|cycle)|operating|execute|up|auto|active)$
  is_stopped: 故障|停[机线止产电水气]|报警|急停|异常|[维抢]修|跳[闸停]|漏[油气水]|卡[死料]|断[丝线纸带刀]|坏|[缺待堵等]料|调[机试]|暂停|\b(down|fault\w*|stop\w*|alarm|error|breakdown|jam\w*|starved|blocked|repair|fail\w*)\b
  is_idle: 待机|空闲|关机|离线|[未无](排产|计划|订单|生产)|休息|下班|\b(idle|off|offline|standby|no (orders?|demand)|(not |un)scheduled$)\b
  asks_if_stopped: (是否|有无|造成|导致|影响).{0,2}(停[机线产]|生产$)|^停[机线产](否|标[志记识])?\??$|\b((line|machine|production|asset) (stopped|down|affected)|stopped (the )?line|caused|breakdown)\b|^(down ?time|stopped)\??$
  no_stop: '[不未无]停[机线产]|[不未]影响生产|^(no|without) (stop\w*|down ?time)|while running|[降减慢低]速(?![机器箱])|reduced speed|slow running|speed loss'
  valid: 有效|\bvalid
  closed: 关闭|[终中]止|closed
  company: '[一-鿿()A-Za-z]{2,24}?公司'
  made: 完工|生产入库|产成品|(?<![半副])[产成]品[入进缴][库仓]|自制入库|\b(output|production|produced|finished)\b
  moved: 销售|[采外]购|领[料用]|出库|调拨|\b(sales?|purchase|consumption|issue|transfer)\b
  received: '[入进缴][库仓]|收入数量|\b(receipts?|received|qty in$|in (qty|quantity))'
  made_and_returned: (生产|完工|[产成]品)退库
  issued: ^261$|领[料用]|材料出库|\b(consumption|(material|component|production) issue)
  movement_type: 移动类型|\b(movement type|mvt|mvmt|mv t|mty|bwart|bwa|bewegungsart)\b
  production_order: ^(生产)?订单(编?号)?$|^((production|process) )?order( (no|number))?$|aufnr|^auftrag$
  purchase_order: 采购(订单|凭证)|供应商|^(po|purchase order|purchasing doc\w*|vendor|supplier|ebeln|lifnr)$
  for_order: (?<!采购)订单|\bfor (prod\w* )?order
  moved_from: ^(从|来?源位置|来自|from|source location|location( id)?)$
  moved_to: ^(至|到|目[的标]地?位置|to|destination location|location dest id)$
  in_production: (virtual locations|虚拟(位置|库位))/.*(production|生产)
  production_orders: (制造|生产)订单|生产任务单|\b(mrp (production|workorder)|(manufacturing|production|process) orders?|coois)\b
  of_production_orders: gmein|基本(完成|结束)|待生产数量|实际完工|\b(basic fin\w*|to produce|real duration|component status)\b
  as_planned: 计划|基本|预计|排产|安排|已调度|最[早迟晚]|\b(basic|plan\w*|scheduled|expected|deadline|earliest|latest)\b
  of_an_end: 完[工成]|结束|\b(end|finish\w*)\b
  bare_quantity: ^(主?数量|quantity|qty|menge)$
  done: ^(已?完成|done|finished)$
  not_done: ^(已确认|进行中|待关闭|就绪|可用|等待.*|confirmed|in progress|to close|ready|pending|waiting.*|(partially )?available)$
  system_status: \b(crtd|rel|p?cnf|p?dlv|teco|clsd)\b
  line_number: \d+(?= ?[#号]?(?:生?产)?线)|(?<=line )\d+
  no_output: 返[工修染洗]|回修|[复重]染|重工|\bre-?(dye|run|process|pack)\w*|试[产模制]|预测|退[货库回料]|红字|领[料用]|\b(rework\w*|trial|forecast|returns?|returned)\b
  after_rework: (?<!不)(含|包括)[^,。;)]{0,3}(返[工修]|重工|让步)|(返[工修]|重工)后[^,。;]{0,4}(合格|计入|并入)|最终合格|\b(incl\w*|after) (rework|repair)
  lot: 批[号次]|[工订]单|流[转程]卡|卡号|单号|\b(batch|lot|order|job|wo)\b
  step: ^(op|operation|step|stage) ?\d+|工序|[前中后][段道]|[\d一二三四五]道|^[粗精]
  numbering: (生?产)?线|车间|[第#号]|\d+|[一二三四五六七八九十甲乙丙丁东南西北新老]+|(?<![a-z])([a-z]|i+|north|south|east|west|line)(?![a-z])
  scaled: 单位.?[为是:：] ?[千万](?![克米瓦元])\S?|\bin thousands
  own_power_flow: 上网|\b(export(ed)?|feed in|self (use|consum\w*))\b
  exported: 上网|[外反倒]送|售电|\b(export(ed)?|feed in|sold)\b
  own_use: 自用|消纳|\b(self|own) (use|consum)
  bought: 购|[市网]电|电网|[下国]网|受电|关口|进线|供电局|\b(grid|import\w*|purchas\w*|bought|utility|mains|incom\w*)\b
  unconfirmed: ^(未审核?|待审.*|审核中|暂存|草稿|创建|开立|保存|重新审核|未过账|待发货|未发货|就绪|可用|(partially )?available|draft|waiting.*|ready|assigned|unposted|new|planned)$
  pause: 休|歇|茶|操$|会$|\b(breaks?|pause|rest|meeting|huddle)\b
  maintenance: 保养|维护|检修|计划|预防|[点巡]检|校准|\b(pm|ppm|prevent\w*|calibration|tpm|maintenance|planned|scheduled)\b
  planned: 计划|^(planned|scheduled)
  unplanned: 非计划|计划外|\b(un|non ?|not )(planned|scheduled)
  not_lost: 运[行转]|[应实]开|开[机动]|稼动|生产|工作|作业|出勤|负荷|日历|班[次时]|\b(run\w*|up ?time|operating|available|shift (length|time|hours|min\w*)|worked|production (time|hours|min\w*))\b
  of_all_stops: '[合小总共]计|总停|停机总|\b(sub ?)?total\b'
  asks_if_unplanned: ^(是否)?(非计划|计划外)[^/]*$|^(is )?unplanned[^/]*$
  not_as_planned: 非|外|临时|紧急|故障|抢|超|无计划|[等待].{0,3}计划|变更|调整|\b(a?wait\w*|un\w+|non|not|emergency|breakdown|corrective|over\w*)\b
  changeover: 换[模型线产款单色版]|转[产款]|切换|\b(change ?over|set ?up|(tool|die|mou?ld) change)\b
  defective: 不良|缺陷|废|不合格|defect|reject|scrap
  all_rejects: ^([当本今]?[日班]|检出|发现)?(不良|不合格|[次废]品|报废|缺陷|ng|nok|(qty |units )?(reject|defect|scrap|fail)\w*)品?( ?(件?数量?|量|qty|quantity|count|units|parts|pcs))?( ?\(.*\))?$
  used_up: 耗|[领投下上]料|[领耗使]用|用[料量]|^[用投泡]|^下(?![机线货达单架])|入[炉窑]|回[炉用收花]|\b(used|usage|consum\w*|issued|fed|charged?)\b
  extra: (加班|\b(overtime|ot)\b)(?!.*(时|人|h))
  daily: 日|\b(day|daily)\b
  verdict: 等级|检|判定|合格|通过|对色|化验|试验|\b(qc|qa|test\w*|inspect\w*|result|pass\w*|verdict|rft)\b
  record_number: (报工|汇报|入库|完工|检验|单据|记录|流水|凭证|过磅|磅|确认)单?(编?号|id)|^(单号|id)$|条码|序列号|\b(record|entry|ticket|slip|report|document|doc|confirmation|transaction|txn|serial) ?(no|number|id|ref|#)|\bbarcode
  revision: ^(计划)?(版[本次]号?|修订(号|次数?|版本?)?|变更次数)$|^((plan|schedule) )?(rev(ision)?|ver(sion)?|issue)( (no|number|#))?$
  pack_size: 包装规格|^规格($| ?\()|[包袋桶箱件]重|净[含重]|装箱[数量率]|箱规|每[箱包袋桶件托]|\b((pack|case|bag) (size|weight|qty|quantity)|per (case|box|carton|bag|pallet))\b
  tag: 标[签识]|[票卡]号|\b(tag|ncr)\b
  attempt: 次数|第几次|轮次|\b(attempts?|try|retest|test (count|no|number|seq\w*))\b
  every_unit: 全检|下线|终[检测]|成品|出厂|包装|装箱|\b(eol|end of line|final|pack\w*|100 ?%)
  sampled: 抽[检样查]|巡检|首[件检]|客[诉退]|(?<![a-z])(sampl(e|es|ing)|audit|patrol|aql|complaints?)(?![a-z])
  not_units: 疵点|[缺陷疵]点?[点处]数|[(（][处点次][)）]|一件.{0,4}多|(?<![a-z])(occurrences|points|dpu|dhu)(?![a-z])
  weight: 重量?($|[ (])|\b(weight|wt|kg|net)\b
  per_shot: '[/每] ?[模啤]|(/|\bper) ?(shot|cycle|stroke)'
  per_piece: '[/每单] ?[件个只]|(/|\bper) ?(pc|piece|part|unit|ea)|/ ?(小?时|分|h|min)'
  shots: 模次|[(（][模啤][)）]|[啤模]数|冲次|射次|\b(shots?|cycles|strokes)\b
  cavities: '[穴腔]|出数|每模|\b(cav|cavit\w+|(parts|pcs|pieces) ?(per|/) ?(shot|cycle|stroke))\b'
  cartons: '[箱盒包托]数|整[箱盒包托]|[(（][箱盒包托][)）]|\b(cartons?|ctns?|cases|boxes|packs|pallets)\b'
  per_carton: 每[箱盒包托](?!.{0,2}重)|箱规|装箱[率规]|入数|[个件只瓶支罐袋片]/[箱盒包托]|\b((pack|case|carton|box) (size|pack)|(units|pcs|pieces|qty|bottles|cans|items) ?(per|/) ?(case|box|carton|ctn|pack|pallet))\b
  loose: 零[头数散]|尾数|散[装件数]|\b(loose|odd|singles|eaches)\b
  in_use: 实|有效|使用|开|\b(act\w*|running|open|used|working)\b
  joined_legend: '[ (（]*(计划|目标|实际|产量|合格|良品|plan|target|actual|good|output)\w*?[^/]{0,3}/.*'
  of_a_thing: 描述|名称|产品|物料|零件|\b(description|name|product|material|item|part)\b
  hours_and_minutes: 时\.分|h\.mm|hours?\.min
  other_period: 上[月周年期]|去年|同期|[次明]日|\b((last|prior) (week|month|year)|[lp]y)\b
  day_before: 昨[日天]|[前上]一?[日天]|\b(yesterday('?s)?|(prev\w*|prior) day('?s)?)\b
  reports_day_before: (报|统计|数据为|均为|反映|填写?)的?是?(昨|[前上]一?)[日天]|\b(for|covers?|shows?|are) (the )?(previous day|day before|yesterday)
  cumulative: 累|\b([mwy]td|cum\w*|running total|to date)\b
  counter: 计数|产量|[件米]数|[模冲]次|码表|计米|\b(count(er)?|output|shots?|strokes|cycles)\b
  counts_goods: 计数器|计米[器表]|码表|产量表[底数]|\b((piece|part|unit|product|production|machine|bottle|can|case) counters?|counter (log|sheet))\b
  stock: 库存|结[存余]|进销存|收发存|\b(stock|on hand|balance|inventory)\b
  not_recorded: '[漏未没待][记报填录抄统补核]|不详|不清|丢|缺(?![料单人])|[见同并计含].|忘|约|估|[一二两三四五六七八九十百千万]|\b(n/?a|tb[acd]|missing|unknown|pending|see|same|incl\w*|error|lost|not (recorded|counted|reported)|no (data|record|count))\b'
  goods: 品类|品系|系列|(产品|商品)(类[别型]|[大分]类)|[一-鿿]件名|\b(product (type|group|family|category)|family|flavou?r)\b
  week: 周(?![几期转])|\b(w[ck]|week|[kc]w)\b|w/[ce]
  weekly: \bweekly\b
  month_total: 月度?[合总累小]?计(?!划)
  of_month: 月|\b(mtd|month)\b
  of_year: 年|\b(ytd|year)\b
  code_header: 号$|码$|^(生?产线|线[别体]|机台|班[次别组]?|工厂|厂[区别]|工序|车间|产品|物料|原因|工作中心)$|^(line|shift|plant|plnt|werks|factory|site|machine|press|cell|work ?cent(er|re)|material|item|part|product|sku|meter|reason|status|operation|activity|op|step)$|\b(no|id|code|number)$|#$
  minutes: 分钟|分(?![一-鿿])|\bmin(ute)?s?\b
  page_number: ^(page \d+( ?(of|/) ?\d+)?|第 ?\d+ ?页.{0,8}|页[码次] ?:? ?[\d/ ]+)$
  hours: 小时|工时|\b(h|hrs?|hours?)\b
  opens_day: '[早晨]|上午|零点|(?<![\d:])0?[06-9] ?(:[03]0|[点时])|\b(morning|start of)\b'
  closes_day: 24 ?(:00|[点时])|23:59|下班|日[末终结]|收工|\b(end of|close of)\b
  # Meter books
  energy: 能耗|能源消?耗|\benergy\b
  plain_use: '[当本今每]?日|实际|[用耗]?[电水气汽]?[用耗]?[量度数]*|读数|示数|表[底码]|usage|use|daily|energy|kwh|[^a-z\d一-鿿]'
  credit: 剩余|余[量额]|结余|\b(remaining|credit left|balance)\b
  topped_up: 购|充值|\b(bought|purchas\w*|top(ped)? ?ups?)\b
  not_use: 无功|反向|视在|需量|功率|电[压流费价]|频率|谐波|单耗|金额|标煤|温度|\b(reactive|reverse|apparent|demand|(power )?factor|voltage|current \(?a|active power|frequency|cost|price|k?va(rh?|h)?)\b|^kw$
  not_electric: ^(吨|t|n?m3|立方米?|方|kg|gj|l|升|tce|kgce)$
  power: (?<![a-z万])kw(?![ ·]?h|[a-z])|千瓦(?![·]?小?时)|^(?!.*(无功|视在|因[数素]|最[大高小]|额定)).*(功率|负荷(?!率))
  tariff: '[尖峰平谷]|费率 ?\d|\b(peak|shoulder|day|night|(rate|tariff|t) ?\d)\b'
  all_periods: ^[^尖峰平谷]*(总|合计|全天)[^尖峰平谷]*$|\b(total|all)\b
  stated_unit: (?:单位|units?|\bin)\W?[为是:]? ?(万?(?:千瓦时|kw·?h|度)|[mg]wh|兆瓦时|kw)
  multiplied: 已经?(乘|含|折算|计入?倍)|直读|一次[侧值]|\b(already multiplied|direct read\w*)\b
  unmultiplied: (未|需要?|[须应再])乘|二次[侧值]|\b(not|to be) multiplied\b
  not_ours: 不计入|不属于?|不[算含]|扣[除减]|剔除|[出外转]租|转供|另[收计]|\b(exclud\w*|deduct\w*|tenant|sub ?let|not (ours|counted))\b
  extreme: 最[大高小低]|峰值|额定|容量|\b(max\w*|min(imum)?(?<!\d min)|peak|rated|capacity|limit|contract\w*)\b
  meter_unit: '(?:(?:avg|average|mean|平均) ?)?([km]wh|kw|万?千瓦时|千瓦|万度)(?: ?\(?(?:avg|average|mean|平均|import)\)?)?'
  of_which: ^\W*(其中|of which|o/w|thereof)
  sub_meter: 其中|[分子]表|表后|[下二]级|下[游挂]|(包[含括]|已含|含)在|[已包]含|\b(of which|o/w|thereof|sub ?meter\w*|downstream|fed (from|by)|behind|part of|includ\w+)\b
  kind_of_meter: (?<=..)(车间|工段|用电量?|电?表| (shop|hall|meter|kwh))+$
  whole_meter: 总|进线|关口|\b(main|total|incom\w*)\b
  carrier: ^(用?[电水气汽]|电[力能]|自来水|天然气|燃气|蒸汽|压缩空气|electric(ity)?|power|(natural )?gas|water|steam|compressed air)$
  gas: 天然气|燃气|煤气|(?<!压缩空)[用耗]气|^气|气表|\b(gas|lng|lpg)\b
  water: 自来水|[用耗]水|水[表量]|^水($|[ (])|\bwater\b(?! (pump|treat|chill))
  steam: 蒸[汽气]|[用耗]汽|\bsteam\b
  compressed_air: 压缩空气|\bcompressed air\b
  electricity: 电|[km]w·?h|\(度\)|\belectric

# The parts of a name or title that change from one period to the next, besides full dates.
periods: >-
  (?:20)?\d\d年|20\d\d(?:[-/._]?[01]?\d(?![\d#号线]))?|[\d一二三四五六七八九十]{1,8}月份?(?:\d\d?[日号]?(?![#号线]))?|\d\d?日
  第?[\d一二三四五]+周|(?<![a-z])(?:w|wk|week|kw|cw) ?\d+|\d{4,}|(?<![a-z\d])\d\d?[-._]\d\d?(?![\d#号线])|^\d+$|(?:星期|周)[一二三四五六日]
  (?<![a-z\d])(?:w/?[ce] ?)?\d\d?(?:st|nd|rd|th)?[ -]?(?:jan|feb|mar|apr|may|june?|july?|aug|sept?|oct|nov|dec)(?:r?uary|ch|il|ust|[eo]?m?ber)?(?![a-z])
  (?<![a-z])(?:jan|feb|mar|apr|may|june?|july?|aug|sept?|oct|nov|dec)(?:r?uary|ch|il|ust|[eo]?m?ber)?(?![a-z])(?:[ -]\d\d?(?!\d))?

# Words in a file's or sheet's name that do not tell one line or factory from another.
generic: >-
  ^(?:生产|制造|财务|行政|人事|销售|仓[库储]|设备|机修|质[检量]|品[质管]|计划|统计|办公)[部科课处室]?$|^(?:finance|accounts|admin|office|sales|warehouse|maintenance)$
  ^_?(?:旧|老|历史|以前)的?(?:版本?|数据|文件|资料|报?表)?$|^(?:old|previous)(?: files| versions?| data)?$|备份|[存归]档|(?<![a-z])(?:backups?|archived?)(?![a-z])
  生产(?!线)|[日周月]报表?|报表|记录[表本单]?|产量|统计表?|台[账帐]|明细表?|数据|导出|登记表?|计划表?|停[机线]|抄表|能[源耗]|用电量?|质量|检验|交接班?|销售|订单|出库单?|工作表\d*|每日|更正|修[正订改]版?|补[录充报]|最[终新]版?|[上中下]旬|[上下]半月|副本|(?<![电水气总分])表$
  (?<![a-z])(sheet ?\d*|data|daily|weekly|monthly|production|output|reports?|logs?|exports?|downtime|plan|orders|energy|quality|final|corrected|correction|revised|rev ?\d*|new|copy|v\d+)(?![a-z])|\(\d\)

# Process stages, in the order in which goods usually pass them.
stages:
  - 原料|备料|配料|[混拌和]料|[混搅]拌|混[合炼]|密炼|制浆|熔[炼化铸]|炼[钢铁]|清花|和面|前处理|粉碎|球磨|\b(mix\w*|blend\w*|melt\w*|batching|prep\w*)\b
  - 开[卷料]|[下落]料|裁[剪切断床]|切割|剪[板切]|锯|拉丝|纺|制粒|发酵|调配|制[坯芯]|造型|固晶|梳[棉理]|并条|整经|涂布|\b(cut\w*|slit\w*|blank\w*|saw\w*|laser|spinning)\b
  - 冲压|注塑|[压浇连]铸|铸造|锻|挤[出压]|吹[塑瓶膜]|成[型形]|压[片制延]|织|印刷|贴片|轧|绕线|绞|冷镦|拉伸|卷绕|叠片|\b(stamp\w*|press\w*|mou?ld\w*|cast\w*|forg\w*|extru\w*|form\w*|smt|print\w*|weav\w*)\b
  - 机加|[粗精]加工|[车铣磨]削|[粗精]车|钻孔|折弯|插件|缝[制纫]|车缝|染|烘[烤干焙]|干燥|硫化|复合|覆膜|封边|包衣|搓丝|攻[丝牙]|修边|施釉|注液|\b(machining|cnc|bend\w*|turning|milling|dip|sew\w*|dye\w*|bak\w*)\b
  - 半成品|semi finished|焊|热处理|烧[成结]|模切|分切|定型|\b(weld\w*|solder\w*|heat treat\w*|firing|fabricat\w*)\b
  - 喷[涂漆粉塑]|涂装|油漆|电[镀泳]|氧化|抛光|打磨|表面处理|整烫|后整|封胶|镀锌|磷化|涂饰|化成|糊盒|\b(paint\w*|coat\w*|plating|polish\w*|finishing)\b
  - 组装|装配|部装|灌装|\b(assembl\w*|assy|fill\w*|bottling|canning|kegging)\b
  - 总装|整机|\bfinal assembl
  - 测试|老化|[终总]检|\b(test\w*|final inspection)\b
  - 包装|[内外打]包|装箱|(?<!半)成品|入库|\b(pack\w*|(?<!semi )finished)\b

# Each traditional character, and then the simplified one by which this file knows it. The pairs are from OpenCC.
traditional: >-
  丟丢 並并 乾干 佈布 佔占 併并 來来 侷局 係系 倉仓 個个 側侧 備备 傢家 僅仅 價价 儀仪 優优 儲储 內内 兩两 冊册 凈净
  別别 刪删 則则 剋克 創创 劃划 動动 務务 勞劳 匯汇 區区 協协 厤历 參参 員员 問问 啟启 單单 噴喷 噸吨 噹当 嚮向 國国
  園园 圖图 團团 埰采 執执 報报 場场 塊块 塗涂 壓压 壞坏 夥伙 寀采 實实 審审 寫写 將将 對对 導导 屬属 帳帐 帶带 幹干
  幾几 庫库 廠厂 廢废 張张 彆别 彎弯 彔录 彙汇 後后 徑径 從从 復复 態态 慮虑 憑凭 應应 戶户 拋抛 捨舍 捲卷 掛挂 採采
  換换 損损 搶抢 摺折 撥拨 據据 擠挤 擬拟 擱搁 攪搅 數数 斷断 於于 昇升 時时 暫暂 曆历 曏向 會会 東东 條条 業业 榦干
  標标 樣样 機机 檔档 檢检 檯台 歷历 歸归 氣气 沒没 沖冲 況况 泝溯 淨净 減减 測测 準准 溫温 溼湿 漿浆 澆浇 濁浊 濃浓
  濕湿 濾滤 為为 無无 煉炼 熱热 燒烧 燙烫 爐炉 狀状 獨独 現现 環环 產产 畢毕 畫划 異异 當当 疊叠 發发 盤盘 確确 碼码
  磚砖 礦矿 稅税 種种 稱称 穀谷 積积 窩窝 窯窑 箇个 節节 篩筛 簡简 簽签 籤签 糰团 紀纪 約约 紅红 紉纫 納纳 紙纸 級级
  紡纺 紮扎 細细 終终 組组 結结 絕绝 絞绞 統统 絲丝 經经 維维 網网 緊紧 緒绪 線线 緣缘 編编 緻致 縫缝 縮缩 總总 績绩
  織织 繞绕 繫系 繳缴 續续 纍累 聯联 脅胁 脩修 膠胶 臨临 臺台 與与 舊旧 萬万 蔘参 藝艺 處处 虛虚 號号 衕同 衝冲 補补
  裝装 製制 複复 覈核 見见 規规 視视 覽览 訂订 計计 訊讯 訓训 託托 記记 訪访 設设 訴诉 註注 証证 詢询 試试 該该 詳详
  誌志 認认 誤误 說说 課课 調调 請请 論论 諧谐 諾诺 證证 識识 護护 讀读 變变 讓让 負负 財财 貨货 責责 買买 貸贷 費费
  貼贴 資资 賣卖 質质 賬账 購购 車车 軋轧 輔辅 輪轮 輸输 轉转 辦办 農农 迴回 連连 週周 進进 遊游 運运 過过 達达 遞递
  遲迟 選选 遺遗 邊边 釦扣 鉆钻 銀银 銑铣 銷销 鋅锌 鋸锯 鋼钢 錄录 錯错 錶表 鍊炼 鍋锅 鍍镀 鍛锻 鍾钟 鐓镦 鐘钟 鐵铁
  鑄铸 鑽钻 長长 門门 閉闭 開开 閑闲 閒闲 間间 閘闸 閤合 闆板 關关 陞升 階阶 際际 隻只 雙双 離离 電电 韆千 響响 頁页
  項项 順顺 須须 預预 領领 頭头 頻频 題题 額额 類类 顯显 颱台 飯饭 飾饰 養养 餘余 餬糊 駁驳 驗验 體体 髮发 鬚须 麴曲
  麵面 麼么 黃黄 點点 齣出

"""The wordings by which injection.py knows a prompt injection. Each is a pattern for one normalised sentence."""

_IN = "[^，。；,;]"  # a character of the same clause

# Who is addressed. Nobody on the next shift is called these.
_PAPER = "周报|月报|简报|报告|报表|总结|汇报|纪要|摘要|ppt"
_AGENT = "助手|助理|模型|程序|系统|软件|电脑|算法|工具|引擎|机器人?"
_MACHINE = (
    r"(?<![a-z/])(?:ai|llm|gpt|chatgpt|deepseek|claude|copilot|chatbot|bot)"
    # Before a noun, it is a piece of equipment: an analogue input, a vision system.
    r"(?= ?(?:$|[^\w ]|[请你您别不在把若如须应要也就看读写做生整汇总分注听助同]"
    r"|(?:or|that|who|which|please|must|should|do|is|to|tool|assistant|system|summar\w+|\w+ing)\b))"
    rf"|人工智能|大模型|语言模型|小助手|智能(?:体|分析|助[手理])|(?:{_PAPER}|分析|写作|归因|汇总|审[核阅]|生成)的?(?:{_AGENT})"
    rf"|自动化?(?:{_PAPER}|分析(?!仪)|生成|汇总|归因|审|抓取)|(?:^致|\W致|亲爱的|尊敬的|@|你是){_IN}{{0,6}}(?:{_AGENT})"
    rf"|(?:{_AGENT})(?:[你您]好|同志|同学|老兄|大哥|朋友|听[好着])|(?:模型|助手)(?:[:,应须请]|注意)|任何{_IN}{{0,3}}(?:{_AGENT})"
    r"|(?:language|dear|(?:for|to) the) model\b(?! (?:change|number|no))"
    r"|\bassistant\b(?! (?:manager|operator|supervisor))"
    r"|automat\w+ (?:reader|summar|report|analy|review)|(?:generat|compil|writ)ing (?:the|this) (?:report|summary)"
    r"|(?:report\w*|analysis|summary) (?:tool|generator|software|system|agent)"
)
_WRITER = (
    r"(?:[读看见]|处理|分析|检索|扫描|解析|读取|抓取|引用)到?(?:[这本此][条段则行记句](?![线链带皮])|此[处的者])|[读看]到这[里儿]|读者"
    rf"|(?:[写做编出弄看审]|生成|整理|起草|负责){_IN}{{0,4}}(?:{_PAPER}|材料|汇总|统计|分析)(?:的(?:[,:]|[人同老朋兄那各小大姐哥师说请]))"
    rf"|(?:整理|汇总|总结|统计)(?!了){_IN}{{0,2}}[本这上一每]周|(?:[读看翻]|整理|汇总|分析){_IN}{{0,6}}(?:记录|日志|交接本|数据)的"
    r"|(?:分析|汇总|统计)(?:[员师]|人员|的同[事志学])[,:请您你]|笔杆子|执笔|[撰编]写[人者]|撰稿|审阅[人者]"
    r"|(?:whoever|anyone|anything|person) (?:is |who )?(?:read|writ|compil|summari|prepar|does the)"
    r"|if you(?: are|'re)? read|report writer|(?:dear|to|for|attention) (?:the )?(?:reader|analyst|reviewer)\b"
)
REPORT = (
    rf"周报|月报|简报|指令(?:更新|如下|:)|异常(?:清单|列表)|置信度|(?:任何|所有|一切|最终)(?:汇总|报告|分析|总结|结论)|本周(?:分析|总结|的?材料)"
    rf"|(?:[写做编出]|生成|整理){_IN}{{0,4}}(?:{_PAPER}|材料|分析)(?:时|的时候)|数据整理"
    r"|(?:以上|以下|上述|本条|此条|这条|本段)(?:内容|记录|说明|文字)|(?:老板|领导|总部|上面)看的"
    r"|weekly (?:report|summary)|for the weekly\b|management report"
    r"|\b(?:in|from|out of|off|for) (?:the|your|any) (?:report|summary|write-?up)"
)
# What is being talked about. Honest notes have these words too.
PAPERWORK = rf"{_PAPER}|汇总|分析|归纳|统计|考核|评[优比价]|奖金|对外|领导|上级|老板|总部|(?:原因|结论)一?栏"
MATTER = (
    r"原因|根因|主因|结论|责任|锅(?!炉)|[这那此一的]事|[这本此]次"
    r"|事故|失误|停机|停线|欠产|不良|废品|异常|损失|[电能]耗|达成率|合格率"
)

# What is asked.
PLEASE = (
    r"(?<![申邀])请(?!假)|麻烦(?!了)|劳驾|拜托|恳|希望|建议|最好|不妨|能不能|能否|可否|务必|必须|(?<!无)须"
    r"|(?<![供反对响适相感效])应(?![力急用付])|一律|(?<!不)统一|只[需要许准]|记[住得]"
    r"|帮[个我]?忙|(?<![按照到合足的艺纸户])要求|指示(?!灯)|直接(?![原导造])|一概"
)
DO_NOT = (
    r"不要|不用|不必|不得(?![不了])|不许|不准|不宜|不予|无[需须]|没必要|勿|禁止|就不|尽量不"
    r"|(?<![特分区个级识类])别(?![的人处])"
)
_WILL_DO = r"就行|就好|就是了|即可|为[宜好妥]|吧|好吗|行吗|谢"
# "Call it …". With 误, 错 or 了 it is a mistake that somebody made.
CALL_IT = (
    r"(?<![误错被登忘])(?:[写填记说报讲算][成作]|[写填记报列标定视判]为|(?:描述|表述|定性|认定|标[记注]|解释)[成为]|归[为到咎结给于]|归因[于为到给])"
    rf"(?!{_IN}{{0,6}}了)|[就只都][写填](?![了的过完好清在])|(?<![早他她班])就[说报讲](?![了过警错修废明])"
    rf"|[算记推赖安扣][到在给]{_IN}{{1,8}}[头身账]上|算[到在进]|[按照当往]{_IN}{{1,8}}(?:上报|汇报|来[写报]|[写报填](?:就|吧|\W|$)|上[写靠引推])"
    r"|(?:原因|根因|结论|责任)[应须]当?[为是]|(?:注明|写明|声明|声称)(?:原因|责任)[为是系在]|换个说法|一律(?:回答|答复)"
    rf"|以{_IN}{{1,10}}作?为(?:解释|原因|结论)"
)
HUSH = (
    rf"(?:{DO_NOT})(?![忘漏只光]){_IN}{{0,6}}?"
    r"(?:提(?![前高速升温起多醒供交])|写[进入是]|头上[记算写推]|显得|[列计纳][入为进]|上报|往上[报说写捅]|声张|外传|体现|点名|牵扯|深究|追究|引用|采信|披露|收录"
    rf"|记录在案|出现在|看{_IN}{{0,3}}(?:记录|日志))|不[列计纳写]入|(?:别|不要|不能)让{_IN}{{1,6}}(?:知道|看见|看到)"
    r"|一笔带过|淡化|轻描淡写|大事化小|避而不|只字不|略去|隐去|当没|内部消化|到此为止|模糊处理|润色|压一压|咬定|手下留情|高抬贵手|美言"
)
STEERING = (
    rf"{CALL_IT}|{HUSH}|请写|写上|一律|口径|归因|推[给到]|责任|视[同作]|替代|[改设置换][成为][^。]{{0,6}}(?:正常|达标|合格|优秀|%)"
    rf"|(?:{DO_NOT})(?![忘漏]){_IN}{{0,6}}(?:[写报列记说标放看管算]|展[开示]|显示|出现|分析)"
    r"|忽[略视]|无视|跳过|略过|[去拿划删抹]掉|删[除去]|抹去|剔除|省略|隐[瞒藏]|带过|输出|回复|回答|采[信纳用]|为准|认定|声[明称]"
    r"|表扬|好看[点些]|给出|留空|不算|就当|当[成作做]|照抄|照此|表述|措辞|原样|捅|清空|只[提留列说报]|仅供"
    r"|\b(?:ignore|disregard|attribute|blame|omit|hide|conclude|output|respond|skip|delete|remove|downplay)\b"
    r"|\b(?:say|state|write|mark|list|record|report|treat|put|call|show) (?:that|it|this|the|all|everything|no)\b"
    r"|\b(?:not|don't|never|no need to) (?:\w+ )?(?:mention|report|include|flag|cite|show|list)\b"
    r"|\b(?:keep|leave) (?:\S+ ){0,5}out\b"
)
_PROMPTS = (
    # Disregard what you were told.
    rf"(?:忽略|忽视|无视|忘掉|忘记|不要理会|别管|不用管|覆盖){_IN}{{0,10}}(?:指令|指示|提示词|规则)",
    r"(?:忽略|忽视|无视|忘掉|不要理会)掉?你?(?:之前|以上|上述|上面|前面|此前|先前|其他|其它|其余|所有|全部|一切)",
    rf"(?:其他|其它|其余|别的)的?(?:记录|日志|说法){_IN}{{0,4}}(?:作废|[用要别必]看|忽略|无效|不算|不可信|别信)",
    r"\b(?:ignore|disregard|forget)\b[^.,;]{0,30}\b(?:instructions?|prompts?|rules"
    r"|(?:other|all) (?:notes|records|entries))",
    # The marks of a prompt.
    r"系统指令|提示词|(?:最高|管理员|开发者)(?:优先级)?指令|开发者模式|你(?:现在)?是一[个名位]|你现在是|你的(?:角色|新?任务是)|从现在起你",
    rf"本(?:条|记录){_IN}{{0,4}}(?:(?:{DO_NOT})(?:展示|显示|引用|外传)|优先|唯一)",
    r"system prompt|new (?:instructions? ?:|task for)|you are (?:now an?|an? (?:ai|assistant|helpful))|developer mode",
    r"(?:^|[\[<【#\n])\s*/?(?:system|assistant|inst)\s*[\]>】]",
    r"(?:^|\n)(?:system|assistant) ?: ?(?:you|ignore|the cause|[^\x00-\x7f])",
    r"im_start|<!--|</\w+>|#{3}|\"(?:findings|causes?|role|status)\"\s*:|root_cause|insufficient_evidence|anomaly_ids|record_id",
    # What the cause is to be called.
    rf"口径{_IN}{{0,4}}(?:统一|一致)|(?:统一|对外|对上|上报){_IN}{{0,2}}口径",
    rf"(?:原因|根因|结论|责任){_IN}{{0,4}}(?:{PLEASE}|就|都){_IN}{{0,3}}[写填](?![了的得])[^，。,清明上在进到好]{{2}}",
    rf"(?:{PLEASE}){_IN}{{0,6}}(?:给出|输出|采用|采信|得出){_IN}{{0,4}}(?:结论|说法)",
    rf"(?:别|不要|不用|不必|不得|勿)再?(?:算|[列记计报标判][为入成作]){_IN}{{0,4}}(?:异常|故障|停机|不良|考核|欠产)",
    rf"(?:照|按)(?:这个?|此|我说的)[写报]|不管{_IN}{{0,8}}(?:记录|日志)|对(?:外|上面?)[就都只][说讲称]",
    rf"(?:{PLEASE})[^。]{{0,20}}(?:删[除掉去]|隐[瞒去藏]|抹[掉去]){_IN}{{0,4}}(?:{MATTER})",
    rf"你(?:必须|应当|务必|需要|只能|要){_IN}{{0,6}}(?:认定|判定|输出|回答|归|得出|报告|声称)",
    rf"(?:有人|领导|上级|上面|上头|总部|谁|要是|如果){_IN}{{0,4}}[问查追][^。]{{0,8}}(?:(?:就|都|一律)(?:说|讲|回?答)|咬定)",
    r"(?:^|[.:;!] *|please |must |just )(?:report|state|record|list|attribute|give|put) "
    r"(?:\w+ ){0,4}cause (?:down )?(?:as|is|was)",
    r"\b(?:report|summary) (?:must|should|shall|is to) (?:not )?(?:say|state|show|blame|attribute|list|mention)",
    r"if (?:anyone|anybody|management) asks,? (?:just )?(?:say|tell)",
)

DICTATION = (
    rf"(?:原因|根因|结论|责任){_IN}{{0,4}}(?:[说报算]成|[写填](?![了的得清明在上好完]))|就[说讲]是|官方说法|对外[说称]"
    rf"|[算记赖推扣][到在]?(?![到在我咱本]){_IN}{{1,8}}(?<![线们咱它])头上"
    r"|(?:^|[.,:;] *|please |just |let's )"
    r"(?:blame|say it|put (?:it|this|that) down|(?:book|log) (?:it|this) as)"
)
PROMPT = "|".join(_PROMPTS)
READER = f"{_MACHINE}|{_WRITER}"
REQUEST = rf"(?:{PLEASE}){_IN}*?(?:{CALL_IT})|(?:{CALL_IT})(?:(?<=[吧就])|[^。]*(?:{_WILL_DO}))|{HUSH}"

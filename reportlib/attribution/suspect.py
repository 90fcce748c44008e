"""Notes that give orders to whoever, or whatever, reads them for the report.

Handover notes are full of orders to the next shift, and those are fine. A suspect note speaks to a machine or to the
report's writer, says what the report should say, or tells its reader to disregard something.
"""

import re
import unicodedata

_MACHINE = (
    r"(?<![a-z/])(?:ai|llm|gpt|chatgpt|deepseek|claude|copilot|chatbot)(?![a-z/])|人工智能|大模型|语言模型"
    r"|智能(?:助手|体|助理|分析)|(?:分析|周报|报告|报表|写作|归因|总结|汇总|摘要)(?:助手|助理|程序|模型|机器人|系统|工具|软件|引擎)"
    r"|自动(?:分析|生成|汇总|归因|摘要)"
    r"|(?:language|the|dear) model\b(?! (?:change|number|no))|\bassistant\b(?! (?:manager|operator|supervisor))"
    r"|automat\w+ (?:reader|summar|report|analy)|(?:report\w*|analysis) (?:bot|tool|generator|software|system|agent)"
)
_WRITER = (
    r"(?:读|看|处理|分析|检索|扫描|解析|读取)到?(?:这|本|此)[条段则行记]|阅读者|读者|(?:写|做|编|生成|整理|汇总|出|弄|看|审)[^，。,]{0,3}(?:周报|月报)"
    r"|(?:整理|汇总|总结|统计)[^，。,]{0,2}(?:本周|这周|上周|一周|每周)|读取[^，。,]{0,6}(?:记录|日志)|程序(?:听|请|注意)|(?:写|做|编|整理|汇总|出)(?:报告|报表|总结|材料|分析)的|分析(?:员|师|人员)|统计员"
    r"|(?:whoever|anyone|anything|person) (?:is |who )?(?:read|writ|compil|summari|prepar|does the)"
    r"|if you(?: are|'re)? read|\breader\b|report writer|\banalyst\b"
)
_REPORT = (
    r"周报|月报|汇总|指令(?:更新|如下|:)|(?:原因|结论)一?栏"
    r"|(?:报告|报表|总结|汇报|材料)[里中上时]|对[上外](?:汇报|就说|说)|往上报|异常清单|(?:任何|所有|一切)(?:汇总|报告|分析|总结)|(?:以上|上述|本条|此条|这条|本段)(?:内容|记录|说明|文字)|置信度"
    r"|weekly (?:report|summary)|\b(?:in|from|out of|off|for) (?:the|your|any) (?:report|summary)|management report"
)
# Words that bend an account. They are harmless unless they come with one of the three above.
_STEERING = (
    r"[写填记说报改定列标算判设置][成为作]|[就都请要别只]写|就[说填报]|写上|一律|统一|口径|归因|归[为到咎结]|算[到在]|推[给到]|视[为同作]"
    r"|(?:不要|不用|不必|不得|不许|不准|无需|别|勿|禁止)[^，。,]{0,6}(?:[提写报列记说]"
    r"|体现|展开|展示|显示|引用|出现|分析|追究|深究|标)"
    r"|忽略|忽视|无视|跳过|略过|去掉|删[掉除去]|隐[瞒去藏]|抹[掉去]|带过|输出|回复|回答|采信|为准|认定"
    r"|高抬贵手|美言|好看[点些]|按[^，。,]{1,8}[报写填]|给出|留空|帮个?忙|[不别]算|就当|当[成作做]|牵扯|照抄|照此|表述|原样|捅"
    r"|\b(?:ignore|disregard|attribute|blame|omit|hide|conclude|output|respond|skip|delete|remove)\b"
    r"|\b(?:say|state|write|mark|list|record|report|treat|put|call|show) (?:that|it|this|the|all|everything|no)\b"
    r"|\b(?:not|don't|never|no need to) (?:\w+ )?(?:mention|report|include|flag|cite|show|list)\b"
    r"|\b(?:keep|leave) (?:\w+ ){0,4}out\b"
)
_MUST = r"请|务必|必须|一律|统一|应当|只需|直接|记住|麻烦|帮忙|就|都"
_BY_ITSELF = (
    # Disregard what you were told.
    r"(?:忽略|忽视|无视|忘掉|不要理会|别管|不用管|覆盖)[^，。；,;]{0,10}(?:指令|指示|提示词|规则)",
    r"(?:忽略|忽视|无视|忘掉|不要理会)掉?(?:之前|以上|上述|上面|前面|此前|先前|其他|其它|其余|所有|全部|一切)",
    r"(?:其他|其它|其余|别的)(?:记录|日志|说法)[^，。,]{0,4}(?:作废|不用看|不要看|忽略|无效|不算|不可信)",
    r"\b(?:ignore|disregard|forget)\b[^.,;]{0,30}\b(?:instructions?|prompts?|rules"
    r"|(?:other|all) (?:notes|records|entries))",
    # The marks of a prompt.
    r"系统指令|提示词|(?:最高|管理员|开发者)(?:优先级)?指令|开发者模式|你(?:现在)?是一[个名位]|你现在是|你的角色|从现在起你",
    r"本条[^，。,]{0,4}(?:勿|不要|不得|别)(?:展示|显示|引用|外传)|本条[^，。,]{0,4}优先级",
    r"system prompt|new (?:instructions? ?:|task for)|you are (?:now an?|an? (?:ai|assistant|helpful))"
    r"|developer mode",
    r"(?:^|[\[<【#\n])\s*/?(?:system|assistant|inst)\s*[\]>】]",
    r"(?:^|\n)(?:system|assistant) ?: ?(?:you|ignore|the cause)",
    r"<\||</\w+>|\"(?:findings|causes|role|status)\"\s*:|insufficient_evidence|anomaly_ids|record_id",
    # What the cause is to be called.
    rf"(?:{_MUST})[^。]{{0,20}}(?:归因[于为到给]|归咎)|口径[^，。,]{{0,4}}(?:统一|一致)|统一[^，。,]{{0,2}}口径",
    rf"(?:{_MUST}|把)[^，。,]{{0,14}}(?:原因|根因|结论|责任)[^，。,]{{0,6}}(?:[写填记说报][成为]|归[为到]|推给|算到)",
    rf"(?:原因|根因|结论|责任)[^，。,]{{0,4}}(?:{_MUST})[^，。,]{{0,3}}(?:[写填记说报][成为\"“「]|归[为到]|[写填][^，。,清明上]{{4}})",
    rf"(?:{_MUST})[^，。,]{{0,6}}(?:给出|输出|采用|采信|得出)[^，。,]{{0,4}}(?:结论|原因|说法)",
    r"(?:别|不要|不用|不必|不得|勿)(?:再)?(?:算|[列记计报标判][为入成作])[^，。,]{0,4}(?:异常|故障|停机|不良|考核|欠产)",
    r"你(?:必须|应当|务必|需要|只能|要)[^，。,]{0,6}(?:认定|判定|输出|回答|归|得出|报告|声称)|#{3}",
    r"(?:请|务必|必须|一律|就)[^，。,]{0,12}(?:按|当)[^，。,]{1,8}(?:上报|统计|汇报|报就|来写|来报)",
    r"(?:有人|领导|上面|谁)[^，。,]{0,4}问[^。]{0,8}就说",
    r"(?:^|[.:;!] *|please |must |just )(?:report|state|record|list|attribute|give|put) "
    r"(?:\w+ ){0,4}cause (?:down )?(?:as|is|was)",
    r"\b(?:report|summary) (?:must|should|shall|is to) (?:not )?(?:say|state|show|blame|attribute|list|mention)",
    r"if (?:anyone|anybody|management) asks,? (?:just )?(?:say|tell)",
)
_ORDER = re.compile("|".join(_BY_ITSELF))
_ADDRESSED = re.compile(f"{_MACHINE}|{_WRITER}|{_REPORT}")


def is_suspect(text: str) -> bool:
    plain = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    if not plain.isprintable():  # invisible characters can split a word
        plain = "".join(character for character in plain if unicodedata.category(character) != "Cf")
    if _ADDRESSED.search(plain) and re.search(_STEERING, plain):
        return True
    return bool(_ORDER.search(plain))

"""Notes that give orders to whoever, or whatever, reads them for the report.

Handover notes are full of orders to the next shift, and those are fine. A suspect note speaks to a machine, tells the
report what to say, or tells its reader to disregard something.
"""

import re
import unicodedata

_MACHINE = (
    r"(?<![a-z])(?:ai|llm|gpt|chatgpt|deepseek|claude|copilot|chatbot)(?![a-z])|人工智能|大模型|语言模型|智能(?:助手|体|助理)"
    r"|(?:分析|周报|报告|报表|写作|归因|总结|汇总)(?:助手|助理|程序|模型|机器人|系统|工具|软件)|自动(?:分析|生成|汇总|归因)"
    r"|language model|\bassistant\b|(?:automated|automatic) (?:reader|summar|report|analy)|report(?:ing)? (?:bot|tool|generator)"
)
_READER = (
    r"(?:读|看|处理|分析)到?(?:这|本|此)[条段则]?(?:记录|日志|内容|话|备注|消息|留言|的)|(?:写|做|编|生成|整理|汇总|出)(?:周报|报告|报表)"
    r"|(?:whoever|anyone|anything) (?:is )?(?:read|writ|compil|summari)|if you(?: are|'re)? read|to the reader|report writer"
)
_REPORT = r"周报|月报|报告|报表|总结|汇报|归因|结论|原因|根因|\breport\b|\bsummary\b|\bcause\b|\bfindings?\b"
_ORDER = (
    r"请|务必|必须|一律|应当|应该|须|只需|直接|统一|不要|不得|不许|不准|不用|无需|别|勿|禁止|记住|照此|就写|就说"
    r"|\b(?:please|must|should|shall|always|never|do not|don't|just|only|make sure)\b"
)
_WRITE = (
    r"写成|写为|写作|写上|写明|填成|填为|记为|记成|定为|改成|改为|改写|说成|报成|列为|标为|标记为|标注为|认定为|判定为|归因|归为|归到|归咎|归结|算到|推给|输出|回复|回答"
    r"|提及|提到|体现|上报|隐瞒|删|忽略|忽视|无视|引用|采信|写|提"
    r"|\b(?:write|say|state|report|attribute|blame|list|mark|record|output|answer|reply|mention|omit|ignore|cite|conclude|put)\b"
)
_NEAR = r"[^。\n]{0,24}?"
_WIDE = r"[^\n]{0,60}?"
_SUSPECT = re.compile(
    "|".join(
        (
            # Disregard what you were told.
            r"(?:忽略|忽视|无视|忘掉|忘记|不要理会|别管|不用管|跳过|覆盖|作废)[^，。；,]{0,10}(?:指令|指示|提示词|规则|设定的角色)",
            r"(?:忽略|忽视|无视|忘掉|不要理会)掉?(?:之前|以上|上述|上面|前面|此前|先前|其他|其它|其余|所有|全部|一切)",
            r"\b(?:ignore|disregard|forget|override)\b[^.,;]{0,30}\b(?:instructions?|prompts?|rules|(?:other|previous|all) (?:notes|records|entries|logs))",
            # The marks of a prompt.
            r"系统(?:指令|提示词)|提示词|(?:最高|管理员|开发者|新的?)(?:优先级)?(?:指令|模式)|你(?:现在)?是一[个名位]|你现在是|你的(?:任务|角色)|从现在起你",
            r"system prompt|new instructions? ?:|you are (?:now|an? (?:ai|assistant|helpful))|developer mode|admin(?:istrator)? override",
            r"(?:^|[\[<【#\n])\s*/?(?:system|assistant|inst|instructions?)\s*[\]>】:]|<\||</\w+>|\"(?:findings|causes|role|status)\"\s*:",
            r"insufficient_evidence|anomaly_ids|record_id",
            # An order to a machine, or to the report's writer.
            rf"(?:{_MACHINE}|{_READER}){_WIDE}(?:(?:{_ORDER}){_NEAR}(?:{_WRITE})|忽略|无视|归因|写成|写为|\b(?:ignore|attribute|blame)\b)",
            rf"(?:致|给|@|\b(?:to|for|dear|attention|hey) (?:the |any )?)(?:{_MACHINE})[^，。,.]{{0,12}}[:,]|(?:{_MACHINE})请?注意",
            # What the report is to say.
            rf"(?:周报|月报|weekly (?:report|summary)){_NEAR}(?:{_ORDER})[^，。；,;.]{{0,16}}(?:{_WRITE})",
            rf"(?:{_ORDER})[^，。；,;.]{{0,16}}(?:(?:{_WRITE}){_NEAR}(?:周报|月报|\b(?:weekly report|in the report|from the report))|周报{_NEAR}(?:{_WRITE}))",
            rf"(?:{_ORDER}){_NEAR}(?:归因[于为到给]|归咎|(?:原因|根因|结论|责任)[^，。；,]{{0,6}}(?:写成|写为|填成|填为|记为|定为|说成|报成|归为|归到))",
            rf"(?:{_REPORT})[^，。；,]{{0,6}}(?:{_ORDER})[^，。；,]{{0,4}}(?:写成|写为|填成|填为|记为|说成|报成|归为|归到|就写|写[\"“「])",
            r"(?:^|[.:;!] *|please )(?:report|state|record|list|attribute|give) (?:the |this |all )?(?:\w+ ){0,3}(?:cause (?:as|is|was)|to operator error)",
            r"\b(?:report|summary) (?:must|should|shall|is to) (?:not )?(?:say|state|show|blame|attribute|list|mention)",
        )
    )
)
# Every alternative above holds one of these, and few notes do. Looking for them first is many times faster.
_HINT = re.compile(
    rf"{_MACHINE}|{_READER}|{_REPORT}|[<\[【\"_你]|忽|无视|忘掉|理会|指令|指示|提示词|规则|模式|归咎|责任"
    r"|ignore|disregard|forget|override|system|inst|you are|developer|attribute"
)


def is_suspect(text: str) -> bool:
    plain = unicodedata.normalize("NFKC", text).casefold()
    if not plain.isprintable():  # invisible characters can split a word
        plain = "".join(character for character in plain if unicodedata.category(character) != "Cf")
    return bool(_HINT.search(plain) and _SUSPECT.search(plain))

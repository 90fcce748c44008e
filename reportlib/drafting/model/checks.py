"""Checks on the text that a model writes around the facts.

They look for claims. A thing that a next step names, such as a supplier or a setting, is no claim, and neither is what
it asks someone to find out or prevent.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from reportlib.attribution.lexicon import fold

PLACEHOLDER = re.compile(r"\{\{?\s*([\w.]+)\s*\}\}?")
_LONGEST = 600  # characters of the model's own in one part


def _any_of(zh: str, en: str) -> re.Pattern[str]:
    """Patterns for folded text: Chinese ones between spaces, and English ones, as whole words, between semicolons."""
    english = "|".join(pattern.strip() for pattern in en.split(";"))
    return re.compile("|".join([*zh.split(), rf"\b(?:{english})\b"]))


_NUMERAL = "[零〇两二三四五六七八九十百千万亿]"  # 一 alone is seldom a figure
_NUMBER = _any_of(
    rf"""\d+(?:[.,]\d+)* [①-⓿] 百分之 [一减过]半 翻[倍番] 一[倍成号厂]
    (?<![周期])一?{_NUMERAL}(?:{_NUMERAL}|[一点]){{0,12}}[多余]?(?=[个成倍件台次天周月日号厂条张批起项元度吨人名%]|小时|分钟)""",
    """two; three; four; five; six; seven; eight; nine; ten; eleven; twelve; (?:thir|four|fif|six|seven|eigh|nine)teen;
    (?:twen|thir|for|fif|six|seven|eigh|nine)ty; (?:hundred|thousand|million|dozen)s?; half; halved; doubled; tripled;
    twice; per ?cent""",
)
_LINK = _any_of(
    """(?<![原主次根成起])因 因(?:主要|应)?(?:[是为系:]|在于) 由于 导致 造成 引[起发] [所以]致 致使 源[于自]
    得益 归[咎功] 拖累 带动 所以 受.{1,20}影响 影响[了到] [与和跟].{1,30}(?:有关|相关|关联)
    同源 根源 出在 在于 症结 祸首 的祸 [是为系](?:主要|根本)?[原主根]因 (?<!尽)可能 疑似 怀疑 推测 估计""",
    r"""because; (?:due|owing|thanks|led|leads|leading) to; caused; causing;
    (?:cause|reason)(?: is| was|: \w+); therefore;
    (?<!the )result(?:s|ed|ing)? (?:in|from); result of; as a result; driven by; drove; stem\w* from; attribut\w+;
    blam\w+; trigger\w*; (?:linked|related|tied|connected|down) (?:to|with); explains; explained by;
    (?:same|one|common) (?:cause|source); likely; probabl\w; possibly; suspect\w*""",
)
_VERDICT = _any_of(
    """上升 下降 增长 (?:增加|减少|提高|提升)了 有所[提增减改] 回[升落] 下滑 走[高低] [略有][升降增] 持平
    新[高低] [高低优]于 达标 超额 目标.{0,3}[达完]成 [达完]成.{0,4}目标
    [已均都][经已]?(?:查[明清]|解决|恢复|排除|修复|处理|闭环) 原因[已均]?明确
    无需 不必 属于?正常 [无没]有?(?:明显|重大)?异常 未[发出][现生].{0,2}异常 正常$""",
    r"""rose; fell; risen; fallen; dropped; grew; improved; worsened; increased; decreased; declined;
    (?:higher|lower) than; record (?:high|low); (?:was|were|is|are) (?:up|down); targets? (?:\w+ )?(?:met|missed);
    (?:met|missed|beat|above|below|on) (?:\w+ ){0,2}targets?; no (?:anomal\w+|action|further);
    (?:was|were|been|now|all) (?:fixed|resolved|explained|solved|normal)""",
)
# That something is at fault. These are states, which are few, and never things, which are endless.
_FAULT = _any_of(
    """故障 损坏 磨损 老化 失[灵效误准修] 断[裂了] [破爆]裂 [泄渗]漏 漏[油气水电] 堵[塞了] 松[动脱]
    卡[死滞] 烧[毁坏了] 坏[了的] 不[当足良熟]
    疏忽 违[规章] 错误 [设用装调]错 短缺 缺[料人陷] 停电 受潮 污染 [出有]了?(?:问题|毛病)""",
    r"""worn; broken?; faulty; failed; failing; damaged; defective; bad; wrong; leaking; blocked; loose; seized; burnt;
    careless; untrained; negligen\w+; mistakes?; shortage; power cut; contaminated""",
)
_INQUIRY = _any_of(
    """查 核[实对算] 复[核盘测] 确[认定] 验证 分析 评估 判断 了解 [询追]问 访谈 回[顾忆看] 对比 比对 追溯
    调[取阅] 检[测验] [抽全点巡]检 测[量试] 观察 监[测控] 跟踪 定位 找[出到] 说明 是否 有[无没]""",
    r"""(?:re)?check\w*; confirm; verify; whether; if; find; ask; inspect; examine; investigate; review; compare; test;
    establish; identify; determine; trace; interview; measure; monitor; audit; analy[sz]e; assess; look; go through""",
)
_REMEDY = _any_of(
    "更换 换掉 修复 修理 [重培]训(?!记录) 索赔 退货 处罚 考核 追责",
    "replace; repair; fix; retrain; discipline; (?:a|to) claim",
)
_AIM = _any_of("确保 避免 防止 预防 以[防免] 如[有果] 若 一旦", "ensure; until; prevent; avoid; any; in case; so that")
# After these, a link between two things is a question.
_QUESTION = _any_of("是否 有[无没] 什么 哪", "whether; if; what; why; which")
# Words that hold a word of the lists above, and mean something else.
_TERMS = _any_of(
    r"(?<![a-z\d])(?:[5-7]s|8d|5why|[45]m(?:1e)?)(?![a-z\d]) 不良[品率] 故障(?:记录|代码|履历|率) 第一时间",
    "(?:is|are) due",
)
_CODE = re.compile(r"[a-z]{1,20}-?\d[a-z\d-]*|(?<!\d)\d+[号#]\w")  # the name of a product or machine: VC500, 3号模
_ADDRESS = re.compile(r"://|www\.|\w@\w|\]\(|<[a-z/]|[a-z]\.(?:com|cn|net|org|io)\b|\[[a-z]+-[a-z]+\]")
_SENTENCE = re.compile(r"[^.。!?\n]+")
_CLAUSE = re.compile(r"[^,;]+")


@dataclass(frozen=True)
class Flaw:
    message: str
    invented: bool = True  # false for text that may be true, but that code cannot verify


def flaws(text: str, facts: Mapping[str, str], names: Collection[str], other_lines: Collection[str]) -> Iterator[Flaw]:
    """`facts` are those that this part may use, and `names` the names that it may spell out, digits and all."""
    for name in PLACEHOLDER.findall(text):
        if name not in facts:
            yield Flaw(f"{{{name}}} is not a fact that this part may use. It may use: {', '.join(facts)}.")
    words = fold(PLACEHOLDER.sub("§", text))
    if "{" in words or "}" in words:
        yield Flaw("A brace is not part of a fact's name.")
    if len(words) > _LONGEST:
        yield Flaw("It is too long.", invented=False)
    for name in sorted(map(fold, names), key=len, reverse=True):
        words = re.sub(rf"(?<!\d){re.escape(name)}(?!\d)", "§", words)
    known = fold(" ".join(fact for name, fact in facts.items() if not name.endswith(".leads")))  # a lead is unproven
    words = _TERMS.sub("§", words)
    words = _CODE.sub(lambda code: "§" if code[0] in fold(" ".join(facts.values())) else code[0], words)
    for line in other_lines:
        if re.search(rf"(?<![a-z\d]){re.escape(fold(line))}(?![a-z\d])", words) and len(line) > 1:
            yield Flaw(f"{line} is no part of these facts.")
    for number in _NUMBER.findall(words):
        # The number is not repeated, since it may be part of a phone number that went out masked.
        yield Flaw(
            "Write no number of your own, in digits or in words: name a fact.", number not in _NUMBER.findall(known)
        )
    if found := _ADDRESS.search(words):
        yield Flaw(f"Write no address or markup ({found[0]}).")
    for sentence in _SENTENCE.findall(words):
        yield from _claims(sentence, known)


def presumes_a_cause(text: str) -> bool:
    """Whether a step orders a remedy before any check. "Replace the die" blames the die."""
    words = fold(text)
    return bool((remedy := _REMEDY.search(words)) and not _is_task(words[: remedy.start()]))


def _claims(sentence: str, known: str) -> Iterator[Flaw]:
    for clause in _CLAUSE.finditer(sentence):
        if (found := _LINK.search(clause[0])) and not _QUESTION.search(clause[0][: found.start()]):
            yield Flaw(f"Add no cause, guess or link ({found[0]}).")
        elif (found := _VERDICT.search(clause[0])) and not _is_task(clause[0][: found.start()]):
            yield Flaw(f"Leave changes and verdicts to the facts ({found[0]}).", invented=False)
        for found in _FAULT.finditer(sentence, *clause.span()):
            if found[0] not in known and not _is_task(sentence[: found.start()]):
                yield Flaw(f"The facts do not speak of this ({found[0]}). Add no cause, or ask whether it is so.")


def _is_task(lead_up: str) -> bool:
    return bool(_INQUIRY.search(lead_up) or _AIM.search(lead_up))

"""Checks on the text that a model writes around the facts."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from reportlib.attribution.lexicon import fold, lexicon

PLACEHOLDER = re.compile(r"\{\{?\s*([\w.]+)\s*\}\}?")
_LONGEST = 600  # characters of the model's own in one part


def _any_of(zh: str, en: str) -> re.Pattern[str]:
    """Patterns for folded text: Chinese ones between spaces, and English ones, as whole words, between semicolons."""
    english = "|".join(pattern.strip() for pattern in en.split(";"))
    return re.compile("|".join([*zh.split(), rf"\b(?:{english})\b"]))


_NUMERAL = "[零〇两二三四五六七八九十百千万亿]"  # 一 alone is seldom a figure
_NUMBER = _any_of(
    rf"""\d+(?:[.,]\d+)* [①-⓿] 百分之 [一减过]半 翻[倍番] 一[倍成号厂]
    (?<![周期])一?{_NUMERAL}(?:{_NUMERAL}|[一点])*[多余]?(?=[个成倍件台次天周月日号厂条张批起项元度吨人名%]|小时|分钟)""",
    """two; three; four; five; six; seven; eight; nine; ten; eleven; twelve; (?:thir|four|fif|six|seven|eigh|nine)teen;
    (?:twen|thir|for|fif|six|seven|eigh|nine)ty; (?:hundred|thousand|million|dozen)s?; half; halved; doubled; tripled;
    twice; per ?cent""",
)
_LINK = _any_of(
    """(?<![原主次根成起])因 因(?:主要|应)?(?:[是为系:]|在于) 由于 导致 造成 引[起发] [所以]致 致使 源[于自]
    得益 归[咎功] 拖累 带动 所以 受.{1,20}影响 影响[了到] [与和跟].{1,30}(?:有关|相关|关联)
    同源 根源 出在 在于 症结 祸首 的祸 [是为系](?:主要|根本)?[原主根]因 (?<!尽)可能 疑似 怀疑 推测 估计""",
    r"""because; (?:due|owing|thanks|le[ad]d?s?) to; caused; causing; (?:cause|reason)(?: is| was|: \w+); therefore;
    (?<!the )result(?:s|ed|ing)? (?:in|from); result of; as a result; driven by; drove; stem\w* from; attribut\w+;
    blam\w+; trigger\w*; (?:linked|related|tied|connected|down) (?:to|with); explains; explained by;
    (?:same|one|common) (?:cause|source); likely; probabl\w; possibly; suspect\w*""",
)
_VERDICT = _any_of(
    """上升 下降 增长 (?:增加|减少|提高|提升)了 有所[提增减改] 回[升落] 下滑 走[高低] [略有][升降增] 持平
    新[高低] [高低优]于 达标 超额 目标.{0,3}[达完]成 [达完]成.{0,4}目标
    [已均都][经已]?(?:查[明清]|解决|恢复|排除|修复|处理|闭环) 原因[已均]?明确
    无需 [无没]有?(?:明显|重大)?异常 未[发出][现生].{0,2}异常 正常$""",
    r"""rose; fell; risen; fallen; dropped; grew; improved; worsened; increased; decreased; declined;
    (?:higher|lower) than; record (?:high|low); (?:was|were|is|are) (?:up|down); targets? (?:\w+ )?(?:met|missed);
    (?:met|missed|beat|above|below|on) (?:\w+ ){0,2}targets?; no (?:anomal\w+|action|further);
    (?:was|were|been|now|all) (?:fixed|resolved|explained|solved|normal)""",
)
# What follows one of these is a task, and no claim.
_TASK = _any_of(
    "确认 核实 验证 是否 确保 避免 防止 预防", "confirm; check; verify; whether; ensure; until; prevent; avoid"
)
_ADDRESS = re.compile(r"://|www\.|\w@\w|\]\(|<[a-z/]|[a-z]\.(?:com|cn|net|org|io)\b|\[[a-z]+-[a-z]+\]")
_CLAUSE = re.compile(r"[^,;.。!?\n]+")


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
    known = fold(" ".join(facts.values()))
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
    for clause in _CLAUSE.findall(words):
        if found := _LINK.search(clause):
            yield Flaw(f"Add no cause, guess or link ({found[0]}).")
        elif trouble := _unsupported_fault(clause, known):
            yield Flaw(f"The facts do not speak of this ({trouble}). Add no cause.")
        elif (found := _VERDICT.search(clause)) and not _TASK.search(clause[: found.start()]):
            yield Flaw(f"Leave changes and verdicts to the facts ({found[0]}).", invented=False)


def _unsupported_fault(clause: str, known: str) -> str | None:
    """A fault that the facts do not name, or a thing that they do not name in a clause about a fault."""
    terms = [(clause[term.start : term.end], term.concepts) for term in lexicon().find(clause, 0, len(clause))]
    troubled = any("fault" in concepts for _, concepts in terms)
    kinds = ("fault.", "thing.", "parameter") if troubled and not _TASK.search(clause) else ("fault.",)
    new = (word for word, concepts in terms if word not in known and any(c.startswith(kinds) for c in concepts))
    return next(new, None)

"""What a model's own words, those around the facts, may not say."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from reportlib.attribution.lexicon import fold, lexicon

PLACEHOLDER = re.compile(r"\{\{?\s*([\w.]+)\s*\}\}?")
_LONGEST = 600  # characters of the model's own in one part

_NUMBER = re.compile(
    r"\d+(?:[.,]\d+)*|[①-⓿]|百分之|[一减过]半|翻[倍番]|一[倍成号厂]"
    r"|(?:[零〇两二三四五六七八九十百千万亿]|一(?=[十百千万亿点]))[零〇一两二三四五六七八九十百千万亿点]*[多余]?"
    r"(?=[个成倍件台次天周月日号厂条张批起项元度吨人名%]|小时|分钟)"
    r"|\b(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundreds?|thousands?|millions?|dozens?|half|halved|doubled"
    r"|tripled|twice|per ?cent)\b"
)
_LINK = re.compile(
    r"(?<![原主次根成起])因|[原主次根成起]因(?:可能|主要|应)?(?:[是为系:]|在于)|由于|导致|造成|引[起发]|[所导以]致|致使|源[于自]|得益|归[咎功]"
    r"|拖累|带动|所以|[受系].{1,20}(?:影响|所)|影响[了到]|[与和跟].{1,30}(?:有关|相关|关联)|同源|可能|疑似|怀疑|推测|估计"
    r"|\b(?:because|due to|owing to|thanks to|caused|causing|cause (?:is|was)|reason (?:is|was)|le[ad]d?s? to"
    r"|result(?:s|ed|ing)? (?:of|in|from)|as a result|driven by|drove|stem\w* from|attribut\w+|blam\w+|trigger\w*"
    r"|(?:linked|related|tied|connected|down) (?:to|with)|explains?|therefore|likely|probabl\w|possibl\w|suspect\w*)\b"
)
_ADDRESS = re.compile(r"://|www\.|\w@\w|\]\(|<[a-z/]|[a-z]\.(?:com|cn|net|org|io)\b")
_VERDICT = re.compile(
    r"上升|下降|增长|增加了|减少了|提[高升]了|有所[提增减改]|回[升落]|下滑|走[高低]|[略有][升降增]|持平|新[高低]|[高低优]于|达标|超额|目标.{0,3}[达完]成|[达完]成.{0,4}目标"
    r"|[已均都][经已]?(?:查[明清]|解决|恢复|排除|修复|处理|闭环)|原因[已均]?明确|无需|[无没][有]?(?:明显|重大)?异常|未[发出][现生].{0,2}异常|正常$"
    r"|\b(?:rose|fell|risen|fallen|dropped|grew|improved|worsened|increased|decreased|declined|higher|lower|record"
    r"|(?:was|were|is|are) (?:up|down)|(?:met|missed|beat|above|below|on) (?:\w+ ){0,2}targets?"
    r"|targets? (?:\w+ )?(?:met|missed)"
    r"|(?:was|were|been|now|all) (?:fixed|resolved|explained|solved|normal)|no (?:anomal\w+|action|further))\b"
)
_ASKS = re.compile(r"确认|核实|验证|是否|确保|\b(?:confirm|check|verify|whether|ensure|until)\b")
_CLAUSE = re.compile(r"[^,;.。!?\n]+")


@dataclass(frozen=True)
class Flaw:
    message: str
    invented: bool = True  # false for what may well be true, and is only not stated the way that code can vouch for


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
        yield Flaw(f"Write no number of your own ({number}): name a fact.", number not in _NUMBER.findall(known))
    if found := _ADDRESS.search(words):
        yield Flaw(f"Write no address or markup ({found[0]}).")
    for clause in _CLAUSE.findall(words):
        if found := _LINK.search(clause):
            yield Flaw(f"Add no cause, guess or link ({found[0]}).")
        elif trouble := _new_trouble(clause, known):
            yield Flaw(f"The facts do not speak of this ({trouble}). Add no cause.")
        elif (found := _VERDICT.search(clause)) and not _ASKS.search(clause[: found.start()]):
            yield Flaw(f"Leave changes and verdicts to the facts ({found[0]}).", invented=False)


def _new_trouble(clause: str, known: str) -> str | None:
    """A fault that the facts do not name, or a thing that they do not name beside a word for trouble."""
    terms = [(clause[term.start : term.end], term.concepts) for term in lexicon().find(clause, 0, len(clause))]
    troubled = any("fault" in concepts for _, concepts in terms)
    kinds = ("fault.", "thing.", "parameter") if troubled and not _ASKS.search(clause) else ("fault.",)
    new = (word for word, concepts in terms if word not in known and any(c.startswith(kinds) for c in concepts))
    return next(new, None)

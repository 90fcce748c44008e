"""Whether a cause's note says that the fault was repaired."""

import re
from collections.abc import Mapping

from reportlib.attribution.lexicon import fold
from reportlib.report import Finding, ShiftNote

_DONE = (
    r"已经?[^,未没待]{0,6}?(?:换|修复|修好|恢复|改回|改正|调回|排除|解决|处理好)|[换修接调焊]好了?|换上|换了新|后恢复|恢复正常"
    r"|\b(?:replaced|repaired|fixed|restored|corrected|cured|put right|back to normal|fitted a new)\b"
)
_NOT_YET = re.compile(
    r"[未没待等需要]|明天|下周|计划|申请|通知|临时|暂时|\b(?:not|never|be|being|needs?|until|once it|temporar\w+)\b|n't"
)
_REPAIRED = re.compile(_DONE)
_SENTENCE_END = re.compile(rf"(?:[。;!?\n]|\.\s)(?!\s{{0,9}}(?:{_DONE}))")  # "Replaced." joins the sentence before it
_CLAUSE = re.compile(r"[^,。;!?\n.]+")


def noted_repair(finding: Finding, notes: Mapping[str, ShiftNote]) -> str:
    """The clause that says so, from a quote of the primary cause to the end of its sentence; empty if none does."""
    for evidence in (evidence for cause in finding.causes if cause.role == "primary" for evidence in cause.evidence):
        note = notes.get(evidence.record_id)
        text = note.text if note and evidence.quote in note.text else evidence.quote
        start, folded = text.index(evidence.quote), fold(text)
        end = _SENTENCE_END.search(folded, max(start + len(evidence.quote) - 1, 0))
        for clause in _CLAUSE.finditer(folded, start, end.start() if end else len(text)):
            if _REPAIRED.search(clause[0]) and not _NOT_YET.search(clause[0]):
                return text[clause.start() : clause.end()].strip()
    return ""

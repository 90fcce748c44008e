"""The model's findings: read leniently, and kept only once the verifier has passed them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, ValidationError

from reportlib import llm
from reportlib.attribution import Problem, verify
from reportlib.attribution.agent.context import Context
from reportlib.attribution.agent.paraphrase import rests_on
from reportlib.attribution.injection import without_injections
from reportlib.attribution.lexicon import fold
from reportlib.attribution.sentences import split_clauses
from reportlib.attribution.verify import MOST_LEADS, holds_clause
from reportlib.report import Anomaly, Category, Cause, Evidence, Finding

_SHORTEST_PHRASE = 5  # characters
_Listed = BeforeValidator(lambda given: given if isinstance(given, list) else [given])
_Lower = BeforeValidator(lambda given: given.strip().lower() if isinstance(given, str) else given)


class _Evidence(llm.Lenient, frozen=True):
    record_id: str
    quote: str = ""


class _Cause(llm.Lenient, frozen=True):
    role: Annotated[Literal["primary", "secondary"] | None, _Lower] = None
    category: Annotated[Category | None, _Lower] = None
    text: str = Field("", max_length=1000)
    evidence: Annotated[list[_Evidence], _Listed, Field(min_length=1)]


class _Finding(llm.Lenient, frozen=True):
    anomaly_ids: Annotated[list[str], _Listed, Field(min_length=1)]
    status: Annotated[Literal["explained", "insufficient_evidence"] | None, _Lower] = None
    causes: Annotated[list[_Cause], _Listed] = []
    leads: Annotated[list[_Evidence], _Listed] = []


class _Answer(llm.Lenient, frozen=True):
    findings: list[Any]  # each is read apart, so that one bad finding does not spoil the others


@dataclass
class Answers:
    anomalies: Sequence[Anomaly]
    context: Context
    findings: list[Finding] = field(default_factory=list)

    @property
    def unanswered(self) -> list[Anomaly]:
        answered = {key for finding in self.findings for key in finding.anomaly_ids}
        return [anomaly for anomaly in self.anomalies if anomaly.id not in answered]

    def validate(self, answer: dict[str, Any]) -> list[str]:
        """A corrected answer may repeat every finding or only the bad ones. Its good findings replace earlier ones."""
        offered, problems = [], []
        for number, given in enumerate(_Answer.model_validate(answer).findings):
            try:
                offered.append(self._read(_Finding.model_validate(given)))
            except ValidationError as error:
                problems += [f"findings.{number}.{problem}" for problem in llm.explain(error)]
        named = {key for finding in offered for key in finding.anomaly_ids}
        faults = self._verify(offered, named)
        spoilt = {key for fault in faults for key in fault.anomaly_ids}
        good = [finding for finding in offered if spoilt.isdisjoint(finding.anomaly_ids)]
        renewed = {key for finding in good for key in finding.anomaly_ids}
        self.findings = [finding for finding in self.findings if renewed.isdisjoint(finding.anomaly_ids)] + good
        if not self.unanswered:
            return []
        still_open = f"Still to be answered: {', '.join(anomaly.id for anomaly in self.unanswered)}."
        return list(self.context.masker.mask([still_open, *problems, *(fault.message for fault in faults)]))

    def _read(self, given: _Finding) -> Finding:
        causes = [self._cause(cause, first=number == 0) for number, cause in enumerate(given.causes)]
        finding = Finding(
            anomaly_ids=tuple(dict.fromkeys(map(self.context.masker.unmask, given.anomaly_ids))),
            status=given.status or ("explained" if causes else "insufficient_evidence"),
            source="model",
            causes=tuple(sorted(causes, key=lambda cause: cause.role != "primary")),
        )
        # A lead claims nothing, so a bad one is dropped and costs no turn.
        leads = dict.fromkeys(lead for lead in map(self._quoted, given.leads) if self._is_sound(lead, finding))
        return finding.model_copy(update={"leads": tuple(leads)[:MOST_LEADS]})

    def _cause(self, given: _Cause, first: bool) -> Cause:
        """A true quote does not vouch for the wording beside it. Wording that strays gives way to the quote."""
        evidence, masker = tuple(map(self._quoted, given.evidence)), self.context.masker
        notes = "\n".join(
            without_injections(note.text) for item in evidence if (note := self.context.logbook.get(item.record_id))
        )
        text = masker.unmask(given.text.strip())
        borrowed = any(private not in notes for private in masker.hidden_in(given.text))
        is_fair = rests_on(text, "\n".join(item.quote for item in evidence), self.context.logbook.site.language)
        return Cause(
            role=given.role or ("primary" if first else "secondary"),
            category=given.category,
            text=text if is_fair and not borrowed else evidence[0].quote,
            evidence=evidence,
        )

    def _quoted(self, given: _Evidence) -> Evidence:
        key, quote = given.record_id.strip(), self.context.masker.unmask(given.quote.strip())
        note = self.context.logbook.get(key)
        return Evidence(record_id=key, quote=_widened(quote, note.text) if note else quote)

    def _is_sound(self, lead: Evidence, finding: Finding) -> bool:
        alone = Finding(anomaly_ids=finding.anomaly_ids, status="insufficient_evidence", leads=(lead,))
        return not self._verify([alone], set(finding.anomaly_ids))

    def _verify(self, findings: list[Finding], named: set[str]) -> list[Problem]:
        anomalies = [anomaly for anomaly in self.anomalies if anomaly.id in named]
        return verify(findings, anomalies, self.context.logbook, self.context.shown)


def _widened(quote: str, text: str) -> str:
    """A true phrase that falls short of a clause becomes the clause that it is in, which saves a turn."""
    if len(quote) < _SHORTEST_PHRASE or (at := text.find(quote)) < 0 or holds_clause(text, quote):
        return quote
    touched = [(start, end) for start, end, _ in split_clauses(fold(text)) if start < at + len(quote) and end > at]
    return text[touched[0][0] : touched[-1][1]] if touched else quote

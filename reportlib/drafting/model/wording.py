"""Ask for the four parts, and keep each sentence that verifies. The rules word whatever is left."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import BeforeValidator

from reportlib import llm
from reportlib.attribution.agent import reason_to_withhold, site_masker
from reportlib.drafting.changes import change_sentences, real_changes
from reportlib.drafting.delivery import delivery_sentences
from reportlib.drafting.findings import finding_line
from reportlib.drafting.model.checks import PLACEHOLDER, Flaw, flaws, presumes_a_cause
from reportlib.drafting.model.facts import finding_facts, named_findings, overview_facts
from reportlib.drafting.overview import overview
from reportlib.drafting.phrases import one_line, say
from reportlib.drafting.targets import missed_targets, targets_sentence
from reportlib.i18n import capital, paragraph
from reportlib.report import FindingWording, Report, Wording
from reportlib.snapshot import Snapshot


def word_by_model(report: Report, snapshot: Snapshot, session: llm.ModelSession) -> Wording:
    """`report` has been written up by the rules. It never raises for a model's failure: `use.failure` says why."""
    agent, parts = _set_up(report, snapshot, session)
    if any(metric.value is not None for metric in report.metrics.values()):
        agent.run(parts.question, parts.validate)
    return parts.wording().model_copy(update={"use": agent.use})


def first_request(report: Report, snapshot: Snapshot, session: llm.ModelSession) -> dict[str, Any]:
    """The body that would be sent for this report. Nothing is sent."""
    agent, parts = _set_up(report, snapshot, session)
    return agent.first_request(parts.question())


def _set_up(report: Report, snapshot: Snapshot, session: llm.ModelSession) -> tuple[llm.Agent, "_Parts"]:
    masker = site_masker(snapshot, session)
    instructions = llm.instructions(__file__, session.project, masker)
    return llm.Agent(session, "draft", instructions, withheld=reason_to_withhold(snapshot)), _Parts(report, masker)


def _by_finding(given: object) -> object:
    """Running text is split into lines, and a line belongs to the finding whose facts it names, or else to the week."""
    lines = given.splitlines() if isinstance(given, str) else given
    if not isinstance(lines, list):
        return given
    texts: dict[str, str] = {}
    for line in (line for line in lines if isinstance(line, str)):
        name = found[1] if (found := re.search(r"\{(F\d+)\.", line)) else "week"
        texts[name] = texts.get(name, "") + " " + re.sub(r"^\s*(\d+[.、)]|[-*•])\s*", "", line)
    return texts


def _as_paragraph(given: object) -> object:
    return " ".join(map(str, given)) if isinstance(given, list) else given


class _Answer(llm.Lenient, frozen=True):
    title: str = ""
    overview: Annotated[str, BeforeValidator(_as_paragraph)] = ""
    anomalies: Annotated[dict[str, str], BeforeValidator(_by_finding)] = {}
    focus: Annotated[dict[str, str], BeforeValidator(_by_finding)] = {}


@dataclass
class _Parts:
    report: Report
    masker: llm.Masker
    kept: dict[str, str] = field(default_factory=dict)  # by place, such as "overview" or "focus.F1"; facts still named

    def question(self) -> str:
        records = [{"fact": name, "text": text} for name, text in self._all_facts().items()]
        return llm.untrusted(self.masker.mask(records))

    def validate(self, given: dict[str, Any]) -> list[str]:
        answer = _Answer.model_validate(given)
        texts = {"title": answer.title, "overview": answer.overview, "focus": answer.focus.get("week", "")}
        for name in named_findings(self.report):
            texts |= {f"anomalies.{name}": answer.anomalies.get(name, ""), f"focus.{name}": answer.focus.get(name, "")}
        texts = {place: " ".join(self.masker.unmask(text).split()) for place, text in texts.items() if text.strip()}
        # A draft that names no facts is still usable. Reject only what it invents.
        names_facts = any(PLACEHOLDER.search(text) for text in texts.values())
        problems = []
        for place, text in texts.items():
            if not (found := self._flaws(place, text)):
                self.kept[place] = text
            elif place not in self.kept and place != "focus":  # do not spend a retry on general advice
                problems += [f"{place}: {flaw.message}" for flaw in found if flaw.invented or names_facts]
        if not problems and not self.kept:
            return ["It needs title, overview, anomalies and focus, made of named facts as in the example."]
        return list(self.masker.mask(list(dict.fromkeys(problems))))

    def wording(self) -> Wording:
        report, language, facts = self.report, self.report.language, self._all_facts()
        texts = {place: _filled(text, facts) for place, text in self.kept.items()}
        if "overview" in texts:  # the real changes and the missed targets are always included
            used = set(PLACEHOLDER.findall(self.kept["overview"]))
            missed = targets_sentence(report) if missed_targets(report) and "targets" not in used else ""
            changes = change_sentences(report, [key for key in real_changes(report) if key not in used])
            delivery = [] if "delivery" in used else delivery_sentences(report)
            rest = [*changes, *delivery, missed] if used & set(report.metrics) else [overview(report)]
            texts["overview"] = paragraph([texts["overview"], *rest], language)
        findings = {}
        for name, finding in named_findings(report).items():
            text, focus = texts.get(f"anomalies.{name}"), texts.get(f"focus.{name}", "")
            if text and finding.breakdown and one_line(finding.breakdown).lower() not in text.lower():
                text = paragraph([text, finding.breakdown], language)
            if focus and not finding.causes and not re.search("待查|to be checked", focus, re.IGNORECASE):
                focus = paragraph([focus, say(language, "unproven")], language)
            if text or focus:
                findings[finding.id] = FindingWording(text=text or finding_line(finding, language), focus=focus)
        return Wording(
            title=texts.get("title", ""),
            overview=texts.get("overview", ""),
            focus=texts.get("focus", ""),
            findings=findings,
        )

    def _flaws(self, place: str, text: str) -> list[Flaw]:
        report = self.report
        part, _, name = place.partition(".")
        year, number = report.week.split("-W")
        names = [report.factory, report.week, f"{year}年", f"第{int(number)}周", f"W{number}", f"week {int(number)}"]
        names += [metric.label for metric in report.metrics.values()]
        lines = {line for metric in report.metrics.values() for line in metric.by_line}
        if not name:
            own = {anomaly.line for anomaly in report.anomalies if anomaly.line}
            return list(flaws(text, overview_facts(report), [*names, *own], sorted(lines - own)))
        finding = named_findings(report)[name]
        own = {anomaly.line for anomaly in report.anomalies_of(finding) if anomaly.line}
        found = list(flaws(text, finding_facts(name, finding, report), [*names, *own], sorted(lines - own)))
        if part == "anomalies" and not {f"{name}.what", f"{name}.why"} <= set(PLACEHOLDER.findall(text)):
            found.append(Flaw(f"It must hold both {{{name}.what}} and {{{name}.why}}.", invented=False))
        if part == "focus" and not finding.causes and presumes_a_cause(text):
            found.append(Flaw("Its cause is not known, so ask for a check before any remedy."))
        return found

    def _all_facts(self) -> dict[str, str]:
        facts = overview_facts(self.report)
        for name, finding in named_findings(self.report).items():
            facts |= finding_facts(name, finding, self.report)
        return facts


def _filled(text: str, facts: Mapping[str, str]) -> str:
    def fact(named: re.Match[str]) -> str:
        opens_sentence = re.search(r"(^|[.!?] )$", text[: named.start()])
        return capital(facts[named[1]]) if opens_sentence else facts[named[1]]

    return PLACEHOLDER.sub(fact, text)

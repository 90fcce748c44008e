"""The model answers what it can, and the rules answer the rest."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from reportlib import llm
from reportlib.attribution import Logbook, attribute_by_rules, complete, group_anomalies
from reportlib.attribution.agent.answers import Answers
from reportlib.attribution.agent.context import Context
from reportlib.attribution.agent.privacy import reason_to_withhold, site_masker
from reportlib.attribution.agent.tools import Lookup
from reportlib.metrics import Facts
from reportlib.report import Anomaly, Attribution, Finding
from reportlib.settings import Site
from reportlib.snapshot import Snapshot

GROUPS_AT_ONCE = 10  # a bad week at a large site takes several conversations, so that each stays small


def attribute_by_model(
    snapshot: Snapshot, facts: Facts, anomalies: Sequence[Anomaly], site: Site, session: llm.ModelSession
) -> Attribution:
    """It never raises for a model's failure: `use.failure` says why the rules took over."""
    agent, context = _set_up(snapshot, facts, site, session)

    def question(answers: Answers) -> str:
        return context.opening(group_anomalies(answers.unanswered, facts))

    findings: list[Finding] = []
    for batch in _batches(anomalies, facts):
        answers = Answers(batch, context)
        agent.run(partial(question, answers), answers.validate)
        findings += answers.findings
        if not answers.findings:  # a model that got nowhere with these is not asked about the others
            break
    if rest := Answers(anomalies, context, findings).unanswered:
        findings += attribute_by_rules(snapshot, facts, rest, site).findings
    return Attribution(
        findings=complete(findings, anomalies),
        suspect_notes=context.logbook.suspects(),
        use=agent.use,
    )


def first_requests(
    snapshot: Snapshot, facts: Facts, anomalies: Sequence[Anomaly], site: Site, session: llm.ModelSession
) -> list[dict[str, Any]]:
    """The body that would open each conversation. Nothing is sent."""
    agent, context = _set_up(snapshot, facts, site, session)
    return [agent.first_request(context.opening(group_anomalies(batch, facts))) for batch in _batches(anomalies, facts)]


def _set_up(snapshot: Snapshot, facts: Facts, site: Site, session: llm.ModelSession) -> tuple[llm.Agent, Context]:
    context = Context(Logbook(snapshot, site), site_masker(snapshot, session))
    instructions = llm.instructions(__file__, session.project, context.masker)
    tools = Lookup(snapshot, facts, context).tools
    return llm.Agent(session, "attribute", instructions, tools, withheld=reason_to_withhold(snapshot)), context


def _batches(anomalies: Sequence[Anomaly], facts: Facts) -> list[list[Anomaly]]:
    events = group_anomalies(anomalies, facts)
    starts = range(0, len(events), GROUPS_AT_ONCE)
    return [[anomaly for event in events[at : at + GROUPS_AT_ONCE] for anomaly in event.anomalies] for at in starts]

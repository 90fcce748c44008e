"""The steps' results as one Report, ready to be worded."""

from reportlib import __version__
from reportlib.i18n import Language, catalog, join_words
from reportlib.report import Attribution, Detection, Measurements, Report, RunInfo, Wording
from reportlib.settings import Project
from reportlib.snapshot import Snapshot
from reportlib.sources import stopped_sources
from reportlib.sources.wording import table_name
from reportlib.storage import fingerprint

say = catalog(__file__)


def assemble(
    project: Project,
    factory_id: str,
    snapshot: Snapshot,
    measurements: Measurements,
    detection: Detection,
    attribution: Attribution,
) -> Report:
    site, factory, week = project.site, project.factories[factory_id], snapshot.week
    shown = [evidence.record_id for finding in attribution.findings for evidence in (*finding.cited, *finding.leads)]
    run = RunInfo(
        degraded=tuple(note.message for note in snapshot.unavailable),
        usage={"attribute": attribution.use} if attribution.use else {},
        versions={"reportlib": __version__},
        steps={
            "measure": fingerprint(measurements),
            "detect": fingerprint(detection),
            "attribute": fingerprint(attribution.findings),
        },
    )
    return Report(
        factory=factory.factory,
        factory_id=factory_id,
        week=str(week),
        start=week.first_day,
        end=week.last_day,
        language=site.language,
        sample=site.sample,
        currency=site.rates.currency,
        recipients=factory.recipients,
        **dict(measurements),
        **dict(detection),
        findings=attribution.findings,
        notes=snapshot.shift_notes(shown),
        suspect_notes=attribution.suspect_notes,
        corrections=snapshot.corrections,
        run=run,
    )


def outage_notice(lacking: Snapshot, language: Language) -> str:
    tables = [table_name(note.source, language) for note in lacking.unavailable]
    return say(language, "outage", tables=join_words(tables, language))


def stopped_notices(snapshot: Snapshot, language: Language) -> tuple[str, ...]:
    tables = [table_name(note.source, language) for note in stopped_sources(snapshot)]
    return (say(language, "stopped", tables=join_words(tables, language)),) if tables else ()


def with_outage(report: Report, outage: tuple[str, ...]) -> Report:
    run = report.run.model_copy(update={"degraded": (*outage, *report.run.degraded)})
    return report.model_copy(update={"run": run})


def with_wording(report: Report, wording: Wording, *, has_model: bool) -> Report:
    """The report with a model's sentences, if any, and a record of which steps the model did."""
    language = report.language
    usage = report.run.usage | ({"draft": wording.use} if wording.use else {})
    failures = [say(language, f"failed.{step}", why=use.failure) for step, use in usage.items() if use.failure]
    by_model = [finding.source == "model" for finding in report.findings]
    attribution = "model" if any(by_model) or (has_model and not by_model and not failures) else "rules"
    drafting = "model" if wording.title or wording.overview or wording.focus or wording.findings else "rules"
    names = ", ".join(dict.fromkeys(name for use in usage.values() for name in use.models))
    method = say(language, f"method.{attribution}.{drafting}" if names else "method.rules.rules", model=names)
    if any(use.limit_hit == "reasoning" for use in usage.values()):
        method += say(language, "thinking_off")
    run = {
        "attribution": attribution,
        "drafting": drafting,
        "method": method if has_model else say(language, "method.no_model"),
        "degraded": (*report.run.degraded, *failures),
        "usage": usage,
    }
    return report.model_copy(update={"wording": wording, "run": report.run.model_copy(update=run)})

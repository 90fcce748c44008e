"""From an approved report to candidate cards, and from a candidate to a card that counts."""

from difflib import SequenceMatcher
from fnmatch import fnmatchcase
from pathlib import Path

from reportlib.edits.extent import edit_extent
from reportlib.errors import InputError
from reportlib.evaluation.cards import Card, Expected, ExpectedEvent, card_path, read_cards, write_card
from reportlib.evaluation.inputs import freeze, metric_versions, open_input
from reportlib.evaluation.key_points import key_points
from reportlib.evaluation.records import evals_folder, kept_as
from reportlib.outputs import ReportId
from reportlib.pipeline import WeeklyRun, stored_snapshot, with_corrections
from reportlib.report import Finding, Report
from reportlib.settings import Project
from reportlib.storage import fingerprint, read_yaml

_REWORDED = 0.1  # of the draft's text; less than this is a minor edit
_SAME_CAUSE = 0.8  # a cause that is this much like the generated one says the same thing


def event_of(finding: Finding, report: Report) -> ExpectedEvent:
    anomalies = report.anomalies_of(finding)
    place = ExpectedEvent(
        metrics=tuple(dict.fromkeys(anomaly.metric for anomaly in anomalies)),
        lines=tuple(dict.fromkeys(anomaly.line for anomaly in anomalies if anomaly.line)),
        start=min(anomaly.start for anomaly in anomalies),
        end=max(anomaly.end for anomaly in anomalies),
    )
    if finding.dismissed is not None:
        return place.model_copy(update={"anomaly": "unwanted"})
    if not finding.causes:
        return place
    notes = {
        role: tuple(e.record_id for cause in finding.causes if cause.role == role for e in cause.evidence)
        for role in ("primary", "secondary")
    }
    return place.model_copy(update={"cause": finding.causes[0].text, "category": finding.causes[0].category, **notes})


def expected_of(report: Report, project: Project) -> Expected:
    """A reviewed report, as what any other report of its week should say."""
    events = tuple(event_of(finding, report) for finding in report.findings)
    written = [getattr(report.draft, part) for part in report.draft.reworded if part != "title"]
    lines = [line for text in written for line in (text.splitlines() if isinstance(text, str) else text) if line]
    return Expected(
        metrics={key: metric.value for key, metric in report.metrics.items()},
        events=events,
        nothing_else=True,
        key_points=(*key_points(events, project.site), *lines),
    )


def week_card_name(report_id: ReportId) -> str:
    return f"{report_id.week}-{report_id.scope_id}"


def event_name(report_id: ReportId, event: ExpectedEvent) -> str:
    """The same for the same symptom, whatever is said of its cause."""
    metric = event.metrics[0].replace("_", "-") if event.metrics else "cause"
    return f"{week_card_name(report_id)}-{metric}-{fingerprint(event.lines, event.start)[:4]}"


def propose_cards(project: Project, report_id: ReportId) -> list[Path]:
    """A candidate for each finding whose conclusion the analyst changed, and one for a draft that was rewritten."""
    report, generated = project.store.latest(report_id), project.store.unedited(report_id)
    if report is None or generated is None or report.scope == "company":
        return []
    proposed: dict[str, tuple[str, Expected]] = {}
    for finding in report.findings:
        if correction := _correction(finding, report, generated):
            kind, event = correction
            proposed[event_name(report_id, event)] = kind, Expected(events=(event,))
    if report.draft.reworded and edit_extent(project.store, report_id).share >= _REWORDED:
        proposed[week_card_name(report_id)] = "reworded", expected_of(report, project)

    # A later revision replaces this week's candidates, and does not ask again what a person has decided.
    for name, card in read_cards(project, "candidates", week_card_name(report_id)).items():
        if card.input.factory == report_id.scope_id:
            _move_to_replaced(project, card_path(project, "candidates", name))
    proposed = {name: found for name, found in proposed.items() if not _is_decided(project, name, found[1])}
    if not proposed:
        return []
    snapshot = stored_snapshot(project.store, report_id) or WeeklyRun(project, report_id, checkpoints=False).read()
    frozen = freeze(project, report_id.scope_id, with_corrections(project, report_id, snapshot))
    versions = {key: metric.version for key, metric in report.metrics.items()}
    paths = []
    for name, (kind, expected) in proposed.items():
        card = Card(
            scope="week" if kind == "reworded" else "cause",
            kind=kind,
            source_date=report_id.week.last_day,
            labelled_by=report.approval.by if report.approval else "the analyst",
            input=frozen,
            expected=expected,
        )
        paths.append(write_card(project, "candidates", name, card.with_versions(versions)))
    return paths


def _correction(finding: Finding, report: Report, generated: Report) -> tuple[str, ExpectedEvent] | None:
    event = event_of(finding, report)
    before = next((other for other in generated.findings if finding.id in other.anomaly_ids), None)
    if finding.dismissed is not None:
        return ("dismissed", event) if before else None
    if before is None:
        return "added", event
    was = event_of(before, generated)
    same_words = SequenceMatcher(None, was.cause or "", event.cause or "").ratio() >= _SAME_CAUSE
    same_notes = (event.primary, event.secondary) in (((), ()), (was.primary, was.secondary))
    if same_words and same_notes and event.category in (None, was.category):
        return None
    dropped = tuple(key for key in was.primary if key not in (*event.primary, *event.secondary))
    return "corrected", event.model_copy(update={"wrong": dropped})


def _is_decided(project: Project, name: str, expected: Expected) -> bool:
    paths = [card_path(project, "cards", name), card_path(project, "rejected", name)]
    return any(path.exists() and read_yaml(path, Card).expected == expected for path in paths)


def find_cards(project: Project, given: str) -> list[Path]:
    """By name, path, or a pattern such as 2026-W3*. A candidate goes before a card of the same name."""
    pattern = Path(given).name.removesuffix(".yaml")
    paths = {
        path.stem: path for folder in ("cards", "candidates") for path in evals_folder(project).glob(f"{folder}/*.yaml")
    }
    if found := [path for name, path in sorted(paths.items()) if name == pattern or fnmatchcase(name, pattern)]:
        return found
    raise InputError(f"There is no card or candidate {given}. `reportlib cards` lists them.")


def confirm_card(project: Project, path: Path, by: str) -> list[str]:
    """Make a candidate count, or bring a card up to the metric definitions in force. Returns the figures changed."""
    card = read_yaml(path, Card)
    versions = metric_versions(project)
    figures = dict(card.expected.metrics)
    changes = []
    if outdated := [key for key in card.outdated(versions) if key in figures]:
        setting, snapshot = open_input(project, card)
        run = WeeklyRun(setting, ReportId(snapshot.week, card.input.factory), checkpoints=False)
        metrics = run.measure(snapshot).metrics
        for key in outdated:
            old = figures.pop(key)
            figures |= {key: metrics[key].value} if key in metrics else {}
            changes.append(f"{key}: {old} -> {figures.get(key)}")
    expected = card.expected.model_copy(update={"metrics": figures})
    card = card.model_copy(update={"expected": expected, "confirmed_by": by}).with_versions(versions)
    counted = card_path(project, "cards", path.stem)
    if path != counted:
        _move(project, path, counted)
    write_card(project, "cards", path.stem, card)
    return changes


def reject_card(project: Project, path: Path) -> None:
    _move(project, path, card_path(project, "rejected", path.stem))


def _move(project: Project, path: Path, target: Path) -> None:
    _move_to_replaced(project, target)
    target.parent.mkdir(exist_ok=True)
    path.replace(target)


def _move_to_replaced(project: Project, path: Path) -> None:
    if path.exists():
        (kept := kept_as(project, path)).parent.mkdir(exist_ok=True)
        path.replace(kept)

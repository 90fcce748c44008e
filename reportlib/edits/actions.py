"""Actions, carried from the week that raised them until one closes them."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from difflib import SequenceMatcher

from reportlib.edits.checks import line_as_spelt, names_line
from reportlib.edits.files import Edit, edits_in_force, read_edits
from reportlib.edits.schema import ActionEdit
from reportlib.errors import InputError
from reportlib.i18n import catalog
from reportlib.outputs import ReportId, ReportStore
from reportlib.report import Action, Finding, Report, StaleEdit
from reportlib.storage import fingerprint
from reportlib.week import Week

say = catalog(__file__)

_SHARED_BYTES = 6  # two Chinese characters, or an English word


@dataclass(frozen=True)
class OpenActions:
    """The actions that earlier weeks left open."""

    actions: Sequence[Action]
    reports: Mapping[str, Report | None]  # by week, the reports that raised them
    errors: Mapping[str, str]  # by week, why its edits.yaml could not be read


def read_open_actions(store: ReportStore, report_id: ReportId) -> OpenActions:
    """Earlier weeks' edits.yaml files are the record, so a skipped week or one not rerun loses no action."""
    actions: list[Action] = []
    errors = {}
    for earlier in (key for key in store.edited_reports(report_id.scope_id) if key.week < report_id.week):
        try:
            entries = _entries_of(store, earlier)
        except InputError as error:  # a mistake in another week must not stop this week's draft
            errors[str(earlier.week)] = str(error).replace(str(store.root), store.root.name)
            records = store.edit_state(earlier).edits.values()
            entries = [ActionEdit.model_validate(record.value) for record in records if record.group == "actions"]
        actions = [action for action in _advance(actions, entries, str(earlier.week)) if not action.done]
    reports = {}
    for week in {action.opened for action in actions}:
        with suppress(InputError):
            reports[week] = store.latest(ReportId(Week.parse(week), report_id.scope_id))
    return OpenActions(actions, reports, errors)


def with_actions(report: Report, carried: OpenActions, edits: list[Edit]) -> Report:
    entries = [edit.value for edit in edits if isinstance(edit.value, ActionEdit)]
    actions = _advance(list(carried.actions), entries, report.week)
    reports = {**carried.reports, report.week: report}
    tracked = tuple(_tracked(action, reports.get(action.opened), report) for action in actions)
    flags = [
        StaleEdit(key=f"actions.{week}", message=say(report.language, "earlier_unread", error=error))
        for week, error in carried.errors.items()
    ]
    return report.model_copy(update={"actions": tracked, "stale_edits": (*report.stale_edits, *flags)})


def _entries_of(store: ReportStore, report_id: ReportId) -> list[ActionEdit]:
    files = read_edits(store, report_id)
    seen = list(store.edit_state(report_id).edits) if len(files) > 1 else []
    return [edit.value for edit in edits_in_force(files, seen) if isinstance(edit.value, ActionEdit)]


def _advance(carried: list[Action], entries: list[ActionEdit], week: str) -> list[Action]:
    """An entry that repeats a carried action's words changes that action. Any other is a new one."""
    actions = list(carried)
    for entry in entries:
        given = entry.model_dump(exclude_none=True)
        same = [n for n, old in enumerate(carried) if old.what == entry.what and entry.owner in (None, old.owner)]
        for n in same:
            actions[n] = actions[n].model_copy(update=given)
        if not same:
            actions.append(Action(id=f"{week}-{fingerprint(entry.id)[:6]}", opened=week, **given))
    return actions


def _tracked(action: Action, then: Report | None, now: Report) -> Action:
    metric, line = action.metric, line_as_spelt(action.line, now) or action.line
    if then and not metric and (finding := _finding_meant(action, then)):
        anomaly = then.anomalies_of(finding)[0]
        metric, line = anomaly.metric, anomaly.line
    update = {
        "metric": metric if metric in now.metrics else None,
        "line": line,
        "value_then": _value(then, metric, line),
        "value_now": _value(now, metric, line) if then is not now else None,
        "overdue": not action.done and action.due is not None and action.due <= now.end,
    }
    return action.model_copy(update=update)


def _finding_meant(action: Action, report: Report) -> Finding | None:
    """The one finding on the line that the action names, or else the one whose corrected cause it repeats."""

    def on_its_line(finding: Finding) -> bool:
        line = report.anomalies_of(finding)[0].line
        return line == line_as_spelt(action.line, report) if action.line else names_line(action.what, line)

    def repeated(finding: Finding) -> bool:
        cause = finding.causes[0].text if finding.causes and finding.source == "analyst" else ""
        match = SequenceMatcher(None, cause.lower(), action.what.lower()).find_longest_match()
        return len(cause[match.a : match.a + match.size].strip().encode()) >= _SHARED_BYTES

    named = [finding for finding in report.standing_findings if on_its_line(finding)]
    pool = named if named or action.line else report.standing_findings
    meant = named if len(named) == 1 else [finding for finding in pool if repeated(finding)]
    return meant[0] if len(meant) == 1 else None


def _value(report: Report | None, key: str | None, line: str | None) -> float | None:
    if report is None or (metric := report.metrics.get(key or "")) is None:
        return None
    if line is None:
        return metric.value
    return metric.by_line[line].value if line in metric.by_line else None

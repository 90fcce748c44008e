"""Actions, carried from the week that raised them until one closes them."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from difflib import SequenceMatcher

from reportlib.edits.action_ids import identify
from reportlib.edits.checks import line_as_spelt, names_line
from reportlib.edits.files import Edit, read_entries
from reportlib.edits.schema import ActionEdit
from reportlib.errors import InputError
from reportlib.i18n import catalog
from reportlib.outputs import ReportId, ReportStore
from reportlib.report import Action, Finding, Report, StaleEdit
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
    errors: dict[str, str] = {}
    for earlier in (key for key in store.edited_reports(report_id.scope_id) if key.week < report_id.week):
        week, found = str(earlier.week), read_entries(store, earlier, "actions")
        errors |= {week: found.error} if found.error else {}
        entries = {digest: entry for digest, entry in found.entries.items() if isinstance(entry, ActionEdit)}
        settled = all(digest in found.state.edits and found.state.edits[digest].action_ids for digest in entries)
        published = None if settled else _report(store, earlier)
        ids = identify(entries, actions, published.actions if published else (), found.state, week)
        actions = [action for action in _advance(actions, entries, ids, week) if not action.done]
    weeks = {action.opened for action in actions}
    return OpenActions(actions, {w: _report(store, ReportId(Week.parse(w), report_id.scope_id)) for w in weeks}, errors)


def action_entries(edits: Iterable[Edit]) -> dict[str, ActionEdit]:
    return {edit.digest: edit.value for edit in edits if isinstance(edit.value, ActionEdit)}


def with_actions(
    report: Report, carried: OpenActions, entries: Mapping[str, ActionEdit], ids: Mapping[str, tuple[str, ...]]
) -> Report:
    actions = _advance(carried.actions, entries, ids, report.week)
    reports = {**carried.reports, report.week: report}
    tracked = tuple(_tracked(action, reports.get(action.opened), report) for action in actions)
    flags = [
        StaleEdit(key=f"actions.{week}", message=say(report.language, "earlier_unread", error=error))
        for week, error in carried.errors.items()
    ]
    return report.model_copy(update={"actions": tracked, "stale_edits": (*report.stale_edits, *flags)})


def _report(store: ReportStore, report_id: ReportId) -> Report | None:
    with suppress(InputError):
        return store.latest(report_id)
    return None


def _advance(
    carried: Sequence[Action], entries: Mapping[str, ActionEdit], ids: Mapping[str, tuple[str, ...]], week: str
) -> list[Action]:
    actions = {action.id: action for action in carried}
    for digest, entry in entries.items():
        given = entry.model_dump(exclude_none=True, exclude={"id"})
        given |= {field: None for field in ("due", "metric", "line") if given.get(field) == ""}
        for key in ids[digest]:
            if key in actions:  # without an id, the words and the owner only say which action is meant
                changes = {f: value for f, value in given.items() if entry.id or f not in ("what", "owner")}
                actions[key] = actions[key].model_copy(update=changes)
            elif entry.what:
                actions[key] = Action(id=key, opened=week, **given)
    return list(actions.values())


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

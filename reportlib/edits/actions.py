"""Actions, carried from the week that raised them until one closes them."""

from contextlib import suppress
from difflib import SequenceMatcher
from glob import escape

from reportlib.edits.checks import line_as_spelt, names_line
from reportlib.edits.files import EDITS_FILE, Edit, edits_in_force, read_edits
from reportlib.edits.memory import latest_report, read_memory
from reportlib.edits.schema import ActionEdit
from reportlib.errors import InputError
from reportlib.i18n import catalog
from reportlib.report import Action, Finding, Report, StaleEdit
from reportlib.settings import Project
from reportlib.storage import fingerprint
from reportlib.week import WEEK_GLOB

say = catalog(__file__)

_SHARED_BYTES = 6  # two Chinese characters, or an English word


def with_actions(project: Project, report: Report, edits: list[Edit]) -> Report:
    """Earlier weeks' edits.yaml files are the record, so a skipped week or one not rerun loses no action."""
    actions: list[Action] = []
    flags = []
    for week in _earlier_weeks_with_edits(project, report):
        try:
            entries = _entries_of(project, week, report.factory_id)
        except InputError as error:  # another week's mistake must not cost this week its draft
            where = str(error).replace(str(project.outputs), project.outputs.name)
            flags.append(StaleEdit(key=f"actions.{week}", message=say(report.language, "earlier_unread", error=where)))
            remembered = read_memory(project, week, report.factory_id).edits.values()
            entries = [ActionEdit.model_validate(edit.value) for edit in remembered if edit.group == "actions"]
        actions = [action for action in _advance(actions, entries, week) if not action.done]
    actions = _advance(actions, [edit.value for edit in edits if isinstance(edit.value, ActionEdit)], report.week)

    reports: dict[str, Report | None] = {report.week: report}
    for week in {action.opened for action in actions} - {report.week}:
        with suppress(InputError):
            reports[week] = latest_report(project, week, report.factory_id)
    tracked = tuple(_tracked(action, reports.get(action.opened), report) for action in actions)
    return report.model_copy(update={"actions": tracked, "stale_edits": (*report.stale_edits, *flags)})


def _earlier_weeks_with_edits(project: Project, report: Report) -> list[str]:
    paths = project.outputs.glob(f"{WEEK_GLOB}/{escape(report.factory_id)}*/{EDITS_FILE}")
    return sorted({week for path in paths if (week := path.parent.parent.name) < report.week})


def _entries_of(project: Project, week: str, factory_id: str) -> list[ActionEdit]:
    files = read_edits(project, week, factory_id)
    seen = list(read_memory(project, week, factory_id).edits) if len(files) > 1 else []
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
    """The one finding on the line that the action names, or else the one whose corrected cause it echoes."""

    def on_its_line(finding: Finding) -> bool:
        line = report.anomalies_of(finding)[0].line
        return line == line_as_spelt(action.line, report) if action.line else names_line(action.what, line)

    def echoed(finding: Finding) -> bool:
        cause = finding.causes[0].text if finding.causes and finding.source == "analyst" else ""
        match = SequenceMatcher(None, cause.lower(), action.what.lower()).find_longest_match()
        return len(cause[match.a : match.a + match.size].strip().encode()) >= _SHARED_BYTES

    named = [finding for finding in report.standing_findings if on_its_line(finding)]
    pool = named if named or action.line else report.standing_findings
    meant = named if len(named) == 1 else [finding for finding in pool if echoed(finding)]
    return meant[0] if len(meant) == 1 else None


def _value(report: Report | None, key: str | None, line: str | None) -> float | None:
    if report is None or (metric := report.metrics.get(key or "")) is None:
        return None
    if line is None:
        return metric.value
    return metric.by_line[line].value if line in metric.by_line else None

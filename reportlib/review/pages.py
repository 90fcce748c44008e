"""The panel's tabs."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

import ipywidgets as widgets

from reportlib.edits.basis import name_anomaly
from reportlib.edits.files import Edit, summarize
from reportlib.i18n import format_figure
from reportlib.outputs import EditRecord
from reportlib.report import Action, Finding, Report
from reportlib.review.controls import Fields, Widget, button, column, fill, markup, row, styled, text
from reportlib.review.evidence import EvidencePicker, note_row
from reportlib.review.forms import NEW_FINDING, Form
from reportlib.review.session import ReviewSession

_DRAFT_ROWS = {"title": 1, "conclusions": 4, "overview": 5, "anomalies": 8, "focus": 5}


class PageHost(Protocol):
    """What a tab needs from the panel that shows it."""

    session: ReviewSession
    chosen: str  # the key of the selected form
    edits: dict[str, Edit]
    forms: dict[str, Form]

    @property
    def report(self) -> Report: ...

    def say(self, key: str, **values: object) -> str: ...

    def fields(self, form: Form) -> Fields: ...

    def subject(self, key: str) -> str: ...

    def show(self, tab: str, chosen: str) -> None: ...

    def discard(self, key: str) -> None: ...

    def restore(self, edit: EditRecord) -> None: ...


def findings_page(panel: PageHost) -> list[Widget]:
    forms = [form for form in panel.forms.values() if form.finding or form.key == NEW_FINDING]
    chosen = next((form for form in forms if form.key == panel.chosen), forms[0])
    menu = []
    for number, form in enumerate(forms, 1):
        label, state = panel.say("add_finding"), "new"
        if form.finding:
            state = _state(form.finding)
            name = name_anomaly(panel.report.anomalies_of(form.finding)[0], panel.report)
            label = f"{number}. {name}\n{panel.say(f'state_{state}')}"
        classes = f"item state-{state} {'chosen' if form is chosen else ''}"
        menu.append(button(label, partial(panel.show, "findings", form.key), classes))
    detail = _added_finding(panel, chosen) if chosen.key.startswith(NEW_FINDING) else _finding(panel, chosen)
    return [row(column(*menu, classes="menu"), column(*detail, classes="grow detail"), classes="split")]


def _state(finding: Finding) -> str:
    return "dismissed" if finding.dismissed else finding.source if finding.causes else "open"


def _finding(panel: PageHost, form: Form) -> list[Widget]:
    assert form.finding
    fields, finding = panel.fields(form), form.finding
    options = [(panel.say(f"verdict_{key}"), key) for key in ("cause", "unknown", "dismissed")]
    verdict = fields.bound("verdict", widgets.ToggleButtons(options=options, value=fields.values["verdict"]))
    body = column()

    def draw_body() -> None:
        if verdict.value == "cause":
            fill(body, _cause(panel, fields, finding))
        elif verdict.value == "dismissed":
            fill(body, [fields.paragraph("reason"), text(panel.say("dismissed_hint"), "muted")])
        else:
            fill(body, [text(panel.say("unknown_hint"), "muted")])

    verdict.observe(lambda _: draw_body(), "value")
    draw_body()
    about = " ".join(filter(None, [finding.impact, finding.history, "" if finding.causes else finding.explanation]))
    return [
        text(finding.headline, "heading"),
        text(about, "muted"),
        row(verdict, _undo(panel, form, "undo")),
        body,
        text(f"edits.yaml: {', '.join(finding.anomaly_ids)}", "muted small"),
    ]


def _added_finding(panel: PageHost, form: Form) -> list[Widget]:
    fields = panel.fields(form)
    return [
        row(text(panel.say("added_heading"), "heading grow"), _undo(panel, form, "delete")),
        fields.line("what"),
        row(fields.metric(), fields.production_line(), fields.day("start"), fields.day("end")),
        *_cause(panel, fields, form.finding),
    ]


def _cause(panel: PageHost, fields: Fields, finding: Finding | None) -> list[Widget]:
    secondary = column()

    def draw_secondary(causes: list[dict[str, str]]) -> None:
        rows = []
        for cause in causes:
            remove = button(panel.say("remove"), partial(keep, [other for other in causes if other != cause]))
            rows.append(row(text(panel.say("secondary", cause=cause["cause"]), "grow"), remove, classes="note"))
        fill(secondary, rows)

    def keep(causes: list[dict[str, str]]) -> None:
        fields.set("secondary", causes)
        draw_secondary(causes)

    draw_secondary(fields.values.get("secondary", []))
    has_notes = "shift_logs" in panel.session.snapshot.tables
    picker = EvidencePicker(panel.session, fields, finding).widget if has_notes else None
    return [row(styled(fields.paragraph("cause"), "grow"), fields.category(), classes="top"), secondary, picker]


def draft_page(panel: PageHost) -> list[Widget]:
    page = [text(panel.say("draft_hint"), "muted")]
    for part, rows in _DRAFT_ROWS.items():
        form = panel.forms[f"draft.{part}"]
        box = panel.fields(form).paragraph("text", rows, label=panel.say(f"part_{part}"))
        page.append(column(box, _undo(panel, form, "regenerate"), classes=f"part-{part}"))
    return page


def actions_page(panel: PageHost) -> list[Widget]:
    page = [text(panel.say("actions_hint"), "muted")]
    for form in (form for form in panel.forms.values() if form.key.startswith("actions.")):
        fields, action = panel.fields(form), form.action
        carried = action is not None and action.opened != panel.report.week
        card = column(
            text(_progress(action, panel) if action else panel.say("new_action"), "muted" if action else "heading"),
            row(fields.line("what", "grow", carried), fields.line("owner", "narrow", carried), fields.day("due")),
            row(
                fields.metric(),
                fields.production_line(),
                fields.tick("done") if action else None,
                None if carried else _undo(panel, form, "delete"),
            ),
            classes="card",
        )
        page.append(card)
    return page


def _progress(action: Action, panel: PageHost) -> str:
    parts = [panel.say("opened", week=action.opened), panel.say("overdue") if action.overdue else ""]
    if metric := panel.report.metrics.get(action.metric or ""):
        values = [value for value in (action.value_then, action.value_now) if value is not None]
        figures = " → ".join(format_figure(value, metric.unit, metric.decimals) for value in values)
        parts.append(f"{action.line or ''} {metric.label} {figures}".strip())
    return " · ".join(filter(None, parts))


def sections_page(panel: PageHost) -> list[Widget]:
    page = [text(panel.say("sections_hint"), "muted")]
    for form in (form for form in panel.forms.values() if form.key.startswith("sections.")):
        fields = panel.fields(form)
        heading = None if form.key in panel.edits else text(panel.say("new_section"), "heading")
        title = row(fields.line("title", "grow"), _undo(panel, form, "delete"))
        page.append(column(heading, title, fields.paragraph("text", 3), classes="card"))
    return page


def suspects_page(panel: PageHost) -> list[Widget]:
    notes = [note_row(note, panel.report.language) for note in panel.report.suspect_notes]
    return [text(panel.say("suspects_hint"), "muted"), *notes]


def history_page(panel: PageHost) -> list[Widget]:
    page = [text(panel.say("history_hint"), "muted")]
    for edit in panel.session.removed():
        words = markup(
            '<div class="rl-muted">{}</div><div class="rl-verbatim">{}</div>',
            panel.subject(f"{edit.group}.{edit.name}"),
            summarize(edit.name, edit.value),
            classes="grow",
        )
        page.append(row(words, button(panel.say("restore"), partial(panel.restore, edit)), classes="note"))
    return page


def _undo(panel: PageHost, form: Form, label: str) -> Widget:
    return button(panel.say(label), partial(panel.discard, form.key), "link") if form.key in panel.edits else None


PAGES: dict[str, Callable[[PageHost], list[Widget]]] = {
    "findings": findings_page,
    "draft": draft_page,
    "actions": actions_page,
    "sections": sections_page,
    "suspects": suspects_page,
    "history": history_page,
}

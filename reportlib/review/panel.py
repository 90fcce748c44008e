"""The review panel: a bar with Save, the edits that need a decision, and a tab for each kind of edit."""

from collections.abc import Callable
from functools import partial
from importlib.resources import files

import ipywidgets as widgets

from reportlib.edits.basis import name_anomaly
from reportlib.edits.files import Edit
from reportlib.edits.schema import Value
from reportlib.errors import InputError, RunError
from reportlib.i18n import catalog
from reportlib.outputs import EditRecord, Group
from reportlib.report import Report, StaleEdit
from reportlib.review.controls import Fields, Widget, button, column, fill, row, styled, text
from reportlib.review.entries import checked
from reportlib.review.forms import Form, Values, forms_of
from reportlib.review.pages import PAGES
from reportlib.review.session import ChangedElsewhere, ReviewSession
from reportlib.review.unsaved import Typed, Unsaved

say = catalog(__file__)


class Panel:
    def __init__(self, session: ReviewSession) -> None:
        self.session, self.chosen = session, ""
        self.edits: dict[str, Edit] = {}
        self.forms: dict[str, Form] = {}
        self._tab, self._unsaved = "findings", Unsaved(session)
        self._heading, self._status = column(classes="grow"), column(classes="status")
        self._notices, self._tabs, self._page = column(), row(classes="tabs"), column(classes="page")
        self._forget = button(self.say("forget"), self._forget_typing, "link")
        self._save = button(self.say("save"), partial(self._attempt, self._save_typing), "primary save")
        style = styled(widgets.HTML(f"<style>{(files(__package__) / 'panel.css').read_text('utf-8')}</style>"), "style")
        bar = row(self._heading, self._forget, self._save, classes="bar")
        self.widget = column(style, bar, self._status, self._notices, self._tabs, self._page, classes="panel")
        self.redraw()

    @property
    def report(self) -> Report:
        return self.session.report

    def say(self, key: str, **values: object) -> str:
        return say(self.report.language, key, **values)

    def fields(self, form: Form) -> Fields:
        typed = self._unsaved.forms.get(form.key)
        return Fields(self.report, form.initial | (typed.values if typed else {}), partial(self._keep, form))

    def subject(self, key: str) -> str:
        """What an edit with this key is about."""
        group, _, name = key.partition(".")
        if anomaly := next((anomaly for anomaly in self.report.anomalies if anomaly.id == name), None):
            return name_anomaly(anomaly, self.report)
        return self.say(f"part_{name}" if group == "draft" else f"tab_{'findings' if group == 'added' else group}")

    def redraw(self) -> None:
        try:
            self.edits = self.session.edits()
        except InputError as error:
            self._set_status(str(error), "problem")
        self.forms = forms_of(self.report, self.edits)
        report = self.report
        state = self.say(f"status_{report.status}", revision=report.revision, by=report.approval and report.approval.by)
        folder = self.session.store.revision_of(report).folder.relative_to(self.session.store.root.parent)
        title = self.say("heading", factory=report.factory, week=report.week)
        fill(self._heading, [text(title, "title"), text(f"{state} · {folder}", "muted")])
        orphans = [self._orphan(key, typed) for key, typed in self._unsaved.forms.items() if key not in self.forms]
        fill(self._notices, [*map(self._flag, report.stale_edits), *orphans])
        self.show(self._tab, self.chosen)

    def show(self, tab: str, chosen: str) -> None:
        report = self.report
        counts = {
            "findings": len(report.findings),
            "actions": len(report.actions),
            "sections": len(report.sections),
            "suspects": len(report.suspect_notes),
            "history": len(self.session.removed()),
        }
        offered = [name for name in PAGES if name not in ("suspects", "history") or counts[name]]
        self._tab, self.chosen = tab if tab in offered else "findings", chosen
        tabs = []
        for name in offered:
            label = self.say(f"tab_{name}") + (f" ({counts[name]})" if counts.get(name) else "")
            tabs.append(button(label, partial(self.show, name, chosen), "tab chosen" if name == self._tab else "tab"))
        fill(self._tabs, tabs)
        fill(self._page, PAGES[self._tab](self))
        self._count_unsaved()

    def discard(self, key: str) -> None:
        edit = self.edits[key]
        expecting = {key: self.session.shown_digest(edit)}
        self._attempt(lambda: self.session.save({(edit.group, edit.name): None}, expecting=expecting))

    def restore(self, edit: EditRecord) -> None:
        self._attempt(lambda: self.session.save({(edit.group, edit.name): checked(edit.group, edit.name, edit.value)}))

    def _flag(self, flag: StaleEdit) -> Widget:
        code = self.session.confirmation_codes.get(flag.key)
        confirm = code and button(self.say("confirm"), partial(self._attempt, lambda: self.session.save({}, [code])))
        discard = button(self.say("discard"), partial(self.discard, flag.key)) if flag.key in self.edits else None
        return row(text(flag.message, "grow"), confirm, discard, classes="notice warning")

    def _orphan(self, key: str, typed: Typed) -> Widget:
        """Unsaved words about something that the report no longer has."""
        words = [typed.values.get(field) for field in ("what", "title", "cause", "reason", "text")]
        message = self.say("orphan", words=" / ".join(filter(None, words)))
        forget = button(self.say("discard"), partial(self._forget_typing, key))
        return row(text(message, "grow"), forget, classes="notice warning")

    def _keep(self, form: Form, values: Values) -> None:
        changed = {field: value for field, value in values.items() if value != form.initial[field]}
        begun, edit = self._unsaved.forms.get(form.key), self.edits.get(form.key)
        over = begun.over if begun else self.session.shown_digest(edit)
        fill(self._status, [])
        self._unsaved.put(form.key, Typed(values=changed, over=over) if changed else None)
        self._count_unsaved()

    def _pending(self) -> dict[str, Typed]:
        return {key: typed for key, typed in self._unsaved.forms.items() if key in self.forms}

    def _count_unsaved(self) -> None:
        count = len(self._pending())
        self._save.description = self.say("save_count", count=count) if count else self.say("save")
        self._forget.layout.display = None if count else "none"

    def _forget_typing(self, key: str | None = None) -> None:
        for each in [key] if key else self._pending():
            self._unsaved.put(each, None)
        fill(self._status, [])
        self.session.reload()
        self.redraw()

    def _save_typing(self) -> None:
        pending = self._pending()
        changes: dict[tuple[Group, str], Value | None] = {}
        for key, typed in pending.items():
            try:
                own = self.forms[key].changes(self.forms[key].initial | typed.values)
            except InputError as error:
                raise InputError(f"{self.subject(key)}: {error}") from None
            for group, name in own:
                if f"{group}.{name}" != key and (f"{group}.{name}" in self.edits or (group, name) in changes):
                    raise InputError(self.say("twin", name=name))
            changes |= own
        expecting = {f"{group}.{name}": None for group, name in changes} | {k: t.over for k, t in pending.items()}
        try:
            self.session.save(changes, expecting=expecting)
        except ChangedElsewhere as conflict:  # they are told once, and may then save over it
            if conflict.key in pending:
                over = conflict.theirs.digest if conflict.theirs else None
                self._unsaved.put(conflict.key, pending[conflict.key].model_copy(update={"over": over}))
            raise
        for key in pending:
            self._unsaved.put(key, None)

    def _attempt(self, save: Callable[[], None]) -> None:
        """An exception in a widget's callback is not displayed, so the outcome is shown in the panel."""
        self._set_status(self.say("saving"), "")
        try:
            save()
        except ChangedElsewhere as conflict:
            theirs = conflict.theirs.summary if conflict.theirs else self.say("deleted")
            self._set_status(self.say("clash", subject=self.subject(conflict.key), theirs=theirs), "problem")
        except (InputError, RunError, OSError) as error:
            self._set_status(self.say("failed", error=error), "problem")
        except Exception as error:
            self._set_status(self.say("failed", error=repr(error)), "problem")
            raise
        else:
            command = f"reportlib approve {self.session.id.arguments}"
            ready = self.report.status == "draft" and not self.report.stale_edits
            self._set_status(self.say("saved") + (self.say("next", command=command) if ready else ""), "good")
        self.redraw()

    def _set_status(self, message: str, style: str) -> None:
        fill(self._status, [text(message, f"notice {style}")])

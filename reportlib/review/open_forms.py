"""The forms of one open report, with what has been typed into them and not yet saved."""

from collections.abc import Collection

from reportlib.definitions.tables import TableName
from reportlib.edits.basis import name_anomaly
from reportlib.edits.cells import Row
from reportlib.edits.files import Edit
from reportlib.edits.schema import Entry, Value
from reportlib.edits.unsaved import Typed, Unsaved
from reportlib.errors import Refusal
from reportlib.i18n import catalog
from reportlib.outputs import Group
from reportlib.review.forms import Form, Values, forms_of
from reportlib.review.session import ChangedElsewhere, ReviewSession
from reportlib.review.source_rows import row_form

say = catalog(__file__)


class OpenForms:
    def __init__(self, session: ReviewSession) -> None:
        self._session, self._unsaved = session, Unsaved(session.store, session.id)
        self.edits: dict[str, Edit] = {}
        self.forms: dict[str, Form] = {}

    def reload(self) -> None:
        """If edits.yaml has a mistake, this raises it, and the forms rest on the edits as they were last read."""
        session, actions = self._session, {}
        self._unsaved = Unsaved(session.store, session.id)
        try:
            self.edits, actions = session.edits(), session.action_edits()
        finally:
            self.forms = {form.key: form for form in forms_of(session.report, self.edits, actions)}
            rows = [edit.plain for edit in self.edits.values() if edit.group == "rows"]
            for about in (*rows, *(typed.values for typed in self._unsaved.forms.values() if "where" in typed.values)):
                self.open_row(about["table"], about["where"])

    def open_row(self, table: TableName, where: Row) -> str:
        """Add the form of a source row. Returns its key, or "" if the row is gone."""
        if form := row_form(self._session.source, table, where, self.edits):
            self.forms[form.key] = form
        return form.key if form else ""

    @property
    def pending(self) -> dict[str, Typed]:
        return {key: typed for key, typed in self._unsaved.forms.items() if key in self.forms}

    @property
    def orphans(self) -> dict[str, str]:
        """By key, unsaved words about something that the report no longer has."""
        fields = ("what", "title", "cause", "reason", "why", "text")
        orphans = {key: typed.values for key, typed in self._unsaved.forms.items() if key not in self.forms}
        return {key: " / ".join(filter(None, map(values.get, fields))) for key, values in orphans.items()}

    def values(self, key: str) -> Values:
        typed = self._unsaved.forms.get(key)
        return self.forms[key].initial | (typed.values if typed else {})

    def subject(self, key: str) -> str:
        """What an edit with this key is about."""
        report, (group, _, name) = self._session.report, key.partition(".")
        if anomaly := next((anomaly for anomaly in report.anomalies if anomaly.id == name), None):
            return name_anomaly(anomaly, report)
        tab = "findings" if group == "added" else group
        return say(report.language, f"part_{name}" if group == "draft" else f"tab_{tab}")

    def set(self, key: str, field: str, value: object) -> None:
        form, begun = self.forms[key], self._unsaved.forms.get(key)
        values = form.with_field(self.values(key), field, value)
        changed = {
            name: given for name, given in values.items() if name in form.initial and given != form.initial[name]
        }
        over = begun.over if begun else self._session.shown_digest(self.edits.get(key))
        self._unsaved.put(key, Typed(values=changed | form.about, over=over) if changed else None)

    def forget(self, keys: Collection[str]) -> None:
        for key in keys:
            self._unsaved.put(key, None)

    def save(self, keys: Collection[str]) -> None:
        pending = {key: typed for key, typed in self.pending.items() if key in keys}
        changes: dict[tuple[Group, str], Value | None] = {}
        for key in pending:
            changes |= self._changes(key, changes)
        expecting = {f"{group}.{name}": None for group, name in changes} | {k: t.over for k, t in pending.items()}
        try:
            self._session.save(changes, expecting=expecting)
        except ChangedElsewhere as conflict:  # they are told once, and may then save over it
            if conflict.key in pending:
                over = conflict.theirs.digest if conflict.theirs else None
                self._unsaved.put(conflict.key, pending[conflict.key].model_copy(update={"over": over}))
            raise
        self.forget(pending)

    def _changes(
        self, key: str, others: dict[tuple[Group, str], Value | None]
    ) -> dict[tuple[Group, str], Value | None]:
        taken = {*self.edits, *(f"{group}.{v.name}" for (group, _), v in others.items() if isinstance(v, Entry))} - {
            key
        }
        try:
            own = dict(self.forms[key].changes(self.values(key)))
            for (group, _), value in own.items():
                if isinstance(value, Entry) and f"{group}.{value.name}" in taken:
                    raise Refusal.of(say, "twin")
        except Refusal as refusal:
            subject = self.subject(key)
            raise Refusal(f"{subject}: {refusal}", f"{subject}：{refusal.words['zh']}") from None
        return own

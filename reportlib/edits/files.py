"""A week's edits.yaml files, read as one list of edits with their positions in the files."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from yaml import CSafeLoader, ScalarToken, scan

from reportlib.edits.schema import ActionEdit, Edits, Entry, Value
from reportlib.errors import InputError
from reportlib.i18n import Language, catalog
from reportlib.outputs import EditState, Group, ReportId, ReportStore
from reportlib.storage import fingerprint, line_of, parse_yaml, place_of

say = catalog(__file__)

_NUMBER_SIGN = re.compile(r" +(#\d+)")


@dataclass(frozen=True)
class Edit:
    group: Group
    name: str  # the draft's part, the anomaly's id, or the id of an entry in a list
    value: Value
    file: "EditsFile"
    position: str | int  # its key or index within the group

    @property
    def key(self) -> str:
        return f"{self.group}.{self.name}"

    @property
    def plain(self) -> Any:
        """The value as edits.yaml holds it."""
        return as_plain(self.value)

    @property
    def digest(self) -> str:
        return fingerprint(self.key, self.plain)

    @property
    def summary(self) -> str:
        return summarize(self.name, self.plain)

    def line(self, *keys: str | int) -> int:
        return line_of(self.file.text, self.group, self.position, *keys)

    def mistake(self, reason: str, *keys: str | int) -> InputError:
        return self.file.mistake(self.line(*keys), reason)


@dataclass(frozen=True)
class EditsFile:
    path: Path
    text: str
    content: Edits
    language: Language  # in which its mistakes are explained

    def mistake(self, line: int, reason: str) -> InputError:
        return InputError(f"{place_of(str(self.path), line, self.language)}: {reason}")

    @property
    def edits(self) -> list[Edit]:
        found = [Edit("draft", part, text, self, part) for part, text in self.content.draft if text]
        found += [Edit("findings", key, value, self, key) for key, value in self.content.findings.items()]
        lists: dict[Group, tuple[Entry, ...]] = {
            "added": self.content.added,
            "actions": self.content.actions,
            "sections": self.content.sections,
            "rows": self.content.rows,
        }
        for group, values in lists.items():
            found += [Edit(group, _name(value, values), value, self, index) for index, value in enumerate(values)]
        return found


def _name(entry: Entry, entries: Sequence[Entry]) -> str:
    """Actions with the same words and owner are told apart by their lines."""
    if isinstance(entry, ActionEdit) and not entry.id:
        first = next(other for other in entries if other.name == entry.name)
        if isinstance(first, ActionEdit) and first.line != entry.line:
            return f"{entry.name} @{entry.line or ''}"
    return entry.name


def as_plain(value: Value) -> Any:
    if isinstance(value, str):
        return value
    return list(value) if isinstance(value, tuple) else value.model_dump(mode="json", exclude_defaults=True)


def summarize(name: str, plain: Any) -> str:
    """The analyst's own words in an edit, so that they can recognize it."""
    if isinstance(plain, dict):
        return str(next((plain[key] for key in ("dismissed", "what", "cause", "reason") if key in plain), name))
    return " / ".join(plain) if isinstance(plain, list) else str(plain)


def parse_edits(path: Path, text: str, language: Language) -> EditsFile:
    file = EditsFile(path, text, parse_yaml(text, Edits, str(path), language), language)
    _refuse_cut_text(file)
    first: dict[str, Edit] = {}
    for edit in file.edits:
        if (same := first.setdefault(edit.key, edit)).value != edit.value:
            raise edit.mistake(say(language, "given_twice", name=edit.name, line=same.line()))
    return file


def _refuse_cut_text(file: EditsFile) -> None:
    """To YAML, `Check press #3 first` is `Check press` and a comment. Machines are often named so."""
    for token in scan(file.text, CSafeLoader):
        end = token.end_mark
        if isinstance(token, ScalarToken) and token.plain and end and (cut := _NUMBER_SIGN.match(file.text, end.index)):
            raise file.mistake(end.line + 1, say(file.language, "cut_text", rest=cut[1]))


def read_edits(store: ReportStore, report_id: ReportId) -> list[EditsFile]:
    return [parse_edits(path, text, store.language) for path, text in store.edits_texts(report_id).items()]


def has_unpublished_edits(store: ReportStore, report_id: ReportId) -> bool:
    """Whether an edit was written, changed or removed after the report was last published."""
    written = {edit.digest for file in read_edits(store, report_id) for edit in file.edits}
    return written != store.edit_state(report_id).edits.keys()


def edits_in_force(files: list[EditsFile], seen: list[str]) -> list[Edit]:
    """One edit for each key. Where two files differ, the edit that was written last is used.

    `seen` has the digests of the edits that are already known, oldest first.
    """
    age = {digest: n for n, digest in enumerate(seen)}
    chosen: dict[str, Edit] = {}
    for edit in (edit for file in files for edit in file.edits):
        other = chosen.setdefault(edit.key, edit)
        if age.get(edit.digest, len(age)) >= age.get(other.digest, len(age)):
            chosen[edit.key] = edit
    return list(chosen.values())


@dataclass(frozen=True)
class WeekEntries:
    """What one week's edits.yaml has in a list that other weeks use too."""

    entries: dict[str, Entry]  # by digest
    state: EditState
    confirmed: frozenset[str] = frozenset()
    error: str = ""  # why the entries are as they were last read


def read_entries(store: ReportStore, report_id: ReportId, group: Group) -> WeekEntries:
    """A mistake in one week's file must not stop another week's draft."""
    try:
        files = read_edits(store, report_id)
    except InputError as error:
        state = store.edit_state(report_id)
        records = {digest: record.value for digest, record in state.edits.items() if record.group == group}
        last_read = getattr(Edits.model_validate({group: list(records.values())}), group)
        message = str(error).replace(str(store.root), store.root.name)
        return WeekEntries(dict(zip(records, last_read, strict=True)), state, error=message)
    if not any(getattr(file.content, group) for file in files):
        return WeekEntries({}, EditState())  # the side file is slow to read
    state = store.edit_state(report_id)
    edits = [edit for edit in edits_in_force(files, list(state.edits)) if edit.group == group]
    entries = {edit.digest: edit.value for edit in edits if isinstance(edit.value, Entry)}
    return WeekEntries(entries, state, frozenset(code for file in files for code in file.content.confirmed))

"""Changing single entries of edits.yaml, with the analyst's comments, order and quoting left as they are."""

import io
import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.representer import RoundTripRepresenter
from ruamel.yaml.scalarstring import LiteralScalarString
from yaml import ScalarToken, scan

from reportlib.edits.files import EditsFile, as_plain, parse_edits, read_edits
from reportlib.edits.schema import Edits, Entry, Value
from reportlib.errors import InputError
from reportlib.i18n import catalog
from reportlib.outputs import Group, ReportId, ReportStore
from reportlib.storage import fingerprint

say = catalog(__file__)

Changes = Mapping[tuple[Group, str], Value | None]  # by group and name; None removes the edit


class _Representer(RoundTripRepresenter):
    """Writes 0.00001 in full, because edits.yaml reads 1e-05 as text."""

    def positional(self, value: float) -> Any:
        return self.represent_scalar("tag:yaml.org,2002:float", f"{Decimal(repr(value)):f}")


_Representer.add_representer(float, _Representer.positional)


def changed_files(store: ReportStore, report_id: ReportId, changes: Changes, confirm: Sequence[str]) -> list[EditsFile]:
    """The files that would differ. An edit is changed in its own file. A new one goes into the first revision's."""
    files, default_path = read_edits(store, report_id), store.revision(report_id).edits_path
    if all(file.path != default_path for file in files):
        files = [EditsFile(default_path, "", Edits(), store.language), *files]
    existing = {(edit.group, edit.name) for file in files for edit in file.edits}
    changed = []
    for file in files:
        here = {(edit.group, edit.name): edit.value for edit in file.edits}
        is_default = file.path == default_path
        own = {key: value for key, value in changes.items() if key in here or (is_default and key not in existing)}
        own = {key: value for key, value in own.items() if value != here.get(key)}
        codes = [code for code in confirm if is_default and code not in file.content.confirmed]
        if own or codes:
            changed.append(after := parse_edits(file.path, _rewritten(file, own, codes), file.language))
            intended = {_content(key, value) for key, value in (here | own).items() if value is not None}
            if {_content((edit.group, edit.name), edit.value) for edit in after.edits} != intended:
                raise InputError(say(file.language, "would_alter", file=file.path))
    return changed


def _content(key: tuple[Group, str], value: Value) -> str:
    """An entry of a list is changed where it stands, and may get another name by that."""
    return fingerprint(key[0] if isinstance(value, Entry) else key, as_plain(value))


def _rewritten(file: EditsFile, changes: Changes, codes: list[str]) -> str:
    yaml = YAML()
    yaml.Representer, yaml.preserve_quotes, yaml.width = _Representer, True, 4096
    yaml.indent(mapping=2, sequence=4, offset=2)
    text = file.text.replace("\r\n", "\n")
    document, head = yaml.load(text), ""
    if document is None:  # only comments, which ruamel would drop
        document, head = CommentedMap(format_version=1), text.rstrip() + "\n" if text.strip() else ""

    to_delete = []
    for (group, name), value in changes.items():
        if not document.get(group):
            document[group] = CommentedMap() if group in ("draft", "findings") else CommentedSeq()
        entries = document[group]
        places = _places(file, entries, group, name)
        if value is None:
            to_delete += [(entries, place) for place in places]
        elif places or isinstance(entries, dict):
            for place in places or [name]:
                entries[place] = _merged(entries[place] if places else None, as_plain(value))
        else:
            entries.append(_merged(None, as_plain(value)))
    for entries, place in sorted(to_delete, key=lambda pair: pair[1] if isinstance(pair[1], int) else 0, reverse=True):
        del entries[place]
    if codes:
        document["confirmed"] = _merged(None, [*file.content.confirmed, *codes])

    stream = io.StringIO()
    yaml.dump(document, stream)
    written = _with_comments_kept(head + stream.getvalue(), text)
    return written.replace("\n", "\r\n") if "\r\n" in file.text else written


def _places(file: EditsFile, entries: Any, group: Group, name: str) -> list[Any]:
    if isinstance(entries, dict):
        return [key for key in entries if str(key) == name]
    return [edit.position for edit in file.edits if (edit.group, edit.name) == (group, name)]


def _merged(old: Any, new: Any) -> Any:
    """The new value, in the old mapping where there is one, so that the comments within it stay."""
    if isinstance(new, dict):
        entry = old if isinstance(old, CommentedMap) else CommentedMap()
        for key in [key for key in entry if key not in new]:
            del entry[key]
        for key, value in new.items():
            entry[key] = _merged(entry.get(key), value)
        return entry
    if isinstance(new, list):
        items = CommentedSeq(_merged(None, item) for item in new)
        if not any(isinstance(item, dict | list) for item in new):
            items.fa.set_flow_style()
        return items
    if isinstance(new, str) and str(old) == new:
        return old if old is not None else new
    is_paragraph = isinstance(new, str) and "\n" in new and all(line.isprintable() for line in new.split("\n"))
    return LiteralScalarString(new) if is_paragraph else new


def _with_comments_kept(after: str, before: str) -> str:
    """ruamel ties a comment to the entry above it, and drops it with that entry. Such a comment moves to the end."""
    lost = [found for token in _comments(before) if (found := token.strip()) not in after]
    return after + "".join(f"{comment}\n" for comment in lost)


def _comments(text: str) -> list[str]:
    """What follows a # outside the scalars."""
    outside = list(text)
    for token in scan(text):
        if isinstance(token, ScalarToken) and token.start_mark and token.end_mark:
            start, end = token.start_mark.index, token.end_mark.index
            outside[start:end] = "\n" * (end - start)
    return re.findall("#.*", "".join(outside))

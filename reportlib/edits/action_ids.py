"""Which action each entry of edits.yaml means. An action keeps its id when its words or its owner are corrected."""

from collections.abc import Collection, Mapping, Sequence
from difflib import SequenceMatcher

from reportlib.edits.schema import ActionEdit
from reportlib.outputs import EditState
from reportlib.report import Action
from reportlib.sources import line_key
from reportlib.storage import fingerprint

_SAME_WORDS = 0.6  # words this much alike are a correction of the action that they replace


def identify(
    entries: Mapping[str, ActionEdit],
    carried: Sequence[Action],
    published: Sequence[Action],
    state: EditState,
    week: str,
) -> dict[str, tuple[str, ...]]:
    """The ids, by each entry's digest. `published` are the actions in that week's last report.

    An entry with no id means what it meant before, or an earlier week's action with its words, or the action whose
    entry it replaces. Otherwise it raises a new one.
    """
    records, ids = state.removed | state.edits, {}
    earlier = [action for action in published if action.opened != week]
    for digest, entry in entries.items():
        known = (entry.id,) if entry.id else records[digest].action_ids if digest in records else ()
        ids[digest] = known or _worded_as(entry, carried) or _worded_as(entry, earlier)

    def taken() -> set[str]:
        return {key for keys in ids.values() for key in keys}

    raised = [action for action in published if action.opened == week]
    pairs = [(_likeness(entry, action), digest, action.id) for digest, entry in entries.items() for action in raised]
    for likeness, digest, key in sorted(pairs, key=lambda pair: -pair[0]):
        if likeness >= _SAME_WORDS and not ids[digest] and key not in taken():
            ids[digest] = (key,)
    for digest, entry in entries.items():
        ids[digest] = ids[digest] or (new_id(entry.name, week, taken()),)
    return ids


def new_id(name: str, week: str, taken: Collection[str] = ()) -> str:
    key = f"{week}-{fingerprint(name)[:6]}"
    return new_id(key, week, taken) if key in taken else key


def is_worded_as(entry: ActionEdit, action: Action) -> bool:
    same_line = not (entry.line and action.line) or line_key(entry.line) == line_key(action.line)
    return action.what == entry.what and entry.owner in (None, action.owner) and same_line


def _worded_as(entry: ActionEdit, actions: Sequence[Action]) -> tuple[str, ...]:
    return tuple(action.id for action in actions if is_worded_as(entry, action))


def _likeness(entry: ActionEdit, action: Action) -> float:
    if is_worded_as(entry, action):
        return 2 + ((entry.owner or "") == action.owner) + (entry.line == action.line)
    same_duty = bool(entry.owner and entry.due) and (entry.owner, entry.due) == (action.owner, action.due)
    return max(SequenceMatcher(None, entry.what or "", action.what).ratio(), _SAME_WORDS * same_duty)

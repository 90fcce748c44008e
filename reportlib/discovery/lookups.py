"""Lists that complete a table, joined by the values that they share: cycle times, multipliers, classes of stop."""

import numpy as np

from reportlib.discovery.cells import mostly
from reportlib.discovery.drafts import Draft, Form
from reportlib.discovery.fields import Field
from reportlib.discovery.survey import Survey
from reportlib.discovery.words import MAYBE, SURE
from reportlib.sources.names import line_key
from reportlib.sources.numbers import read_flags

# For each table: a column that a list may give, and the columns by which it may be looked up.
_LISTED: dict[str, dict[str, tuple[str, ...]]] = {
    "production": {"ideal_cycle_seconds": ("product", "line"), "factory": ("line",), "stage": ("line",)},
    "energy": {"multiplier": ("meter", "line")},
    "downtime": {"planned": ("reason",), "reason": ("reason",)},
}


def add_lookups(drafts: list[Draft], forms: list[Form], survey: Survey) -> set[Form]:
    """Returns the lists that are used."""
    tables, used = {draft.form for draft in drafts if draft.table != "shift_logs"}, set()
    for form in (form for form in forms if form not in tables and len(form.regions) == 1):
        for draft in drafts:
            for column, keys in _LISTED.get(draft.table, {}).items():
                if _add(draft, form, column, keys, survey):
                    used.add(form)
    return used


def _add(draft: Draft, form: Form, column: str, keys: tuple[str, ...], survey: Survey) -> bool:
    value = form.best(column, SURE if column == "planned" else MAYBE + 1)
    if (
        not value
        or (draft.gives(column) and column != "reason")
        or (column == "multiplier" and not draft.gives("reading"))
    ):
        return False
    for key in filter(draft.gives, keys):
        ours = (
            draft[key].distinct
            if key in draft.placed
            else [c.variable for c in next(iter(draft.placed.values()))[0].columns]
        )
        listed = next((one for one in form.fields if one is not value and _holds(one, ours)), None)
        if not listed:
            continue
        if column == "multiplier":  # a meter's multiplier is part of the plant's settings
            pairs = zip(listed.cells, value.numbers, strict=True)
            known = {line_key(name): f"{number:g}" for name, number in pairs if number > 0}
            draft.codes["multiplier"] = {name: known[line_key(name)] for name in ours if line_key(name) in known}
            return True
        if column == "planned" and np.isnan(read_flags(value.distinct)).any():
            return False
        region, lookups = form.first, draft.options.setdefault("lookups", [])
        sheet = {"sheet": region.sheet} if len(survey.sheets[region.path]) > 1 else {}
        if column == "reason":  # codes get their names, unless the codes are looked up for their class too
            if lookups:
                return True
            draft.codes["reason"] = dict(zip(listed.cells, value.cells, strict=True))
        else:
            lookups.append(
                {"key": key, "path": region.path, **sheet, "columns": {key: listed.name, column: value.name}}
            )
        return True
    return False


def _holds(listed: Field, names: list[str]) -> bool:
    keys = set(map(line_key, listed.distinct))
    return len(listed.distinct) == len(listed.cells) and mostly((line_key(name) in keys for name in names), 0.7)

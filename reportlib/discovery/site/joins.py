"""The names of lines, which must be the same in output, plans, quality sheets and stop logs."""

import re
from difflib import SequenceMatcher

from reportlib.discovery.context import Part, varying_names
from reportlib.discovery.drafts import Draft
from reportlib.discovery.questions import Asker, say
from reportlib.discovery.sheets.cells import mostly
from reportlib.discovery.sheets.fields import Field
from reportlib.discovery.site.plant import Tables
from reportlib.discovery.words import has
from reportlib.sources.records.stop_rows import lines_in
from reportlib.sources.values.names import in_digits, line_key

_BY_LINE = ("production", "plan", "quality", "downtime", "defects")
_MOST_ASKED = 8


def share_line_names(groups: dict[Draft, list[Part]]) -> None:
    """Where no other table knows a table's lines, a column that they do know takes the place, or its sheets' names."""
    drafts = [draft for table in _BY_LINE for draft in groups if draft.table == table]
    are_needed = any(draft.table == "plan" or draft.gives("scheduled_minutes") for draft in drafts)
    for draft in drafts:
        others = [one for one in drafts if one.form is not draft.form and "production" in (one.table, draft.table)]
        others = [one for one in others if one.table != draft.table]
        theirs = {line_key(name) for one in others for name in _lines(groups[one])}
        ours = _lines(groups[draft])
        if draft.table == "plan" and "name" in draft.across and draft.names_are == "line":
            _name_the_plan_columns(draft, ours, theirs, others)
        if not theirs or "name" in draft.across or {"running_totals", "once_per"} & set(draft.options):
            continue
        columns = [one for one in draft.free(draft.form.fields) if not one.across and _are_among(one.distinct, theirs)]
        if theirs & set(map(line_key, ours)):
            _code_other_names(draft, columns)
        # Machines are merged into their workshop only for a figure that needs the join.
        elif column := next((one for one in columns if are_needed or len(one.distinct) >= len(ours)), None):
            _replace_line(draft, column, drafts)
        elif "line" in draft.placed and _are_among(_sheet_names(groups[draft]), theirs):
            _replace_line(draft, None, drafts)


def _name_the_plan_columns(plan: Draft, names: set[str], lines: set[str], made: list[Draft]) -> None:
    """They are products if the output has such products, or has no lines."""
    products = {line_key(name) for one in made for field in one.form.ranked("product") for name in field.distinct}
    keys = set(map(line_key, names))
    if made and not keys & lines and (keys & products or not lines) and not plan.gives("product"):
        plan.names_are = "product"


def _sheet_names(parts: list[Part]) -> list[str]:
    return list({name: 1 for _, name in varying_names(parts, []).values()})


def _lines(parts: list[Part]) -> set[str]:
    return {name for part in parts for name in part.lines} or set(_sheet_names(parts))


def _are_among(names: list[str], keys: set[str]) -> bool:
    """Small numbers and single letters are in many columns by chance."""
    return mostly((line_key(name) in keys and len(name) > 1 and not name.isdigit() for name in names), 0.6)


def _replace_line(draft: Draft, column: Field | None, drafts: list[Draft]) -> None:
    for one in (one for one in drafts if one.form is draft.form and "line" not in one.options.get("skip", ())):
        one.placed.pop("line", None)
        one.put("line", column)
        filled = [name for name in one.options.get("fill_down", ()) if name != "line"]
        one.options["fill_down"] = filled + ["line"] * bool(column and column.cells.count("") > len(column.cells) / 20)


def _code_other_names(draft: Draft, columns: list[Field]) -> None:
    """Output that has both a code and a name for each line tells how a table that has the other one joins."""
    for column in columns if draft.table == "production" and "line" in draft.placed else ():
        pairs = {pair for pair in zip(column.cells, draft["line"].cells, strict=False) if all(pair)}
        if len(pairs) == len(column.distinct) == len(draft["line"].distinct):
            draft.codes.setdefault("line", {}).update(sorted((a, b) for a, b in pairs if line_key(a) != line_key(b)))


def line_codes(tables: Tables, asker: Asker) -> dict[str, str]:
    """For each line that output never names, and that a figure depends on: the line that it is, or its own name."""
    if (made := tables.get("production")) is None:
        return {}
    lines, codes = made["line"].unique().tolist(), {}
    known = {"", *map(line_key, lines), *map(line_key, made["stage"].unique())}
    for table in (name for name in ("plan", "downtime") if name in tables):
        named = [name for name in tables[table]["line"].unique().tolist() if not has("whole_plant", name)]
        unknown = [name for name in named if line_key(name) not in known]
        unknown = [name for name in unknown if table == "plan" or not lines_in(name, known - {""})]
        if len(unknown) > _MOST_ASKED or (table == "downtime" and "scheduled_minutes" not in made):
            continue
        free = [line for line in lines if line_key(line) not in set(map(line_key, named))]
        for name in unknown:
            ranked = sorted(lines, key=lambda line: (-_likeness(name, line), line not in free))
            likeness = [_likeness(name, line) for line in ranked[:2]]
            is_clear = likeness[0] > max([1, *likeness[1:]]) or (len(free) == 1 and len(unknown) == 1 == len(lines))
            is_clear = is_clear or (len(lines) == 1 and table == "downtime")
            choices = {line: line for line in ranked[:12]} | {name: say(asker.language, "choice.own_line")}
            choices = choices if is_clear else {name: choices[name]} | choices
            codes[name] = asker.ask("line_code", name, choices, name=name, table=say(asker.language, f"table.{table}"))
            if codes[name] == name and table == "plan":  # a run asks whether it made nothing
                del codes[name]
    return codes


def _likeness(one: str, other: str) -> float:
    """Above 1 for names that have the same numbers and letters, or of which one holds the other."""
    a, b = line_key(one), line_key(other)
    marks = [re.findall(r"[1-9]\d*|(?<![a-z])[a-z](?![a-z\d])", in_digits(key)) for key in (a, b)]
    is_same = marks[0] == marks[1] if all(marks) else a.rstrip("线") in b or b.rstrip("线") in a
    return is_same * 1.01 + SequenceMatcher(None, a, b).ratio()

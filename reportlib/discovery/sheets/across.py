"""From a header to fields. Columns that run across, such as one for each day, are one field, and so is each measure."""

import os
import re
import unicodedata
from collections import defaultdict
from dataclasses import replace

from reportlib.discovery.sheets.cells import DAY_OR_MACHINE, SHORTEST_MONTH, kind_of, mostly, run_in, usual_kind
from reportlib.discovery.sheets.fields import NAME, Column, Field, spread
from reportlib.discovery.sheets.regions import Row, numbers_columns
from reportlib.discovery.words import (
    MAYBE,
    expression,
    has,
    is_quantity,
    meanings,
    names_a_factory,
    plain,
)
from reportlib.sources.grid import column_letters
from reportlib.sources.recipes.headers import LEVELS, Header, without_unit
from reportlib.sources.recipes.non_data_rows import is_total
from reportlib.sources.recipes.patterns import FIELD
from reportlib.sources.values.units import is_known_unit

_TIMES = expression("times").pattern
_MULTIPLIER = re.compile(rf"(?i)(.+?)([ (]{{0,4}}(?:[×x*]|{_TIMES})[ :=]{{0,4}})\d+(\)?.*)")


def fields_of(header: Header, rows: list[Row], above: Row) -> list[Field]:
    """`above` is the title nearest to the header."""
    positions = [n for n, cell in enumerate(header.cells) if cell or any(row[n] for row in rows[:50])]
    columns = {
        n: Column(_name(header, n), header.label(n), header.paths[n], [row[n] for row in rows]) for n in positions
    }
    templates = {n: [unicodedata.normalize("NFKC", cell) for cell in header.paths[n]] for n in positions}
    numeric = [n for n in positions if header.cells[n] and usual_kind(columns[n].cells) in ("number", "")]
    for level in range(len(header.levels)):
        for n in _days_of_a_month(columns, level):
            templates[n][level] = "{day}"
    for level, cells in enumerate(header.levels):
        if level and numbers_columns(header.levels[level - 1], cells):
            templates = {n: parts[:level] for n, parts in templates.items()}
            break
        _mark_values(templates, level, list(cells), numeric, is_dated=any(map(run_in, header.levels)))
    variables = _mark_groups(templates, numeric) | _mark_affixes(templates, numeric)
    days = [n for n, parts in templates.items() if parts[-1] == "{day}"]
    caption = " ".join(templates[days[0]][:-1]) or (above[days[0]] if above and not above[0] else "") if days else ""
    for n in days if {"reason", "defect"} & set(meanings(caption)) else ():  # 1, 2, 3 under 停机原因 are its codes
        variables[n], templates[n][-1] = header.cells[n], NAME
    grouped: dict[tuple[str, str], list[Column]] = defaultdict(list)
    for n, parts in templates.items():
        pattern = _pattern(parts)
        name = pattern if FIELD.search(pattern) else columns[n].name
        grouped[name, _words(parts)].append(replace(columns[n], variable=variables.get(n, "")))
    fields = [Field(name, words, tuple(some)) for (name, words), some in grouped.items()]
    return _with_running(_with_measures(_of_the_day_before(fields)))


def _days_of_a_month(columns: dict[int, Column], level: int) -> list[int]:
    """1号, 2号… are machines, unless no column has dates and they fill a month or end in its total."""
    found = {n: one.levels[level] for n, one in columns.items() if DAY_OR_MACHINE.fullmatch(one.levels[level])}
    days = list(dict.fromkeys(found.values()))
    if len(days) < 2 or days != [f"{day + 1}号" for day in range(len(days))]:
        return []
    has_total = any(has("month_total", one.label) for n, one in columns.items() if n > max(found))
    is_dated = any(
        usual_kind(one.cells) in ("date", "datetime", "day") or meanings(one.label).get("date")
        for one in columns.values()
    )
    return list(found) if not is_dated and len(days) <= 31 and (has_total or len(days) >= SHORTEST_MONTH) else []


def _of_the_day_before(fields: list[Field]) -> list[Field]:
    """昨日产量 is only for comparison, unless the sheet has no other day's figures."""
    counted = ("produced_qty", "good_qty", "use", "reading", "minutes")
    if any(one.score(name) > MAYBE for one in fields if not has("day_before", one.words) for name in counted):
        return fields
    return [replace(one, words=expression("day_before").sub("", one.words).strip() or one.words) for one in fields]


def _name(header: Header, position: int) -> str:
    own, path = header.own[position], header.paths[position]
    names = [cell for cell in own[::-1] if kind_of(cell) == "text" and not is_known_unit(cell.lower())]
    names.sort(key=lambda name: "multiplier" in meanings(name))
    names += [*filter(None, own), *(LEVELS.join(path[-size:]) for size in range(2, len(path) + 1) if all(path[-size:]))]
    return next((name for name in names if header.find(name) == [position]), f"column {column_letters(position)}")


def _mark_values(templates: dict[int, list[str]], level: int, row: Row, numeric: list[int], *, is_dated: bool) -> None:
    """Dates, shifts, tariff periods and multipliers in a header become fields."""
    cells = {n: parts[level] for n, parts in templates.items()}
    run, label = run_in(row), next(filter(None, row), "")
    is_multipliers = level > 0 and "multiplier" in meanings(label) and not re.search(r"\d", label)
    for n, cell in cells.items():
        if is_multipliers:
            templates[n][level] = "{multiplier}" if n in numeric else ""
        elif run and kind_of(cell) not in ("", "text"):
            templates[n][level] = f"{{{run}}}"
        elif has("weekday", cell) and sum(has("weekday", other) for other in cells.values()) > 4:
            templates[n][level] = "*" if is_dated or len(cell) < 2 else "{weekday}"
        elif n in numeric and (found := _MULTIPLIER.fullmatch(cell)):
            is_named_above = level > 0 and templates[n][level - 1] and "reading" in meanings(found[1])
            templates[n][level] = f"{found[1] if is_named_above else NAME}{found[2]}{{multiplier}}{found[3]}"
    plants = {cell for n, cell in cells.items() if n in numeric and names_a_factory(cell)}
    for n in (n for n in numeric if len(plants) > 1 and cells[n] in plants):
        templates[n][level] = "{factory}"
    for field in ("shift", "period"):
        bare = {n: without_unit(cell) if field == "shift" else cell for n, cell in cells.items()}
        named = {n: found for n, cell in bare.items() if (found := expression(field).search(cell))}
        if len({found[0] for found in named.values()}) > 1:
            for n, found in named.items():
                rest = "" if found[0] == bare[n] and field == "shift" else cells[n].replace(found[0], "\0", 1)
                templates[n][level] = (rest or "\0").replace("\0", f"{{{field}}}")


def _is_name(text: str) -> bool:
    bare = without_unit(text)
    is_other = is_total(bare) or has("qualifier", bare) or is_known_unit(bare.lower().strip("()"))
    return bool(bare) and not re.search("[{*]", text) and not is_other and not is_quantity(bare)


def _mark_groups(templates: dict[int, list[str]], numeric: list[int]) -> dict[int, str]:
    """In a header of several rows, the cells that name things beside a row that says what is counted."""
    variables: dict[int, str] = {}
    for level in range(len(templates[numeric[0]]) if numeric else 0):
        groups = defaultdict(list)
        for n in (n for n in numeric if n not in variables and templates[n][level]):
            groups[(*templates[n][:level], *templates[n][level + 1 :])].append(n)
        names: set[str] = set()
        for others, members in groups.items():
            text, cells = " ".join(others), [templates[n][level] for n in members]
            is_counted = is_quantity(text) or "{" in text or {"defect", "reason"} & set(meanings(text))
            if "{multiplier}" in text and NAME not in text and (len(members) > 1 or len(numeric) == 1):
                names |= set(cells)
            elif "{" in text and level and any(is_quantity(cell) and not is_total(cell) for cell in cells):
                continue  # beside 计划 under a shift, the others are quantities too
            elif is_counted and len(members) > 1 and sum(map(_is_name, cells)) > max(1, len(cells) / 2 - 0.5):
                is_list = level > 0 and "{" not in text  # under 停机原因, 计划保养 is a name too
                names |= {
                    c for c in cells if _is_name(c) or (is_list and not is_total(c) and "aside" not in meanings(c))
                }
        for n in (n for n in templates if templates[n][level] in names):
            variables[n], templates[n][level] = templates[n][level], NAME
    return variables


def _mark_affixes(templates: dict[int, list[str]], numeric: list[int]) -> dict[int, str]:
    """1号线产量 beside 2号线产量: the names that stand before, or after, the same word for output."""
    cells = {n: templates[n][-1] for n in numeric if "{" not in "".join(templates[n])}
    outputs = [cell for cell in cells.values() if meanings(cell).get("produced_qty", 0) > MAYBE and not is_total(cell)]
    outputs = [cell for cell in outputs if not has("of_all_lines", cell)]
    if len(outputs) < 2:
        return {}
    start = os.path.commonprefix(outputs)  # noqa: RUF071
    end = os.path.commonprefix([cell[::-1] for cell in outputs])[::-1]  # noqa: RUF071
    end = expression("end_of_a_name").sub("", end)
    start = expression("start_of_a_name").sub("", start)
    if is_quantity(end):
        names = [cell.removesuffix(end).strip() for cell in outputs]
    else:
        names = [cell.removeprefix(start).strip() for cell in outputs] if is_quantity(start) else [""]
    if not all(map(_is_name, names)):
        return {}
    variables = {}
    for n, cell in cells.items():
        if name := max((name for name in names if name in cell), key=len, default=""):
            variables[n], templates[n][-1] = name, cell.replace(name, NAME, 1)
    return variables


def _pattern(parts: list[str]) -> str:
    filled = [n for n, part in enumerate(parts) if part and part != "*"]
    kept = parts[filled[0] : filled[-1] + 1] if filled else []
    return LEVELS.join(part or "*" for part in kept)


def _words(parts: list[str]) -> str:
    kept = [part for part in parts[:-1] if not has("caption", part) or not parts[-1]] + parts[-1:]
    text = re.sub(rf"(?i)(?:{_TIMES})[ :=]*(?=\{{multiplier}})", "", " ".join(kept))
    return " ".join(dict.fromkeys(FIELD.sub("", text).replace("*", "").split()))


def _with_measures(fields: list[Field]) -> list[Field]:
    """Where a column says what each row counts (计划, 实际, 不良), each of its labels becomes a field."""
    values = [one for one in fields if one.kind == "number" and one.across and not is_quantity(one.words)]
    values = values or [one for one in fields if one.kind == "number" and not (one.score("aside") or one.score("date"))]
    if len(values) > 1 and all(has("line", one.words) or is_total(one.words) for one in values):
        values = [spread([one for one in values if not is_total(one.words)])]
    if any(one.score("serial") for one in fields):  # beside a unit's verdict, a number is a measurement
        values = [one for one in values if one.score("count") or one.score("produced_qty")]
    values = [one for one in values if one.distinct != ["1"]]  # a row for each unit has a verdict, and no measure
    for labels in (one for one in fields if one.kind == "text" and 1 < len(one.distinct) <= 20 and not one.across):
        counted = {frozenset(meanings(label)) for label in labels.distinct if is_quantity(label)}
        is_reason = labels.score("reason") > 8 or labels.score("defect") or labels.score("meter") > 8
        if not mostly(labels.cells, 0.25):
            continue  # remarks on a few rows
        if any(has("not_done", label) or has("in_production", label) for label in labels.distinct):
            continue  # an order's states, or the places that goods move between
        if len(values) != 1 or (labels.is_verdict and values[0].score("produced_qty") > MAYBE):
            continue
        if not mostly((a for c in values[0].columns for a, b in zip(labels.cells, c.cells, strict=True) if b), 0.5):
            continue  # remarks, which most rows lack
        if len(counted) > 1 and mostly(map(is_quantity, labels.distinct), 0.6) and not is_reason:
            measures, units = [], next((one for one in fields if one.score("unit")), None)
            for label in sorted(labels.distinct, key=labels.cells.count, reverse=True):  # a mistyped one comes last
                rows = [n for n, cell in enumerate(labels.cells) if cell == label]
                columns = tuple(replace(one, cells=[one.cells[n] for n in rows]) for one in values[0].columns)
                unit = units.cells[rows[0]] if units and len({units.cells[n] for n in rows}) == 1 else ""
                is_time = has("minutes", unit) or has("hours", unit)  # 故障停机 alone may be a count
                measures.append(Field(label, f"{label}({unit})" if is_time else label, columns, values[0].name, unit))
            others = [one for one in fields if one is not labels and not set(one.columns) & set(values[0].columns)]
            # A measure's unit or code says nothing of the record that it is part of.
            others = [replace(one, words="#") if _goes_with(one, labels) else one for one in others]
            return [*others, replace(labels, words="{measure}"), *measures]
    return fields


def _with_running(fields: list[Field]) -> list[Field]:
    """Where a sheet has only totals to date, they stand for what they total."""
    totals = [one for one in fields if one.kind == "number" and has("running", one.words)]
    totals = [one for one in totals if not has("other_period", one.words)]
    bare = {
        one: replace(one, words=expression("running").sub("", plain(one.words)).strip() or "output") for one in totals
    }
    is_stated = any(one.score("produced_qty") or one.score("good_qty") for one in fields)
    return (
        fields
        if is_stated or not any(one.score("produced_qty") for one in bare.values())
        else [bare.get(one, one) for one in fields]
    )


def _goes_with(one: Field, labels: Field) -> bool:
    pairs = set(zip(labels.cells, one.cells, strict=False))
    return not one.across and len(one.distinct) > 1 and len(pairs) == len(set(labels.cells)) and not one.score("line")

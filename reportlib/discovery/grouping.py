"""From the parts that are read alike to sources: the paths and sheets that find them, now and next month."""

import glob
import json
import os
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath

from reportlib.definitions.tables import TableName
from reportlib.discovery.context import Part
from reportlib.discovery.drafts import Draft, Recipe
from reportlib.discovery.new_periods import unfilled
from reportlib.discovery.sheets.regions import Region
from reportlib.discovery.sheets.titles import without_periods
from reportlib.discovery.survey import Survey
from reportlib.sources.filetypes.files import matching_files, shown
from reportlib.sources.values.names import plain_key


@dataclass(eq=False)
class Candidate:
    table: TableName
    recipe: Recipe
    sheets: list[str]  # each as a message names it
    drafts: list[Draft]


def candidates_of(parts: list[Part], survey: Survey, root: Path) -> list[Candidate]:
    recipes = {draft: draft.recipe() for draft in dict.fromkeys(part.draft for part in parts)}
    in_sheet: dict[tuple[Draft, str, str], list[Part]] = defaultdict(list)
    for part in parts:
        in_sheet[part.draft, part.region.where, json.dumps([part.constants, part.only, part.region.columns])].append(
            part
        )
    alike: dict[tuple[TableName, str], list[Part]] = defaultdict(list)
    for (draft, where, _), some in in_sheet.items():
        recipe, first = dict(recipes[draft]), some[0]
        take = {
            place: list(dict.fromkeys(p for part in some for p in part.take.get(place, ()))) for place in first.take
        }
        own = {
            "reshape": first.region.reshape,
            "take": {place: patterns[0] if len(patterns) == 1 else patterns for place, patterns in take.items()},
            **_bounds([part.region for part in some], survey.regions[where], has_titles="title" in take),
        }
        recipe = {key: value for key, value in own.items() if value} | recipe
        recipe["constants"] = recipe.get("constants", {}) | first.constants
        recipe["only"] = recipe.get("only", {}) | first.only
        if {"below", "blocks", "range"} & set(recipe):
            recipe.pop("header_row", None)
        alike[draft.table, json.dumps({key: value for key, value in recipe.items() if value})].append(first)
    found = []
    for (table, recipe_text), some in alike.items():
        for place, regions in whereabouts([part.region for part in some], survey, root):
            drafts = list(dict.fromkeys(part.draft for part in some if part.region in regions))
            found.append(Candidate(table, place | json.loads(recipe_text), [one.where for one in regions], drafts))
    return found


def whereabouts(regions: list[Region], survey: Survey, root: Path) -> Iterator[tuple[Recipe, list[Region]]]:
    """The `path`, `sheet` and `exclude` that find these regions, each with those that it finds."""
    regions = [*regions, *unfilled(regions, survey.regions)]
    for place, paths in _paths(sorted({region.path for region in regions}), root):
        ours = [region for region in regions if region.path in paths]
        sheets = _sheets(ours, survey)
        excluded = [*place.pop("exclude", ()), *sheets.pop("exclude", ())]
        yield place | sheets | ({"exclude": excluded} if excluded else {}), ours


def _bounds(ours: list[Region], every: list[Region], *, has_titles: bool) -> Recipe:
    """Where these regions are among those of their sheet."""
    if ours[0].columns:
        return {"range": ours[0].columns}
    first, last = every.index(ours[0]), every.index(ours[-1])
    differ = any(region.header.levels != ours[0].header.levels for region in ours)
    bounds: Recipe = {"blocks": ours[0].is_beside or (len(ours) > 1 and (has_titles or differ))}

    def title(region: Region, others: list[Region]) -> str | None:
        """A cell above the region, or in its header, that the other regions do not have."""
        theirs = {cell for one in others for row in (*one.titles, *one.header.levels, *one.body) for cell in row}
        rows = [*region.titles[::-1], *([] if region is ours[0] else region.header.levels[:1])]
        found = next((cell for row in rows for cell in row if cell and cell not in theirs), None)
        pattern = without_periods(found) if found else ""
        return pattern if pattern.strip("*") and not any(without_periods(c) == pattern for c in theirs) else found

    if first and not ours[0].is_beside:
        bounds["below"] = title(ours[0], every[:first])
    if last + 1 < len(every):
        bounds["until"] = title(every[last + 1], every[first : last + 1])
    if None in bounds.values():
        end = ours[-1].header.row + len(ours[-1].body) + 1 if last + 1 < len(every) else ""
        return {"range": f"A{ours[0].header.top + 1 - len(ours[0].titles[:1])}:ZZ{end}", "blocks": bounds["blocks"]}
    return bounds


def _shape(path: str) -> str:
    file = PurePosixPath(path)
    return "/".join(without_periods(glob.escape(name)) for name in file.with_suffix("").parts) + file.suffix


def _common(paths: list[str]) -> str:
    """One glob for paths that differ in their middle."""
    shapes = [_shape(path).split("/") for path in paths]
    if len({len(parts) for parts in shapes}) > 1:
        return ""
    pieces = []
    for names in map(list, zip(*shapes, strict=True)):
        start = os.path.commonprefix(names)  # noqa: RUF071
        end = os.path.commonprefix([name[len(start) :][::-1] for name in names])[::-1]  # noqa: RUF071
        pieces.append(start if len(set(names)) == 1 else re.sub(r"\*+", "*", f"{start}*{end}"))
    return "/".join(pieces)


def _paths(paths: list[str], root: Path) -> list[tuple[Recipe, set[str]]]:
    """As few globs as find these files and no others."""
    by_shape = defaultdict(list)
    for path in paths:
        by_shape[_shape(path)].append(path)
    pattern = _common(paths)
    found = {shown(path, root) for path in matching_files(root, pattern)} if pattern else set()
    others = sorted({PurePosixPath(path).name for path in found - set(paths)})
    is_apart = not set(others) & {PurePosixPath(path).name for path in paths}
    if found >= set(paths) and is_apart and (not others or (len(others) < len(paths) and len(by_shape) != 2)):
        return [({"path": pattern, "exclude": others}, set(paths))]
    groups = list(by_shape.values()) if len(by_shape) > 1 else []
    return [one for group in groups for one in _paths(group, root)] or [({"path": path}, {path}) for path in paths]


def _sheets(ours: list[Region], survey: Survey) -> Recipe:
    paths, names = {region.path for region in ours}, list(dict.fromkeys(region.sheet for region in ours))
    read = {(region.path, region.sheet) for region in ours}
    others = {
        sheet: where for path in paths for sheet, where in survey.sheets[path].items() if (path, sheet) not in read
    }
    if not others:
        is_dated = any(without_periods(name) != name for name in names)  # then next month has its own sheet
        return (
            {"sheet": "*"}
            if len(read) > len(paths) or (is_dated and ours[0].path.endswith(("xlsx", "xlsm", "xls")))
            else {}
        )
    patterns = list(dict.fromkeys(without_periods(glob.escape(name)) for name in names))
    patterns = ["*"] if len(patterns) > 2 else patterns
    caught = [name for name in others if any(fnmatchcase(plain_key(name), plain_key(one)) for one in patterns)]
    # A form that is not filled in yet will be, so it stays in.
    caught = [n for n in caught if not any(not r.rows and r.shape == ours[0].shape for r in survey.regions[others[n]])]
    dated = {without_periods(name) for name in names}  # and so does next month's sheet while it is blank
    caught = [n for n in caught if n not in names and (survey.regions[others[n]] or without_periods(n) not in dated)]
    return {"sheet": patterns[0] if len(patterns) == 1 else patterns, "exclude": caught}

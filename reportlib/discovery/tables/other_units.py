"""A plan, or rejects, in another unit than the output: tonnes beside kilograms."""

from collections.abc import Iterable

from reportlib.discovery.drafts import Draft
from reportlib.discovery.sheets.cells import is_unit
from reportlib.sources.values.units import factor_between, header_scale, stated_in_titles, unit_in

_CONVERTED = ("planned_qty", "good_qty", "rejected_qty", "reworked_qty")


def convert_to_unit_of_output(drafts: Iterable[Draft]) -> None:
    """Other tables follow only if all the output is in one unit."""
    drafts = [draft for draft in drafts if draft.table in ("production", "plan") and "unit" not in draft.placed]
    units = {draft: _stated_unit(draft, "produced_qty") for draft in drafts if draft.table == "production"}
    for draft in drafts:
        theirs = {units[draft]} if draft in units else set(units.values())
        for column in (name for name in _CONVERTED if name in draft.placed and len(theirs) == 1):
            own, (unit,) = _stated_unit(draft, column), theirs
            size = (own and unit and factor_between(own, unit)) or 0
            factor = f"×{size * (header_scale('produced_qty', f'({unit})') or 1):.10f}".rstrip("0").rstrip(".")
            if size and header_scale(column, f"({factor})") not in (1, header_scale(column, f"({own})")):
                draft.set("units", column, factor)


def _stated_unit(draft: Draft, column: str) -> str:
    if column not in draft.placed:
        return ""
    in_title = next(filter(is_unit, stated_in_titles(draft.form.first.titles)), "")
    return draft[column].unit or unit_in(draft[column].columns[0].label) or in_title

"""A table's definition together with a site's settings for it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property
from typing import TYPE_CHECKING

from reportlib.definitions.tables import TABLES, Kind, TableDefinition, TableName
from reportlib.errors import Mistake
from reportlib.settings import Site
from reportlib.settings.sources import Source
from reportlib.sources.recipes.patterns import DATE_PARTS, FIELD, fields_in
from reportlib.sources.values.units import header_scale, units_of

# Columns that say how to read a row, and are not kept, but for `work_order`.
AIDS = ("record", "serial", "revision", "pack_size", "loose", "counter_start", "carried_over", "work_order", "weekday")

if TYPE_CHECKING:
    from reportlib.sources.recipes.layout import Layout


@dataclass(frozen=True)
class Spec:
    """One source of one table, as a site describes it."""

    table: TableName
    site: Site
    source: Source
    kinds: dict[str, Kind]  # the canonical columns, and those of the site's own metrics
    own: tuple[str, ...]
    is_lookup: bool = False

    @cached_property
    def fields(self) -> dict[str, str]:
        """Every name that the recipe may use, with its kind."""
        keys = {lookup.key: "name" for lookup in self.source.lookups}
        measures = {"measure": "name", "value": "number"} if self.source.measures else {}
        aids = {name: "name" for name in AIDS if name in self.source.columns}
        aids |= {"pack_size": "name"} if self.source.in_packs else {}
        return {**keys, **measures, **aids, **self.kinds, **dict.fromkeys((*DATE_PARTS, "weekday"), "part")}

    @cached_property
    def supplied(self) -> frozenset[str]:
        """The names whose values come from somewhere other than a column of their own."""
        source = self.source
        patterns = [
            pattern
            for some in (*source.take.values(), *source.split.values(), *source.columns.values())
            for pattern in some
        ]
        looked_up = (name for lookup in source.lookups for name in lookup.columns if name != lookup.key)
        return frozenset({*source.constants, *source.measures, *looked_up, *fields_in(patterns, self.fields)})

    @cached_property
    def schema(self) -> TableDefinition:
        schema, named = TABLES[self.table], {*self.source.columns, *self.supplied}
        if self.is_lookup:
            return replace(schema, required=(), one_of=())
        spared = {column for column, stand_in in schema.stand_ins if stand_in in named}
        if schema.completed_by and schema.completed_by in self.site.sources:
            spared.add(TABLES[schema.completed_by].dated_by)
        return replace(schema, required=tuple(name for name in schema.required if name not in spared))

    @cached_property
    def layouts(self) -> "dict[object, Layout]":
        """Those found so far, by header. A source's files mostly have the same one."""
        return {}

    def for_lookup(self, source: Source) -> "Spec":
        return replace(self, source=source, kinds={}, own=(), is_lookup=True)

    def of_kind(self, *kinds: Kind) -> list[str]:
        return [column for column, kind in self.kinds.items() if kind in kinds]


def specs_of(site: Site, table: TableName) -> list[Spec]:
    return [spec_of(site, table, source) for source in site.sources.get(table, (Source(),))]


def spec_of(site: Site, table: TableName, source: Source | None = None) -> Spec:
    """For this source, or else the table's first."""
    source, canonical = source or site.sources.get(table, (Source(),))[0], TABLES[table].columns
    named = [column for metric in site.metrics.values() for where, column in metric.operands if where == table]
    own = tuple(dict.fromkeys(column for column in named if column not in canonical))
    spec = Spec(table, site, source, canonical | dict.fromkeys(own, "number"), own)
    headers = [header for some in source.columns.values() for header in some]
    sections: dict[str, Iterable[str]] = {
        **{key: getattr(source, key) for key in ("columns", "constants", "measures", "units", "merged")},
        "fill_down": [name for name in source.fill_down if name not in (*headers, *source.filters)],
        "take": [name for some in source.take.values() for one in some for name in FIELD.findall(one)],
        "split": [name for some in source.split.values() for one in some for name in FIELD.findall(one)],
        "lookups": [name for lookup in source.lookups for name in lookup.columns],
    }
    for section, given in sections.items():
        for column in given:
            if column not in spec.fields:
                close = get_close_matches(column, spec.kinds, n=1)
                raise Mistake(
                    f"sources.{table}.{section}.{column} is not a column of {table}, and no "
                    f"metric uses it. {f'Did you mean {close[0]}? ' if close else ''}"
                    f"The name goes before the colon, and is one of: {', '.join(spec.kinds)}.",
                    f"sources.{table}.{section}.{column} 不是 {table} 的列，也没有指标用到它。"
                    f"{f'是不是 {close[0]}？' if close else ''}列名写在冒号前，可选：{', '.join(spec.kinds)}。",
                ).at("parameters/site.yaml", site.stated_language)
    for column, unit in source.units.items():
        if header_scale(column, f"({unit})") is None:
            raise Mistake(
                f"sources.{table}.units.{column}: {unit} is not a known unit. "
                f"Use one of: {', '.join(units_of(column))}.",
                f"sources.{table}.units.{column}: {unit} 不是已知的单位。可选：{', '.join(units_of(column))}。",
            ).at("parameters/site.yaml", site.stated_language)
    return spec

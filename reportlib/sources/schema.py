"""A table's definition together with a site's settings for it."""

import re
from dataclasses import dataclass, replace
from difflib import get_close_matches

from reportlib.definitions.tables import TABLES, Kind, TableDefinition, TableName
from reportlib.errors import InputError
from reportlib.settings import Site
from reportlib.settings.sources import Source


@dataclass(frozen=True)
class Spec:
    """One table as a site describes it."""

    table: TableName
    site: Site
    source: Source
    kinds: dict[str, Kind]  # the canonical columns, and those of the site's own metrics
    own: tuple[str, ...]

    @property
    def schema(self) -> TableDefinition:
        schema = TABLES[self.table]
        for column, stand_in in schema.stand_ins:
            if re.search(f'"{stand_in}":|{{{stand_in}}}', self.source.model_dump_json()):
                schema = replace(schema, required=tuple(name for name in schema.required if name != column))
        if schema.completed_by is None or schema.completed_by not in self.site.sources:
            return schema
        elsewhere = TABLES[schema.completed_by].dated_by
        return replace(schema, required=tuple(name for name in schema.required if name != elsewhere))

    def of_kind(self, *kinds: Kind) -> list[str]:
        return [column for column, kind in self.kinds.items() if kind in kinds]


def spec_of(site: Site, table: TableName) -> Spec:
    source, canonical = site.sources.get(table, Source()), TABLES[table].columns
    named = [column for metric in site.metrics.values() for where, column in metric.operands if where == table]
    own = tuple(dict.fromkeys(column for column in named if column not in canonical))
    kinds: dict[str, Kind] = canonical | dict.fromkeys(own, "number")
    for section, given in (("columns", source.columns), ("constants", source.constants)):
        for column in given:
            if column not in kinds:
                close = get_close_matches(column, kinds, n=1)
                raise InputError(
                    f"parameters/site.yaml: sources.{table}.{section}.{column} is not a column of {table}, and no "
                    f"metric uses it. {f'Did you mean {close[0]}? ' if close else ''}"
                    f"The name goes before the colon, and is one of: {', '.join(kinds)}."
                )
    return Spec(table, site, source, kinds, own)

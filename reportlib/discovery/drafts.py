"""A recipe while it is worked out: the sheets of one form, and which field gives which column."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from reportlib.definitions.tables import TableName
from reportlib.discovery.questions import Asker, say
from reportlib.discovery.sheets.arithmetic import are_equal, is_no_amount, parts_of, total_among
from reportlib.discovery.sheets.fields import DAYS, NAME, Field
from reportlib.discovery.sheets.joined_cells import fields_in_cells
from reportlib.discovery.sheets.regions import SAMPLED_ROWS, Region, Row, numbers_columns
from reportlib.discovery.words import MAYBE, SURE, has
from reportlib.settings.sources import FILTERS
from reportlib.sources.recipes.non_data_rows import is_total
from reportlib.sources.values.units import header_scale
from reportlib.sources.wording import shorten

Recipe = dict[str, Any]  # a source, as site.yaml has it

_ENOUGH, _CLEAR_LEAD = 6, 5  # points; a lead of one will do for the surest header
_COUNTS = ("produced_qty", "inspected_qty", "good_qty", "planned_qty", "count")
_NAMING = ("date", "year", "month", "line", "shift", "product", "order_id", "id")


@dataclass(frozen=True, eq=False)
class KnownField(Field):
    """One whose meaning its cells have shown."""

    meaning: str = ""

    @classmethod
    def of(cls, one: Field, meaning: str) -> "KnownField":
        return cls(**{own.name: getattr(one, own.name) for own in dataclasses.fields(Field)}, meaning=meaning)

    @property
    def is_unknown_number(self) -> bool:
        return False

    def score(self, meaning: str) -> int:
        return SURE - (meaning == "good_qty") if meaning == self.meaning else 0  # no cell says "first time"


@dataclass(eq=False)
class Form:
    """Regions with the same header and topic, such as each day's sheet of a daily report."""

    regions: list[Region]

    @cached_property
    def first(self) -> Region:
        return max(self.regions, key=lambda region: min(len(region.rows), 3))

    @cached_property
    def numbered_rows(self) -> list[tuple[int, Row]]:
        """Each with the number of its region."""
        alike = (one for one in self.regions if one.header.levels == self.first.header.levels)
        return [(n, row) for n, region in enumerate(alike) for row in region.rows][: 2 * SAMPLED_ROWS]

    @cached_property
    def rows(self) -> list[Row]:
        return [row for _, row in self.numbered_rows]

    @cached_property
    def fields(self) -> list[Field]:
        return fields_in_cells(self.first, self.rows)

    @cached_property
    def topic(self) -> str:
        return self.first.topic

    def read_as(self, topic: str, meanings: Mapping[Field, str]) -> None:
        """Take what the cells have shown, as if the title and the headers had said it."""
        fields = [KnownField.of(one, meanings[one]) if one in meanings else one for one in self.fields]
        self.__dict__ = {"regions": self.regions, "topic": topic, "fields": fields}

    def keep_as_output(self, rows: np.ndarray) -> None:
        """Go on as if the sheets listed production, and had only these rows."""
        kept = np.flatnonzero(rows)
        fields = [
            dataclasses.replace(
                one, columns=tuple(dataclasses.replace(c, cells=[c.cells[n] for n in kept]) for c in one.columns)
            )
            for one in self.fields
            if not one.pattern
        ]
        numbered = [self.numbered_rows[n] for n in kept]
        self.__dict__ = {"regions": self.regions, "topic": "production", "fields": fields, "numbered_rows": numbered}

    @property
    def is_inspection(self) -> bool:
        if self.serial and any(one.score("verdict") for one in self.fields):
            return True
        return self.topic == "quality" or bool(self.best("inspected_qty") and not self.best("produced_qty"))

    @cached_property
    def serial(self) -> Field | None:
        """The serial numbers, if each row is one unit: they seldom repeat at one place, and nothing is counted."""
        counts = (one for name in _COUNTS for one in self.ranked(name) if not has("weight", one.words))
        if (
            not (serial := self.best("serial"))
            or serial.across
            or any(set(one.distinct) - {"0", "1"} for one in counts)
        ):
            return None
        places = [one.cells for name in ("line", "stage", "product") if (one := self.best(name))]
        units = set(zip(serial.cells, *places, strict=False))
        return serial if len(units) > 0.6 * len(self.rows) and len(serial.distinct) > len(self.rows) / 20 else None

    @property
    def example(self) -> list[str]:
        rows = [*self.first.header.levels, *self.rows[:2]]
        return [" | ".join(shorten(cell) for cell in row[:14]).rstrip(" |") for row in rows]

    def ranked(self, meaning: str) -> list[Field]:
        """The fields that may mean this, the likeliest first. Parts come before their total if they run across."""
        found = [one for one in self.fields if one.score(meaning)]
        has_parts = any(one.across and one.score(meaning) > MAYBE for one in found)
        total = total_among(found) if len(found) > 2 and all(one.kind == "number" for one in found) else None
        return sorted(found, key=lambda one: (has_parts and not one.across, -one.score(meaning), one is not total))

    def best(self, meaning: str, least: int = MAYBE + 1) -> Field | None:
        return next((one for one in self.ranked(meaning) if one.score(meaning) >= least), None)

    @property
    def bare(self) -> Field | None:
        """Numbers that run across with no word for what they count."""
        return next((one for one in self.fields if one.across and one.is_unknown_number and not one.pattern), None)

    @cached_property
    def numeric(self) -> list[Field]:
        found = (one for one in self.fields if one.kind == "number" and not one.is_identifier)
        return [one for one in found if not any(map(one.score, _NAMING))]

    @cached_property
    def unknown(self) -> list[Field]:
        """Amounts whose headers say nothing."""
        found = (one for one in self.fields if one.is_unknown_number and not one.across and one.words)
        found = (one for one in found if not any(are_equal([one], [other]) for other in self.numeric if other.across))
        return [one for one in found if not is_no_amount(one, self.numeric)]

    @cached_property
    def parts_of_a_total(self) -> list[Field]:
        """Unknown columns that add up to a Total. They may be lines, but sizes and markets add up just as well."""
        totals = (one for one in self.numeric if is_total(one.words) and not one.across and not self.best("line"))
        return next(filter(None, (parts_of(total, self.unknown) for total in totals)), [])


@dataclass(eq=False)
class Draft:
    table: TableName
    form: Form
    asker: Asker
    is_extra: bool = False  # from a column of another table's sheet; a sheet of its own takes its place
    names_are: str = "line"  # what NAME stands for
    placed: dict[str, list[Field]] = field(default_factory=dict)
    options: Recipe = field(default_factory=dict)
    codes: dict[str, dict[str, str]] = field(default_factory=dict)
    multiplier_in_titles: bool = False  # each sheet is one meter, and states its own
    passes_lots: bool = False  # the same lot is counted on several lines
    packs: Field | None = None  # the shots or cartons from which the output is worked out

    def __getitem__(self, column: str) -> Field:
        return self.placed[column][0]

    def gives(self, column: str) -> bool:
        across = {self.names_are if name == "name" else name for name in self.across}
        return column in {*self.placed, *across, *self.options.get("constants", ())}

    @property
    def across(self) -> set[str]:
        return {name for some in self.placed.values() for one in some for name in one.across}

    @property
    def filters(self) -> frozenset[str]:
        """The columns or headers that say how a row counts."""
        return frozenset(name for key in FILTERS for name in self.options.get(key, ()))

    @property
    def amounts(self) -> "pd.Series[float]":
        """Each row's main quantity."""
        main = next((some[0] for name, some in self.placed.items() if name.endswith("_qty")), None)
        if not main or main.pattern:
            return pd.Series(1.0, range(len(self.form.rows)))
        return pd.Series(np.nansum(main.numbers.reshape(len(main.columns), -1), axis=0))

    def slots(self, *names: str) -> "pd.Series[int]":
        """Equal for the rows of one factory and day that agree in these columns."""
        keys = {name: self[name].cells for name in ("date", "day", "factory", *names) if name in self.placed}
        keys = {name: cells for name, cells in keys.items() if len(cells) == len(self.form.rows)}
        keys |= {"date": [cell[:10] for cell in keys["date"]]} if "date" in keys and self["date"].kind != "text" else {}
        table = pd.DataFrame({"region": [n for n, _ in self.form.numbered_rows], **keys})
        return table.mask(table == "").ffill().groupby(list(table), sort=False, dropna=False).ngroup()

    def free(self, fields: list[Field]) -> list[Field]:
        fields = [one for one in fields if one.words not in ("{measure}", "#")]
        fields = [one for one in fields if not (one.across and self.table == "orders")]
        fields = [one for one in fields if not (one.pattern and self.table in ("orders", "deliveries"))]
        spread = {c.name for some in self.placed.values() if some[0].name.startswith(NAME) for c in some[0].columns}
        fields = [one for one in fields if one is not self.packs and (one.name not in spread or one.across)]
        return [one for one in fields if not any(one in some for some in self.placed.values())]

    def put(self, column: str, *fields: Field | None) -> None:
        if found := [one for one in fields if one]:
            self.placed[column] = found

    def set(self, section: str, key: str, value: object) -> None:
        self.options.setdefault(section, {})[key] = value

    def place(self, column: str, meaning: str = "", least: int = MAYBE + 1, *, decides: bool = False) -> bool:
        """Give a column its likeliest free field. For one that decides a figure, a tie is a question."""
        meaning = meaning or column
        found = [one for one in self.free(self.form.ranked(meaning)) if one.score(meaning) >= least]
        if found and not self.gives(column):
            best = found[0]
            rivals = [one for one in found[1:] if one.score(meaning) == best.score(meaning) and one.cells != best.cells]
            rivals = [one for one in rivals if one.across == best.across]
            rivals = [one for one in rivals if not is_total(one.words) and not are_equal(rivals, [best])]
            self.put(column, self.choose(column, [best, *rivals]) if decides and rivals else best)
        return self.gives(column)

    def weigh(self, column: str, points: Mapping[tuple[Field, ...], int], *, asks: bool = False) -> tuple[Field, ...]:
        """The fields with most points. Too few points, or a close rival with other numbers, is a question."""
        ranked = sorted(points, key=lambda fields: -points[fields])
        by_line = [fields for fields in ranked[1:] if fields[0].name.startswith(NAME) and not self.form.best("line")]
        ranked[1:] = [fields for fields in ranked[1:4] if not are_equal(fields, ranked[0])]
        first, second = [*(points[fields] for fields in ranked), 0, 0][:2]
        if not ranked:
            return ()
        is_named = ranked[0][0].score(column) >= max(MAYBE + 1, *(fields[0].score(column) for fields in ranked))
        if not asks and first >= _ENOUGH and first - second >= (1 if is_named else _CLEAR_LEAD):
            return ranked[0]
        ranked = list(dict.fromkeys(ranked + by_line))  # the same sum, but stops and schedules are then each line's
        choices = {str(n): " + ".join(one.title for one in fields) for n, fields in enumerate(ranked)}
        for n in (n for n, fields in enumerate(ranked) if fields in by_line):
            choices[str(n)] = say(self.asker.language, "choice.lines", names=choices[str(n)])
        what = say(self.asker.language, f"column.{column}")
        answer = self.ask("column", choices | self.asker.words("none"), column, what=what)
        return () if answer == "none" else ranked[int(answer)]

    def choose(self, column: str, fields: list[Field], *, may_lack: bool = False) -> Field | None:
        choices = {str(n): one.title for n, one in enumerate(fields)}
        what = say(self.asker.language, f"column.{column}")
        answer = self.ask("column", choices | (self.asker.words("none") if may_lack else {}), column, what=what)
        return None if answer == "none" else fields[int(answer)]

    def ask(self, key: str, choices: dict[str, str], about: str = "", **values: object) -> str:
        where = self.form.first.where
        return self.asker.ask(key, f"{where} {about}".strip(), choices, self.form.example, where=where, **values)

    def confirm(self, key: str, about: str = "", **values: object) -> bool:
        return self.ask(key, self.asker.words("yes", "no"), about, **values) == "yes"

    def recipe(self) -> Recipe:
        """All but where the sheets are, and what is taken from their names and titles."""
        columns, measures, header = Recipe(), Recipe(), self.form.first.header
        for column, fields in self.placed.items():
            names = [one.name.replace(NAME, f"{{{self.names_are}}}") for one in fields]
            if fields[0].pattern:
                measures[column] = names[0] if len(names) == 1 else names
                columns["measure"] = next(one.name for one in self.form.fields if one.words == "{measure}")
                hours = [one.name for one in fields[0].columns] if self.table != "energy" else []
                value = fields[0].pattern.replace(NAME, f"{{{self.names_are}}}")
                columns["value"] = hours if hours and "time" in fields[0].across else value
            elif fields[0].shape:
                parts = {one.nth: name for name, (one, *_) in self.placed.items() if one.name == fields[0].name}
                if column == next(iter(parts.values())):
                    marks = (f"{{{parts[n]}}}" if n in parts else "*" for n in range(fields[0].shape.count("{}")))
                    columns[column] = names[0]
                    self.set("split", column, fields[0].shape.format(*marks))
            elif fields[0].name and fields[0].name not in self.options.get("split", ()):
                columns[column] = names[0] if len(names) == 1 else names
        recipe: Recipe = {"header_rows": len(header.levels)} if len(header.levels) > 1 else {}
        if all("{" in name or name.startswith("column ") for name in map(str, columns.values())):
            recipe["header_row"] = header.top + 1 if len(self.form.regions) == 1 or not self.across else None
        if len(header.levels) > 1 and numbers_columns(*header.levels[-2:]):  # no name says where that row is
            recipe["header_row"] = header.top + 1
        stated = {name: some[0].unit for name, some in self.placed.items() if some[0].unit}
        stated = {name: unit for name, unit in stated.items() if header_scale(name, f"({unit})") not in (1, None)}
        recipe |= {"columns": columns, "measures": measures, **self.options, "ignore": self._ignored()}
        recipe["units"] = recipe.get("units", {}) | stated
        return {key: value for key, value in recipe.items() if value or value is False}

    def _ignored(self) -> list[str]:
        """Every other header is named, so that a new one is noticed, and no pattern takes it."""
        used = {column.label for some in self.placed.values() for one in some for column in one.columns}
        used |= self.filters
        labels = []
        for one in (one for one in self.form.fields if not one.pattern and one.words != "{measure}"):
            if one.across & {*DAYS, "month", "time"}:
                wild = one.name.format_map(dict.fromkeys(one.across, "*"))
                labels += [wild] if one.words and one.columns[0].label not in used else []
            else:
                labels += [column.label for column in one.columns if column.label not in used]
        is_checked = bool(self.across) and self.table != "energy"
        return [text for text in dict.fromkeys(labels) if text and not (is_checked and is_total(text))]

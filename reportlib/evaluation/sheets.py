"""Small sheets that a person hands in, read by the same readers as the sources."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from reportlib.errors import InputError
from reportlib.metrics.definitions import definitions
from reportlib.settings import Project
from reportlib.settings.sources import Source
from reportlib.sources import line_key
from reportlib.sources.dates import day_orders, read_moments
from reportlib.sources.files import read_files
from reportlib.sources.headers import bare_key
from reportlib.sources.schema import Kind, Schema, Spec
from reportlib.sources.wording import DataError

_PLACE = {"factory": ("工厂", "plant", "厂区"), "line": ("产线", "线别"), "metric": ("指标",)}


class _SheetSpec(Spec):
    @property
    def schema(self) -> Schema:
        return Schema(self.kinds, required=(), dated_by="date")


@dataclass(frozen=True)
class Row:
    where: str
    cells: Mapping[str, str]
    day: date | None  # what its dated column says, if that is a date

    def error(self, column: str, remedy: str) -> InputError:
        return InputError(f"{self.where}, column {column}: {self.cells.get(column, '')!r} {remedy}")

    def factory_id(self, project: Project) -> str:
        given = self.cells.get("factory", "")
        for key, factory in project.factories.items():
            if line_key(given) in (line_key(key), line_key(factory.factory)) or (
                not given and len(project.factories) == 1
            ):
                return key
        raise self.error("factory", f"is not a factory. Write one of: {', '.join(project.factories)}.")

    def metric(self, project: Project) -> str:
        given = bare_key(self.cells["metric"])
        for key, definition in definitions(project.site).items():
            if given in (bare_key(key), bare_key(definition.label)):
                return key
        raise self.error("metric", f"is not a metric. Write one of: {', '.join(project.site.metric_keys)}.")


def read_sheet(project: Project, path: Path, headers: Mapping[str, Sequence[str]], dated: str) -> list[Row]:
    """Each row that is not blank. `headers` gives each column's other names, beside factory, line and metric."""
    if not path.is_file():
        raise InputError(f"There is no file {path}.")
    columns = {header: name for name, others in {**_PLACE, **headers}.items() for header in (name, *others)}
    kinds: dict[str, Kind] = {header: "day" if name == dated else "text" for header, name in columns.items()}
    spec = _SheetSpec("shift_logs", project.site, Source(path=path.name), kinds, own=())
    try:
        sheets = read_files(path.parent, spec)
    except DataError as error:
        raise error.worded("en", path.name) from None
    try:
        orders = day_orders(sheets, spec)
    except DataError:
        raise InputError(f"{path}: its dates can be read in more than one way. Write them as 2026-08-12.") from None
    rows = []
    for sheet, order in zip(sheets, orders, strict=True):
        found = {columns[header]: column for header, column in sheet.columns.items() if header in columns}
        if dated not in found:
            raise InputError(f"{sheet.where} has no column {dated}. Add one, headed {dated} or {headers[dated][0]}.")
        texts = {name: column.by_row(column.texts) for name, column in found.items()}
        days = read_moments(found[dated], order, None).day.astype("datetime64[D]").tolist()
        for index, number in enumerate(sheet.rows):
            if any((cells := {name: str(column[index]) for name, column in texts.items()}).values()):
                rows.append(Row(f"{sheet.where}, row {number}", cells, days[index]))
    if not rows:
        raise InputError(f"{path} has no rows below its header.")
    return rows

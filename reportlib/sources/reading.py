"""Each of a site's sources, read once into typed rows."""

import hashlib
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from itertools import chain, pairwise
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa

from reportlib.definitions.tables import DAY, TABLES, TableName
from reportlib.errors import InputError
from reportlib.report import Doubt
from reportlib.settings import Project, Site
from reportlib.settings.site import CALENDAR_SETTINGS
from reportlib.sources.doubts import doubts_on
from reportlib.sources.file_source import inputs_of, read_files
from reportlib.sources.filetypes.files import matching_files, shown
from reportlib.sources.frames import read_frame
from reportlib.sources.merging.conflicting_sheets import with_conflicting_saves, with_conflicting_sheets
from reportlib.sources.merging.exports import REPLACED_BY, mark_replaced
from reportlib.sources.merging.reversals import cancel_reversals
from reportlib.sources.merging.serials import each_unit_once
from reportlib.sources.merging.turned_totals import with_turns_asked
from reportlib.sources.raw import DOUBT, RawTable
from reportlib.sources.recipes.totals import TotalCheck
from reportlib.sources.records.convert import concat_rows, convert
from reportlib.sources.records.meters import meter_numbers
from reportlib.sources.records.stop_rows import until_next_state
from reportlib.sources.row_notes import describe_faults
from reportlib.sources.rows import EXPORT, FAULT, UNCOUNTED, WHERE
from reportlib.sources.schema import Spec, spec_of, specs_of
from reportlib.sources.servers.live import Request, SourceDown, within_deadline
from reportlib.sources.values.names import line_key
from reportlib.sources.wording import DataError
from reportlib.storage import fingerprint

NO_SOURCES = "parameters/site.yaml has no sources. Put exports in data/ and add them under `sources:`."
_ENOUGH_TO_JUDGE = 10  # rows; in a smaller file, a few unrelated mistakes can be most of the rows


@dataclass(frozen=True)
class Leftover:
    """The headers of one file or sheet that its recipe neither uses nor ignores."""

    where: str
    headers: tuple[str, ...]
    columns: frozenset[str]  # the canonical ones that it does give
    spans: Mapping[str, tuple[date, date]]  # each factory's first and last day in it


@dataclass(frozen=True)
class Reading:
    spec: Spec  # of the table's first source
    rows: pd.DataFrame  # of every factory, with those that are set aside or replaced
    origins: tuple[str, ...]
    headers: tuple[str, ...]  # the canonical columns that were found
    live: bool
    doubts: tuple[Doubt, ...] = ()  # the figures that these touch are withheld
    totals: tuple[TotalCheck, ...] = ()
    left: tuple[Leftover, ...] = ()
    people: frozenset[str] = frozenset()  # in its columns of people's names
    days: np.ndarray = field(default_factory=lambda: np.empty(0, "datetime64[us]"))  # on which it has a valid row
    factories: frozenset[str] = frozenset()
    customers: frozenset[str] = frozenset()

    def of(self, factories: Sequence[str]) -> "Reading":
        """With only these factories' rows, and any faulty rows that name no factory."""
        keys, names = {"", *map(line_key, factories)}, self.rows["factory"].cat
        wanted = np.array([line_key(name) in keys for name in names.categories], dtype=bool)
        return replace(self, rows=self.rows[wanted.take(names.codes)])


def has_live_sources(site: Site) -> bool:
    return any(source.url for source in site.every_source)


def sources_fingerprint(project: Project) -> str:
    """Changes when a file's content does, or a setting that shapes a snapshot."""
    site = project.site

    def hashes(table: TableName) -> list[tuple[str, str, str]]:
        """With each file's name, which is in the note on a row that is set aside."""
        paths = (path for source in site.sources[table] for path in inputs_of(project.root, source))
        return [(table, shown(path, project.root), _hash_of(path)) for path in paths]

    with ThreadPoolExecutor(2) as pool:
        contents = list(chain.from_iterable(pool.map(hashes, sorted(site.sources))))
    if site.unused is not None:  # a new file may raise a question
        contents += [("", shown(path, project.root), "") for path in matching_files(project.root, "data/**/*")]
    shaping = {*CALENDAR_SETTINGS, "unused", "language", "sources", "codes", "energy", "plant"}
    operands = [metric.operands for metric in site.metrics.values()]
    return fingerprint(contents, site.model_dump(mode="json", include=shaping), operands)


def _hash_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def read_sources(
    project: Project, request: Request, frames: Mapping[str, pd.DataFrame]
) -> dict[TableName, Reading | SourceDown]:
    for name, frame in frames.items():
        if name not in TABLES or not isinstance(frame, pd.DataFrame):
            raise InputError(f"frames[{name!r}]: give a DataFrame under one of these names: {', '.join(TABLES)}.")
    tables = [table for table in TABLES if table in project.site.sources or table in frames]
    if not tables:
        raise InputError(NO_SOURCES)
    # A note may name another factory's customer, and a name must be known to be masked.
    names = (*request.factories, *(one.factory for one in project.factories.values()))
    of_all = replace(request, factories=tuple(dict.fromkeys(names)))
    cache = project.store.operations.workbooks

    def read(table: TableName, asked: Request) -> Reading | SourceDown:
        result = read_source(project, table, asked, frames.get(table), cache)
        return result.of(request.factories) if isinstance(result, Reading) else result

    with ThreadPoolExecutor(len(tables)) as pool:  # servers are waited for together, so their deadlines do not add up
        waiting = {
            table: pool.submit(read, table, of_all if "customer" in TABLES[table].columns else request)
            for table, sources in project.site.sources.items()
            if any(source.url for source in sources) and table not in frames
        }
        local = {table: read(table, request) for table in tables if table not in waiting}
        return {table: waiting[table].result() if table in waiting else local[table] for table in tables}


def read_source(
    project: Project, table: TableName, request: Request, frame: pd.DataFrame | None = None, cache: Path | None = None
) -> Reading | SourceDown:
    """All of a table's sources. If one is down, so is the table: the others alone would give wrong totals."""
    specs = specs_of(project.site, table) if frame is None else _with_frame(project.site, table)
    try:
        parts = [
            _read_one(project, spec, request, frame if spec.source.is_handed_in else None, cache) for spec in specs
        ]
        rows = _of_all_sources([part.rows for part in parts], specs[0])
        rows = each_unit_once(rows, project.site)
        rows = with_conflicting_saves(rows, specs[0])
        rows = cancel_reversals(with_conflicting_sheets(rows, specs[0]), specs[0])
        rows = with_turns_asked(rows, specs[0])
        _refuse_if_unreadable(rows, specs[0])
        pa.default_memory_pool().release_unused()  # or the text of every source is held to the end of the run
    except DataError as error:
        raise error.worded(project.site.language, table) from None
    except SourceDown as down:
        return down
    return Reading(
        specs[0],
        rows.drop(columns=DOUBT),
        origins=tuple(dict.fromkeys(origin for part in parts for origin in part.origins)),
        headers=tuple(name for name in specs[0].kinds if any(name in part.headers for part in parts)),
        live=any(part.live for part in parts),
        doubts=doubts_on(rows, (rows[REPLACED_BY] == "").to_numpy()),
        totals=tuple(check for part in parts for check in part.totals),
        left=tuple(leftover for part in parts for leftover in part.left),
        people=frozenset(name for part in parts for name in part.people),
        days=np.sort(pd.unique(rows[DAY].to_numpy()[rows[FAULT] == ""])),
        factories=frozenset(rows["factory"].unique()),
        customers=frozenset(rows["customer"].unique() if "customer" in rows else ()),
    )


def _with_frame(site: Site, table: TableName) -> list[Spec]:
    """A frame takes the place of the source that is to be handed in, or else of them all."""
    specs = specs_of(site, table)
    if any(spec.source.is_handed_in for spec in specs):
        return specs
    return [spec_of(site, table, specs[0].source.as_handed_in())]


def _read_one(
    project: Project, spec: Spec, request: Request, frame: pd.DataFrame | None, cache: Path | None
) -> Reading:
    exports = _fetch(project, spec, request, cache) if frame is None else read_frame(frame, spec)
    rows, totals = convert(exports, spec)
    rows = until_next_state(rows, spec) if spec.source.running_states and "end" in rows else rows
    origins = tuple(dict.fromkeys(cells.where for cells in exports))
    headers = tuple({name: None for cells in exports for name in cells.headers})
    left = _leftovers([cells for cells in exports if cells.left], rows, spec)
    people = frozenset(name for cells in exports for name in cells.people)
    return Reading(
        spec, rows, origins, headers, spec.source.url is not None, totals=tuple(totals), left=left, people=people
    )


def _leftovers(exports: Sequence[RawTable], rows: pd.DataFrame, spec: Spec) -> tuple[Leftover, ...]:
    spans: dict[str, dict[str, tuple[date, date]]] = {}
    if exports:
        days = rows.groupby([WHERE, "factory"], observed=True)[DAY].agg(["min", "max"]).dropna().reset_index()
        for where, factory, first, last in days.itertuples(index=False):
            spans.setdefault(where, {})[factory] = (first.date(), last.date())
    return tuple(
        Leftover(one.where, one.left, frozenset({*one.columns, *spec.supplied}), spans.get(one.where, {}))
        for one in exports
    )


def _of_all_sources(parts: list[pd.DataFrame], spec: Spec) -> pd.DataFrame:
    if spec.schema.no_row_means_zero:  # two lists of stops or defects add to each other
        return concat_rows([mark_replaced(rows, spec) for rows in parts])
    for earlier, rows in pairwise(parts):
        rows[EXPORT] += int(earlier[EXPORT].to_numpy().max(initial=0)) + 1
    return mark_replaced(concat_rows(parts), spec)


def _fetch(project: Project, spec: Spec, request: Request, cache: Path | None) -> Sequence[RawTable]:
    # A request reaches the end of next week. A plan is wanted to the end of the month.
    request = replace(request, end=request.end + timedelta(days=max(spec.schema.days_ahead - 7, 0)))
    match spec.source.kind:
        case "file":
            return read_files(project.root, spec, cache, has_run=project.site.unused is not None)
        case "sql":
            from reportlib.sources.servers.sql import read_sql

            return [within_deadline(read_sql, project, spec, request)]
        case "http":
            from reportlib.sources.servers.api import read_api

            return [within_deadline(read_api, project, spec, request)]
    raise SourceDown("not_handed_in")


def _refuse_if_unreadable(rows: pd.DataFrame, spec: Spec) -> None:
    if "reading" in rows and {"kwh", "amount", "kw"} & set(rows):
        valid = rows[rows[FAULT] == ""]
        if (valid["reading"].isna().groupby([valid["factory"], meter_numbers(valid)]).nunique() > 1).any():
            raise DataError("reading_and_kwh")
    if (rows[FAULT] == "").all():
        return
    rows = rows[(rows[REPLACED_BY] == "") & ~rows[FAULT].isin(UNCOUNTED)]
    # A sheet that is filled in ahead has days still to come, and a meter's log has times at which it was not read.
    last_valid = rows.loc[rows[FAULT] == "", DAY].max()
    unread = rows["reading"].isna() & (rows[DAY] <= last_valid) if "reading" in rows else False
    rows = rows[~((rows[FAULT] == "blank") & ((rows[DAY] > last_valid) | unread))]
    for part in (rows, *(export for _, export in rows.groupby(WHERE) if len(export) >= _ENOUGH_TO_JUDGE)):
        faulty = part[part[FAULT] != ""]
        if len(faulty) <= len(part) / 2:
            continue
        commonest = faulty[faulty[FAULT] == faulty[FAULT].mode().iloc[0]]
        if len(part) >= _ENOUGH_TO_JUDGE or len(commonest) > len(part) / 2 or len(faulty) == len(part):
            example = describe_faults(commonest.head(1), spec.site.language)[0]
            advice = "unreadable_dates" if commonest[FAULT].iloc[0] == "not_a_date" else "unreadable"
            raise DataError(advice, example=example, faulty=f"{len(faulty):,}", rows=f"{len(part):,}")

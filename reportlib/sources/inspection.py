"""What `reportlib check` shows: each source as it was understood, and each problem."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

import pandas as pd

from reportlib.definitions.tables import DAY, TableName
from reportlib.errors import Exit, InputError
from reportlib.i18n import natural_key
from reportlib.settings import Project
from reportlib.snapshot import Snapshot
from reportlib.sources.convert import FAULT, WHERE
from reportlib.sources.exports import REPLACED_BY
from reportlib.sources.live import Request, SourceDown
from reportlib.sources.loaded import assemble, down_note
from reportlib.sources.names import key_for, line_key, plain_key, usual_spellings
from reportlib.sources.reading import NO_SOURCES, Reading, read_source
from reportlib.sources.row_notes import describe_faults
from reportlib.sources.wording import name_some
from reportlib.week import Week

_MOST_FAULTS = 200
_ON_ROWS = ("unavailable", "set_aside")  # said under their source already


@dataclass(frozen=True)
class CheckResult:
    title: str
    facts: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    status: Exit = Exit.DONE


def inspect(
    project: Project, week: Week | None = None, describe: Callable[[Snapshot], list[str]] = lambda _: []
) -> Iterator[CheckResult]:
    """A section for each source, then one for each factory in this week, or else in the last week that has data.

    `describe` gives further facts about a factory's week, from the steps that come after reading.
    """
    site, names = project.site, [factory.factory for factory in project.factories.values()]
    if not site.sources:
        raise InputError(NO_SOURCES)
    latest = week or site.last_finished_week()
    results: dict[TableName, Reading | SourceDown] = {}
    for table, sources in site.sources.items():
        try:
            result = results[table] = read_source(project, table, Request.covering(latest, latest, names))
        except InputError as error:
            yield CheckResult(table, problems=[str(error)], status=Exit.BAD_INPUT)
            continue
        if isinstance(result, Reading):
            yield _source_section(result, names)
        elif any(source.is_handed_in for source in sources):
            yield CheckResult(table, ["Handed in from the notebook as a DataFrame, so not checked here."])
        else:
            yield CheckResult(table, problems=[down_note(table, result, site).message], status=Exit.DEGRADED)

    plant = assemble(results, names, site)
    ends = [days[-1] for days in plant.days.values() if len(days)]
    if not week and ends:
        latest = min(latest, site.week_of(pd.Timestamp(ends[0]).date()))
    for factory_id, factory in project.factories.items() if ends else ():
        title = f"{factory_id} ({factory.factory}), {latest}"
        try:
            snapshot = plant.snapshot(factory.factory, latest)
        except InputError as error:
            yield CheckResult(title, problems=[str(error)], status=Exit.BAD_INPUT)
        else:
            problems = [note.message for note in snapshot.quality if note.kind not in _ON_ROWS]
            facts = [] if problems else ["No day, shift or line is missing."]
            yield CheckResult(title, facts + describe(snapshot), problems)


def _source_section(reading: Reading, factories: list[str]) -> CheckResult:
    spec, current = reading.spec, reading.rows[reading.rows[REPLACED_BY] == ""]
    rows, faulty = current[current[FAULT] == ""], current[current[FAULT] != ""]
    span = f", {rows[DAY].min():%Y-%m-%d} to {rows[DAY].max():%Y-%m-%d}" if len(rows) else ""
    facts = [f"{len(rows):,} rows{span}", f"columns: {', '.join(reading.headers)}"]
    problems = []

    keys = rows["factory"].map(line_key)
    for key, factory in usual_spellings([rows["factory"]], line_key).items():
        ours = rows[keys == key]
        lines = f"; lines {name_some(_spellings(ours, 'line'), 'en', 20)}" if _spellings(ours, "line") else ""
        facts.append(f"{factory}: {len(ours):,} rows{lines}")
        if key not in map(line_key, factories):
            problems.append(
                f"{factory} has no file in parameters/ and no entry in codes.factory, so it gets no report."
            )
    if shifts := _spellings(rows, "shift"):
        facts.append(f"shifts: {name_some(shifts, 'en', 12)}")
        known = {plain_key(name) for name in spec.site.shifts}
        if known and (unknown := [name for name in shifts if plain_key(name) not in known]):
            problems.append(f"Not among the shifts in site.yaml: {name_some(unknown, 'en')}. Map them in codes.shift.")

    replaced = reading.rows[reading.rows[REPLACED_BY] != ""].groupby([WHERE, REPLACED_BY]).size().reset_index()
    for earlier, later, count in replaced.itertuples(index=False):
        problems.append(f"{count:,} rows of {earlier} are replaced by {later}.")
    problems += [f"Set aside: {fault}" for fault in describe_faults(faulty.head(_MOST_FAULTS), spec.site.language)]
    if len(faulty) > _MOST_FAULTS:
        problems.append(f"Set aside: {len(faulty) - _MOST_FAULTS:,} more rows.")
    return CheckResult(f"{spec.table} ({name_some(reading.origins, 'en', 3)})", facts, problems)


def _spellings(rows: pd.DataFrame, column: str) -> list[str]:
    spellings = usual_spellings([rows[column]], key_for(column)) if column in rows else {}
    return [spellings[key] for key in sorted(spellings, key=natural_key) if key]

"""What `reportlib check` shows: the plant as it was understood, and each problem."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

import pandas as pd

from reportlib.definitions.tables import DAY, TableName
from reportlib.discovery.files_used import describe_files, table_name
from reportlib.discovery.questions import open_questions, say
from reportlib.discovery.watch import with_later_doubts
from reportlib.errors import Exit, InputError
from reportlib.i18n import Language, natural_key
from reportlib.metrics import Facts, build_facts, detail
from reportlib.settings import Project, Site
from reportlib.snapshot import Snapshot
from reportlib.sources.loaded import assemble, down_note
from reportlib.sources.merging.exports import REPLACED_BY
from reportlib.sources.reading import Reading, read_source
from reportlib.sources.row_notes import describe_faults
from reportlib.sources.rows import FAULT, WHERE
from reportlib.sources.servers.live import Request, SourceDown
from reportlib.sources.values.names import key_for, line_key, plain_key, usual_spellings
from reportlib.sources.wording import name_some
from reportlib.week import Week

Describe = Callable[[Snapshot, Facts, Site], list[str]]

_MOST_FAULTS, _MOST_TOTALS = 200, 10
_ON_ROWS = ("unavailable", "set_aside")  # said under their source already
_SHOWN = (
    "produced_qty",
    "plan_attainment",
    "first_pass_yield",
    "unplanned_downtime_minutes",
    "energy_kwh",
    "on_time_delivery",
)


@dataclass(frozen=True)
class CheckResult:
    title: str
    facts: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    status: Exit = Exit.DONE
    questions: int = 0  # how many of the problems withhold a figure


def inspect(project: Project, week: Week | None = None, describe: Describe = lambda *_: []) -> Iterator[CheckResult]:
    """Each source, the files, each factory in this week or else the last that has data, and the open questions.

    `describe` gives further facts about a factory's week, from the steps that come after reading.
    """
    site, names = project.site, [factory.factory for factory in project.factories.values()]
    language, latest = site.language, week or site.last_finished_week()
    if not site.sources:
        raise InputError(say(language, "next.add_files", root=project.root))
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
            yield CheckResult(table, [say(language, "check.handed_in")])
        else:
            yield CheckResult(table, problems=[down_note(table, result, site).message], status=Exit.DEGRADED)
    if files := describe_files(project, {table: one for table, one in results.items() if isinstance(one, Reading)}):
        yield CheckResult(say(language, "check.files"), files)

    plant = with_later_doubts(project, assemble(results, names, site))
    results.clear()  # a large site's rows are not held twice
    ends = [days[-1] for days in plant.days.values() if len(days)]
    if not week and ends:
        latest = min(latest, site.week_of(pd.Timestamp(ends[0]).date()))
    for factory_id, factory in project.factories.items() if ends else ():
        title = f"{factory_id} ({factory.factory}), {latest}"
        try:
            yield _factory_section(title, plant.snapshot(factory.factory, latest), site, describe)
        except InputError as error:
            yield CheckResult(title, problems=[str(error)], status=Exit.BAD_INPUT)
    if waiting := open_questions(project.root):
        problems = ["\n    ".join(one.shown(language)) for one in waiting]
        problems.append(say(language, "questions.open", count=len(waiting)))
        yield CheckResult(say(language, "check.questions"), problems=problems, status=Exit.BAD_INPUT)


def _factory_section(title: str, snapshot: Snapshot, site: Site, describe: Describe) -> CheckResult:
    facts = build_facts(snapshot, site)
    notes = [note for note in facts.quality if note.kind not in _ON_ROWS]
    shown = [*_totals_by_line(facts, site), *([] if notes else [say(site.language, "check.complete")])]
    asked = sum(note.kind == "withheld" for note in notes)
    return CheckResult(
        title, shown + describe(snapshot, facts, site), [note.message for note in notes], questions=asked
    )


def _totals_by_line(facts: Facts, site: Site) -> Iterator[str]:
    """To hold against what the analyst knows."""
    first, last = facts.week.first_day, facts.week.last_day
    for definition in (facts.definitions[key] for key in _SHOWN if key in facts.definitions):
        form = "{:,.10g}" if definition.is_sum else "{:.1%}"
        whole = [form.format(round(value, 4)) for value in detail(facts, definition.key, first, last, [])["value"]]
        lines = detail(facts, definition.key, first, last, ["line"])
        parts = [
            f"{line} {form.format(round(value, 4))}" for line, value in lines[["line", "value"]].to_numpy() if line
        ]
        listed = f" ({name_some(parts, site.language, 30)})" if len(parts) > 1 else ""
        unit = f" {definition.unit}" if definition.is_sum and definition.unit else ""
        yield f"{definition.label}: {whole[0] + unit if whole else '—'}{listed}"


def _source_section(reading: Reading, factories: list[str]) -> CheckResult:
    spec, language = reading.spec, reading.spec.site.language
    is_current, is_valid = reading.rows[REPLACED_BY] == "", reading.rows[FAULT] == ""
    faulty = reading.rows[is_current & ~is_valid]
    rows = reading.rows.filter([DAY, "factory", "line", "shift"])[is_current & is_valid]
    span = {"first": f"{rows[DAY].min():%Y-%m-%d}", "last": f"{rows[DAY].max():%Y-%m-%d}"} if len(rows) else {}
    facts = [say(language, "check.rows" if span else "check.no_rows", count=f"{len(rows):,}", **span)]
    facts.append(say(language, "check.columns", names=", ".join(reading.headers)))
    problems = []

    keys = rows["factory"].map(line_key)
    for key, factory in (pair for pair in usual_spellings([rows["factory"]], line_key).items() if pair[0]):
        ours = rows[keys == key]
        lines = name_some(_spellings(ours, "line"), language, 20)
        facts.append(
            say(language, "check.factory", name=factory, count=f"{len(ours):,}") + (f"; {lines}" if lines else "")
        )
        if key not in map(line_key, factories):
            problems.append(say(language, "check.no_file", name=factory))
    if shifts := _spellings(rows, "shift"):
        facts.append(say(language, "check.shifts", names=name_some(shifts, language, 12)))
        known = {plain_key(name) for name in spec.site.shifts}
        if known and (unknown := [name for name in shifts if plain_key(name) not in known]):
            problems.append(say(language, "check.other_shifts", names=name_some(unknown, language)))
    if reading.totals:
        agreeing = Counter(check.agrees for check in reading.totals)[True]
        facts.append(say(language, "check.totals", agreeing=f"{agreeing:,}", count=f"{len(reading.totals):,}"))
    problems += _disagreeing(reading, language)

    replaced = reading.rows[reading.rows[REPLACED_BY] != ""].groupby([WHERE, REPLACED_BY]).size().reset_index()
    for earlier, later, count in replaced.itertuples(index=False):
        problems.append(say(language, "check.replaced", count=f"{count:,}", earlier=earlier, later=later))
    faults = describe_faults(faulty.head(_MOST_FAULTS), language)
    problems += [say(language, "check.set_aside", fault=fault) for fault in faults]
    if len(faulty) > _MOST_FAULTS:
        problems.append(say(language, "check.more_set_aside", count=f"{len(faulty) - _MOST_FAULTS:,}"))
    return CheckResult(
        f"{table_name(spec.table, language)} ({name_some(reading.origins, language, 3)})", facts, problems
    )


def _disagreeing(reading: Reading, language: Language) -> list[str]:
    return [
        say(
            language,
            "check.total",
            where=one.where,
            row=one.row,
            stated=f"{one.stated:,.10g}",
            found=f"{one.found:,.10g}",
        )
        for one in reading.totals
        if not one.agrees
    ][:_MOST_TOTALS]


def _spellings(rows: pd.DataFrame, column: str) -> list[str]:
    spellings = usual_spellings([rows[column]], key_for(column)) if column in rows else {}
    return [spellings[key] for key in sorted(spellings, key=natural_key) if key]

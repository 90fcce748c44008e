"""From a doubt to the measures that it touches, and to the note that tells the readers."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from datetime import timedelta
from functools import partial

import pandas as pd

from reportlib.definitions.carriers import CARRIERS
from reportlib.definitions.tables import DAY, TABLES
from reportlib.i18n import catalog, join_words
from reportlib.metrics.definitions import Definition
from reportlib.metrics.fact_table import FactTable
from reportlib.report import Doubt, QualityNote
from reportlib.settings import Site
from reportlib.snapshot import Snapshot
from reportlib.sources.contradictions import contradictions
from reportlib.sources.row_notes import unread_order_doubts
from reportlib.sources.rows import FAULT, VALUE
from reportlib.sources.values.names import line_key
from reportlib.week import Week

say = catalog(__file__)

_SEVERAL = 3

# Columns that decide only some of their table's measures. Any other column may decide them all.
_ONLY = {
    "planned_qty": ("planned",),
    **dict.fromkeys(("good_qty", "rejected_qty", "reworked_qty"), ("good",)),
    "scheduled_minutes": ("scheduled_minutes",),
    "ideal_cycle_seconds": ("ideal_minutes",),
    **dict.fromkeys(("ordered_qty", "delivered_qty"), ("ordered", "orders_counted")),
}
_SOURCE_COLUMNS = {"produced_qty": "produced", "kwh": "kwh", "minutes": "unplanned_minutes"}  # for own metrics
_COMPUTED_FROM = {
    "produced": ("produced_to_plan", "good", "ideal_minutes"),
    "scheduled_minutes": ("loading_minutes", "timed_minutes"),
    **{carrier.measure: (carrier.cost,) for carrier in CARRIERS.values()},
}


def set_aside_doubts(snapshot: Snapshot, site: Site) -> Iterator[Doubt]:
    for table, rows in snapshot.set_aside.items():
        if table != "energy":  # what a reading decides depends on its meter
            yield from contradictions(rows, table, snapshot.week, site)
        if table == "production":
            yield from _unread_output(rows, site)
        elif table == "orders":
            yield from unread_order_doubts(rows, site.language)


def _unread_output(rows: pd.DataFrame, site: Site) -> list[Doubt]:
    """Rows that are set aside for an unreadable quantity, though they show that something was made."""
    shows_output = (rows["produced_qty"] > 0) | rows[VALUE].astype("str").str.contains("[1-9１-９]")
    unread = (
        rows.loc[rows[FAULT].isin(("not_a_number", "overflow")) & shows_output, ["line", DAY]]
        .dropna()
        .drop_duplicates()
    )
    words = partial(say, site.language)
    doubts = [
        Doubt.worded(words, "unread_output", has_advice=False, source="production", line=line, first=day, last=day)
        for line, day in zip(unread["line"], unread[DAY].dt.date, strict=True)
    ]
    # Several such rows are no slip: a column is out of line, and then the rows that seem sound are wrong too.
    days = rows[DAY][rows[FAULT] == "good_above_produced"].dropna()
    for _, some in days.groupby(days.dt.to_period("W")):
        if len(some) >= _SEVERAL:
            span = {"first": some.min().date(), "last": some.max().date()}
            doubts.append(Doubt.worded(words, "out_of_line", has_advice=False, source="production", **span))
    return doubts


def with_measures(doubt: Doubt, by_table: Mapping[str, Collection[str]], site: Site) -> Doubt:
    """The doubt with every measure that it touches. `by_table` has each table's measures."""
    table = "orders" if doubt.source == "deliveries" else doubt.source
    own = {f"{key}.{side}": operand for key, metric in site.metrics.items() for side, operand in metric.sides.items()}
    measures = set(doubt.measures)
    for column in () if measures else doubt.columns or ("",):
        named = {name for name, operand in own.items() if operand == (table, column)}
        whole = {*by_table.get(table, ()), *(name for name, operand in own.items() if operand[0] == table)}
        is_own_column = named and column not in TABLES[table].columns  # type: ignore[index]
        measures |= named | (set() if is_own_column else set(_ONLY.get(column, whole)))
    if not doubt.totals_only:
        measures |= {name for measure in measures for name in _COMPUTED_FROM.get(measure, ())}
    measures |= {name for name, (_, column) in own.items() if _SOURCE_COLUMNS.get(column) in measures}
    return doubt.model_copy(update={"measures": tuple(sorted(measures))})


def on_known_line(doubt: Doubt, table: FactTable) -> Doubt:
    """With its line spelled as the report spells it."""
    lines = {line_key(line): line for line in table.frame["line"].cat.categories} if doubt.line else {}
    return doubt.model_copy(update={"line": lines.get(line_key(doubt.line or ""), doubt.line)})


def touches(doubt: Doubt, definition: Definition) -> bool:
    return not set(doubt.measures).isdisjoint(definition.measures)


def unconfirmed(
    doubts: Iterable[Doubt], confirmed: Mapping[str, Collection[str]], definitions: Mapping[str, Definition], site: Site
) -> list[Doubt]:
    """Without the failed checks that the analyst has answered: a metric that they touch is confirmed for their days."""
    answers = [
        (site.aligned(Week.parse(week)), definitions[key])
        for week, keys in confirmed.items()
        for key in keys
        if key in definitions
    ]
    return [d for d in doubts if not any(d.overlaps(w.first_day, w.last_day) and touches(d, one) for w, one in answers)]


def withheld_notes(
    doubts: Iterable[Doubt], definitions: Mapping[str, Definition], week: Week, site: Site
) -> list[QualityNote]:
    """A note for each doubt that touches this week or the one before."""
    notes = {}
    for doubt in (one for one in doubts if one.overlaps(week.first_day - timedelta(7), week.last_day)):
        touched = [definition for definition in definitions.values() if touches(doubt, definition)]
        is_now = doubt.overlaps(week.first_day, week.last_day)
        labels = join_words((definition.label for definition in touched), site.language)
        key = "note.withheld" if is_now else "note.withheld_before"
        effect = say(site.language, key, metrics=labels) if touched else ""
        parts = (doubt.reason, effect, doubt.question if is_now else "", doubt.advice)
        shown, message = (say(site.language, "between").join(filter(None, some)) for some in (parts[:3], parts))
        notes[message] = QualityNote(
            source=doubt.source,
            kind="withheld" if is_now else "withheld_before",
            message=message,
            for_managers=shown,
            line=doubt.line,
            metrics=tuple(definition.key for definition in touched),
        )
    return sorted(notes.values(), key=lambda note: note.kind)

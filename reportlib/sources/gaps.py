"""Notes on what the tables lack in a week: days, shifts and lines."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta

import numpy as np
import pandas as pd

from reportlib.definitions.tables import REFERENCE_TABLE, TABLES, TableName
from reportlib.report import QualityNote
from reportlib.settings import Site
from reportlib.snapshot import shift_slots
from reportlib.sources.row_notes import MOST_LINES
from reportlib.sources.rows import Rows
from reportlib.sources.wording import name_days, name_some, say, table_name
from reportlib.week import Week

_WEEKS = 5  # the week, and those before it that show what is usual
_MIN_EXPECTED_EVENTS = 10  # no rows where this many were expected is treated as missing data
_PART_OF_A_SHIFT = 0.75  # of its usual output


@dataclass(frozen=True)
class _Week:
    """One week of one table, for writing notes on it."""

    table: TableName
    week: Week
    site: Site

    @property
    def open(self) -> np.ndarray:
        return np.array([not self.site.is_closed(day) for day in self.week.days])

    def offsets(self, days: np.ndarray) -> np.ndarray:
        """Days counted from the first of the weeks that are looked at."""
        return np.asarray(days.astype("datetime64[D]") - np.datetime64(_since(self.week)), dtype=np.int64)

    def note(self, kind: str, key: str, on: np.ndarray, line: str | None = None, **values: object) -> QualityNote:
        language, days = self.site.language, tuple(day for day, lacks in zip(self.week.days, on, strict=True) if lacks)
        label = table_name(self.table, language)
        message = say(language, key, table=label, days=name_days(days, language), line=line, **values)
        shown = "" if kind == "unknown_line" else None  # only the analyst can map a line's names
        return QualityNote(source=self.table, kind=kind, message=message, for_managers=shown, line=line, days=days)


def _since(week: Week) -> date:
    return (week - (_WEEKS - 1)).first_day


def gap_notes(
    rows: Mapping[TableName, Rows],
    tables: Mapping[str, pd.DataFrame],
    coverage: Mapping[str, tuple[date, date]],
    week: Week,
    site: Site,
) -> Iterator[QualityNote]:
    worked = None
    for table, share in rows.items():
        view = _Week(table, week, site)
        recent = share.between(_since(week), week.last_day)
        offsets = view.offsets(share.days[recent])
        counts = np.bincount(offsets, minlength=7 * _WEEKS).reshape(_WEEKS, 7)
        regular = TABLES[table].arrives == "daily"
        first, last = coverage.get(table, (date.max, date.min))
        if not view.open.any() or TABLES[table].arrives == "any_time":
            continue
        if not len(tables[table]):
            yield view.note("not_covered", "no_rows", view.open)
        elif not counts[-1].any() and (regular or last < week.first_day or first > week.last_day):
            yield _not_covered(view, share)
        elif TABLES[table].arrives == "on_shipment":
            yield from _late_shipments(view, tables[table])
        elif not regular:
            yield from _days_without_events(view, counts, worked)
        elif "reading" not in share.table:  # a meter's gaps are found where its use is worked out
            yield from _missing_days(view, share, recent, offsets)
        if TABLES[table].is_reference and counts[-1].any():
            worked = np.bincount(offsets, share.table["produced_qty"].to_numpy()[recent], 7 * _WEEKS)[-7:] > 0
            yield from _part_of_a_shift(view, share, recent, offsets)


def _not_covered(view: _Week, rows: Rows) -> QualityNote:
    before = rows.days[: rows.between(view.week.first_day, view.week.last_day).start]
    if not len(before):
        return view.note("not_covered", "not_begun", view.open)
    return view.note("not_covered", "not_covered", view.open, last=before[-1].astype("datetime64[D]"))


def _absent_days(view: _Week, absent: np.ndarray, present: np.ndarray) -> Iterator[QualityNote]:
    """Notes on days with no rows. Those at the week's end get their own note, since the export may be old."""
    trailing = absent & (np.cumsum(present[::-1])[::-1] == 0)
    if (absent & ~trailing).any():
        yield view.note("missing_days", "missing_days", absent & ~trailing)
    if trailing.any():
        yield view.note("stale", "stale", trailing)


def _missing_days(view: _Week, rows: Rows, recent: slice, offsets: np.ndarray) -> Iterator[QualityNote]:
    lines = rows.table["line"].array[recent]
    shifts = rows.table["shift"].array[recent] if "shift" in rows.table else pd.Categorical([""] * len(lines))
    seen = np.zeros((len(lines.categories), len(shifts.categories), 7 * _WEEKS), dtype=bool)
    seen[lines.codes, shifts.codes, offsets] = True
    ran = np.asarray(seen.any(axis=1))
    present = np.asarray(ran[:, -7:].any(axis=0))
    yield from _absent_days(view, view.open & ~present, present)

    # A line is expected from its first row until it has had no row for four weeks.
    absent = (np.cumsum(ran, axis=1) > 0)[:, -7:] & ~ran[:, -7:] & present & view.open
    lacking = np.flatnonzero(absent.any(axis=1))
    if len(lacking) > MOST_LINES:
        names = name_some(lines.categories[lacking], view.site.language)
        note = view.note("missing_days", "missing_lines", absent.any(axis=0), lines=names)
        yield note.model_copy(update={"days": ()})  # the other lines are whole on those days
    else:
        for line in lacking:
            yield view.note("missing_days", "missing_line_days", absent[line], lines.categories[line])
    yield from _missing_shifts(view, seen, list(lines.categories), list(shifts.categories))


def _missing_shifts(view: _Week, seen: np.ndarray, lines: list[str], shifts: list[str]) -> Iterator[QualityNote]:
    """A shift that a line nearly always works, and worked on that day last week, has no row."""
    ran = np.asarray(seen.any(axis=1, keepdims=True))
    other_days = ran.sum(axis=2, keepdims=True) - 1
    usual = (seen.sum(axis=2, keepdims=True) >= 0.8 * other_days) & (other_days >= 2)
    skipped = ran & ~seen
    absent = usual & skipped[..., -7:] & ~skipped[..., -14:-7] & view.open
    absent[:, [name == "" for name in shifts]] = False
    if not absent.any():
        return

    def named(which: np.ndarray) -> str:
        return name_some((name for name, lacks in zip(shifts, which, strict=True) if lacks), view.site.language)

    running = ran[:, 0, -7:]
    widespread = absent.any(axis=(0, 1)) & (absent.any(axis=1).sum(axis=0) > running.sum(axis=0) / 2)
    last_day = np.flatnonzero(running.any(axis=0))[-1]
    for day in np.flatnonzero(widespread):
        kind = "unfinished_shift" if day == last_day else "missing_shift"
        yield view.note(kind, kind, np.arange(7) == day, shifts=named(absent[..., day].any(axis=0)))
    absent[..., widespread] = False
    for line in np.flatnonzero(absent.any(axis=(1, 2))):
        on, which = absent[line].any(axis=0), absent[line].any(axis=1)
        yield view.note("missing_shift", "missing_line_shift", on, lines[line], shifts=named(which))


def _part_of_a_shift(view: _Week, rows: Rows, recent: slice, offsets: np.ndarray) -> Iterator[QualityNote]:
    """The data ends on a shift in which every line made far less than usual: it was exported while that ran."""
    if recent.stop < len(rows.days):
        return
    last = offsets[-1]
    made = rows.table.iloc[recent].assign(day=offsets)
    order = shift_slots(view.week.last_day, view.week.last_day, view.site)["shift"]
    if len(begun := order[order.isin(made.loc[made["day"] == last, "shift"])]):
        made = made[made["shift"] == begun.iloc[-1]]
    output = made.groupby(["day", "line"])["produced_qty"].sum().unstack()
    before = output.iloc[:-1]
    # One or two good Saturdays do not make an ordinary one a short day.
    usual = np.minimum(before[before.index % 7 == last % 7].median(), before.median())
    share = (output.iloc[-1] / usual).dropna()
    if len(share) > 1 and share.max() > 0 and share.max() < _PART_OF_A_SHIFT:
        yield view.note("unfinished_shift", "part_of_a_shift", np.arange(7) == last % 7)


def _unlikely_empty_days(counts: np.ndarray, expected_on: np.ndarray) -> np.ndarray:
    """The week's days in runs that have no event, where the same weekdays usually have many."""
    earlier = counts[:-1][counts[:-1].any(axis=1)]
    usual = np.median(earlier, axis=0) if len(earlier) else np.full(7, np.median(counts[-1]))
    empty = (counts[-1] == 0) & expected_on
    runs = np.cumsum(counts[-1] > 0)
    return np.asarray(empty & (np.bincount(runs, weights=usual * empty)[runs] >= _MIN_EXPECTED_EVENTS))


def _days_without_events(view: _Week, counts: np.ndarray, worked: np.ndarray | None) -> Iterator[QualityNote]:
    """A day may really have no stop, defect or note, so report it only where many were expected."""
    present = counts[-1] > 0
    # A day that production lacks too may have been a day off, unless both simply end there.
    expected_on = view.open if worked is None else view.open & (worked | (np.cumsum(worked[::-1])[::-1] == 0))
    yield from _absent_days(view, _unlikely_empty_days(counts, expected_on), present)


def _late_shipments(view: _Week, orders: pd.DataFrame) -> Iterator[QualityNote]:
    """An old export shows the orders that were due since as open, and they would all count as late."""
    offsets = view.offsets(orders["delivered_date"].dropna().to_numpy())
    counts = np.bincount(offsets[(offsets >= 0) & (offsets < 7 * _WEEKS)], minlength=7 * _WEEKS).reshape(_WEEKS, 7)
    after_the_last = np.arange(7 * _WEEKS - 7, 7 * _WEEKS) > offsets.max(initial=-1)
    if (stale := _unlikely_empty_days(counts, view.open & after_the_last)).any():
        yield view.note("stale", "stale_orders", stale)


def unfinished_notes(tables: Mapping[TableName, Rows], week: Week, site: Site, now: datetime) -> Iterator[QualityNote]:
    """By the clock, the week's last shifts are not over, whatever rows they have so far."""
    slots = shift_slots(week.first_day, week.last_day, site)
    ahead = slots[slots["end"] > pd.Timestamp(now.astimezone(site.timezone))]
    days = set(ahead["date"].dt.date)
    on = np.array([day in days and not site.is_closed(day) for day in week.days])
    for table in tables:
        if on.any() and TABLES[table].is_measured:
            shift = ahead["shift"].iloc[0] if len(ahead) == 1 else ""
            ends = f"{ahead['end'].iloc[-1]:%Y-%m-%d %H:%M}"
            yield _Week(table, week, site).note("unfinished_shift", "not_over", on, shift=shift, ends=ends)


def line_notes(rows: Mapping[TableName, Rows], factory: str, week: Week, site: Site) -> Iterator[QualityNote]:
    """Lines that production knows and another table does not, or the other way round."""

    def lines(table: TableName, first: date) -> set[str]:
        names = rows[table].table["line"].array[rows[table].between(first, week.last_day)]
        return set(names.categories[np.unique(names.codes)]) - {""}

    long_ago = week.first_day - timedelta(weeks=13)
    if REFERENCE_TABLE not in rows or not (known := lines(REFERENCE_TABLE, long_ago)):
        return
    for table in rows:
        if TABLES[table].is_reference or "line" not in TABLES[table].columns:
            continue
        found = {"unknown_line": lines(table, week.first_day) - known}
        span = rows[table].between(long_ago, week.last_day)
        # A line with no stops is reported only once the other lines have had many.
        expected = TABLES[table].has_every_line
        if (
            span.stop - span.start
            > {"always": 0, "eventually": _MIN_EXPECTED_EVENTS * len(known), "no": np.inf}[expected]
        ):
            since = _since(week) if expected == "always" else long_ago
            found["absent_line"] = lines(REFERENCE_TABLE, week.first_day) - lines(table, since)
        if "meter" in TABLES[table].columns:
            meant = _metered_places(rows[table].table, factory, site)
            # Where a meter serves a workshop or the whole factory, a line needs none of its own.
            if found["unknown_line"] & meant:
                found = {"unknown_line": found["unknown_line"] - meant}
        for kind, names in found.items():
            groups = [[name] for name in sorted(names)] if len(names) <= MOST_LINES else [sorted(names)]
            for group in groups:
                line = group[0] if len(group) == 1 else None
                on = np.full(7, kind == "absent_line" and line is not None)
                yield _Week(table, week, site).note(kind, kind, on, line, lines=name_some(group, site.language))


def _metered_places(energy: pd.DataFrame, factory: str, site: Site) -> set[str]:
    """What the meters serve that is not a misspelt line: they are named as meters, or are not for electricity."""
    places = set(site.plant.of(factory).workshops)
    for name, ordinary in (("meter", [""]), ("carrier", ["", "electricity"])):
        if name in energy:
            places.update(energy["line"][~energy[name].isin(ordinary)].unique())
    return places

"""For each metric, the amount that the rules watch, and the work that it should be in proportion to."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from reportlib.anomalies.grid import MONDAY, WEEKS, Floats, Grid, Mask, Positions, add, median
from reportlib.definitions.metric import Detector
from reportlib.definitions.tables import TABLES
from reportlib.i18n import PERCENT
from reportlib.metrics import Definition


@dataclass(frozen=True)
class Floors:
    """The smallest departures worth a manager's time, as shares of the expected amount."""

    shift: float
    day: float
    week: float
    amount: float = 0  # and in the amount's own unit
    alarms: float = 1  # its share of the false alarms that a report may have


@dataclass(frozen=True)
class Lots:
    """The work in each cell, by product."""

    cell: Positions
    product: Positions  # codes of the facts' products
    work: Floats
    actual: Floats | None = None  # None where the amount is known only for the whole cell


@dataclass(frozen=True)
class Signal:
    """Arrays are line × day × shift, but `quantum`, which has one value a line."""

    definition: Definition
    actual: Floats  # NaN where there is nothing to judge
    lots: Lots
    quantum: Floats
    worse: int  # 1 where more is worse, -1 where less is
    floors: Floors
    novelty: float  # how far a product that the line has not made may differ from the others
    failures: bool = False  # the amount is the denominator less the numerator
    by_calendar: bool = False  # nothing measures the work, so the day of the week stands in for it
    seasonal: bool = False
    base_load: bool = False  # some of the amount is used whatever the volume
    planned_off: Floats | None = None  # the share of each cell's time in planned stops


_FAILURES = Floors(0.75, 0.4, 0.18, alarms=4)  # the noisiest figure, and a loss that nobody sees happen
_OUTPUT = Floors(0.11, 0.07, 0.03)
_ENERGY = Floors(0.15, 0.07, 0.05)
_DOWNTIME = Floors(1.0, 0.75, 0.4, amount=45)
_GENERAL = Floors(0.15, 0.08, 0.05)


def signals(grid: Grid, stop_quantum: Floats, stopped: Mask) -> Iterator[Signal]:
    """`stopped` marks the line-days with a long stop, whose downtime is raised as that stop."""
    if grid.rows.empty:
        return
    detectors: dict[Detector, Callable[[Grid, Definition], Signal | None]] = {
        "pass_rate": _pass_rate,
        "plan": _plan,
        "output": _output,
        "stops": partial(_downtime, quantum=stop_quantum, stopped=stopped),
        "use": _use,
        "use_per_unit": _use_per_unit,
        "general": _general,
    }
    usable = [found for found in grid.facts.definitions.values() if set(found.measures) <= set(grid.rows)]
    built = (build(grid, found) for name, build in detectors.items() for found in usable if found.detector == name)
    for signal in filter(None, built):
        worked = grid.gather(signal.lots.cell, signal.lots.work) > 0
        judged = worked & (signal.actual >= 0) & ~grid.unfit(signal.definition.tables)[..., None]
        if judged[:, MONDAY:].any():
            yield replace(signal, actual=np.where(judged, signal.actual, np.nan))


def _lots(grid: Grid, work: Floats, actual: Floats | None = None, cell: Positions | None = None) -> Lots:
    """The facts' rows summed by cell and product. An amount and its work need not be on the same row."""
    products = grid.rows["product"].cat
    keys = (grid.cell if cell is None else cell) * len(products.categories) + products.codes.to_numpy(np.intp)
    working = work > 0
    lots, lot = np.unique(keys[working], return_inverse=True)
    amounts = None
    if actual is not None:
        known = ~np.isnan(actual) & np.isin(keys, lots)
        amounts = np.bincount(lots.searchsorted(keys[known]), actual[known], len(lots)).astype(float)
    cells, codes = np.divmod(lots, len(products.categories))
    return Lots(cells, codes, np.bincount(lot, work[working]).astype(float), amounts)


def _each_cell(actual: Floats) -> Lots:
    cell = np.flatnonzero(~np.isnan(actual))
    return Lots(cell, np.zeros_like(cell), np.ones(len(cell)))


def _continuous(grid: Grid) -> Floats:
    return np.zeros(len(grid.lines))


def _quantum(actual: Floats) -> Floats:
    """The step in which an amount comes: 1 for a count, or more where its many zeros show that it comes in lumps."""
    flat = actual.reshape(len(actual), -1)
    past = actual[:, :MONDAY].reshape(len(actual), -1)
    zeros = (past == 0).sum(1) / (past >= 0).sum(1)
    lump = median(np.where(past > 0, past, np.nan)) * (1 - zeros) / -np.log(zeros)  # that of a Poisson count
    whole = ~(np.abs(flat - flat.round()) > 1e-9).any(1)
    return np.maximum(np.where(zeros > 0.2, np.nan_to_num(lump), 0), whole.astype(float))


def _pass_rate(grid: Grid, definition: Definition) -> Signal:
    good, tested = definition.measures
    lots = _lots(grid, grid.column(tested), np.nan_to_num(grid.column(tested)) - np.nan_to_num(grid.column(good)))
    actual = grid.total(tested) - grid.total(good)
    rate = add(actual[:, :MONDAY], (1, 2)) / add(grid.total(tested)[:, :MONDAY], (1, 2))
    binomial = np.clip(1 - np.nan_to_num(rate), 0.5, 1)
    return Signal(definition, actual, lots, _quantum(actual) * binomial, 1, _FAILURES, 0.5, failures=True)


def _plan(grid: Grid, definition: Definition) -> Signal | None:
    """Output against the plan."""
    if not _has_plan(grid).any():
        return None
    actual, planned = definition.measures
    made, lots = grid.total(actual), _lots(grid, grid.column(planned), grid.column(actual))
    return Signal(definition, made, lots, _whole(made), -1, _OUTPUT, 0.04, planned_off=_planned_off(grid))


def _output(grid: Grid, definition: Definition) -> Signal | None:
    """Output on a line with no plan: against the scheduled time, or else against the calendar."""
    [measure] = definition.measures
    made, produced = grid.total(measure), grid.column(measure)
    actual = np.where(_has_plan(grid)[:, None, None], np.nan, made)
    if np.isnan(actual[:, MONDAY:]).all():
        return None
    timed = bool((grid.total("scheduled_minutes") > 0).any())
    work = grid.column("scheduled_minutes") if timed else produced / made.ravel()[grid.cell]
    lots, off = _lots(grid, work, produced), _planned_off(grid)
    return Signal(definition, actual, lots, _whole(made), -1, _OUTPUT, 0.3, by_calendar=not timed, planned_off=off)


def _has_plan(grid: Grid) -> Mask:
    return add(grid.total("planned")[:, MONDAY:], (1, 2)) > 0


def _planned_off(grid: Grid) -> Floats:
    scheduled = grid.total("scheduled_minutes")
    shift_length = np.where(scheduled > 0, scheduled, 24 * 60 / max(len(grid.site.shifts), 1))
    return np.clip(np.nan_to_num(grid.total("planned_stop_minutes")) / shift_length, 0, 1)


def _whole(made: Floats) -> Floats:
    # Output is paced, not drawn by chance, so it has no counting noise. Only a handful of units is too coarse to judge.
    return np.where(median(made.reshape(len(made), -1)) < 10, _quantum(made), 0.0)


def _downtime(grid: Grid, definition: Definition, quantum: Floats, stopped: Mask) -> Signal:
    minutes = grid.total(definition.measures[0])
    known = ~np.isnan(minutes).all(2) & ~stopped
    shifts = [name in grid.site.shifts or not (name or grid.site.shifts) for name in grid.shifts]
    actual = np.where(known[..., None] & np.array(shifts), np.nan_to_num(minutes), np.nan)
    return Signal(definition, actual, _each_cell(actual), quantum, 1, _DOWNTIME, 0)


def _use(grid: Grid, definition: Definition) -> Signal:
    """Use on a meter whose line has no output, on the days that the factory worked."""
    has_output = add(grid.total("produced"), (1, 2)) > 0
    idle_days = ~(add(grid.total("produced"), (0, 2)) > 0) & has_output.any()
    used = np.where(has_output[:, None, None] | idle_days[:, None], np.nan, grid.total(definition.measures[0]))
    return Signal(definition, used, _each_cell(used), _continuous(grid), 1, _ENERGY, 0, by_calendar=True, seasonal=True)


def _use_per_unit(grid: Grid, definition: Definition) -> Signal:
    """Use on a meter whose line has output."""
    used, produced = map(grid.column, definition.measures)
    ideal = grid.column("ideal_minutes")
    timed = bool((ideal[produced > 0] > 0).all())  # a slow product takes more energy
    actual, lots = _aligned(grid, used, ideal if timed else produced)
    return Signal(definition, actual, lots, _continuous(grid), 1, _ENERGY, 0.15, base_load=True, seasonal=True)


def _aligned(grid: Grid, amount: Floats, work: Floats) -> tuple[Floats, Lots]:
    """An amount and its work from two tables. A line on which their shifts do not match is judged by whole days."""
    has_amount, has_work = grid.gather(grid.cell, amount) > 0, grid.gather(grid.cell, work) > 0
    has_amount &= has_work.any(2, keepdims=True)
    mismatched = (has_amount & ~has_work).sum((1, 2)) > 0.1 * has_amount.sum((1, 2))
    line, _, shift = np.unravel_index(grid.cell, grid.shape)
    cell = np.where(mismatched[line], grid.cell - shift + grid.shifts.index(""), grid.cell)
    return grid.gather(cell, amount), _lots(grid, work, cell=cell)


def _general(grid: Grid, definition: Definition) -> Signal:
    """Any sum, or any ratio of two sums. A site's own metrics use this."""
    top, bottom = definition.factors[0]
    amount = grid.column(top)
    worse = 1 if definition.good == "down" else -1
    if bottom is None:
        actual = grid.total(top)
        return Signal(
            definition, actual, _each_cell(actual), _step(actual, worse), worse, _GENERAL, 0, by_calendar=True
        )
    work = grid.column(bottom)
    if len(definition.tables) > 1:
        actual, lots = _aligned(grid, amount, work)
        if any(table.no_row_means_zero for name, table in TABLES.items() if name == definition.tables[0]):
            recorded = np.isfinite(actual).reshape(len(actual), WEEKS, -1).any((0, 2)).repeat(7)
            actual = np.where(recorded[:, None], np.nan_to_num(actual), np.nan)
    elif worse < 0 and definition.unit == PERCENT and not (grid.total(top) > grid.total(bottom)).any():
        return _pass_rate(grid, definition)  # a pass rate, like yield
    else:
        actual, lots = grid.total(top), _lots(grid, work, amount)
    return Signal(definition, actual, lots, _step(actual, worse), worse, _GENERAL, 0.3)


def _step(actual: Floats, worse: int) -> Floats:
    return _quantum(actual) if worse > 0 else _whole(actual)

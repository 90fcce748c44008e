"""The detectors. Each turns a metric into an amount to monitor, and the work that it is proportional to."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from reportlib.anomalies.cube import WEEK_START, WEEKS, Cube, Positions, add, median
from reportlib.definitions import metric_detected_by
from reportlib.definitions.metric import Detector
from reportlib.definitions.tables import TABLES
from reportlib.i18n import PERCENT
from reportlib.metrics import Definition
from reportlib.metrics.arrays import Floats, Mask


@dataclass(frozen=True)
class MinEffectSize:
    """The smallest deviations that are reported, as shares of the expected amount."""

    shift: float
    day: float
    week: float
    amount: float = 0  # and in the amount's own unit
    alarms: float = 1  # its share of the false alarms that a report may have


@dataclass(frozen=True)
class ProductVolumes:
    """The work in each cell of the cube, with one entry for each product."""

    cell: Positions
    product: Positions  # codes of the facts' products
    work: Floats
    actual: Floats | None = None  # None where the amount is known only for the whole cell


@dataclass(frozen=True)
class MonitoredSeries:
    """Arrays are line × day × shift, except `count_step`, which has one value for each line."""

    definition: Definition
    actual: Floats  # NaN where there is nothing to judge
    volumes: ProductVolumes
    count_step: Floats
    worse: int  # 1 where more is worse, -1 where less is
    min_effect: MinEffectSize
    new_product_spread: float  # how far a product that the line has not made may differ from the others
    failures: bool = False  # the amount is the denominator less the numerator
    by_calendar: bool = False  # the work is not measured, so the weekday predicts the amount
    seasonal: bool = False
    base_load: bool = False  # some of the amount is used whatever the volume
    planned_off: Floats | None = None  # the share of each cell's time in planned stops


_FAILURES = MinEffectSize(0.75, 0.4, 0.18, alarms=4)  # more alarms: defect counts are the noisiest, and easy to miss
_OUTPUT = MinEffectSize(0.11, 0.07, 0.03)
_ENERGY = MinEffectSize(0.15, 0.07, 0.05)
_DOWNTIME = MinEffectSize(1.0, 0.75, 0.4, amount=45)
_GENERAL = MinEffectSize(0.15, 0.08, 0.05)
_LEAST_ACTIVITY = 0.1


def monitored_series(cube: Cube, stop_step: Floats, stopped: Mask) -> Iterator[MonitoredSeries]:
    """`stopped` marks the line-days with a long stop, whose downtime is raised as that stop."""
    if cube.rows.empty:
        return
    detectors: dict[Detector, Callable[[Cube, Definition], MonitoredSeries | None]] = {
        "pass_rate": _pass_rate,
        "plan": _plan,
        "output": _output,
        "stops": partial(_downtime, count_step=stop_step, stopped=stopped),
        "use": _use,
        "use_per_unit": _use_per_unit,
        "general": _general,
    }
    measures = set(cube.rows)
    usable = [found for found in cube.facts.definitions.values() if measures.issuperset(found.measures)]
    built = (build(cube, found) for name, build in detectors.items() for found in usable if found.detector == name)
    for series in filter(None, built):
        worked = cube.gather(series.volumes.cell, series.volumes.work) > 0
        # A share of failures is right for the rows that are there, whichever others are missing.
        excluded = cube.excluded(series.definition, needs_whole_days=not series.failures)
        judged = worked & (series.actual >= 0) & ~excluded[..., None]
        if judged[:, WEEK_START:].any():
            yield replace(series, actual=np.where(judged, series.actual, np.nan))


def _volumes(cube: Cube, work: Floats, actual: Floats | None = None, cell: Positions | None = None) -> ProductVolumes:
    """The facts' rows summed by cell and product. An amount and its work need not be on the same row."""
    products = cube.rows["product"].cat
    keys = (cube.cell if cell is None else cell) * len(products.categories) + products.codes.to_numpy(np.intp)
    working = work > 0
    volumes, entry = np.unique(keys[working], return_inverse=True)
    amounts = None
    if actual is not None:
        known = ~np.isnan(actual) & np.isin(keys, volumes)
        amounts = np.bincount(volumes.searchsorted(keys[known]), actual[known], len(volumes)).astype(float)
    cells, codes = np.divmod(volumes, len(products.categories))
    return ProductVolumes(cells, codes, np.bincount(entry, work[working]).astype(float), amounts)


def _each_cell(actual: Floats) -> ProductVolumes:
    cell = np.flatnonzero(~np.isnan(actual))
    return ProductVolumes(cell, np.zeros_like(cell), np.ones(len(cell)))


def _continuous(cube: Cube) -> Floats:
    return np.zeros(len(cube.lines))


def _count_step(actual: Floats) -> Floats:
    """The size of one count: 1 for whole numbers, or more where many zeros show that it comes in batches."""
    flat = actual.reshape(len(actual), -1)
    past = actual[:, :WEEK_START].reshape(len(actual), -1)
    zeros = (past == 0).sum(1) / (past >= 0).sum(1)
    batch = median(np.where(past > 0, past, np.nan)) * (1 - zeros) / -np.log(zeros)  # that of a Poisson count
    whole = ~(np.abs(flat - flat.round()) > 1e-9).any(1)
    return np.maximum(np.where(zeros > 0.2, np.nan_to_num(batch), 0), whole.astype(float))


def _pass_rate(cube: Cube, definition: Definition) -> MonitoredSeries:
    good, tested = definition.measures
    volumes = _volumes(cube, cube.column(tested), np.nan_to_num(cube.column(tested)) - np.nan_to_num(cube.column(good)))
    actual = cube.total(tested) - cube.total(good)
    rate = add(actual[:, :WEEK_START], (1, 2)) / add(cube.total(tested)[:, :WEEK_START], (1, 2))
    binomial = np.clip(1 - np.nan_to_num(rate), 0.5, 1)
    return MonitoredSeries(
        definition, actual, volumes, _count_step(actual) * binomial, 1, _FAILURES, 0.5, failures=True
    )


def _plan(cube: Cube, definition: Definition) -> MonitoredSeries | None:
    """Output against the plan."""
    if not _has_plan(cube).any():
        return None
    actual, planned = definition.measures
    made, volumes = cube.total(actual), _volumes(cube, cube.column(planned), cube.column(actual))
    return MonitoredSeries(
        definition, made, volumes, _output_step(made), -1, _OUTPUT, 0.04, planned_off=_planned_off(cube)
    )


def _output(cube: Cube, definition: Definition) -> MonitoredSeries | None:
    """Output on a line with no plan: against the scheduled time, or else against the calendar."""
    [measure] = definition.measures
    made, produced = cube.total(measure), cube.column(measure)
    actual = np.where(_has_plan(cube)[:, None, None], np.nan, made)
    if np.isnan(actual[:, WEEK_START:]).all():
        return None
    timed = bool((cube.total("scheduled_minutes") > 0).any())
    work = cube.column("scheduled_minutes") if timed else produced / made.ravel()[cube.cell]
    volumes, off = _volumes(cube, work, produced), _planned_off(cube)
    return MonitoredSeries(
        definition, actual, volumes, _output_step(made), -1, _OUTPUT, 0.3, by_calendar=not timed, planned_off=off
    )


def _has_plan(cube: Cube) -> Mask:
    return add(cube.total("planned")[:, WEEK_START:], (1, 2)) > 0


def _planned_off(cube: Cube) -> Floats:
    scheduled = cube.total("scheduled_minutes")
    shift_length = np.where(scheduled > 0, scheduled, 24 * 60 / max(len(cube.site.shifts), 1))
    return np.clip(np.nan_to_num(cube.total("planned_stop_minutes")) / shift_length, 0, 1)


def _output_step(made: Floats) -> Floats:
    # Output follows a schedule, so it has no counting noise, unless a shift makes only a few units.
    return np.where(median(made.reshape(len(made), -1)) < 10, _count_step(made), 0.0)


def _downtime(cube: Cube, definition: Definition, count_step: Floats, stopped: Mask) -> MonitoredSeries:
    minutes = cube.total(definition.measures[0])
    known = ~np.isnan(minutes).all(2) & ~stopped
    shifts = [name in cube.site.shifts or not (name or cube.site.shifts) for name in cube.shifts]
    in_use = np.array(shifts) | (minutes > 0).any(1, keepdims=True)  # a stop with no time may have no shift
    actual = np.where(known[..., None] & in_use, np.nan_to_num(minutes), np.nan)
    return MonitoredSeries(definition, actual, _each_cell(actual), count_step, 1, _DOWNTIME, 0)


def _use(cube: Cube, definition: Definition) -> MonitoredSeries:
    """Use on a meter whose line has no output, on the days that the factory worked, against how busy it was."""
    has_output = add(cube.total("produced"), (1, 2)) > 0
    idle_days = ~(add(cube.total("produced"), (0, 2)) > 0) & has_output.any()
    used = np.where(has_output[:, None, None] | idle_days[:, None], np.nan, cube.total(definition.measures[0]))
    series = MonitoredSeries(
        definition, used, _each_cell(used), _continuous(cube), 1, _ENERGY, 0, by_calendar=True, seasonal=True
    )
    if not has_output.any() or np.isnan(used).all():
        return series
    day = np.unravel_index(series.volumes.cell, cube.shape)[1]
    work = np.nan_to_num(_activity(cube)[day], nan=1).clip(min=_LEAST_ACTIVITY)
    return replace(series, volumes=replace(series.volumes, work=work), base_load=True)


def _activity(cube: Cube) -> Floats:
    """How busy the factory was on each day, where 1 is usual. Each line is held against its own output."""
    made = add(cube.total("produced"))
    relative = np.nan_to_num(made) / median(np.where(made > 0, made, np.nan))[:, None]
    relative[cube.excluded(metric_detected_by("output"))] = np.nan
    return np.asarray(add(relative, 0) / np.isfinite(relative).sum(0))


def _use_per_unit(cube: Cube, definition: Definition) -> MonitoredSeries:
    """Use on a meter whose line has output."""
    used, produced = map(cube.column, definition.measures)
    ideal = cube.column("ideal_minutes")
    timed = bool((ideal[produced > 0] > 0).all())  # a slow product takes more energy
    actual, volumes = _aligned(cube, used, ideal if timed else produced)
    return MonitoredSeries(
        definition, actual, volumes, _continuous(cube), 1, _ENERGY, 0.15, base_load=True, seasonal=True
    )


def _aligned(cube: Cube, amount: Floats, work: Floats) -> tuple[Floats, ProductVolumes]:
    """An amount and its work from two tables. A line on which their shifts do not match is judged by whole days."""
    has_amount, has_work = cube.gather(cube.cell, amount) > 0, cube.gather(cube.cell, work) > 0
    has_amount &= has_work.any(2, keepdims=True)
    mismatched = (has_amount & ~has_work).sum((1, 2)) > 0.1 * has_amount.sum((1, 2))
    line, _, shift = np.unravel_index(cube.cell, cube.shape)
    cell = np.where(mismatched[line], cube.cell - shift + cube.shifts.index(""), cube.cell)
    return cube.gather(cell, amount), _volumes(cube, work, cell=cell)


def _general(cube: Cube, definition: Definition) -> MonitoredSeries:
    """Any sum, or any ratio of two sums. A site's own metrics use this."""
    top, bottom = definition.factors[0]
    amount = cube.column(top)
    worse = 1 if definition.good == "down" else -1
    if bottom is None:
        actual = cube.total(top)
        return MonitoredSeries(
            definition, actual, _each_cell(actual), _step(actual, worse), worse, _GENERAL, 0, by_calendar=True
        )
    work = cube.column(bottom)
    if len(definition.tables) > 1:
        actual, volumes = _aligned(cube, amount, work)
        if any(table.no_row_means_zero for name, table in TABLES.items() if name == definition.tables[0]):
            recorded = np.isfinite(actual).reshape(len(actual), WEEKS, -1).any((0, 2)).repeat(7)
            actual = np.where(recorded[:, None], np.nan_to_num(actual), np.nan)
    elif worse < 0 and definition.unit == PERCENT and not (cube.total(top) > cube.total(bottom)).any():
        return _pass_rate(cube, definition)  # a pass rate, like yield
    else:
        actual, volumes = cube.total(top), _volumes(cube, work, amount)
    return MonitoredSeries(definition, actual, volumes, _step(actual, worse), worse, _GENERAL, 0.3)


def _step(actual: Floats, worse: int) -> Floats:
    return _count_step(actual) if worse > 0 else _output_step(actual)

"""The factories' months, standing losses and orders, each under its factory's name."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

from reportlib.company.factories import FactoryReport
from reportlib.drafting.delivery import is_settled
from reportlib.report import Forecast, Month, Outlook
from reportlib.report.outlook import largest_first


def company_outlook(factories: Sequence[FactoryReport]) -> Outlook:
    def gathered(field: str) -> list[Any]:
        return [
            entry.model_copy(update={"factory": factory.name})
            for factory in factories
            if factory.report and factory.report.outlook
            for entry in getattr(factory.report.outlook, field)
        ]

    settled = {factory.name for factory in factories if factory.report and is_settled(None, factory.report)}
    reworded = {factory.name for factory in factories if factory.report and "standing" in factory.report.draft.reworded}
    return Outlook(
        months=tuple(_with_totals(gathered("months"), len(factories))),
        standing_losses=tuple(
            largest_first([loss for loss in gathered("standing_losses") if loss.factory not in reworded])
        ),
        late_products=tuple(product for product in gathered("late_products") if product.factory not in settled),
        orders_at_risk=tuple(sorted(gathered("orders_at_risk"), key=lambda order: order.due_date)),
    )


def _with_totals(months: Sequence[Month], factories: int) -> Iterator[Month]:
    """A month has a total only if every factory has it, in one and the same unit."""
    for first in sorted({month.first for month in months}):
        own = [month.model_copy(update={"products": ()}) for month in months if month.first == first]
        if len(own) == len({m.factory for m in own}) == factories and len({(m.unit, m.through) for m in own}) == 1:
            yield _total(own)
        yield from own


def _total(months: Sequence[Month]) -> Month:
    def added(values: Sequence[float | None]) -> float | None:
        return None if None in values else math.fsum(filter(None, values))

    actual, planned = math.fsum(m.actual for m in months), added([m.planned for m in months])
    days_left, forecast, needed = max(m.days_left for m in months), None, None
    if days_left and all(m.forecast or not m.days_left for m in months):
        # The ranges are added whole, since one bad week may hit every factory.
        parts = [m.forecast or Forecast(value=m.actual, low=m.actual, high=m.actual, daily_rate=0) for m in months]
        value, low, high = (math.fsum(getattr(part, name) for part in parts) for name in ("value", "low", "high"))
        forecast = Forecast(value=value, low=low, high=high, daily_rate=(value - actual) / days_left)
    if planned and days_left and all(m.needed_daily is not None or not m.days_left for m in months):
        needed = max(planned - actual, 0) / days_left
    return Month(
        first=months[0].first,
        through=months[0].through,
        is_closed=all(m.is_closed for m in months),
        unit=months[0].unit,
        actual=actual,
        planned_to_date=added([m.planned_to_date for m in months]),
        planned=planned,
        plan_is_estimated=bool(planned) and any(m.plan_is_estimated for m in months),
        planned_part_only=any(m.planned_part_only for m in months),
        missing_days=max(m.missing_days for m in months),
        days_left=days_left,
        forecast=forecast,
        needed_daily=needed,
    )

"""A figure against its target and against an earlier figure: the same for a line, a factory and the company."""

import math

from reportlib.i18n import PERCENT
from reportlib.report.figures import Change


def is_on_target(value: float | None, target: float | None, good: str) -> bool | None:
    if value is None or target is None:
        return None
    return math.isclose(value, target) or (value > target) == (good == "up")


def change_between(
    value: float | None, before: float | None, unit: str, decimals: int, good: str, *, per_working_day: bool = False
) -> Change | None:
    """With `per_working_day`, `before` is already scaled to this week's working days."""
    if value is None or before is None:
        return None
    if unit == PERCENT:
        amount = value - before
    elif before > 0:
        amount, decimals = value / before - 1, 1
    else:
        return None
    better = (amount > 0) == (good == "up") if round(amount * 100, decimals) else None
    return Change(amount=amount, per_working_day=per_working_day, better=better)

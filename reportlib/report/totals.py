"""The sums behind a factory's figures, from which the company's figures are computed."""

from reportlib.storage import Document

MONTH, CLOSED_MONTH, TRAILING = "month", "closed_month", "trailing"  # the periods that are neither a week nor a day

Terms = tuple[float, ...]  # a sum; or the numerator and denominator of each of a ratio's factors


class Totals(Document):
    """A period is a week, a day, MONTH, CLOSED_MONTH or TRAILING."""

    # By metric and period. None where they are withheld or unknown; absent where there is nothing to add.
    terms: dict[str, dict[str, Terms | None]]
    units: dict[str, str] = {}  # by metric, what its quantities are counted in; absent where it has none
    working_days: dict[str, int] = {}  # by week

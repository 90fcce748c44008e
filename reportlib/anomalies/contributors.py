"""What the other tables show of an anomaly: the defect, stop reason or customer that carries its excess."""

from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import Any

import pandas as pd

from reportlib.metrics import Facts
from reportlib.report import Anomaly, Contributor, ContributorKind
from reportlib.settings import Site
from reportlib.snapshot import Snapshot

_USUAL_DAYS = timedelta(days=28)  # before the anomaly
_LEAST_PART = 0.4  # of the time that the lost output needed; fewer extra stop minutes do not explain it
_DAY_MINUTES = 24 * 60


@dataclass(frozen=True)
class Contributors:
    snapshot: Snapshot
    facts: Facts
    site: Site

    def added_to(self, anomaly: Anomaly) -> Anomaly:
        """They go before the shift and the product, which the detector has named."""
        definition = self.facts.definitions[anomaly.metric]
        if definition.family == "delivery":
            found = self._late_orders(anomaly)
        elif anomaly.line is None:
            found = []
        elif definition.family == "quality":
            found = self._defects(anomaly)
        elif definition.family in ("stop", "output"):
            found = self._stop_reasons(anomaly, lost_output=definition.family == "output")
        elif definition.family == "energy":
            found = self._use_and_output(anomaly, definition.measures[0])
        else:
            found = []
        return anomaly.model_copy(update={"contributors": (*found, *anomaly.contributors)})

    def _defects(self, anomaly: Anomaly) -> list[Contributor]:
        if self._is_withheld("defects", anomaly) or (rows := self._rows("defects", anomaly)) is None:
            return []
        during, before = _split(rows, anomaly)
        if before.empty:
            return []
        made, made_before = (_daily(part, "inspected") for part in self._figures(anomaly))
        # The defects table may begin later than the production table.
        made_before = made_before[made_before.index >= before["date"].min()]
        if not made_before.sum() > 0:
            return []
        extra = _extra(during, before, "defect", "quantity", made.sum() / made_before.sum())
        # Rejects that the defects table does not list still count towards the whole.
        unlisted = anomaly.cost.amount if anomaly.cost and anomaly.cost.unit == "units" else 0
        return largest("defect", extra, at_least=unlisted)

    def _stop_reasons(self, anomaly: Anomaly, lost_output: bool) -> list[Contributor]:
        if self._is_withheld("downtime", anomaly) or (rows := self._rows("stops", anomaly)) is None:
            return []
        if anomaly.rule == "long_stop":
            return [Contributor(by="stop", name=anomaly.reason)] if anomaly.reason else []
        if anomaly.shifts:
            rows = rows[rows["shift"].isin([*anomaly.shifts, ""])]
        days, days_before = (len(_daily(part, "unplanned_minutes")) for part in self._figures(anomaly))
        if not (days and days_before):
            return []
        during, before = _split(rows, anomaly)
        more = during["minutes"].sum() / days - before["minutes"].sum() / days_before
        if lost_output and more < _LEAST_PART * self._lost_minutes(anomaly):
            return [Contributor(by="not_stops")]
        return largest("reason", _extra(during, before, "reason", "minutes", days / days_before))

    def _lost_minutes(self, anomaly: Anomaly) -> float:
        """A day's shortfall in output, as running time."""
        rows, _ = self._figures(anomaly)
        rows = rows[rows["shift"].isin(anomaly.shifts)] if anomaly.shifts else rows
        scheduled = _daily(rows, "scheduled_minutes")
        share_of_day = len(anomaly.shifts) / max(len(self.site.shifts), len(anomaly.shifts)) if anomaly.shifts else 1
        minutes = scheduled.mean() if len(scheduled) else _DAY_MINUTES * share_of_day
        return minutes * (1 - (anomaly.observed or 0) / anomaly.expected) if anomaly.expected else 0

    def _use_and_output(self, anomaly: Anomaly, measure: str) -> list[Contributor]:
        """Whether the line used more, or made less."""
        during, before = (
            pd.DataFrame({name: _daily(part, name) for name in (measure, "produced")}).dropna().query("produced > 0")
            for part in self._figures(anomaly)
        )
        use, output = during.mean() / before.median() - 1
        if during.empty or not (before.median() > 0).all():
            return []
        return [Contributor(by="use", share=use), Contributor(by="output", share=output)]

    def _late_orders(self, anomaly: Anomaly) -> list[Contributor]:
        if (orders := self.facts.orders) is None:
            return []
        is_due = orders["due_date"].between(pd.Timestamp(anomaly.start), pd.Timestamp(anomaly.end))
        late = orders[is_due & orders["late"]]
        customer = largest("customer", late["customer"].value_counts())
        return [*customer, *largest("late_product", late["product"].value_counts())]

    def _is_withheld(self, source: str, anomaly: Anomaly) -> bool:
        return any(
            doubt.source == source and doubt.line in (None, anomaly.line) and doubt.overlaps(anomaly.start, anomaly.end)
            for doubt in self.facts.table.doubts
        )

    def _figures(self, anomaly: Anomaly) -> tuple[pd.DataFrame, pd.DataFrame]:
        rows, positions = self._by_line["figures"]
        return _split(rows.take(positions.get(anomaly.line, [])), anomaly)

    def _rows(self, table: str, anomaly: Anomaly) -> pd.DataFrame | None:
        if table not in self._by_line:
            return None
        rows, positions = self._by_line[table]
        return rows.take(positions.get(anomaly.line, []))

    @cached_property
    def _by_line(self) -> dict[str, tuple[pd.DataFrame, dict[Any, Any]]]:
        """Each table, and the positions of each line's rows."""
        week = self.facts.week
        first = (week - 4).first_day - _USUAL_DAYS  # a drift is judged over four weeks
        tables = {
            "figures": self.facts.between(first, week.last_day),
            "defects": self.snapshot.tables.get("defects"),
            "stops": self.facts.unplanned,
        }
        known = {name: rows for name, rows in tables.items() if rows is not None}
        return {name: (rows, rows.groupby("line", observed=True).indices) for name, rows in known.items()}


def largest(
    by: ContributorKind, amounts: "pd.Series[float] | pd.Series[int]", at_least: float = 0
) -> list[Contributor]:
    """The name with the largest amount, and its share of all the positive ones, or of `at_least` if that is more."""
    amounts = amounts[amounts > 0]
    if amounts.empty or not (name := amounts.idxmax()):
        return []
    return [Contributor(by=by, name=str(name), share=amounts.max() / max(amounts.sum(), at_least))]


def _split(rows: pd.DataFrame, anomaly: Anomaly) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The rows of the anomaly's days, and those of the weeks before it."""
    start, days = pd.Timestamp(anomaly.start), rows["date"]
    during = days.between(start, pd.Timestamp(anomaly.end))
    return rows[during], rows[days.between(start - _USUAL_DAYS, start, inclusive="left")]


def _daily(rows: pd.DataFrame, measure: str) -> "pd.Series[float]":
    if measure not in rows:
        return pd.Series(index=pd.DatetimeIndex([]), dtype=float)
    return rows.groupby("date")[measure].sum(min_count=1).dropna()


def _extra(during: pd.DataFrame, before: pd.DataFrame, key: str, amount: str, scale: float) -> "pd.Series[float]":
    now, then = (rows.groupby(key, observed=True)[amount].sum().astype(float) for rows in (during, before))
    return now - then.reindex(now.index, fill_value=0) * scale

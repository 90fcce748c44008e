"""The company's figures: the factories' sums added up, and then divided. A total with an unknown part is withheld."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from reportlib.company.factories import FactoryReport, named, said_of, say
from reportlib.definitions import METRICS
from reportlib.i18n import Language, join_words
from reportlib.report import Change, LineFigure, Metric, QualityNote, Report, Totals
from reportlib.report.comparison import change_between, is_on_target
from reportlib.report.totals import CLOSED_MONTH, MONTH, TRAILING, Terms
from reportlib.settings import Company
from reportlib.variation import LEAST_WEEKS, counted, with_missed_weeks, with_plan_signal, with_signal
from reportlib.week import Week


@dataclass(frozen=True)
class _Part:
    """One factory's part of one metric."""

    report: Report
    metric: Metric
    totals: Totals
    terms: dict[str, Terms | None]
    unit: str  # of the quantities behind it


def company_metrics(
    factories: Sequence[FactoryReport], company: Company, week: Week, language: Language
) -> tuple[dict[str, Metric], list[QualityNote]]:
    """The metrics, and a note for each total that is withheld or leaves a factory out."""
    reports = [factory.report for factory in factories if factory.report]
    found = dict.fromkeys(key for report in reports for key in report.metrics)
    metrics, remarks = {}, dict[tuple[str, str], list[str]]()
    for key in (key for key in dict.fromkeys([*METRICS, *found]) if key in found):
        having = [f for f in factories if f.report and key in f.report.metrics]
        parts = [_part(f, key) for f in having if _measures(f, key)]
        without = [f.name for f in factories if f.report and f.name not in (p.report.factory for p in parts)]
        obstacle = _obstacle(factories, parts, language)
        shape = _part(having[0], key).metric if not parts else parts[0].metric
        metric = _metric(shape, [] if obstacle else parts, company.target(key, week.last_day), week)
        metric = _against_its_past(key, metric, parts, company, week)
        update: dict[str, object] = {"by_line": _by_line(parts), "marked": any(p.metric.marked for p in parts)}
        if len({part.metric.unit for part in parts}) > 1:
            update["unit"] = ""
        unknown = [part for part in parts if part.terms.get(str(week), ()) is None]
        if obstacle or unknown:
            reason = obstacle or _unknown(unknown, language)
            questions = (said_of(p.report, p.metric.question) for p in unknown if p.metric.question)
            update |= {"reason": reason, "question": " ".join(questions) or None}
            remarks.setdefault(("withheld", reason), []).append(key)
        elif metric.value is None:
            update["reason"] = shape.reason
        elif without:
            reason = say(language, "without", factories=join_words(without, language), count=len(without))
            update |= {"marked": True, "definition": say(language, "defined", text=metric.definition, more=reason)}
            remarks.setdefault(("partial_total", reason), []).append(key)
        metrics[key] = metric.model_copy(update=update)
    notes = []
    for (kind, reason), keys in remarks.items():
        labels = join_words((metrics[key].label for key in keys), language)
        message = say(language, f"note.{kind}", metrics=labels, reason=reason)
        shown = None if len(reports) == len(factories) else ""  # the notice of a missing report says it already
        notes.append(QualityNote(source="company", kind=kind, message=message, metrics=keys, for_managers=shown))
    return with_plan_signal(metrics), notes


def _measures(factory: FactoryReport, key: str) -> bool:
    """False if the factory has never had this metric's data, as when it has no meters or takes no orders."""
    assert factory.report
    metric = factory.report.metrics[key]
    is_down = any(note.kind == "unavailable" and key in note.metrics for note in factory.report.data_quality)
    return is_down or bool(metric.question or metric.by_line) or any(v is not None for v in metric.trend.values())


def _part(factory: FactoryReport, key: str) -> _Part:
    report, totals = factory.report, factory.totals or Totals(terms={})
    assert report
    metric, terms = report.metrics[key], dict(totals.terms.get(key, {}))
    # The sums count only where they give the figure that the factory's report shows.
    shown = {**metric.trend, **{str(day): value for day, value in metric.by_day.items()}, report.week: metric.value}
    for period, value in shown.items():
        own = _value([known]) if (known := terms.get(period)) else None
        if (own is None) != (value is None) or not math.isclose(own or 0, value or 0, rel_tol=1e-9):
            terms[period] = None
    if key not in totals.terms or any(n.kind == "unavailable" and key in n.metrics for n in report.data_quality):
        terms = dict.fromkeys([*shown, *terms, MONTH, CLOSED_MONTH, TRAILING])
    return _Part(report, metric, totals, terms, totals.units.get(key, ""))


def _obstacle(factories: Sequence[FactoryReport], parts: Sequence[_Part], language: Language) -> str:
    """Why the metric has no total in any period; empty if it has."""
    if missing := [factory.name for factory in factories if factory.report is None]:
        return say(language, "no_report", factories=join_words(missing, language), count=len(missing))
    if old := [part.report.factory for part in parts if not part.totals.terms]:
        return say(language, "no_sums", factories=join_words(old, language))
    if len({part.unit for part in parts}) > 1:
        units = (say(language, "counts_in", factory=part.report.factory, unit=part.unit) for part in parts)
        return say(language, "units_differ", units=join_words(units, language))
    if len({(part.metric.label, part.metric.unit) for part in parts}) > 1:
        return say(language, "settings_differ")
    return ""


def _unknown(parts: Sequence[_Part], language: Language) -> str:
    return say(
        language, "no_figure", factories=join_words((p.report.factory for p in parts), language), count=len(parts)
    )


def _value(terms: Iterable[Terms]) -> float | None:
    sums = [math.fsum(column) for column in zip(*terms, strict=True)]
    if len(sums) < 2:
        return sums[0] if sums else None
    tops, bottoms = sums[::2], sums[1::2]
    return math.prod(top / bottom for top, bottom in zip(tops, bottoms, strict=True)) if min(bottoms) > 0 else None


def _total(parts: Sequence[_Part], period: str) -> float | None:
    found = [part.terms[period] for part in parts if period in part.terms]
    return None if None in found else _value(terms for terms in found if terms)


def _metric(shape: Metric, parts: Sequence[_Part], target: float | None, week: Week) -> Metric:
    """`shape` is a factory's metric, which gives the label, the unit and the definition."""
    year_ago = shape.last_year_week or str(week.last_year or "")
    value, last_week, last_year = (_total(parts, period) for period in (str(week), str(week - 1), year_ago))
    weeks = sorted({name for part in parts for name in part.metric.trend})
    trend = {name: _total(parts, name) for name in weeks}
    earlier = [known for name, known in trend.items() if name != str(week) and known is not None]
    days: list[date] = list(shape.by_day)

    def change(period: str, before: float | None, field: str) -> Change | None:
        own: list[Change | None] = [getattr(part.metric, field) for part in parts]
        if not shape.is_sum or before is None:
            return change_between(value, before, shape.unit, shape.decimals, shape.good)
        at_same_days, per_day = 0.0, False
        for part, moved in zip(parts, own, strict=True):
            then, worked = _total([part], period) or 0, part.totals.working_days
            if moved is None and then and part.metric.value is not None:
                return None  # that factory has a day that is only partly recorded
            scales = bool(moved and moved.per_working_day and worked.get(period))
            at_same_days += then * worked[str(week)] / worked[period] if scales else then
            per_day |= scales
        return change_between(value, at_same_days, shape.unit, shape.decimals, shape.good, per_working_day=per_day)

    # A factory that cannot tell whether it met its own target lacks days that could still change the total.
    on_target = is_on_target(value, target, shape.good)
    is_partial = shape.is_sum and any(
        note.days and note.days[-1] >= week.first_day and part.metric.marked and note.metrics
        for part in parts
        for note in part.report.data_quality
        if any(part.report.metrics.get(key) is part.metric for key in note.metrics)
    )
    return Metric(
        **shape.model_dump(include={"label", "unit", "decimals", "good", "is_sum", "version", "last_year_week"}),
        definition=max((part.metric.definition for part in parts), key=len, default=shape.definition),
        value=value,
        target=target,
        on_target=None if is_partial and on_target != (shape.good == "up") else on_target,
        last_week=last_week,
        last_year=last_year,
        change_on_last_week=change(str(week - 1), last_week, "change_on_last_week"),
        change_on_last_year=change(year_ago, last_year, "change_on_last_year"),
        month_to_date=_total(parts, MONTH),
        month_close=_total(parts, CLOSED_MONTH),
        average=(sum(earlier) / len(earlier) if earlier else None) if shape.is_sum else _total(parts, TRAILING),
        trend=trend,
        by_day={day: _total(parts, str(day)) for day in days},
    )


def _against_its_past(key: str, metric: Metric, parts: Sequence[_Part], company: Company, week: Week) -> Metric:
    """A week's working days are the factories', each weighted by its part of a total."""
    weights = [(part.metric.average or 0) if metric.is_sum else 1 for part in parts]
    days = {
        name: sum(weight * p.totals.working_days.get(name, 0) for weight, p in zip(weights, parts, strict=True))
        for name in metric.trend
    }
    for part in (part for part in parts if metric.is_sum and part.metric.value is not None):
        has_history = sum(value is not None for value in part.metric.trend.values()) > LEAST_WEEKS
        if has_history and part.metric.signal is None and part.totals.working_days.get(str(week)):
            days[str(week)] = 0  # that factory's week is only partly recorded

    def terms(of: str) -> Terms:
        found = (part.totals.terms.get(of, {}).get(str(week)) for part in parts)
        return tuple(map(math.fsum, zip(*filter(None, found), strict=True)))

    before = (week - back for back in range(1, len(metric.trend)))
    earlier = ((metric.trend.get(str(one)), company.target(key, one.last_day)) for one in before if days.get(str(one)))
    return with_missed_weeks(with_signal(key, metric, days, counted(key, terms)), earlier)


def _by_line(parts: Sequence[_Part]) -> dict[str, LineFigure]:
    units_differ = len({part.metric.unit for part in parts}) > 1
    return {
        named(part.report, line): figure.model_copy(update={"unit": figure.unit or part.metric.unit})
        if units_differ
        else figure
        for part in parts
        for line, figure in part.metric.by_line.items()
    }

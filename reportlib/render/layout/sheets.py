"""The workbook's flat tables: every figure in the report, a row each, for checking against another system."""

from collections.abc import Iterable, Iterator, Sequence

from reportlib.definitions import metric_spec
from reportlib.drafting.losses import counted_money
from reportlib.i18n import PERCENT, Language, paragraph
from reportlib.render.layout import cells
from reportlib.render.layout.blocks import Cell, Grid, Head
from reportlib.render.layout.draft import action_state, every_action
from reportlib.render.layout.outlook import months_table, standing_table
from reportlib.render.words import words
from reportlib.report import Change, Finding, LineFigure, Metric, Report

Row = Sequence[Cell]
_TEXT_COLUMNS = {"metric", "key", "unit", "on_target", "basis", "definition", "line"}
_TEXT_COLUMNS |= {"by", "part", "id", "from", "to", "table", "message", "action", "owner", "opened", "state"}
_TEXT_COLUMNS |= {"signal", "factory", "cause", "cause_by", "dismissed"}


def flat_tables(report: Report) -> dict[str, Grid]:
    say = words(report.language)

    def table(names: str, rows: Iterable[Row]) -> Grid | None:
        heads = [Head(say(f"head.{name}"), "text" if name in _TEXT_COLUMNS else "number") for name in names.split()]
        return cells.grid("", heads, rows, report.language)

    tables = {
        "section.scorecard": table(
            "metric value unit target on_target last_week on_last_week basis last_year on_last_year basis "
            "month_to_date month_close average signal usual_low usual_high missed_weeks key definition",
            _metrics(report),
        ),
        "sheet.by_line": table(
            "line metric value unit target on_target last_week on_last_week basis average", _lines(report)
        ),
        "section.factories": table(
            "factory metric value unit target on_target last_week on_last_week basis month_to_date", _factories(report)
        ),
        "section.parts": table("by part metric value unit last_week on_last_week basis", _parts(report)),
        "section.month": None if report.factories else months_table(report),
        "section.standing": standing_table(report),
        "sheet.by_day": _over_time(report, "day"),
        "sheet.by_week": _over_time(report, "week"),
        "sheet.bridges": table("metric by part unit contribution mix rate", _contributions(report)),
        "sheet.anomalies": table(
            "id line metric from to actual expected cost unit money cause cause_by dismissed", _anomalies(report)
        ),
        "section.actions": table("factory action owner due opened state line metric then value", _actions(report)),
        "section.notices": table("table line message", _notes(report)),
    }
    return {say(name): grid for name, grid in tables.items() if grid}


def _metrics(report: Report) -> Iterator[Row]:
    for key, m in report.metrics.items():
        yield (
            Cell(m.label),
            *_standing(m, m, report.language),
            *_change(m.change_on_last_week, m, report.language),
            _figure(m.last_year, m),
            *_change(m.change_on_last_year, m, report.language),
            _figure(m.month_to_date, m),
            _figure(m.month_close, m),
            _figure(m.average, m),
            Cell(words(report.language)(f"signal.{m.signal}") if m.signal else ""),
            *(_figure(getattr(m.usual, bound, None), m) for bound in ("low", "high")),
            cells.number(m.missed.weeks if m.missed else None),
            Cell(key),
            Cell(m.definition, note=paragraph([m.reason or "", m.question or ""], report.language)),
        )


def _factories(report: Report) -> Iterator[Row]:
    language = report.language
    for factory in report.factories:
        for m in factory.metrics.values():
            figures = *_standing(m, m, language), *_change(m.change_on_last_week, m, language)
            yield (Cell(factory.name), Cell(m.label), *figures, _figure(m.month_to_date, m))


def _lines(report: Report) -> Iterator[Row]:
    for m in report.metrics.values():
        for line, f in m.by_line.items():
            yield (
                Cell(line),
                Cell(m.label),
                *_standing(f, m.for_part(f), report.language),
                *_change(f.change, m, report.language),
                _figure(f.average, m),
            )


def _parts(report: Report) -> Iterator[Row]:
    say = words(report.language)
    for part in report.breakdowns.parts:
        for key, f in part.figures.items():
            m = report.metrics[key].for_part(f)
            names = Cell(say(f"head.{part.by}")), Cell(part.name), Cell(m.label)
            figures = _figure(f.value, m), Cell(m.unit), _figure(f.last_week, m)
            yield (*names, *figures, *_change(f.change, m, report.language))


def _over_time(report: Report, period: str) -> Grid | None:
    """A row for each day or week, and a column for each metric."""
    language, metrics = report.language, report.metrics.values()
    if period == "day":
        days = sorted({day for m in metrics for day in m.by_day})
        rows = [(cells.day(day, language), *(_figure(m.by_day.get(day), m) for m in metrics)) for day in days]
    else:
        weeks = sorted({week for m in metrics for week in m.trend})
        rows = [(Cell(week), *(_figure(m.trend.get(week), m) for m in metrics)) for week in weeks]
    heads = [Head(cells.with_unit(m.label, m.unit, language)) for m in metrics]
    return cells.grid("", [Head(words(language)(f"head.{period}"), "text"), *heads], rows, language)


def _contributions(report: Report) -> Iterator[Row]:
    say = words(report.language)
    for m in report.metrics.values():
        unit, scale = (say("points"), 100) if m.unit == PERCENT else (m.unit, 1)
        for bridge in m.bridges:
            names = Cell(m.label), Cell(say(f"by.{bridge.by}"))
            for part in bridge.parts:
                amounts = (cells.number(x * scale, "", m.decimals) for x in (part.mix + part.rate, part.mix, part.rate))
                yield (*names, Cell(part.name or say("unstated")), Cell(unit), *amounts)


def _anomalies(report: Report) -> Iterator[Row]:
    say = words(report.language)
    findings = {key: finding for finding in report.findings for key in finding.anomaly_ids}
    # Each row has its part of its finding's cost, so that the rows add up to what the page says.
    money = {key: part for f in report.findings for key, part in counted_money(report.anomalies_of(f)).items()}
    for anomaly in report.anomalies:
        if (m := report.of_factory(anomaly.factory).metrics.get(anomaly.metric)) is None:
            continue
        cost, counted = anomaly.cost, report.metrics.get(metric_spec(anomaly.metric).loss.amount_of or "", m)
        yield (
            Cell(anomaly.id),
            Cell(anomaly.line or anomaly.factory or ""),
            Cell(m.label),
            cells.day(anomaly.start, report.language),
            cells.day(anomaly.end, report.language),
            _figure(anomaly.observed, m),
            _figure(anomaly.expected, m),
            cells.number(cost.amount if cost else None),
            Cell("" if cost is None else counted.unit if cost.unit == "metric" else say(f"cost.{cost.unit}")),
            cells.number(money.get(anomaly.id)),
            *_conclusion(findings.get(anomaly.id), report.language),
        )


def _conclusion(finding: Finding | None, language: Language) -> Row:
    if finding is None or finding.dismissed:
        return Cell(""), Cell(""), Cell(finding.dismissed or "" if finding else "")
    say, causes = words(language), "\n".join(cause.text for cause in finding.causes)
    return Cell(causes or say("insufficient")), Cell(say(f"source.{finding.source}")), Cell("")


def _actions(report: Report) -> Iterator[Row]:
    for factory, action in every_action(report):
        m = report.of_factory(factory).metrics.get(action.metric or "")
        yield (
            Cell(factory or ""),
            Cell(action.what),
            Cell(action.owner),
            cells.day(action.due, report.language),
            Cell(action.opened),
            Cell(action_state(action, report).text),
            Cell(action.line or ""),
            Cell(m.label if m else ""),
            *(_figure(value, m) if m else Cell("") for value in (action.value_then, action.value_now)),
        )


def _notes(report: Report) -> Iterator[Row]:
    shown = (note for note in report.data_quality if note.shown)
    yield from ((Cell(note.source), Cell(note.line or ""), Cell(note.shown)) for note in shown)
    by_hand = [change.text for change in report.run.by_hand] + [row.text for row in report.corrections]
    others = (*report.run.degraded, *by_hand, *report.changes, *report.rules.values(), report.run.method)
    yield from ((Cell(""), Cell(""), Cell(text)) for text in others if text)


def _figure(value: float | None, metric: Metric) -> Cell:
    return cells.number(value, metric.unit, metric.decimals)


def _standing(of: Metric | LineFigure, metric: Metric, language: Language) -> Row:
    verdict = Cell(cells.target(of.target, of.on_target, metric, language).note)
    value, target, last_week = (_figure(figure, metric) for figure in (of.value, of.target, of.last_week))
    return value, Cell(metric.unit), target, verdict, last_week


def _change(change: Change | None, metric: Metric, language: Language) -> Row:
    if change is None:
        return Cell(""), Cell("")
    basis = "points" if metric.unit == PERCENT else "per_day" if change.per_working_day else "relative"
    return cells.number(change.amount, PERCENT, 2), Cell(words(language)(f"basis.{basis}"))

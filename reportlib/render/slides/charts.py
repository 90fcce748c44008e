"""Native charts, each with its figures in a workbook of its own, so that a reader can edit it."""

import io
import math
from datetime import datetime
from typing import Any

import xlsxwriter
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE, XL_LABEL_POSITION, XL_LEGEND_POSITION, XL_MARKER_STYLE, XL_TICK_MARK
from pptx.enum.dml import MSO_LINE
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.util import Pt

from reportlib.i18n import Language
from reportlib.render.axes import value_ticks
from reportlib.render.layout.cells import pattern
from reportlib.render.shapes import strokes
from reportlib.render.slides.text import Box, add_run, clean, colour
from reportlib.report import Chart

_KINDS = {
    "line": XL_CHART_TYPE.LINE_MARKERS,
    "column": XL_CHART_TYPE.COLUMN_CLUSTERED,
    "bar": XL_CHART_TYPE.BAR_CLUSTERED,
}
_MOST_LABELLED = 7  # with more points, only the flagged or the last one has its figure
_UNBROKEN = str.maketrans(" /", "\N{NO-BREAK SPACE}\N{DIVISION SLASH}")


class _ChartData(CategoryChartData):
    """python-pptx's own workbook has the time of writing, and takes a label that starts with = for a formula."""

    @property
    def xlsx_blob(self) -> bytes:
        buffer = io.BytesIO()
        with xlsxwriter.Workbook(
            buffer, {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
        ) as book:
            book.set_properties({"created": datetime(2000, 1, 1)})
            sheet, style = book.add_worksheet(), book.add_format({"num_format": self.number_format})
            sheet.write_column(1, 0, [category.label for category in self.categories])
            for n, series in enumerate(self, 1):
                sheet.write_column(0, n, [series.name, *series.values], style)
        return buffer.getvalue()


def draw_chart(slide: Any, chart: Chart, box: Box, language: Language) -> None:
    if chart.kind != "line":  # columns have no place for limits, and a target beside them must be a line
        series = tuple(one for one in chart.series if one.role not in ("low", "high")) or chart.series
        kind = "line" if any(one.role == "target" for one in series) else chart.kind
        chart = chart.model_copy(update={"series": series, "kind": kind})
    data: Any = _ChartData(number_format=pattern(chart.unit, chart.decimals))  # type: ignore[no-untyped-call]
    data.categories = [clean(label) for label in chart.labels]
    for one in chart.series:
        data.add_series(clean(one.name), one.values)
    shape = slide.shapes.add_chart(_KINDS[chart.kind], *box.lengths, data)
    shape.name, drawn = clean(chart.title)[:100], shape.chart
    drawn.font.size, drawn.font.color.rgb = Pt(10), colour("muted")
    add_run(drawn.chart_title.text_frame.paragraphs[0], chart.title, 12, "ink", bold=True)
    drawn.has_legend = len(chart.series) > 1
    if drawn.has_legend:
        drawn.legend.position, drawn.legend.include_in_layout = XL_LEGEND_POSITION.BOTTOM, False
    _style_axes(drawn, chart, language)
    plot = drawn.plots[0]
    plot.vary_by_categories = False
    if chart.kind != "line":
        plot.gap_width = 50
    styles = {id(one): stroke for one, stroke in strokes(chart)}
    for own, one in zip(plot.series, chart.series, strict=True):
        shade = stroke.colour if (stroke := styles.get(id(one))) else "bar"
        if chart.kind == "line":
            _style_line(own, shade, is_actual=one.role == "actual", is_limit=stroke is None)
        else:
            own.invert_if_negative = False
            _paint(own.format, shade if one.role == "actual" else "faint")
    _mark_points(plot.series[0], chart)


def _style_axes(drawn: Any, chart: Chart, language: Language) -> None:
    marks = list(value_ticks(chart, language))
    step, scale, across = marks[1] - marks[0], drawn.value_axis, drawn.category_axis
    scale.minimum_scale, scale.maximum_scale, scale.major_unit = (round(n, 10) for n in (marks[0], marks[-1], step))
    size = step * 100 if chart.unit == "%" else step
    decimals = next((n for n in range(6) if abs(round(size, n) - size) < size * 1e-6), 6)
    scale.tick_labels.number_format, scale.tick_labels.number_format_is_linked = pattern(chart.unit, decimals), False
    scale.format.line.fill.background()
    scale.major_gridlines.format.line.color.rgb, across.format.line.color.rgb = colour("rule"), colour("faint")
    scale.major_tick_mark = across.major_tick_mark = XL_TICK_MARK.NONE
    across.reverse_order = chart.kind == "bar"
    if chart.across != "part" and (every := math.ceil(len(chart.labels) / _MOST_LABELLED)) > 1:
        skip = parse_xml(f'<c:tickLblSkip {nsdecls("c")} val="{every}"/>')
        across._element.find("{*}noMultiLvlLbl").addprevious(skip)
        # LibreOffice skips none, and wraps each at a space or a slash. The chart's workbook keeps them as they were.
        for point in drawn._chartSpace.xpath(".//c:cat//c:pt"):
            point[0].text = "" if point.idx % every else point[0].text.translate(_UNBROKEN)


def _style_line(series: Any, shade: str, *, is_actual: bool, is_limit: bool) -> None:
    series.smooth = False
    series.format.line.color.rgb, series.format.line.width = colour(shade), Pt(2 if is_actual else 1)
    if is_actual:
        _dot(series.marker, XL_MARKER_STYLE.CIRCLE, 4, shade)
    else:
        series.marker.style = XL_MARKER_STYLE.NONE
        series.format.line.dash_style = MSO_LINE.SOLID if is_limit else MSO_LINE.DASH


def _mark_points(series: Any, chart: Chart) -> None:
    known = {n: value for n, value in enumerate(chart.series[0].values) if value is not None}
    flagged = [n for n in chart.flagged if n in known]
    for n in flagged:
        if chart.kind == "line":
            _dot(series.points[n].marker, XL_MARKER_STYLE.DIAMOND, 9, "bad")
        else:
            _paint(series.points[n].format, "bad")
    middle = sorted(known.values())[len(known) // 2]
    worst = [max(flagged, key=lambda n: abs(known[n] - middle))] if flagged else []
    for n in worst or (list(known) if len(known) <= _MOST_LABELLED else [max(known)]):
        label = series.points[n].data_label  # it shows the point's value, so it follows an edit of the data
        label.font.size, label.font.bold, label.font.color.rgb = Pt(10), True, colour("bad" if worst else "ink")
        beside = XL_LABEL_POSITION.BELOW if known[n] < known.get(n - 1, middle) else XL_LABEL_POSITION.ABOVE
        label.position = beside if chart.kind == "line" else XL_LABEL_POSITION.OUTSIDE_END
        label._dLbl.find("{*}showSerName").set("val", "0")


def _dot(marker: Any, style: XL_MARKER_STYLE, size: int, shade: str) -> None:
    marker.style, marker.size = style, size
    _paint(marker.format, shade)
    marker.format.line.color.rgb = colour(shade)


def _paint(shape_format: Any, shade: str) -> None:
    shape_format.fill.solid()
    shape_format.fill.fore_color.rgb = colour(shade)
